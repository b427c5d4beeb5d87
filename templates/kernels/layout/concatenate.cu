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

template <class Mover, int Capacity>
__global__ void __launch_bounds__(kMaxCopyThreads)
    copy_joined(const __grid_constant__ Joined<Capacity> joined) {
  int index = 0;
  OPS_UNROLL
  for (int step = Capacity / 2; step > 0; step /= 2) {
    if (joined.first_blocks[index + step] <= blockIdx.x) index += step;
  }
  copy_block<Mover>(joined.segments[index], blockIdx.x - joined.first_blocks[index]);
}

template <class Mover, int Capacity>
void launch_with_capacity(std::span<const Move> moves, const MovePlan& plan, const GpuLaunch& gpu) {
  Joined<Capacity> joined{};
  std::int64_t blocks = 0;
  for (std::size_t i = 0; i < Capacity; ++i) {
    joined.first_blocks[i] = static_cast<std::uint32_t>(blocks);
    if (i >= moves.size()) continue;
    joined.segments[i] = Segment<kMaxJoinedRank>::of(moves[i], plan);
    blocks += blocks_for<Mover>(joined.segments[i].items);
  }
  launch(&copy_joined<Mover, Capacity>, {blocks, tuning().copy_threads}, gpu, joined);
}

}  // namespace

// Larger arguments take longer to launch, hence several capacities.
void launch_joined(std::span<const Move> moves, const MovePlan& plan, const GpuLaunch& gpu) {
  visit_mover(plan, [&]<class Mover>(std::type_identity<Mover>) {
    if (moves.size() <= 4) {
      launch_with_capacity<Mover, 4>(moves, plan, gpu);
    } else if (moves.size() <= 32) {
      launch_with_capacity<Mover, 32>(moves, plan, gpu);
    } else {
      launch_with_capacity<Mover, kMaxJoinedMoves>(moves, plan, gpu);
    }
  });
}

}  // namespace ops::kernels
