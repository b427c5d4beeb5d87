#pragma once

#include "kernels/common/cpu_runs.h"
#include "kernels/pointwise/map_job.h"

namespace ops::kernels {

/// Applies a functor to `count` elements. `runs` has a row for each operand.
template <class T>
using MapRun = Fault (*)(const Scalar* parameters, T (*runs)[kRunLength], int count);

template <class T>
void map_runs(const MapJob& job, MapRun<T> apply);

template <class Op, class T>
Fault map_run(const Scalar* parameters, T (*runs)[kRunLength], int count) {
  constexpr int kOutputs = Op::Outputs::kCount;
  const auto fn = Op::template bind<T>(parameters);
  Fault fault = Fault::none;
  for (int k = 0; k < count; ++k) {
    T in[Op::Inputs::kCount];
    T out[kOutputs];
    for (int i = 0; i < Op::Inputs::kCount; ++i) in[i] = runs[kOutputs + i][k];
    fn(in, out, fault);
    for (int i = 0; i < kOutputs; ++i) runs[i][k] = out[i];
  }
  return fault;
}

template <class Op>
void map_cpu(const MapJob& job) {
  visit_compute_type<Op>(job.dtype, [&]<class T>(T) { map_runs<T>(job, &map_run<Op, T>); });
}

}  // namespace ops::kernels
