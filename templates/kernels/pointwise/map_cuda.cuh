#pragma once

#include "kernels/pointwise/map_casting.cuh"
#include "kernels/pointwise/map_job.h"
#include "kernels/pointwise/map_packs.cuh"

namespace ops::kernels {

template <class Op>
void map_cuda(const MapJob& job) {
  for_each_piece(job.iteration, [&](const Iteration& piece) {
    bool launched = false;
    visit_tuned_type<Op>(job.dtype,
                         [&]<class S>(S) { launched = try_map_packs<Op, S>(job, piece); });
    if (!launched) launch_map_casting<Op>(job, piece);
  });
}

}  // namespace ops::kernels
