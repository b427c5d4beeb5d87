#pragma once

#include <cstdint>
#include <vector>

#include "kernels/common/functor.h"
#include "kernels/common/gpu_launch.h"
#include "kernels/common/iteration.h"

namespace ops::kernels {

/// A functor's operands of each kind, at most. One more slot takes the copy of a master.
inline constexpr int kMaxUpdateElements = 11;
inline constexpr int kMaxUpdateScalars = 8;

OPS_HD constexpr bool has_bit(std::uint32_t mask, int position) {
  return ((mask >> position) & 1U) != 0;
}

/// What a functor does with its operands. Each mask has a bit for every operand of its kind.
struct UpdateRoles {
  int elements;
  int scalars;
  std::uint32_t written_elements;
  std::uint32_t written_scalars;
  /// The scalars that are bool, and those that are integers.
  std::uint32_t masks;
  std::uint32_t counters;
  bool has_flag;

  /// The slot that takes the first operand's values once more, where that is a master.
  OPS_HD constexpr int copy_slot() const { return elements; }
  OPS_HD constexpr int slots() const { return elements + 1; }
};

/// How the operands of one parameter are stored. Parameters of one format share launches.
struct UpdateFormat {
  DType elements[kMaxUpdateElements + 1];
  DType scalars[kMaxUpdateScalars];
  /// The slots that hold a tensor, and those of them to write.
  std::uint32_t present;
  std::uint32_t written;
  /// The scalars that are in the device's memory. The others are values.
  std::uint32_t stored_scalars;
  bool is_double;

  bool operator==(const UpdateFormat&) const = default;
};

/// One parameter, with all that goes with it.
struct UpdateRow {
  UpdateFormat format;
  char* elements[kMaxUpdateElements + 1];
  /// An address, or the bits of a value in the compute type.
  std::uint64_t scalars[kMaxUpdateScalars];
  std::int64_t numel;
  /// Its place in `UpdateJob::walks`, or -1 where all operands are dense in one order.
  int walk;
};

/// A checked call.
struct UpdateJob {
  UpdateRoles roles;
  std::vector<UpdateRow> rows;
  /// An operand for each slot.
  std::vector<Iteration> walks;
  /// The scalars to write: those of which each parameter has its own, and those that all share,
  /// which the first row writes after the others have read them.
  std::uint32_t own_scalars = 0;
  std::uint32_t shared_scalars = 0;
  /// False at first.
  bool* flag = nullptr;
  const Scalar* parameters = nullptr;
  GpuLaunch gpu;
};

/// Counters need more digits than a float has.
template <class Op, class Body>
void visit_update_type(bool is_double, const Body& body) {
  if constexpr (Op::kRoles.counters != 0 || Op::kDTypes.contains(DType::f64)) {
    if (is_double) body(double{});
  }
  if constexpr (Op::kRoles.counters == 0 && Op::kDTypes.intersects(kFloatComputed)) {
    if (!is_double) body(float{});
  }
}

template <class Op>
void update_cuda(const UpdateJob& job);

}  // namespace ops::kernels
