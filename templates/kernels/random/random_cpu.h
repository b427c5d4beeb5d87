#pragma once

#include "kernels/common/arithmetic.h"
#include "kernels/common/cpu_runs.h"
#include "kernels/random/random_job.h"

namespace ops::kernels {

/// Applies a functor to `count` elements, the first of which is at `position`. `runs` has a row
/// for each tensor, which starts with the first position of that element's group.
template <class T>
using RandomRun = Fault (*)(const RandomJob& job, std::int64_t position, T (*runs)[kRunLength],
                            int count);

template <class T>
void random_runs(const RandomJob& job, RandomRun<T> apply, bool may_fault);

template <class Op, class T>
Fault random_run(const RandomJob& job, std::int64_t position, T (*runs)[kRunLength], int count) {
  const auto fn = Op::template bind<T>(job.map.parameters);
  const auto begin = static_cast<int>(position % kGroupSize<T>);
  const int end = begin + count;
  Fault fault = Fault::none;
  for (int first = 0; first < end; first += kGroupSize<T>) {
    const std::uint32_t before_end = (1U << smaller(end - first, kGroupSize<T>)) - 1;
    const std::uint32_t valid = first == 0 ? before_end >> begin << begin : before_end;
    const auto group = static_cast<std::uint64_t>((position + first) / kGroupSize<T>);
    GroupDraws<Op, T>::of(job.sequence.philox, job.sequence.offset, group)
        .apply(fn, runs, first, valid, fault);
  }
  return fault;
}

template <class Op>
void random_cpu(const RandomJob& job) {
  visit_compute_type<Op>(
      job.map.dtype, [&]<class T>(T) { random_runs<T>(job, &random_run<Op, T>, Op::kMayFault); });
}

}  // namespace ops::kernels
