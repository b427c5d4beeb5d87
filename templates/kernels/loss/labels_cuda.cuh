#pragma once

#include "kernels/common/memory.cuh"
#include "kernels/loss/label_job.h"
#include "kernels/reduction/teams.cuh"

namespace ops::kernels {

inline constexpr int kMostLossThreads = 1024;
inline constexpr int kGradientThreads = 256;

/// The block's sums, for its first thread.
template <class T>
__device__ __forceinline__ typename LossSums<T>::State sum_over_block(
    typename LossSums<T>::State sums) {
  using State = typename LossSums<T>::State;
  __shared__ State of_warps[kWarpSize];
  const auto sum_over_warp = [](State own) {
    OPS_UNROLL
    for (int distance = 1; distance < kWarpSize; distance *= 2)
      own = LossSums<T>::merge(own, shuffle_down(own, distance));
    return own;
  };
  sums = sum_over_warp(sums);
  if (threadIdx.x % kWarpSize == 0) of_warps[threadIdx.x / kWarpSize] = sums;
  __syncthreads();
  if (threadIdx.x >= kWarpSize) return sums;
  return sum_over_warp(threadIdx.x < blockDim.x / kWarpSize ? of_warps[threadIdx.x] : State{0, 0});
}

template <class Op, class T>
struct LossParameters {
  LossLaunch plan;
  typename Op::template Fn<T> fn;
  LabelJob job;
};

template <class Op, class T>
__global__ void __launch_bounds__(kMostLossThreads)
    sum_losses(const __grid_constant__ LossParameters<Op, T> parameters) {
  using State = typename LossSums<T>::State;
  const auto& [plan, fn, job] = parameters;
  await_previous_kernel();
  admit_next_kernel();
  State sums{0, 0};
  OPS_NO_UNROLL
  for (std::uint32_t sample = blockIdx.x * blockDim.x + threadIdx.x; sample < job.count;
       sample += gridDim.x * blockDim.x) {
    sums = LossSums<T>::merge(sums, take_loss<Op, T>(job, fn, plan.totals.reduction, sample));
  }
  if (plan.totals.reduction != Reduction::none) sums = sum_over_block<T>(sums);
  if (threadIdx.x != 0) return;
  if (plan.partials != nullptr) {
    static_cast<State*>(plan.partials)[blockIdx.x] = sums;
  } else if (blockIdx.x == 0) {
    plan.totals.template finish<T>(sums);
  }
}

/// The commonest loss, a total over one axis with a thread for each sample, in fewer instructions.
template <class Op, class T>
__global__ void __launch_bounds__(kMostLossThreads)
    sum_few_losses(const __grid_constant__ LossParameters<Op, T> parameters) {
  const auto& [plan, fn, job] = parameters;
  LabelJob::Located at;
  OPS_UNROLL
  for (int i = 0; i < LabelJob::kOperands; ++i)
    at[i] = static_cast<std::int32_t>(threadIdx.x * job.offsets.first.strides[i]);
  typename LossSums<T>::State sums{0, 0};
  await_previous_kernel();
  if (threadIdx.x < job.count) sums = loss_at<Op, T>(job, fn, at);
  sums = sum_over_block<T>(sums);
  if (threadIdx.x == 0) plan.totals.template finish<T>(sums);
}

template <class Op>
void label_loss_cuda(const LabelJob& job, const Scalar* parameters, const LossLaunch& plan,
                     const GpuLaunch& gpu) {
  const bool are_few = plan.partials == nullptr && plan.totals.reduction != Reduction::none &&
                       job.offsets.first.size.value == job.count;
  visit_compute_type<Op>(job.dtype, [&]<class T>(T) {
    launch(are_few ? &sum_few_losses<Op, T> : &sum_losses<Op, T>, {plan.blocks, plan.threads, true},
           gpu, LossParameters<Op, T>{plan, Op::template bind<T>(parameters), job});
  });
}

template <class Op, class T>
struct GradientParameters {
  /// The elements that a block zeroes; 0 if the result is zero already.
  std::uint32_t stretch;
  std::uint32_t elements;
  std::uint32_t width;
  Divisor classes;
  typename Op::template Fn<T> fn;
  LabelJob job;
};

/// The block zeroes `count` bytes from an aligned address.
__device__ __forceinline__ void zero_bytes(char* begin, std::uint32_t count) {
  const std::uint32_t whole = count / kVectorBytes * kVectorBytes;
  for (std::uint32_t at = threadIdx.x * kVectorBytes; at < whole;
       at += kGradientThreads * kVectorBytes) {
    store(begin + at, Vector{});
  }
  if (whole + threadIdx.x < count) begin[whole + threadIdx.x] = 0;
}

/// A block zeroes a stretch of the result and then sets the labelled elements in it, while they
/// are still in the L2 cache.
template <class Op, class T>
__global__ void __launch_bounds__(kGradientThreads)
    place_gradients(const __grid_constant__ GradientParameters<Op, T> parameters) {
  const LabelJob& job = parameters.job;
  const bool zeroes = parameters.stretch != 0;
  const std::uint32_t begin = blockIdx.x * parameters.stretch;
  const std::uint32_t end = smaller(begin + parameters.stretch, parameters.elements);
  std::uint32_t first = blockIdx.x * kGradientThreads;
  std::uint32_t last = smaller(first + kGradientThreads, job.count) - 1;
  await_previous_kernel();
  if (zeroes) {
    zero_bytes(job.result + std::int64_t{begin} * parameters.width,
               (end - begin) * parameters.width);
    parameters.classes.take(first = begin);
    parameters.classes.take(last = end - 1);
    __syncthreads();
  }
  OPS_NO_UNROLL
  for (std::uint32_t sample = first + threadIdx.x; sample <= last; sample += kGradientThreads) {
    place_gradient<Op, T>(job, parameters.fn, sample,
                          [&](std::int64_t at) { return !zeroes || (at >= begin && at < end); });
  }
}

/// Long stretches hide the wait for the labels; short ones spread a small result over the GPU.
inline std::int64_t stretch_bytes(std::int64_t bytes, const GpuLaunch& gpu) {
  constexpr int kRound = kGradientThreads * kVectorBytes;
  constexpr int kMostRounds = 8;
  constexpr int kResidentBlocks = 8;
  return kRound *
         power_of_two_for(bytes / kRound / kResidentBlocks / gpu.multiprocessors, kMostRounds);
}

template <class Op>
void label_gradient_cuda(const LabelJob& job, const Scalar* parameters, bool zeroes,
                         const GpuLaunch& gpu) {
  const auto width = static_cast<std::uint32_t>(size_of(job.dtype));
  const auto elements = static_cast<std::uint32_t>(zeroes ? job.count * job.classes : 0);
  const auto stretch = static_cast<std::uint32_t>(
      zeroes ? stretch_bytes(std::int64_t{elements} * width, gpu) / width : 0);
  const std::uint32_t blocks =
      zeroes ? ceil_div(elements, stretch) : ceil_div<std::uint32_t>(job.count, kGradientThreads);
  visit_compute_type<Op>(job.dtype, [&]<class T>(T) {
    launch(
        &place_gradients<Op, T>, {blocks, kGradientThreads, true}, gpu,
        GradientParameters<Op, T>{stretch, elements, width, Divisor::of(zeroes ? job.classes : 1),
                                  Op::template bind<T>(parameters), job});
  });
}

}  // namespace ops::kernels
