#pragma once

#include <cstdint>

#include "kernels/common/arithmetic.h"
#include "kernels/common/launch.cuh"
#include "kernels/window/plain_job.h"

namespace ops::kernels {

inline constexpr int kPlainJobThreads = 128;

template <class Job>
struct PlainLaunch {
  Job job;
  std::int64_t count;
};

template <class Job, class T>
__global__ void __launch_bounds__(kPlainJobThreads)
    plain_job(const __grid_constant__ PlainLaunch<Job> call) {
  const std::int64_t position = std::int64_t{blockIdx.x} * kPlainJobThreads + threadIdx.x;
  if (position < call.count) call.job.template compute<T>(position);
}

template <class Job>
void run_job_cuda(const Job& job, std::int64_t count, bool is_double, const GpuLaunch& gpu) {
  const Grid grid{ceil_div<std::int64_t>(count, kPlainJobThreads), kPlainJobThreads};
  launch(is_double ? &plain_job<Job, double> : &plain_job<Job, float>, grid, gpu, {job, count});
}

}  // namespace ops::kernels
