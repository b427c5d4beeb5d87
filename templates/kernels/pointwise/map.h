#pragma once

#include "kernels/common/checks.h"
#include "kernels/common/functor.h"
#include "kernels/common/operand.h"
#include "kernels/pointwise/map_cpu.h"
#include "kernels/pointwise/map_job.h"

// The pointwise skeleton. An `Op` looks like this:
//
//   struct Add {
//     static constexpr DTypeSet kDTypes{DType::i64, DType::f32};
//     static constexpr bool kMayFault = false;  // whether Fn ever sets `fault`
//     using Inputs = Roles<Role::common, Role::common>;
//     using Outputs = Roles<Role::common>;
//     template <class T>
//     struct Fn {
//       T alpha;
//       OPS_HD void operator()(const T* in, T* out, Fault& fault) const;
//     };
//     template <class T>
//     static Fn<T> bind(const Scalar* parameters);
//   };
//
// A .cu file that includes map_cuda.cuh holds `template void map_cuda<Add>(const MapJob&);`.
namespace ops::kernels {

struct MapRules {
  /// The dtype that the call works in: inputs are cast to it, and results rounded to it.
  DType dtype;
  /// Whether numbers are cast to `dtype` too (comparisons), or keep the compute type's precision
  /// (arithmetic: an f16 tensor times 65536.0 does not overflow early).
  bool round_numbers = false;
  /// Which dtypes a given output may have.
  Casting casting = Casting::same_kind;
};

/// An `Op` without its type, so that all checking and planning is compiled once.
struct MapKernel {
  DTypeSet dtypes;
  bool may_fault;
  Role (*input_role)(int);
  Role (*output_role)(int);
  void (*cpu)(const MapJob&);
  void (*cuda)(const MapJob&);
};

void run_map(const MapKernel& kernel, Operands inputs, Parameters parameters, Outputs outputs,
             const MapRules& rules);

/// Checks, broadcasts, allocates the outputs that were not given, and runs `Op` on each element.
template <class Op>
void map(Operands inputs, Parameters parameters, Outputs outputs, const MapRules& rules) {
  static constexpr MapKernel kKernel{Op::kDTypes,      Op::kMayFault, &Op::Inputs::at,
                                     &Op::Outputs::at, &map_cpu<Op>,  OPS_IF_CUDA(&map_cuda<Op>)};
  run_map(kKernel, inputs, parameters, outputs, rules);
}

}  // namespace ops::kernels
