#pragma once

#include <cstdint>

#include "kernels/common/cpu_runs.h"
#include "kernels/common/functor.h"
#include "kernels/common/iteration.h"
#include "ops/runtime/detail/parallel.h"

// For skeletons whose functors take coordinates. A coordinate is the offset of an operand that has
// no memory, so it survives the reordering, merging and splitting of an iteration.
namespace ops::kernels {

/// Adds the coordinate along `axis` as an operand, to an iteration that is not yet simplified.
inline void add_coordinate(Iteration& iteration, std::int64_t axis) {
  Dims strides = Dims::filled(iteration.axes.size(), 0);
  strides[axis] = 1;
  iteration.add_operand(&strides);
}

/// Calls `body` on ranges that cover the job's iteration, on the CPU's threads.
template <class Job>
void for_ranges(const Job& job, Fault (*body)(const Job&, std::int64_t, std::int64_t),
                std::int64_t grain = kCpuGrain) {
  detail::parallel_for(job.iteration.numel(), grain, [&](std::int64_t begin, std::int64_t end) {
    const Fault fault = body(job, begin, end);
    if (fault != Fault::none) detail::throw_fault(fault);
  });
}

}  // namespace ops::kernels
