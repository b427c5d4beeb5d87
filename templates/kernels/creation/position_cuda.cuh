#pragma once

#include <cstdint>

#include "kernels/common/launch.cuh"
#include "kernels/common/offsets.h"
#include "kernels/creation/position_job.h"

namespace ops::kernels {

inline constexpr int kPositionThreads = 256;
/// The elements of a thread, which share one branch on the dtype.
inline constexpr int kPositionBatch = 4;

template <class Op, class T>
struct PositionLaunch {
  typename Op::template Fn<T> fn;
  Elements output;
  std::uint32_t numel;
  Fault* fault_flag;
  std::int64_t origin[Op::kAxes];
  Offsets<1 + Op::kAxes> offsets;
};

template <class Op, class T>
__global__ void __launch_bounds__(kPositionThreads)
    fill_positions(const __grid_constant__ PositionLaunch<Op, T> job) {
  const std::uint32_t first = blockIdx.x * (kPositionThreads * kPositionBatch) + threadIdx.x;
  // Past the end, a thread repeats the last element, so that no fault is reported in vain.
  std::uint32_t positions[kPositionBatch];
  OPS_UNROLL
  for (int k = 0; k < kPositionBatch; ++k) {
    positions[k] = smaller(first + k * kPositionThreads, job.numel - 1);
  }
  std::int32_t offsets[1 + Op::kAxes][kPositionBatch];
  job.offsets.locate(positions, offsets);

  Fault fault = Fault::none;
  T values[kPositionBatch];
  OPS_UNROLL
  for (int k = 0; k < kPositionBatch; ++k) {
    T at[Op::kAxes];
    OPS_UNROLL
    for (int d = 0; d < Op::kAxes; ++d) at[d] = static_cast<T>(job.origin[d] + offsets[1 + d][k]);
    values[k] = job.fn(at, fault);
  }
  report<Op::kMayFault>(fault, job.fault_flag);
  detail::visit(job.output.dtype, [&]<class S>(S) {
    OPS_UNROLL
    for (int k = 0; k < kPositionBatch; ++k) {
      if (first + k * kPositionThreads < job.numel) {
        reinterpret_cast<S*>(job.output.data)[offsets[0][k]] = convert<S>(values[k]);
      }
    }
  });
}

template <class Op>
void position_cuda(const PositionJob& job) {
  visit_position_type<Op>(job.output.dtype, [&]<class T>(T) {
    for_each_piece(job.iteration, [&](const Iteration& piece) {
      PositionLaunch<Op, T> parameters{Op::template bind<T>(job.parameters),
                                       {job.output.at(piece.start[0]), job.output.dtype},
                                       static_cast<std::uint32_t>(piece.numel()),
                                       job.gpu.fault,
                                       {},
                                       Offsets<1 + Op::kAxes>::of(piece)};
      for (int d = 0; d < Op::kAxes; ++d) parameters.origin[d] = piece.start[1 + d];
      const auto blocks = ceil_div(piece.numel(), std::int64_t{kPositionThreads} * kPositionBatch);
      launch(&fill_positions<Op, T>, {blocks, kPositionThreads}, job.gpu, parameters);
    });
  });
}

}  // namespace ops::kernels
