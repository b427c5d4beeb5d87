#include "kernels/common/arithmetic.h"
#include "kernels/common/launch.cuh"
#include "kernels/common/memory.cuh"
#include "kernels/indexing/masked_job.h"

// A warp takes one stretch, so nothing waits at a barrier.
namespace ops::kernels {
namespace {

constexpr int kThreads = 128;
constexpr int kItems = Stretches::kRound / kWarpSize;

__device__ __forceinline__ std::uint32_t lane() { return threadIdx.x % kWarpSize; }

__device__ __forceinline__ std::uint32_t own_stretch() {
  return (blockIdx.x * kThreads + threadIdx.x) / kWarpSize;
}

/// Calls `body(position, flags)` in every lane, with the warp's flags as bits, lane by lane.
template <class Body>
__device__ __forceinline__ void for_each_ballot(const Stretches& stretches, const Body& body) {
  const std::int64_t begin = own_stretch() * stretches.length;
  const std::int64_t end = smaller(begin + stretches.length, stretches.flag_count);
  for (std::int64_t round = begin; round < end; round += Stretches::kRound) {
    const auto position = [&](int u) { return round + u * kWarpSize + lane(); };
    std::uint8_t flags[kItems];
    OPS_UNROLL
    for (int u = 0; u < kItems; ++u)
      flags[u] = position(u) < end ? stretches.flags[position(u)] : 0;
    OPS_UNROLL
    for (int u = 0; u < kItems; ++u) body(position(u), __ballot_sync(~0U, flags[u] != 0));
  }
}

__global__ void __launch_bounds__(kThreads) tally(const Stretches stretches) {
  if (own_stretch() >= stretches.count) return;
  std::int64_t total = 0;
  for_each_ballot(stretches, [&](std::int64_t, unsigned flags) { total += __popc(flags); });
  if (lane() == 0) stretches.tallies[own_stretch()] = total;
}

struct Masked {
  Stretches stretches;
  Fault* fault;
  MaskedVisit visit;
};

__global__ void __launch_bounds__(kThreads) visit_masked(const __grid_constant__ Masked job) {
  if (own_stretch() >= job.stretches.count) return;
  std::int64_t before = 0;
  for (auto n = lane(); n < own_stretch(); n += kWarpSize) before += job.stretches.tallies[n];
  OPS_UNROLL
  for (int distance = 1; distance < kWarpSize; distance *= 2) {
    before += __shfl_xor_sync(~0U, before, distance);
  }
  for_each_ballot(job.stretches, [&](std::int64_t position, unsigned flags) {
    const std::int64_t place = before + __popc(flags & low_bits(static_cast<int>(lane())));
    before += __popc(flags);
    if (((flags >> lane()) & 1U) == 0) return;
    if (place < job.visit.list_length) {
      job.visit(position, place);
    } else {
      *job.fault = Fault::index_out_of_range;
    }
  });
}

Grid grid_of(const Stretches& stretches) {
  return {ceil_div<std::int64_t>(stretches.count, kThreads / kWarpSize), kThreads};
}

}  // namespace

void launch_tally(const Stretches& stretches, const GpuLaunch& gpu) {
  launch(&tally, grid_of(stretches), gpu, stretches);
}

void launch_masked(const Stretches& stretches, const MaskedVisit& visit, const GpuLaunch& gpu) {
  launch(&visit_masked, grid_of(stretches), gpu, Masked{stretches, gpu.fault, visit});
}

}  // namespace ops::kernels
