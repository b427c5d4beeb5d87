#include "kernels/layout/move_cuda.h"
#include "kernels/layout/segments.cuh"

namespace ops::kernels {
namespace {

/// Segments that share a launch, each with as many blocks as its bytes need. They travel as
/// kernel arguments, so nothing is allocated or copied beforehand and graphs can capture them.
template <int Capacity>
struct Joined {
  /// Ascending; unused entries are past the last block.
  std::uint32_t first_blocks[Capacity];
  Segment<kMaxJoinedRank> segments[Capacity];
};

/// The last of `Count` entries, `Step` apart, that is not above `block`. Comparing with them all
/// is quicker than a binary search, whose every step waits for a load.
template <int Count, int Step>
__device__ __forceinline__ int last_not_above(const std::uint32_t* entries, std::uint32_t block) {
  int index = 0;
  OPS_UNROLL
  for (int i = Step; i < Count * Step; i += Step) index = entries[i] <= block ? i : index;
  return index;
}

template <class Mover, int Capacity>
__global__ void __launch_bounds__(kCopyThreads)
    copy_joined(const __grid_constant__ Joined<Capacity> joined) {
  constexpr int kGroup = Capacity <= 16 ? Capacity : 8;
  int index = last_not_above<Capacity / kGroup, kGroup>(joined.first_blocks, blockIdx.x);
  index += last_not_above<kGroup, 1>(joined.first_blocks + index, blockIdx.x);
  copy_block<Mover>(joined.segments[index], blockIdx.x - joined.first_blocks[index]);
}

template <class Mover, int Capacity>
void launch_with_capacity(std::span<const Move> moves, const MovePlan& plan, const GpuLaunch& gpu) {
  Joined<Capacity> joined{};
  std::uint32_t blocks = 0;
  for (std::size_t i = 0; i < Capacity; ++i) {
    joined.first_blocks[i] = blocks;
    if (i >= moves.size()) continue;
    joined.segments[i] = Segment<kMaxJoinedRank>::of(moves[i], plan);
    blocks += blocks_for<Mover>(joined.segments[i].items);
  }
  launch(&copy_joined<Mover, Capacity>, {blocks, kCopyThreads}, gpu, joined);
}

}  // namespace

// Each kilobyte of arguments adds 70 ns to a launch, hence several capacities.
void launch_joined(std::span<const Move> moves, const MovePlan& plan, const GpuLaunch& gpu) {
  visit_mover(plan, [&]<class Mover>(std::type_identity<Mover>) {
    if (moves.size() <= 4) {
      launch_with_capacity<Mover, 4>(moves, plan, gpu);
    } else if (moves.size() <= 16) {
      launch_with_capacity<Mover, 16>(moves, plan, gpu);
    } else if (moves.size() <= 32) {
      launch_with_capacity<Mover, 32>(moves, plan, gpu);
    } else {
      launch_with_capacity<Mover, kMaxJoinedMoves>(moves, plan, gpu);
    }
  });
}

}  // namespace ops::kernels
