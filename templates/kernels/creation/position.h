#pragma once

#include <cstdint>

#include "kernels/common/operand.h"
#include "kernels/creation/position_job.h"

// The position skeleton: each element is computed from its coordinates along the last axes.
//
//   struct Eye {
//     static constexpr DTypeSet kDTypes{DType::i64, DType::f64};  // what `T` may be
//     static constexpr int kAxes = 2;
//     static constexpr bool kMayFault = false;
//     template <class T>
//     struct Fn {
//       OPS_HD T operator()(const T* at, Fault&) const;
//     };
//     template <class T>
//     static Fn<T> bind(const Scalar* parameters);
//   };
//
// A .cu file that includes position_cuda.cuh holds
// `template void position_cuda<Eye>(const PositionJob&);`.
namespace ops::kernels {

/// An `Op` without its type, so that all checking and planning is compiled once.
struct PositionKernel {
  int axes;
  bool may_fault;
  Fault (*cpu)(const PositionJob&, std::int64_t begin, std::int64_t end);
  void (*cuda)(const PositionJob&);
};

void run_position(const PositionKernel& kernel, const Output& out, Parameters parameters);

template <class Op>
Fault position_cpu(const PositionJob& job, std::int64_t begin, std::int64_t end) {
  Fault fault = Fault::none;
  visit_position_type<Op>(job.output.dtype, [&]<class T>(T) {
    const auto fn = Op::template bind<T>(job.parameters);
    for (Walker walker(job.iteration, begin); begin < end; ++begin, walker.advance(1)) {
      T at[Op::kAxes];
      for (int d = 0; d < Op::kAxes; ++d) at[d] = static_cast<T>(walker.offset(1 + d));
      const T value = fn(at, fault);
      detail::visit(job.output.dtype, [&]<class S>(S) {
        reinterpret_cast<S*>(job.output.data)[walker.offset(0)] = convert<S>(value);
      });
    }
  });
  return fault;
}

/// Sets every element of `out`, which exists already.
template <class Op>
void fill_by_position(const Output& out, Parameters parameters) {
  static constexpr PositionKernel kKernel{Op::kAxes, Op::kMayFault, &position_cpu<Op>,
                                          OPS_IF_CUDA(&position_cuda<Op>)};
  run_position(kKernel, out, parameters);
}

}  // namespace ops::kernels
