#pragma once

#include <cstdint>

#include "kernels/common/tuning.h"
#include "kernels/reduction/reduce_job.h"

namespace ops::kernels {

/// Whether the GPU is full of outputs that each reduce a few short rows, which are not whole
/// vectors. Wide loads would be mostly masked off: a thread for each output is up to 2.7 times as
/// fast on an H200.
inline bool has_many_tiny_planes(const ReduceJob& job, const Iteration& kept, int vector) {
  constexpr std::int64_t kMostElements = 96;
  const Axis& across = kept.axes[0];
  return across.strides[0] == 1 && across.size % vector != 0 &&
         job.reduced.numel() <= kMostElements / across.size &&
         kept.numel() >=
             std::int64_t{job.gpu.multiprocessors} * tuning().split_threads_per_multiprocessor;
}

}  // namespace ops::kernels
