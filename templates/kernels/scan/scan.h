#pragma once

#include "kernels/common/functor.h"
#include "kernels/common/operand.h"
#include "kernels/scan/scan_cpu.h"
#include "kernels/scan/scan_job.h"

// The scan skeleton. An `Op` looks like this:
//
//   struct Cumsum {
//     static constexpr DTypeSet kDTypes{DType::f16, DType::f32};
//     using Inputs = Roles<Role::common>;
//     using Operation = combine::Plus;  // associative and commutative
//     template <class T>
//     struct Fn {
//       OPS_HD T map(const T* in) const;
//     };
//     template <class T>
//     static Fn<T> bind(const Scalar* parameters);
//   };
//
// A .cu file that includes scan_cuda.cuh instantiates `scan_cuda<Cumsum>`.
namespace ops::kernels {

struct ScanRules {
  /// The dtype that the call works in: inputs are cast to it, and the result has it.
  DType dtype;
  /// As the caller gave it: it may be negative, and is checked here.
  std::int64_t axis = -1;
  /// Each result leaves out its own element.
  bool exclusive = false;
  /// From the end of the axis to its start.
  bool reverse = false;
};

/// An `Op` without its type, so that all checking and planning is compiled once.
struct ScanKernel {
  DTypeSet dtypes;
  void (*cpu)(const ScanJob&);
  void (*cuda)(const ScanJob&, const Iteration&, const ScanPlan&, void*, const GpuLaunch&);
};

void run_scan(const ScanKernel& kernel, Operands inputs, Parameters parameters, Output& out,
              const ScanRules& rules);

/// Checks, broadcasts the inputs (all tensors), allocates the output if it was not given, and
/// scans. The output may be one of the inputs.
template <class Op>
void scan(Operands inputs, Parameters parameters, Output& out, const ScanRules& rules) {
  static constexpr ScanKernel kKernel{Op::kDTypes, &scan_cpu<Op>, OPS_IF_CUDA(&scan_cuda<Op>)};
  run_scan(kKernel, inputs, parameters, out, rules);
}

}  // namespace ops::kernels
