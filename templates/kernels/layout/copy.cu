#include "kernels/layout/move_cuda.h"
#include "kernels/layout/segments.cuh"

namespace ops::kernels {
namespace {

using AnySegment = Segment<kMaxKernelRank>;

template <class Mover>
__global__ void __launch_bounds__(kMaxCopyThreads)
    copy_segment(const __grid_constant__ AnySegment segment) {
  copy_block<Mover>(segment, blockIdx.x);
}

struct Run {
  const char* source;
  char* destination;
  std::uint32_t vectors;
};

constexpr int kRunVectors = UnitMover<kVectorBytes>::kItemsPerThread;

// The commonest copy has its own few instructions: a short kernel spends its time fetching them.
__global__ void __launch_bounds__(kMaxCopyThreads) copy_run(const Run run) {
  const std::uint32_t first = first_item<UnitMover<kVectorBytes>>(blockIdx.x);
  Vector vectors[kRunVectors];
  OPS_UNROLL
  for (int u = 0; u < kRunVectors; ++u) {
    const std::uint32_t item = first + u * blockDim.x;
    if (item < run.vectors)
      vectors[u] = load<kVectorBytes>(run.source + std::size_t{item} * kVectorBytes);
  }
  OPS_UNROLL
  for (int u = 0; u < kRunVectors; ++u) {
    const std::uint32_t item = first + u * blockDim.x;
    if (item < run.vectors) store(run.destination + std::size_t{item} * kVectorBytes, vectors[u]);
  }
}

struct Fill {
  Vector pattern;
  AnySegment segment;
};

template <class Mover>
__global__ void __launch_bounds__(kMaxCopyThreads) fill_segment(const __grid_constant__ Fill fill) {
  for_each_item<Mover>(fill.segment, first_item<Mover>(blockIdx.x),
                       [&](int, std::uint32_t item, std::int32_t to, std::int32_t) {
                         Mover mover;
                         mover.aim(fill.segment, item, to);
                         mover.write(fill.pattern);
                       });
}

}  // namespace

void launch_copy(const Move& move, const MovePlan& plan, const GpuLaunch& gpu) {
  const auto segment = AnySegment::of(move, plan);
  visit_mover(plan, [&]<class Mover>(std::type_identity<Mover>) {
    const Grid grid{blocks_for<Mover>(segment.items), tuning().copy_threads};
    if (plan.unit_bytes == kVectorBytes && segment.offsets.rank == 1 && move.has_rows()) {
      launch(&copy_run, grid, gpu, Run{segment.source, segment.destination, segment.items});
    } else {
      launch(&copy_segment<Mover>, grid, gpu, segment);
    }
  });
}

void launch_fill(const Move& move, const MovePlan& plan, const Vector& pattern,
                 const GpuLaunch& gpu) {
  const Fill fill{pattern, AnySegment::of(move, plan)};
  visit_mover(plan, [&]<class Mover>(std::type_identity<Mover>) {
    launch(&fill_segment<Mover>, {blocks_for<Mover>(fill.segment.items), tuning().copy_threads},
           gpu, fill);
  });
}

}  // namespace ops::kernels
