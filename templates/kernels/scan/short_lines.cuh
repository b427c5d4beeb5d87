#pragma once

#include <cstdint>

#include "kernels/common/casting.h"
#include "kernels/common/launch.cuh"
#include "kernels/scan/scan_job.h"

// A block for each of a few short lines, and a thread for each element. Such a call takes as long
// as its instructions take to fetch, and the general kernel has many more.
namespace ops::kernels {

template <class Op, class T>
struct ShortScan {
  struct Operand {
    char* data;
    std::int64_t line_stride;
    std::int64_t step;
    DType dtype;
  };

  Operand operands[Op::Inputs::kCount + 1];
  std::uint32_t length;
  typename Op::template Fn<T> fn;
};

template <class Operation, class T>
__device__ __forceinline__ T scan_warp(T value) {
  OPS_UNROLL
  for (unsigned distance = 1; distance < kWarpSize; distance *= 2) {
    const T lower = __shfl_up_sync(~0U, value, distance);
    if (threadIdx.x % kWarpSize >= distance) value = Operation::apply(lower, value);
  }
  return value;
}

template <class Op, class T>
__global__ void __launch_bounds__(kMostShortScanLength)
    scan_short_lines(const __grid_constant__ ShortScan<Op, T> scan) {
  using Operation = typename Op::Operation;
  constexpr int kInputs = Op::Inputs::kCount;
  __shared__ T warp_totals[kWarpSize];
  // Threads past the end repeat the last element, which changes nothing before them.
  const std::uint32_t position = smaller(threadIdx.x, scan.length - 1);
  const auto offset_in = [&](int i) {
    return blockIdx.x * scan.operands[i].line_stride + position * scan.operands[i].step;
  };
  T in[kInputs];
  OPS_UNROLL
  for (int i = 0; i < kInputs; ++i) {
    const std::int64_t offset = offset_in(i);
    in[i] = visit_computed_in<T>(scan.operands[i].dtype, [&]<class Named>(Named) {
      using S = std::conditional_t<std::is_same_v<Named, bool>, std::uint8_t, Named>;
      return convert<T>(convert<Named>(reinterpret_cast<const S*>(scan.operands[i].data)[offset]));
    });
  }
  const unsigned warp = threadIdx.x / kWarpSize;
  const unsigned lane = threadIdx.x % kWarpSize;
  const T own = scan_warp<Operation>(scan.fn.map(in));
  if (lane == kWarpSize - 1) warp_totals[warp] = own;
  __syncthreads();
  T before = lane < warp ? warp_totals[lane] : Operation::template neutral<T>();
  before = __shfl_sync(~0U, scan_warp<Operation>(before), kWarpSize - 1);
  if (position != threadIdx.x) return;
  const auto& out = scan.operands[kInputs];
  store_result<T>(out.data, offset_in(kInputs), Role::common, out.dtype,
                  Operation::apply(before, own));
}

template <class Op, class T>
void launch_short_scan(const ScanJob& job, const Iteration& piece, const GpuLaunch& gpu) {
  ShortScan<Op, T> scan{
      {}, static_cast<std::uint32_t>(job.lines.length), Op::template bind<T>(job.parameters)};
  for (int i = 0; i <= Op::Inputs::kCount; ++i) {
    const Elements& operand = job.lines.operands[i];
    scan.operands[i] = {operand.at(piece.start[i]), piece.axes[0].strides[i], job.lines.steps[i],
                        operand.dtype};
  }
  launch(&scan_short_lines<Op, T>,
         {piece.numel(), static_cast<int>(round_up(job.lines.length, kWarpSize))}, gpu, scan);
}

}  // namespace ops::kernels
