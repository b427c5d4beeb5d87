#pragma once

#include <cstdint>

#include "kernels/common/launch.cuh"
#include "kernels/common/offsets.h"
#include "kernels/scan/runs.cuh"
#include "kernels/scan/short_lines.cuh"

// A team of threads goes along a line in rounds, each thread taking one run. Where lines are split,
// a first launch finds each split's total, and the second starts each split from those before it.
namespace ops::kernels {

template <class Op, class T>
struct ScanLaunch {
  static constexpr int kInputs = Op::Inputs::kCount;

  RunOperand<T> operands[kInputs + 1];
  std::int64_t length;
  std::int64_t split_length;
  T* totals;
  Divisor blocks_per_split;
  std::uint32_t lines;
  int abreast_bits;
  int team_bits;
  int alignment;
  bool exclusive;
  typename Op::template Fn<T> fn;
  Offsets<kInputs + 1> starts;
};

template <class T>
struct Scanned {
  /// What the team's earlier members hold, combined.
  T before;
  T total;
};

/// A team's members are `abreast` threads apart, within `width` consecutive threads.
template <class Operation, class T>
__device__ __forceinline__ Scanned<T> scan_team(T value, unsigned abreast, unsigned width) {
  __shared__ T warp_totals[kScanThreads];
  const T neutral = Operation::template neutral<T>();
  const unsigned lanes = smaller<unsigned>(width, kWarpSize);
  const unsigned lane = threadIdx.x & (lanes - 1);
  OPS_UNROLL
  for (unsigned distance = 1; distance < kWarpSize; distance *= 2) {
    const T lower = __shfl_up_sync(~0U, value, distance);
    if (distance >= abreast && lane >= distance) value = Operation::apply(lower, value);
  }
  const T previous = __shfl_up_sync(~0U, value, abreast % kWarpSize);
  const T before = lane >= abreast ? previous : neutral;
  const unsigned last_lane = lanes - abreast + (lane & (abreast - 1));
  if (width <= kWarpSize) {
    return {before, __shfl_sync(~0U, value, static_cast<int>(last_lane), static_cast<int>(lanes))};
  }

  __syncthreads();
  warp_totals[threadIdx.x] = value;
  __syncthreads();
  const T* totals = warp_totals + (threadIdx.x & ~(width - 1)) + last_lane;
  const unsigned own_warp = (threadIdx.x & (width - 1)) - lane;
  Scanned<T> warps{neutral, totals[0]};
  OPS_UNROLL
  for (unsigned warp = kWarpSize; warp < kScanThreads; warp += kWarpSize) {
    if (warp == own_warp) warps.before = warps.total;
    if (warp < width) warps.total = Operation::apply(warps.total, totals[warp]);
  }
  return {Operation::apply(warps.before, before), warps.total};
}

/// Loads and maps a run, and scans it by itself.
template <class Op, class T, int Operands, int Length>
__device__ __forceinline__ void scan_run(const ScanLaunch<Op, T>& scan,
                                         const std::int32_t (&starts)[Operands], const Run<T>& run,
                                         T (&values)[Length]) {
  using Operation = typename Op::Operation;
  constexpr int kInputs = Operands - 1;
  T loaded[kInputs][Length];
  OPS_UNROLL
  for (int i = 0; i < kInputs; ++i) scan.operands[i].load(starts[i], run, loaded[i]);
  OPS_UNROLL
  for (int k = 0; k < Length; ++k) {
    T in[kInputs];
    OPS_UNROLL
    for (int i = 0; i < kInputs; ++i) in[i] = loaded[i][k];
    values[k] = scan.fn.map(in);
  }
  if (!run.is_whole()) {
    OPS_UNROLL
    for (int k = 0; k < Length; ++k) {
      if (!run.has(k)) values[k] = Operation::template neutral<T>();
    }
  }
  OPS_UNROLL
  for (int k = 1; k < Length; ++k) values[k] = Operation::apply(values[k - 1], values[k]);
}

template <class Op, class T, bool OnlyTotals>
__global__ void __launch_bounds__(kScanThreads)
    scan_lines(const __grid_constant__ ScanLaunch<Op, T> scan) {
  using Operation = typename Op::Operation;
  constexpr int kOutput = Op::Inputs::kCount;
  constexpr int kLength = Run<T>::kLength;
  const unsigned abreast = 1U << scan.abreast_bits;
  const unsigned team = 1U << scan.team_bits;
  const unsigned width = abreast << scan.team_bits;
  const unsigned member = (threadIdx.x >> scan.abreast_bits) & (team - 1);
  std::uint32_t split = blockIdx.x;
  const std::uint32_t block = scan.blocks_per_split.take(split);
  const std::uint32_t line = (block * (kScanThreads >> scan.team_bits) +
                              ((threadIdx.x & ~(width - 1)) >> scan.team_bits)) |
                             (threadIdx.x & (abreast - 1));
  const bool has_line = line < scan.lines;
  std::int32_t starts[kOutput + 1];
  scan.starts.locate(line, starts);

  const std::int64_t begin = split * scan.split_length;
  const std::int64_t end = smaller(begin + scan.split_length, scan.length + scan.alignment - 1);
  const int lead = static_cast<int>(member) * kLength - (starts[kOutput] & (scan.alignment - 1));
  const int round_length = static_cast<int>(team) * kLength;

  T carried = Operation::template neutral<T>();
  if constexpr (OnlyTotals) {
    admit_next_kernel();
  } else if (scan.totals != nullptr) {
    await_previous_kernel();
    for (std::uint32_t earlier = member; has_line && earlier < split; earlier += team) {
      carried = Operation::apply(carried, scan.totals[earlier * scan.lines + line]);
    }
    carried = scan_team<Operation>(carried, abreast, width).total;
  }

  for (std::int64_t round = begin; round < end; round += round_length) {
    // Totals go backwards, which leaves in the cache what the second launch reads first.
    const std::int64_t first = (OnlyTotals ? end - round_length - (round - begin) : round) + lead;
    const std::int64_t left = has_line && first < scan.length ? scan.length - first : 0;
    const Run<T> run{first, first < 0 ? static_cast<int>(-first) : 0,
                     static_cast<int>(smaller<std::int64_t>(left, kLength))};
    T values[kLength];
    scan_run(scan, starts, run, values);
    if constexpr (OnlyTotals) {
      carried = Operation::apply(carried, values[kLength - 1]);
    } else {
      const Scanned<T> scanned = scan_team<Operation>(values[kLength - 1], abreast, width);
      if (scan.exclusive) {
        OPS_UNROLL
        for (int k = kLength - 1; k > 0; --k) values[k] = values[k - 1];
        values[0] = Operation::template neutral<T>();
      }
      const T before = Operation::apply(carried, scanned.before);
      OPS_UNROLL
      for (int k = 0; k < kLength; ++k) values[k] = Operation::apply(before, values[k]);
      scan.operands[kOutput].store(starts[kOutput], run, values);
      carried = Operation::apply(carried, scanned.total);
    }
  }
  if constexpr (OnlyTotals) {
    const T total = scan_team<Operation>(carried, abreast, width).total;
    if (has_line && member == 0) scan.totals[split * scan.lines + line] = total;
  }
}

template <class Op>
void scan_cuda(const ScanJob& job, const Iteration& piece, const ScanPlan& plan, void* totals,
               const GpuLaunch& gpu) {
  constexpr int kOperands = Op::Inputs::kCount + 1;
  visit_compute_type<Op>(job.dtype(), [&]<class T>(T) {
    if (plan.is_short) return launch_short_scan<Op, T>(job, piece, gpu);
    ScanLaunch<Op, T> scan{.operands = {},
                           .length = job.lines.length,
                           .split_length = plan.split_length,
                           .totals = static_cast<T*>(totals),
                           .blocks_per_split = Divisor::of(plan.blocks_per_split),
                           .lines = static_cast<std::uint32_t>(piece.numel()),
                           .abreast_bits = plan.abreast_bits,
                           .team_bits = plan.team_bits,
                           .alignment = plan.alignment,
                           .exclusive = job.exclusive,
                           .fn = Op::template bind<T>(job.parameters),
                           .starts = Offsets<kOperands>::of(piece)};
    for (int i = 0; i < kOperands; ++i) {
      const Elements& operand = job.lines.operands[i];
      scan.operands[i] = {operand.at(piece.start[i]), job.lines.steps[i], operand.dtype};
    }
    const bool is_split = plan.splits > 1;
    // Nothing comes after the last split, so its total is not needed.
    const Grid all_but_last{plan.blocks_per_split * (plan.splits - 1), kScanThreads};
    if (is_split) launch(&scan_lines<Op, T, true>, all_but_last, gpu, scan);
    launch(&scan_lines<Op, T, false>, {plan.blocks_per_split * plan.splits, kScanThreads, is_split},
           gpu, scan);
  });
}

}  // namespace ops::kernels
