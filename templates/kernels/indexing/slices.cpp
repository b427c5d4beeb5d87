#include "kernels/indexing/slices.h"

#include <algorithm>
#include <bit>

#include "kernels/common/gpu_launch.h"

namespace ops::kernels {
namespace {

/// A team grows until each member has about this many terms...
constexpr int kTermsPerMember = 8;
/// ...or the launch has this many threads.
constexpr std::int64_t kEnoughThreads = 1 << 18;
/// Fewer lanes side by side would waste part of each memory sector.
constexpr int kFewestLanes = 2;

int shift_of(int power) { return std::countr_zero(static_cast<unsigned>(power)); }

}  // namespace

int widen(Iteration& iteration, int width, std::int64_t alignment) {
  Axis& first = iteration.axes[0];
  for (int operand = 0; operand < iteration.operands; ++operand) {
    if (first.strides[operand] != (operand <= kFrom ? 1 : 0)) return width;
  }
  alignment |= kVectorBytes | (first.size * width);
  for (std::size_t axis = 1; axis < iteration.axes.size(); ++axis) {
    alignment |= (iteration.axes[axis].strides[kTo] | iteration.axes[axis].strides[kFrom]) * width;
  }
  const int bytes = static_cast<int>(alignment & -alignment);
  if (bytes <= width) return width;
  const int factor = bytes / width;
  first.size /= factor;
  for (std::size_t axis = 1; axis < iteration.axes.size(); ++axis) {
    for (const int side : {kTo, kFrom}) iteration.axes[axis].strides[side] /= factor;
  }
  if (first.size == 1) iteration.simplify(kTo);
  return bytes;
}

Tiling Tiling::of(std::int64_t rows, std::int64_t slots, std::int64_t terms, bool side_by_side) {
  int lanes = side_by_side ? power_of_two_for(slots, kWarpSize) : 1;
  // Narrower tiles leave fewer lanes idle in the last one.
  while (lanes > 8 && round_up(slots, lanes) > slots + slots / 8) lanes /= 2;
  const std::int64_t wanted = std::min(ceil_div<std::int64_t>(terms, kTermsPerMember),
                                       kEnoughThreads / std::max<std::int64_t>(rows * slots, 1));
  const int team = power_of_two_for(wanted, kWarpSize / std::min(lanes, kFewestLanes));
  lanes = std::min(lanes, kWarpSize / team);
  const std::int64_t row_blocks = ceil_div<std::int64_t>(rows, kSliceThreads / (lanes * team));
  return {static_cast<std::uint32_t>(rows), static_cast<std::uint32_t>(slots), shift_of(lanes),
          shift_of(team), Divisor::of(row_blocks)};
}

std::int64_t Tiling::blocks() const {
  return row_blocks.value * ceil_div<std::int64_t>(std::max(slots, 1U), 1 << lane_shift);
}

Columns Columns::of(const Iteration& slice, DType dtype, std::int64_t alignment) {
  Iteration vectors = slice;
  const bool is_packed =
      kFloatComputed.contains(dtype) && widen(vectors, size_of(dtype), alignment) == kVectorBytes;
  const Iteration& chosen = is_packed ? vectors : slice;
  return {dtype, is_packed, static_cast<std::uint32_t>(chosen.numel()), Offsets<2>::of(chosen)};
}

int Columns::per_slot() const { return is_packed ? kVectorBytes / size_of(dtype) : kCastPerSlot; }

}  // namespace ops::kernels
