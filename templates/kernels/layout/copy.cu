#include "kernels/layout/move_cuda.h"
#include "kernels/layout/segments.cuh"

namespace ops::kernels {
namespace {

using AnySegment = Segment<kMaxKernelRank>;

template <class Mover>
__global__ void __launch_bounds__(kCopyThreads)
    copy_strided(const __grid_constant__ AnySegment segment) {
  copy_block<Mover>(segment, blockIdx.x);
}

struct Run {
  const char* source;
  char* destination;
  std::uint32_t vectors;
};

// The commonest copy has a kernel of its own: each instruction adds a nanosecond to a small call.
__global__ void __launch_bounds__(kCopyThreads) copy_run(const Run run) {
  constexpr int kItems = UnitMover<kVectorBytes>::kItems;
  constexpr int kStep = kCopyThreads * kVectorBytes;
  const Share<UnitMover<kVectorBytes>> share(blockIdx.x, run.vectors);
  const std::size_t start = std::size_t{share.first} * kVectorBytes;
  Vector vectors[kItems];
  OPS_UNROLL
  for (int u = 0; u < kItems; ++u) {
    if (share.has(u)) vectors[u] = load<kVectorBytes>(run.source + start + u * kStep);
  }
  OPS_UNROLL
  for (int u = 0; u < kItems; ++u) {
    if (share.has(u)) store(run.destination + start + u * kStep, vectors[u]);
  }
}

struct FillRun {
  Vector pattern;
  char* destination;
  std::uint32_t vectors;
  /// After the last whole vector.
  std::uint32_t bytes;
};

__global__ void __launch_bounds__(kCopyThreads) fill_run(const __grid_constant__ FillRun run) {
  const Share<UnitMover<kVectorBytes>> share(blockIdx.x, run.vectors);
  char* start = run.destination + std::size_t{share.first} * kVectorBytes;
  OPS_UNROLL
  for (int u = 0; u < UnitMover<kVectorBytes>::kItems; ++u) {
    if (share.has(u)) store(start + u * kCopyThreads * kVectorBytes, run.pattern);
  }
  if (share.first < run.bytes) {
    run.destination[std::size_t{run.vectors} * kVectorBytes + share.first] =
        reinterpret_cast<const char*>(&run.pattern)[share.first];
  }
}

struct Fill {
  Vector pattern;
  AnySegment segment;
};

template <class Mover>
__global__ void __launch_bounds__(kCopyThreads) fill_strided(const __grid_constant__ Fill fill) {
  fill_block<Mover>(fill.segment, blockIdx.x, fill.pattern);
}

}  // namespace

void launch_copy(const Move& move, const MovePlan& plan, const GpuLaunch& gpu) {
  visit_mover(plan, [&]<class Mover>(std::type_identity<Mover>) {
    const auto segment = AnySegment::of(move, plan);
    const Grid grid{blocks_for<Mover>(segment.items), kCopyThreads};
    if (plan.unit_bytes == kVectorBytes && move.iteration.axes.size() == 1 && move.has_rows()) {
      launch(&copy_run, grid, gpu, Run{move.source, move.destination, segment.items});
    } else {
      launch(&copy_strided<Mover>, grid, gpu, segment);
    }
  });
}

void launch_fill(const Move& move, const MovePlan& plan, const Vector& pattern,
                 const GpuLaunch& gpu) {
  const Axis& first = move.iteration.axes[0];
  if (move.iteration.axes.size() == 1 &&
      (first.strides[Move::kDestination] == 1 || first.size == 1) &&
      is_aligned(move.destination, kVectorBytes)) {
    const std::int64_t bytes = first.size * move.width;
    const FillRun run{pattern, move.destination, static_cast<std::uint32_t>(bytes / kVectorBytes),
                      static_cast<std::uint32_t>(bytes % kVectorBytes)};
    const auto items = static_cast<std::uint32_t>(ceil_div<std::int64_t>(bytes, kVectorBytes));
    return launch(&fill_run, {blocks_for<UnitMover<kVectorBytes>>(items), kCopyThreads}, gpu, run);
  }
  visit_mover(plan, [&]<class Mover>(std::type_identity<Mover>) {
    const Fill fill{pattern, AnySegment::of(move, plan)};
    launch(&fill_strided<Mover>, {blocks_for<Mover>(fill.segment.items), kCopyThreads}, gpu, fill);
  });
}

}  // namespace ops::kernels
