#pragma once

#include <cstdint>

#include "kernels/common/arithmetic.h"
#include "kernels/common/iteration.h"
#include "kernels/common/offsets.h"

// A slice is the elements that one index moves together. Kernels see rows, which indices pick, of
// columns, which are the slice's elements.
namespace ops::kernels {

/// The operands of an iteration over a slice.
inline constexpr int kTo = 0;
inline constexpr int kFrom = 1;

inline constexpr int kSliceThreads = 256;

inline std::int64_t address_bits(const void* pointer) {
  return static_cast<std::int64_t>(reinterpret_cast<std::uintptr_t>(pointer));
}

/// Rewrites a simplified iteration over elements of `width` bytes as one over the widest units that
/// both sides can move, and gives their bytes. `alignment` is the bitwise or of all addresses and
/// byte offsets that are added to the iteration's own. Any further operands are indices.
int widen(Iteration& iteration, int width, std::int64_t alignment);

/// How blocks of `kSliceThreads` cover rows. A thread takes one slot of one row, and the members of
/// a team, all in one warp, share the work that adds up to it.
struct Tiling {
  std::uint32_t rows;
  std::uint32_t slots;
  /// Neighbouring threads take `1 << lane_shift` slots, then come the `1 << team_shift` members.
  int lane_shift;
  int team_shift;
  Divisor row_blocks;

  /// `terms` is about how many rows add up to each. Without `side_by_side`, neighbouring threads
  /// take neighbouring rows.
  static Tiling of(std::int64_t rows, std::int64_t slots, std::int64_t terms, bool side_by_side);

  std::int64_t blocks() const;
};

/// A slice, or a piece of one that fits a launch, as kernels that compute take it.
struct Columns {
  /// Elements per thread where they are not packed in a vector.
  static constexpr int kCastPerSlot = 4;

  DType dtype;
  /// Whether `count` and `offsets` count vectors.
  bool is_packed;
  std::uint32_t count;
  Offsets<2> offsets;

  static Columns of(const Iteration& slice, DType dtype, std::int64_t alignment);

  std::int64_t slots() const {
    return is_packed ? count : ceil_div<std::int64_t>(count, kCastPerSlot);
  }
  int per_slot() const;
};

}  // namespace ops::kernels
