#pragma once

#include "kernels/random/random_dense.cuh"
#include "kernels/random/random_job.h"
#include "kernels/random/random_rows.cuh"
#include "kernels/random/random_strips.cuh"

namespace ops::kernels {

/// Whether every tensor is of the working dtype, but that conditions may be stored as bytes.
template <class Op>
bool suits_tuned_kernels(const MapJob& job) {
  for (int i = 0; i < kRandomOperands<Op>; ++i) {
    const DType dtype = job.operands[i].dtype;
    const bool as_bytes = is_condition<Op>(i) && size_of(dtype) == 1;
    if (!job.is_constant(i) && dtype != job.dtype && !as_bytes) return false;
  }
  return true;
}

template <class Op>
void random_cuda(const RandomJob& job) {
  bool launched = false;
  if (suits_tuned_kernels<Op>(job.map)) {
    visit_tuned_type<Op>(job.map.dtype, [&]<class S>(S) {
      launched = true;
      if (try_random_dense<Op, float, S>(job) || try_random_strips<Op, S>(job)) return;
      launch_random_rows<Op, float, S>(job);
    });
    // Shuffling and sampling draw their keys in f64.
    if constexpr (kIsTuned<Op> && Op::kDTypes.contains(DType::f64)) {
      if (job.map.dtype == DType::f64) launched = try_random_dense<Op, double, double>(job);
    }
  }
  if (launched) return;
  visit_compute_type<Op>(job.map.dtype, [&]<class T>(T) { launch_random_rows<Op, T, void>(job); });
}

}  // namespace ops::kernels
