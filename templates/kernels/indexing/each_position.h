#pragma once

#include <cstdint>

#include "kernels/common/gpu_launch.h"
#include "ops/runtime/detail/gpu.h"
#include "ops/runtime/detail/parallel.h"

// For jobs whose results are each found by themselves: a `Job` has a `count`, and is called with
// every position below it. A .cu file that includes each_position.cuh instantiates its launch.
namespace ops::kernels {

template <class Job>
void launch_each_position(const Job& job, const GpuLaunch& gpu);

template <class Job>
void for_each_position(const Job& job, Device device) {
  constexpr std::int64_t kPositionsPerThread = 2048;
  if (device.is_meta() || job.count == 0) return;
  if (device.is_cpu()) {
    detail::parallel_for(job.count, kPositionsPerThread, [&](std::int64_t begin, std::int64_t end) {
      for (; begin < end; ++begin) job(begin);
    });
    return;
  }
  const detail::GpuScope scope(device);
#if OPS_WITH_CUDA
  launch_each_position(job, GpuLaunch::in(scope));
#endif
}

}  // namespace ops::kernels
