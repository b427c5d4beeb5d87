#pragma once

#include <cstdint>

#include "kernels/common/cpu_runs.h"
#include "kernels/window/plain_job.h"
#include "ops/runtime/detail/gpu.h"
#include "ops/runtime/detail/parallel.h"
#include "ops/runtime/tensor.h"

// The host's side of plain_job.h.
namespace ops::kernels {

/// The tensor has at most five axes.
inline FloatView float_view(const Tensor& tensor) {
  FloatView view{static_cast<char*>(tensor.data()), tensor.dtype(), {1, 1, 1, 1, 1}, {}};
  for (std::int64_t axis = 0; axis < tensor.rank(); ++axis) {
    view.size[axis] = tensor.size(axis);
    view.stride[axis] = tensor.stride(axis);
  }
  return view;
}

/// Computes `count` positions, on the device and at the precision of `result`, unless it is empty.
template <class Job>
void run_job(const Job& job, std::int64_t count, const Tensor& result) {
  if (result.device().is_meta() || result.numel() == 0) return;
  const bool is_double = result.dtype() == DType::f64;
  if (result.device().is_cpu()) {
    const auto compute = is_double ? &Job::template compute<double> : &Job::template compute<float>;
    detail::parallel_for(count, kCpuGrain / 16, [&](std::int64_t begin, std::int64_t end) {
      for (std::int64_t position = begin; position < end; ++position) (job.*compute)(position);
    });
    return;
  }
#if OPS_WITH_CUDA
  const detail::GpuScope scope(result.device());
  run_job_cuda(job, count, is_double, GpuLaunch::in(scope));
#endif
}

}  // namespace ops::kernels
