#pragma once

#include <cstdint>

#include "kernels/random/random_launch.cuh"

// The random kernel for contiguous, aligned tensors of one floating dtype: a vector at a time.
namespace ops::kernels {

template <class Op, class T>
struct DenseRandom {
  RandomLaunch<Op, T> common;
  std::int64_t numel;
};

/// The vector that starts at `first`. Unless it is whole, its elements move one by one.
template <class Op, class T, class S, bool Whole>
__device__ __forceinline__ void random_vector(const DenseRandom<Op, T>& job, std::uint64_t offset,
                                              std::int64_t first, Fault& fault) {
  constexpr int kCount = kVectorBytes / sizeof(S);
  constexpr int kOutputs = Op::Outputs::kCount;
  const RandomLaunch<Op, T>& common = job.common;
  const int count = Whole ? kCount : static_cast<int>(job.numel - first);

  T values[kRandomOperands<Op>][kCount];
  common.read_inputs(values, [&](int i) {
    const CastingOperand& operand = common.operands[i];
    if constexpr (Whole) {
      load_many<S>(operand, is_condition<Op>(i), first, values[i]);
    } else {
      OPS_UNROLL
      for (int k = 0; k < kCount; ++k) {
        if (k < count) values[i][k] = load_one<T, S>(operand, is_condition<Op>(i), first + k);
      }
    }
  });
  const std::uint64_t group = static_cast<std::uint64_t>(first) / kGroupSize<T>;
  OPS_UNROLL
  for (int k = 0; k < kCount; k += kGroupSize<T>) {
    GroupDraws<Op, T>::of(common.sequence.philox, offset, group + k / kGroupSize<T>)
        .apply(common.fn, values, k, ((1U << count) - 1) >> k, fault);
  }
  OPS_UNROLL
  for (int i = 0; i < kOutputs; ++i) {
    if constexpr (Whole) {
      store_many<S>(common.operands[i], is_condition<Op>(i), first, values[i]);
    } else {
      OPS_UNROLL
      for (int k = 0; k < kCount; ++k) {
        if (k >= count) continue;
        store_one<S>(common.operands[i], is_condition<Op>(i), first + k, values[i][k]);
      }
    }
  }
}

template <class Op, class T, class S>
__global__ void __launch_bounds__(kRandomThreads)
    random_dense(const __grid_constant__ DenseRandom<Op, T> job) {
  constexpr std::int64_t kCount = kVectorBytes / sizeof(S);
  const std::uint64_t offset = job.common.offset();
  const std::int64_t step = gridDim.x * kRandomThreads * kCount;
  std::int64_t first = (blockIdx.x * kRandomThreads + threadIdx.x) * kCount;
  Fault fault = Fault::none;
  OPS_NO_UNROLL
  for (; first + kCount <= job.numel; first += step) {
    random_vector<Op, T, S, true>(job, offset, first, fault);
  }
  if (first < job.numel) random_vector<Op, T, S, false>(job, offset, first, fault);
  report<Op::kMayFault>(fault, job.common.fault_flag);
}

template <class Op, class T, class S>
bool try_random_dense(const RandomJob& job) {
  constexpr std::int64_t kCount = kVectorBytes / sizeof(S);
  const MapJob& map = job.map;
  if (!is_dense_and_aligned(job, kCount)) return false;
  const DenseRandom<Op, T> dense{RandomLaunch<Op, T>::of(job, {}), map.iteration.numel()};
  launch(&random_dense<Op, T, S>, random_grid(ceil_div(dense.numel, kCount), map.gpu), map.gpu,
         dense);
  return true;
}

}  // namespace ops::kernels
