#pragma once

#include <cstdint>

#include "kernels/common/memory.cuh"
#include "kernels/random/random_launch.cuh"

// The random kernel for contiguous, aligned tensors of f16, bf16 or f32: a vector at a time.
namespace ops::kernels {

template <class Op>
struct DenseRandom {
  RandomLaunch<Op, float> common;
  std::int64_t numel;
};

template <class S, int Count>
__device__ __forceinline__ void load_vector(const CastingOperand& operand, bool is_condition,
                                            std::int64_t first, float (&values)[Count]) {
  if (is_condition && operand.width == 1) {
    const Vector bytes = load_front<Count>(operand.data + first);
    OPS_UNROLL
    for (int k = 0; k < Count; ++k) values[k] = element<float, bool>(bytes, k);
  } else {
    const Vector vector = load<kVectorBytes>(operand.data + first * sizeof(S));
    OPS_UNROLL
    for (int k = 0; k < Count; ++k) values[k] = element<float, S>(vector, k);
  }
}

template <class S, int Count>
__device__ __forceinline__ void store_vector(const CastingOperand& operand, bool is_condition,
                                             std::int64_t first, const float (&values)[Count]) {
  if (is_condition && operand.width == 1) {
    store_front<Count>(operand.data + first, pack<bool>(values));
  } else {
    store(operand.data + first * sizeof(S), pack<S>(values));
  }
}

/// The vector that starts at `first`. Unless it is whole, its elements move one by one.
template <class Op, class S, bool Whole>
__device__ __forceinline__ void random_vector(const DenseRandom<Op>& job, std::uint64_t offset,
                                              std::int64_t first, Fault& fault) {
  constexpr int kCount = kVectorBytes / sizeof(S);
  constexpr int kOutputs = Op::Outputs::kCount;
  const RandomLaunch<Op, float>& common = job.common;
  const int count = Whole ? kCount : static_cast<int>(job.numel - first);

  float values[kRandomOperands<Op>][kCount];
  OPS_UNROLL
  for (int i = kOutputs; i < kRandomOperands<Op>; ++i) {
    const CastingOperand& operand = common.operands[i];
    OPS_UNROLL
    for (float& value : values[i]) value = common.constants[i];
    if (operand.data == nullptr) continue;
    if constexpr (Whole) {
      load_vector<S>(operand, is_condition<Op>(i), first, values[i]);
    } else {
      OPS_UNROLL
      for (int k = 0; k < kCount; ++k) {
        if (k < count) values[i][k] = load_one<S>(operand, is_condition<Op>(i), first + k);
      }
    }
  }
  OPS_UNROLL
  for (int k = 0; k < kCount; k += kGroupSize) {
    const std::uint64_t group = static_cast<std::uint64_t>(first + k) / kGroupSize;
    apply_to_group<Op>(common.fn, common.sequence.philox, offset, group, values, k,
                       ((1U << count) - 1) >> k, fault);
  }
  OPS_UNROLL
  for (int i = 0; i < kOutputs; ++i) {
    if constexpr (Whole) {
      store_vector<S>(common.operands[i], is_condition<Op>(i), first, values[i]);
    } else {
      OPS_UNROLL
      for (int k = 0; k < kCount; ++k) {
        if (k < count) store_one<S>(common.operands[i], is_condition<Op>(i), first + k, values[i][k]);
      }
    }
  }
}

template <class Op, class S>
__global__ void __launch_bounds__(kRandomThreads)
    random_dense(const __grid_constant__ DenseRandom<Op> job) {
  constexpr std::int64_t kCount = kVectorBytes / sizeof(S);
  const std::uint64_t offset = job.common.offset();
  const std::int64_t step = gridDim.x * kRandomThreads * kCount;
  std::int64_t first = (blockIdx.x * kRandomThreads + threadIdx.x) * kCount;
  Fault fault = Fault::none;
  OPS_NO_UNROLL
  for (; first + kCount <= job.numel; first += step) {
    random_vector<Op, S, true>(job, offset, first, fault);
  }
  if (first < job.numel) random_vector<Op, S, false>(job, offset, first, fault);
  report<Op::kMayFault>(fault, job.common.fault_flag);
}

template <class Op, class S>
bool try_random_dense(const RandomJob& job) {
  constexpr std::int64_t kCount = kVectorBytes / sizeof(S);
  const MapJob& map = job.map;
  for (int i = 0; i < kRandomOperands<Op>; ++i) {
    if (map.is_constant(i)) continue;
    const Elements& elements = map.operands[i];
    const std::int64_t bytes = kCount * size_of(elements.dtype);
    if (!map.iteration.is_dense(i) || !is_aligned(elements.data, bytes)) return false;
  }
  const DenseRandom<Op> dense{RandomLaunch<Op, float>::of(job, {}), map.iteration.numel()};
  launch(&random_dense<Op, S>, random_grid(ceil_div(dense.numel, kCount), map.gpu), map.gpu, dense);
  return true;
}

}  // namespace ops::kernels
