#pragma once

#include "kernels/common/functor.h"
#include "kernels/common/operand.h"
#include "kernels/reduction/reduce_cpu.h"
#include "kernels/reduction/reduce_job.h"

// The reduction skeleton. An `Op` looks like this:
//
//   struct Mean {
//     static constexpr DTypeSet kDTypes{DType::f16, DType::f32};
//     using Inputs = Roles<Role::common>;
//     using Outputs = Roles<Role::common>;
//     template <class T>
//     struct Fn {
//       using Combine = combine::Sum<T>;
//       OPS_HD T map(const T* in) const;
//       // Calls `store(position, value)` once per output, with a T, a bool or an std::int64_t.
//       template <class Store>
//       OPS_HD void finish(const typename Combine::State& state, T count, const Store& store)
//       const;
//     };
//     template <class T>
//     static Fn<T> bind(const Scalar* parameters);
//   };
//
// A .cu file that includes reduce_cuda.cuh holds `template void reduce_cuda<Mean>(const
// ReduceJob&);`.
namespace ops::kernels {

struct ReduceRules {
  /// The dtype that the call works in: inputs are cast to it, and results have it.
  DType dtype;
  /// As the caller gave them: they may be negative, and are checked here.
  Dims axes;
  bool keepdim = false;
  /// What no axes mean: all of them, or none.
  bool empty_is_all = true;
};

/// An `Op` without its type, so that all checking and planning is compiled once.
struct ReduceKernel {
  DTypeSet dtypes;
  /// Whether nothing can be reduced: a sum can, a maximum cannot.
  bool has_identity;
  /// Whether the elements' positions matter.
  bool is_indexed;
  Role (*input_role)(int);
  Role (*output_role)(int);
  void (*cpu)(const ReduceJob&);
  void (*cuda)(const ReduceJob&);
};

void run_reduce(const ReduceKernel& kernel, Operands inputs, Parameters parameters, Outputs outputs,
                const ReduceRules& rules);

/// Checks, broadcasts the inputs (all tensors), allocates the outputs that were not given, reduces.
template <class Op>
void reduce(Operands inputs, Parameters parameters, Outputs outputs, const ReduceRules& rules) {
  using Combine = typename Op::template Fn<AnyComputeType<Op>>::Combine;
  static constexpr ReduceKernel kKernel{
      Op::kDTypes,      Combine::kHasIdentity, Combine::kIsIndexed,          &Op::Inputs::at,
      &Op::Outputs::at, &reduce_cpu<Op>,       OPS_IF_CUDA(&reduce_cuda<Op>)};
  run_reduce(kKernel, inputs, parameters, outputs, rules);
}

}  // namespace ops::kernels
