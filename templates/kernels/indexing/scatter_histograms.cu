#include "kernels/indexing/scatter_cuda.h"
#include "kernels/indexing/slices.cuh"

// Many values into a small table need no sort: each warp sums its own share in shared memory, and
// the shares are then merged in a fixed order.
namespace ops::kernels {
namespace {

constexpr int kWarps = kSliceThreads / kWarpSize;
constexpr int kItems = kHistogramRound / kSliceThreads;
/// The sum of nothing. Adding it changes no value, not even a zero's sign.
constexpr float kNothing = -0.0F;
/// Threads that merge one key's sums.
constexpr int kMergers = 16;

struct Histograms {
  float* sums;
  std::uint32_t count;
  float scale;
  Positions positions;
};

/// Lanes with one key take turns, the lowest first. All lanes call it.
__device__ __forceinline__ void add_in_turn(float* sums, int key, float value) {
  const unsigned same_key = __match_any_sync(~0U, key);
  int turn = key < 0 ? -1 : __popc(same_key & low_bits(static_cast<int>(threadIdx.x % kWarpSize)));
  for (; __ballot_sync(~0U, turn >= 0) != 0; --turn) {
    if (turn == 0) sums[key] += value;
    __syncwarp();
  }
}

template <class S>
__global__ void __launch_bounds__(kSliceThreads)
    fill_histograms(const __grid_constant__ Histograms job) {
  __shared__ float sums[kWarps][kMostHistogramKeys];
  const Positions& positions = job.positions;
  const auto keys = static_cast<std::uint32_t>(positions.key_count);
  float* own = sums[threadIdx.x / kWarpSize];
  for (auto key = threadIdx.x % kWarpSize; key < keys; key += kWarpSize) own[key] = kNothing;
  __syncwarp();
  await_previous_kernel();
  admit_next_kernel();
  for (auto round = blockIdx.x * kHistogramRound; round < positions.count;
       round += job.count * kHistogramRound) {
    const auto position = [&](int u) { return round + u * kSliceThreads + threadIdx.x; };
    Positions::Fetched fetched[kItems];
    S values[kItems];
    OPS_UNROLL
    for (int u = 0; u < kItems; ++u) {
      fetched[u] = positions.fetch(smaller(position(u), positions.count - 1));
      values[u] = *reinterpret_cast<const S*>(positions.values + fetched[u].offsets[kFrom]);
    }
    OPS_UNROLL
    for (int u = 0; u < kItems; ++u) {
      const auto key = position(u) < positions.count ? positions.key_of(fetched[u]) : -1;
      add_in_turn(own, static_cast<int>(key), convert<float>(values[u]) * job.scale);
    }
  }
  __syncthreads();
  for (auto key = threadIdx.x; key < keys; key += kSliceThreads) {
    float total = sums[0][key];
    OPS_UNROLL
    for (int warp = 1; warp < kWarps; ++warp) total += sums[warp][key];
    job.sums[key * job.count + blockIdx.x] = total;
  }
}

template <class S>
__global__ void __launch_bounds__(kSliceThreads)
    merge_histograms(const __grid_constant__ Histograms job) {
  constexpr int kBatch = 4;
  const std::uint32_t key = (blockIdx.x * kSliceThreads + threadIdx.x) / kMergers;
  if (key >= job.positions.key_count) return;
  const float* sums = job.sums + key * job.count;
  auto* element = reinterpret_cast<S*>(job.positions.slice_of(key));
  await_previous_kernel();
  const S old = *element;
  float total = kNothing;
  for (auto first = threadIdx.x % kMergers; first < job.count; first += kBatch * kMergers) {
    OPS_UNROLL
    for (int b = 0; b < kBatch; ++b) {
      const std::uint32_t n = first + b * kMergers;
      total += n < job.count ? sums[n] : kNothing;
    }
  }
  OPS_UNROLL
  for (int distance = 1; distance < kMergers; distance *= 2) {
    total += __shfl_xor_sync(~0U, total, distance);
  }
  // A key that nothing fell on may name a gap between a strided table's elements.
  const bool is_untouched =
      detail::bit_cast<std::uint32_t>(total) == detail::bit_cast<std::uint32_t>(float{kNothing});
  if (threadIdx.x % kMergers == 0 && !is_untouched)
    *element = convert<S>(convert<float>(old) + total);
}

}  // namespace

void launch_histograms(const ScatterJob& job, float* histograms, const GpuLaunch& gpu) {
  const std::int64_t count = histogram_count(job.positions.count);
  const Histograms work{histograms, static_cast<std::uint32_t>(count),
                        job.accumulation<float>().scale, job.positions};
  const auto merging = ceil_div<std::int64_t>(job.positions.key_count * kMergers, kSliceThreads);
  visit_computed_in<float>(job.dtype, [&]<class S>(S) {
    launch(&fill_histograms<S>, {count, kSliceThreads, true}, gpu, work);
    launch(&merge_histograms<S>, {merging, kSliceThreads, true}, gpu, work);
  });
}

}  // namespace ops::kernels
