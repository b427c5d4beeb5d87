#pragma once

#include "kernels/common/operand.h"
#include "kernels/optimizer/update_cpu.h"
#include "kernels/optimizer/update_job.h"
#include "kernels/optimizer/update_operand.h"

// The skeleton of optimizer steps: a map in place over lists of tensors. An `Op` looks like this:
//
//   struct Descend {
//     static constexpr DTypeSet kDTypes{DType::f32};
//     static constexpr UpdateRoles kRoles{.elements = 2, .scalars = 1, .written_elements = 1, ...};
//     template <class T>
//     struct Fn {
//       OPS_HD bool skips(const T* scalars) const;
//       OPS_HD bool skips_elements(const T* scalars) const;
//       OPS_HD void next_scalars(const T* scalars, T* out) const;
//       OPS_HD bool operator()(const T* in, const T* scalars, T* out) const;  // gives the flag
//     };
//     template <class T>
//     static Fn<T> bind(const Scalar* parameters);
//   };
//
// A .cu file that includes update_cuda.cuh holds
// `template void update_cuda<Descend>(const UpdateJob&);`.
namespace ops::kernels {

using UpdateOperands = std::initializer_list<UpdateOperand>;

struct UpdateCall {
  /// The parameters come first, and give the others their shapes.
  UpdateOperands elements;
  UpdateOperands scalars;
  /// f32 copies, which are read in place of half parameters, and written beside them.
  UpdateOperand master{"master", std::nullopt};
  /// Becomes one bool: whether any element raised the flag.
  Output* flag = nullptr;
};

/// An `Op` without its type, so that all checking and planning is compiled once.
struct UpdateKernel {
  DTypeSet dtypes;
  UpdateRoles roles;
  void (*cpu)(const UpdateJob&);
  void (*cuda)(const UpdateJob&);
};

void run_update(const UpdateKernel& kernel, const UpdateCall& call, Parameters parameters);

/// Checks the operands, runs `Op` on each element of each parameter, and then on its scalars.
template <class Op>
void update(const UpdateCall& call, Parameters parameters) {
  static constexpr UpdateKernel kKernel{Op::kDTypes, Op::kRoles, &update_cpu<Op>,
                                        OPS_IF_CUDA(&update_cuda<Op>)};
  run_update(kKernel, call, parameters);
}

}  // namespace ops::kernels
