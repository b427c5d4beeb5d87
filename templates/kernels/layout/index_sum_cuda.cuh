#pragma once

#include <cstdint>

#include "kernels/common/launch.cuh"
#include "kernels/common/offsets.h"
#include "kernels/layout/index_sum_job.h"

namespace ops::kernels {

inline constexpr int kIndexSumThreads = 128;

template <class Op>
struct IndexSumLaunch {
  static constexpr int kOperands = TapSummer<Op>::kOperands;

  TapSummer<Op> summer;
  std::uint32_t numel;
  Fault* fault_flag;
  std::int64_t start[kOperands]{};
  Offsets<kOperands> offsets;

  IndexSumLaunch(const IndexSumJob& job, const Iteration& piece)
      : summer(job),
        numel(static_cast<std::uint32_t>(piece.numel())),
        fault_flag(job.gpu.fault),
        offsets(Offsets<kOperands>::of(piece)) {
    for (int i = 0; i < kOperands; ++i) start[i] = piece.start[i];
  }
};

/// A thread writes one element in each plane of a group.
template <class Op, class S>
__global__ void __launch_bounds__(kIndexSumThreads)
    sum_taps(const __grid_constant__ IndexSumLaunch<Op> job) {
  constexpr int kOperands = TapSummer<Op>::kOperands;
  const std::uint32_t position = blockIdx.x * kIndexSumThreads + threadIdx.x;
  if (position >= job.numel) return;
  std::int32_t in_piece[kOperands];
  job.offsets.locate(position, in_piece);
  std::int64_t offsets[kOperands];
  OPS_UNROLL
  for (int i = 0; i < kOperands; ++i) offsets[i] = job.start[i] + in_piece[i];
  Fault fault = Fault::none;
  job.summer.template sum<S>(offsets, fault);
  report<Op::kMayFault>(fault, job.fault_flag);
}

template <class Op>
void index_sum_cuda(const IndexSumJob& job) {
  visit_summed_type<Op>(job.dtype, [&]<class S>(S) {
    for_each_piece(job.iteration, [&](const Iteration& piece) {
      const Grid grid{ceil_div<std::int64_t>(piece.numel(), kIndexSumThreads), kIndexSumThreads};
      launch(&sum_taps<Op, S>, grid, job.gpu, IndexSumLaunch<Op>(job, piece));
    });
  });
}

}  // namespace ops::kernels
