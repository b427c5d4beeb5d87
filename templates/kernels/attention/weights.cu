#include "kernels/attention/weights.h"
#include "kernels/common/launch.cuh"
#include "kernels/common/offsets.h"

namespace ops::kernels {
namespace {

constexpr int kMostThreads = 512;
constexpr int kElementsPerThread = 8;

struct Block {
  template <class T>
  using Total = T;

  int rank;
  int size;

  template <class T, class Combine>
  __device__ T combined(T value, const Combine& combine) const {
    __shared__ T of_warps[kMostThreads / kWarpSize];
    for (int bit = kWarpSize / 2; bit > 0; bit /= 2) {
      value = combine(value, __shfl_xor_sync(~0U, value, bit));
    }
    if (size == kWarpSize) return value;
    if (rank % kWarpSize == 0) of_warps[rank / kWarpSize] = value;
    __syncthreads();
    value = of_warps[0];
    for (int warp = 1; warp < size / kWarpSize; ++warp) value = combine(value, of_warps[warp]);
    __syncthreads();  // The next sum uses the same memory.
    return value;
  }

  template <class T>
  __device__ T largest(T value) const {
    return combined(value, [](T a, T b) { return a > b ? a : b; });
  }

  template <class T>
  __device__ T sum(T value) const {
    return combined(value, [](T a, T b) { return a + b; });
  }
};

struct WeightsLaunch {
  WeightsJob job;
  Offsets<WeightsJob::kOperands> rows;
  RowOffsets start;
};

/// A block to a row.
template <class T>
__global__ void __launch_bounds__(kMostThreads)
    attention_weights_kernel(const __grid_constant__ WeightsLaunch given) {
  std::int32_t located[WeightsJob::kOperands];
  given.rows.locate(blockIdx.x, located);
  RowOffsets at;
  for (int i = 0; i < WeightsJob::kOperands; ++i) at[i] = given.start[i] + located[i];
  weigh_row<T>(given.job, at, Block{static_cast<int>(threadIdx.x), static_cast<int>(blockDim.x)});
}

}  // namespace

template <class T>
void weigh_cuda(const WeightsJob& job, const Iteration& rows, const GpuLaunch& gpu) {
  WeightsLaunch given{job, Offsets<WeightsJob::kOperands>::of(rows), {}};
  for (int i = 0; i < WeightsJob::kOperands; ++i) given.start[i] = rows.start[i];
  const int warps =
      power_of_two_for(job.length / (kWarpSize * kElementsPerThread), kMostThreads / kWarpSize);
  launch(attention_weights_kernel<T>, {rows.numel(), warps * kWarpSize}, gpu, given);
}

template void weigh_cuda<float>(const WeightsJob&, const Iteration&, const GpuLaunch&);
template void weigh_cuda<double>(const WeightsJob&, const Iteration&, const GpuLaunch&);

}  // namespace ops::kernels
