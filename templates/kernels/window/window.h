#pragma once

#include <cstdint>
#include <optional>

#include "kernels/common/cpu_runs.h"
#include "kernels/common/operand.h"
#include "kernels/window/plain_windows.h"
#include "kernels/window/window_element.h"
#include "kernels/window/windows.h"
#include "ops/runtime/detail/parallel.h"

// The window skeleton: pooling, resampling and their gradients. An `Op` looks like this:
//
//   struct SquarePool {
//     static constexpr DTypeSet kDTypes{DType::f16, DType::f32};
//     static constexpr Pooling kPooling = Pooling::sum;
//     template <class T>
//     struct Fn {
//       OPS_HD T map(T element) const;
//       OPS_HD T finish(T total, T count) const;
//     };
//     template <class T>
//     static Fn<T> bind(const Scalar* parameters);
//   };
//
// A .cu file that includes window_cuda.cuh instantiates `window_cuda<SquarePool>`.
namespace ops::kernels {

struct WindowRules {
  /// Those that this operator takes, of the `Op`'s.
  DTypeSet dtypes;
  /// The layout of results that are allocated.
  bool channels_last = false;
  /// Sums are divided by their windows' counts.
  bool averages = false;
  /// The source is shaped as the windows' output, and the result as their input.
  bool is_gradient = false;
  /// Of the indices that are found: i64 or i32.
  DType index_dtype = DType::i64;
  /// If given, the result of a pooling window that holds no element. Its index is then -1, or 0 in
  /// a plane with no elements.
  std::optional<double> empty = std::nullopt;
};

/// An `Op` without its type, so that all checking and planning is compiled once.
struct WindowKernel {
  Pooling pooling;
  void (*cpu)(const WideProblem&, const Scalar*);
  void (*cuda)(const WideProblem&, const WindowPlan&, const Scalar*, const GpuLaunch&);
};

void run_window(const WindowKernel& kernel, Operands inputs, Parameters parameters, Outputs outputs,
                const Windows& windows, const WindowRules& rules);

/// A gradient has the dtype and the device of the forward operator's input.
void expect_gradient_of(const Operand& gradient, const Operand& input);

/// Makes `reduced`, which holds one element for each plane of `source`, the result.
void deliver_global(Output& out, const Operand& source, const Tensor& reduced,
                    const Windows& windows, const WindowRules& rules);

template <class Op>
void window_cpu(const WideProblem& problem, const Scalar* parameters) {
  visit_compute_type<Op>(problem.dtype, [&]<class T>(T) {
    const auto fn = Op::template bind<T>(parameters);
    const WindowElements<Op, T, AnyElement, std::int64_t> elements(problem, fn);
    detail::parallel_for(problem.numel, kCpuGrain / 16, [&](std::int64_t begin, std::int64_t end) {
      for (std::int64_t position = begin; position < end; ++position) elements.compute(position);
    });
  });
}

extern template void window_cpu<BlendWindow>(const WideProblem&, const Scalar*);
extern template void window_cpu<MaxWindow>(const WideProblem&, const Scalar*);
extern template void window_cpu<ArgMaxWindow>(const WideProblem&, const Scalar*);
extern template void window_cpu<RouteWindow>(const WideProblem&, const Scalar*);

/// Checks, allocates the outputs that were not given, and computes them. The inputs are the source
/// and, for `route`, its indices; the outputs are the result and any indices that are found.
template <class Op>
void window(Operands inputs, Parameters parameters, Outputs outputs, const Windows& windows,
            const WindowRules& rules) {
  static constexpr WindowKernel kKernel{Op::kPooling, &window_cpu<Op>,
                                        OPS_IF_CUDA(&window_cuda<Op>)};
  run_window(kKernel, inputs, parameters, outputs, windows, rules);
}

}  // namespace ops::kernels
