#pragma once

#include <array>
#include <cstdint>

#include "ops/runtime/dims.h"
#include "ops/runtime/dtype.h"

namespace ops::kernels {

inline constexpr int kMaxOperands = 20;
/// The most axes that a kernel indexes; more are peeled off into separate launches.
inline constexpr int kMaxKernelRank = 8;

/// One number for each operand of a skeleton: strides or offsets, in elements.
using PerOperand = std::array<std::int64_t, kMaxOperands>;

/// An operand's first element.
struct Elements {
  char* data;
  DType dtype;

  char* at(std::int64_t offset) const { return data + offset * size_of(dtype); }
};

struct Axis {
  std::int64_t size;
  PerOperand strides;
};

/// A loop nest over several operands at once, the fastest axis first.
struct Iteration {
  int operands = 0;
  SmallVector<Axis, 6> axes;
  /// Where each operand starts: not 0 in a piece of a larger iteration.
  PerOperand start{};

  Iteration() = default;
  /// Over `shape` in row-major order, with no operands yet.
  explicit Iteration(const Dims& shape);

  /// Strides for the same shape; null for an operand that does not move.
  void add_operand(const Dims* strides);

  /// Orders the axes by one operand's strides, then drops those of size 1 and merges neighbours
  /// that every operand steps through as one. At least one axis remains.
  void simplify(int leading_operand);

  std::int64_t numel() const;
  /// How many elements lie from the operand's first to its last, both included.
  std::int64_t extent(int operand) const;
  /// Whether the operand's offset is simply the position in the iteration.
  bool is_dense(int operand) const;
  /// Whether the operand's strides on all axes but the first are multiples of `multiple`.
  bool rows_align(int operand, std::int64_t multiple) const;

  /// Whether one launch can index it.
  bool fits_launch() const;
  /// Keeps the front part of an iteration that does not fit, and returns the rest.
  Iteration split();
};

/// Calls `body` with pieces that cover the iteration and each fit one launch; usually just itself.
template <class Body>
void for_each_piece(const Iteration& iteration, const Body& body) {
  if (iteration.fits_launch()) return body(iteration);
  Iteration front = iteration;
  const Iteration back = front.split();
  for_each_piece(front, body);
  for_each_piece(back, body);
}

/// Steps through an iteration on the CPU, a run of its first axis at a time.
class Walker {
 public:
  Walker(const Iteration& iteration, std::int64_t position);

  std::int64_t offset(int operand) const { return offsets_[operand]; }
  std::int64_t stride(int operand) const { return iteration_->axes[0].strides[operand]; }
  /// How many elements are left in this run.
  std::int64_t run() const { return iteration_->axes[0].size - coordinates_[0]; }
  /// By at most `run()`.
  void advance(std::int64_t count);

 private:
  void move(std::size_t axis, std::int64_t steps);

  const Iteration* iteration_;
  Dims coordinates_;
  PerOperand offsets_;
};

inline bool is_aligned(const void* pointer, std::int64_t bytes) {
  return reinterpret_cast<std::uintptr_t>(pointer) % static_cast<std::uintptr_t>(bytes) == 0;
}

}  // namespace ops::kernels
