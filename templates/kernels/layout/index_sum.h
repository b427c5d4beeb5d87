#pragma once

#include <cstdint>
#include <optional>

#include "kernels/common/operand.h"
#include "kernels/layout/index_sum_job.h"

// The summing index skeleton: each output element is the sum of the input elements, its taps, that
// a rule lists. It gathers, so it needs no atomics and adds in one order on every device.
//
//   struct Overlap {
//     static constexpr DTypeSet kDTypes{DType::f16, DType::f32};
//     static constexpr int kOutputAxes = 1;
//     static constexpr int kInputAxes = 2;
//     static constexpr int kParameters = 1;
//     static constexpr bool kMayFault = false;
//     // Calls `add({coordinates...})` for each tap. Those outside the input count as 0.
//     template <class Add>
//     OPS_HD static void taps(const std::int64_t* at, const std::int64_t* parameters,
//                             const Add& add, Fault&);
//   };
//
// A .cu file that includes index_sum_cuda.cuh holds
// `template void index_sum_cuda<Overlap>(const IndexSumJob&);`.
namespace ops::kernels {

struct IndexSumRules {
  /// Those of the output's ruled axes. The input's axes before its ruled ones pass through.
  Dims sizes;
  /// Where the first of the ruled axes stands in the output; by default they are the last.
  std::optional<std::int64_t> axis = std::nullopt;
};

/// An `Op` without its type, so that all checking and planning is compiled once.
struct IndexSumKernel {
  DTypeSet dtypes;
  int input_axes;
  bool may_fault;
  Fault (*cpu)(const IndexSumJob&, std::int64_t begin, std::int64_t end);
  void (*cuda)(const IndexSumJob&);
};

Dims index_sum_shape(const Operand& input, std::int64_t input_axes, const IndexSumRules& rules);

void run_index_sum(const IndexSumKernel& kernel, Output& out, const Operand& input,
                   const Dims& parameters, const IndexSumRules& rules);

template <class Op>
Fault index_sum_cpu(const IndexSumJob& job, std::int64_t begin, std::int64_t end) {
  Fault fault = Fault::none;
  const TapSummer<Op> summer(job);
  visit_summed_type<Op>(job.dtype, [&]<class S>(S) {
    for (Walker walker(job.iteration, begin); begin < end; ++begin, walker.advance(1)) {
      std::int64_t offsets[TapSummer<Op>::kOperands];
      for (int i = 0; i < TapSummer<Op>::kOperands; ++i) offsets[i] = walker.offset(i);
      summer.template sum<S>(offsets, fault);
    }
  });
  return fault;
}

/// The result is contiguous.
template <class Op>
void index_sum(Output& out, const Operand& input, const Dims& parameters,
               const IndexSumRules& rules) {
  static constexpr IndexSumKernel kKernel{Op::kDTypes, Op::kInputAxes, Op::kMayFault,
                                          &index_sum_cpu<Op>, OPS_IF_CUDA(&index_sum_cuda<Op>)};
  run_index_sum(kKernel, out, input, parameters, rules);
}

}  // namespace ops::kernels
