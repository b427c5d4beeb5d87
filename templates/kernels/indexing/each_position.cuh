#pragma once

#include <cstdint>

#include "kernels/common/arithmetic.h"
#include "kernels/common/launch.cuh"

// The GPU's side of each_position.h.
namespace ops::kernels {

inline constexpr int kEachPositionThreads = 256;

template <class Job>
__global__ void __launch_bounds__(kEachPositionThreads) each_position(const Job job) {
  const std::int64_t threads = std::int64_t{gridDim.x} * kEachPositionThreads;
  for (std::int64_t position = std::int64_t{blockIdx.x} * kEachPositionThreads + threadIdx.x;
       position < job.count; position += threads) {
    job(position);
  }
}

template <class Job>
void launch_each_position(const Job& job, const GpuLaunch& gpu) {
  constexpr std::int64_t kMostBlocks = 1 << 20;
  const auto blocks = ceil_div<std::int64_t>(job.count, kEachPositionThreads);
  launch(&each_position<Job>, {smaller(blocks, kMostBlocks), kEachPositionThreads}, gpu, job);
}

}  // namespace ops::kernels
