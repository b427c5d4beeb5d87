#include "kernels/common/arithmetic.h"
#include "kernels/common/launch.cuh"
#include "kernels/reduction/tally_job.h"

namespace ops::kernels {
namespace {

constexpr int kThreads = 512;
constexpr int kBlocksPerMultiprocessor = 4;
constexpr std::int64_t kLeastPerBlock = 8 * kThreads;
/// It keeps a block's own counts within 32 bits.
constexpr std::int64_t kMostPerBlock = std::int64_t{1} << 31;
constexpr unsigned kSharedBins = 8192;

/// The first bins are counted in shared memory. Integer atomics give the same sums in any order.
__global__ void __launch_bounds__(kThreads) tally_values(const __grid_constant__ TallyJob job) {
  using Count = unsigned long long;
  __shared__ unsigned own[kSharedBins];
  auto* counts = reinterpret_cast<Count*>(job.counts);
  const unsigned shared = job.bins < kSharedBins ? static_cast<unsigned>(job.bins) : kSharedBins;
  for (unsigned bin = threadIdx.x; bin < shared; bin += kThreads) own[bin] = 0;
  __syncthreads();
  const std::int64_t step = std::int64_t{gridDim.x} * kThreads;
  std::int64_t at = std::int64_t{blockIdx.x} * kThreads + threadIdx.x;
  for (; at < job.count; at += step) {
    const std::uint64_t bin = job.bin_of(at);
    if (bin < shared) {
      atomicAdd(&own[bin], 1U);
    } else if (bin < job.bins) {
      atomicAdd(&counts[bin], Count{1});
    }
  }
  __syncthreads();
  for (unsigned bin = threadIdx.x; bin < shared; bin += kThreads) {
    if (own[bin] != 0) atomicAdd(&counts[bin], Count{own[bin]});
  }
}

}  // namespace

void tally_cuda(const TallyJob& job, const GpuLaunch& gpu) {
  const std::int64_t filling = std::int64_t{gpu.multiprocessors} * kBlocksPerMultiprocessor;
  const std::int64_t blocks =
      smaller(ceil_div(job.count, kLeastPerBlock), filling + job.count / kMostPerBlock);
  launch(&tally_values, {blocks, kThreads}, gpu, job);
}

}  // namespace ops::kernels
