#pragma once

#include <cstdint>

#include "kernels/common/arithmetic.h"
#include "kernels/common/casting.cuh"
#include "kernels/common/launch.cuh"
#include "kernels/random/random_job.h"

// What the random kernels share.
namespace ops::kernels {

inline constexpr int kRandomThreads = 256;
/// Threads loop, so that a block's preamble is paid for only this many times.
inline constexpr int kRandomBlocksPerMultiprocessor = 16;

template <class Op>
OPS_HD constexpr bool is_condition(int operand) {
  constexpr int kOutputs = Op::Outputs::kCount;
  return (operand < kOutputs ? Op::Outputs::at(operand) : Op::Inputs::at(operand - kOutputs)) ==
         Role::boolean;
}

template <class Op, class T>
struct RandomLaunch {
  static constexpr int kOperands = kRandomOperands<Op>;

  Sequence sequence;
  /// Under capture: how many of this launch's blocks have started, in all replays.
  unsigned long long* blocks_started;
  CastingOperand operands[kOperands];
  T constants[kOperands];
  typename Op::template Fn<T> fn;
  Fault* fault_flag;

  static RandomLaunch of(const RandomJob& job, const PerOperand& start) {
    const MapJob& map = job.map;
    auto* counter = reinterpret_cast<unsigned long long*>(job.new_graph_counter());
    RandomLaunch launch{job.sequence, counter, {}, {}, Op::template bind<T>(map.parameters),
                        map.gpu.fault};
    for (int i = 0; i < kOperands; ++i) {
      launch.operands[i] = CastingOperand::of(map.operands[i], start[i], map.through[i]);
      if (map.is_constant(i)) launch.constants[i] = map.constants[i].to<T>();
    }
    return launch;
  }

  /// The sequence's offset for this run of the kernel. Every thread of a block asks, once.
  __device__ __forceinline__ std::uint64_t offset() const {
    if (blocks_started == nullptr) return sequence.offset;
    // One replay ends before the next begins, so all of its blocks find the same number.
    __shared__ std::uint64_t replay;
    if (threadIdx.x == 0) replay = atomicAdd(blocks_started, 1ULL) / gridDim.x;
    __syncthreads();
    return sequence.offset_in_replay(replay);
  }
};

inline Grid random_grid(std::int64_t items, const GpuLaunch& gpu) {
  const std::int64_t most = std::int64_t{gpu.multiprocessors} * kRandomBlocksPerMultiprocessor;
  return {smaller(ceil_div<std::int64_t>(items, kRandomThreads), most), kRandomThreads};
}

/// One element of a tuned kernel's operand: an `S`, or for a condition maybe a byte.
template <class S>
__device__ __forceinline__ float load_one(const CastingOperand& operand, bool is_condition,
                                          std::int64_t offset) {
  if (is_condition && operand.width == 1) return operand.data[offset] != 0 ? 1.0F : 0.0F;
  return convert<float>(reinterpret_cast<const S*>(operand.data)[offset]);
}

template <class S>
__device__ __forceinline__ void store_one(const CastingOperand& operand, bool is_condition,
                                          std::int64_t offset, float value) {
  if (is_condition && operand.width == 1) {
    operand.data[offset] = value != 0 ? 1 : 0;
  } else {
    reinterpret_cast<S*>(operand.data)[offset] = convert<S>(value);
  }
}

}  // namespace ops::kernels
