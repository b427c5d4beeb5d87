#pragma once

#include <cstdint>
#include <type_traits>

#include "kernels/common/launch.cuh"
#include "kernels/common/memory.cuh"
#include "kernels/pointwise/map_plan.h"

// What the tuned pointwise kernels share. They work on packs of neighbouring elements: 16 bytes of
// the widest operand.
namespace ops::kernels {

inline constexpr int kMapThreads = 128;

/// An `Op` bound to its parameters and to tensors of `In` and `Out` elements.
template <class Op, class In, class Out>
struct PackMap {
  using T = std::conditional_t<std::is_integral_v<In>, std::int64_t, float>;
  static constexpr int kInputs = Op::Inputs::kCount;
  static constexpr int kOutputs = Op::Outputs::kCount;
  static constexpr int kOperands = kOutputs + kInputs;
  static constexpr int kPack = kVectorBytes / (sizeof(In) > sizeof(Out) ? sizeof(In) : sizeof(Out));

  template <int I>
  using Input = std::conditional_t<Op::Inputs::at(I) == Role::boolean, bool, In>;
  template <int I>
  using Output = std::conditional_t<Op::Outputs::at(I) == Role::boolean, bool, Out>;

  std::uint32_t numel;
  char* outputs[kOutputs];
  /// Null for a constant.
  const char* inputs[kInputs];
  T constants[kInputs];
  typename Op::template Fn<T> fn;
  Fault* fault_flag;

  static PackMap of(const MapJob& job, const Iteration& piece) {
    PackMap map{static_cast<std::uint32_t>(piece.numel()), {},           {}, {},
                Op::template bind<T>(job.parameters),      job.gpu.fault};
    for (int i = 0; i < kOutputs; ++i) map.outputs[i] = job.operands[i].at(piece.start[i]);
    for (int i = 0, operand = kOutputs; i < kInputs; ++i, ++operand) {
      if (job.is_constant(operand)) {
        map.constants[i] = job.constants[operand].to<T>();
      } else {
        map.inputs[i] = job.operands[operand].at(piece.start[operand]);
      }
    }
    return map;
  }

  /// Computes `Count` elements, of which only the first `valid` can fault.
  template <int Count>
  __device__ __forceinline__ void apply(const Vector (&loaded)[kInputs],
                                        Vector (&results)[kOutputs], int valid = Count) const {
    T values[kOutputs][Count];
    OPS_UNROLL
    for (int k = 0; k < Count; ++k) {
      T in[kInputs];
      T out[kOutputs];
      static_for<kInputs>([&](auto i) {
        in[i] = inputs[i] != nullptr ? element<T, Input<i>>(loaded[i], k) : constants[i];
      });
      Fault fault = Fault::none;
      fn(in, out, fault);
      if (k < valid) report<Op::kMayFault>(fault, fault_flag);
      OPS_UNROLL
      for (int i = 0; i < kOutputs; ++i) values[i][k] = out[i];
    }
    static_for<kOutputs>([&](auto i) { results[i] = pack<Output<i>>(values[i]); });
  }
};

}  // namespace ops::kernels
