#pragma once

#include <cstdint>
#include <span>

#include "kernels/common/functor.h"
#include "kernels/common/operand.h"
#include "kernels/layout/index_cpu.h"
#include "kernels/layout/index_job.h"

// The index skeleton: each output element comes from the input coordinates that a rule gives, or
// is the fill where those lie outside the input. A rule takes one of two forms.
//
//   struct Flip {  // the same rule on any number of axes, each with its own parameters
//     static constexpr int kParameters = 1;
//     static constexpr bool kMayFault = false;
//     OPS_HD static std::int64_t source(std::int64_t i, const std::int64_t* parameters, Fault&);
//   };
//
//   struct Tril {  // one rule over the last axes together; false asks for the fill
//     static constexpr int kOutputAxes = 2;
//     static constexpr int kInputAxes = 2;
//     static constexpr int kParameters = 1;
//     static constexpr bool kMayFault = false;
//     OPS_HD static bool source(const std::int64_t* at, const std::int64_t* parameters,
//                               std::int64_t* from, Fault&);
//   };
//
// A .cu file that includes index_cuda.cuh holds
// `template void index_cuda<EachAxis<Flip>>(const IndexJob&);`, or the same for `LastAxes<Tril>`.
namespace ops::kernels {

/// One axis that a per-axis rule applies to. Other axes pass through.
struct RuledAxis {
  /// In [0, rank), each at most once.
  std::int64_t axis;
  /// The output's size along it; a negative size is an error.
  std::int64_t size;
  Dims parameters;
};

struct IndexRules {
  Scalar fill = 0;
  MemoryFormat format = MemoryFormat::contiguous;
};

/// A rule without its type, so that all checking and planning is compiled once.
struct IndexKernel {
  bool may_fault;
  void (*cpu)(const IndexJob&);
  void (*cuda)(const IndexJob&);
};

template <class Rule>
inline constexpr IndexKernel kIndexKernel{Rule::kMayFault, &index_cpu<Rule>,
                                          OPS_IF_CUDA(&index_cuda<Rule>)};

void run_each_axis(const IndexKernel& kernel, Output& out, const Operand& input,
                   std::span<const RuledAxis> axes, const IndexRules& rules);
void run_last_axes(const IndexKernel& kernel, Output& out, const Operand& input, int input_axes,
                   const Dims& sizes, const Dims& parameters, const IndexRules& rules);

template <class Op>
void index_each_axis(Output& out, const Operand& input, std::span<const RuledAxis> axes,
                     const IndexRules& rules = {}) {
  run_each_axis(kIndexKernel<EachAxis<Op>>, out, input, axes, rules);
}

/// `sizes` are those of the output's last `kOutputAxes` axes. Throws when the input has fewer than
/// `kInputAxes`; call `expect_rank_at_least` before reading its sizes to make `sizes`.
template <class Op>
void index_last_axes(Output& out, const Operand& input, const Dims& sizes, const Dims& parameters,
                     const IndexRules& rules = {}) {
  run_last_axes(kIndexKernel<LastAxes<Op>>, out, input, Op::kInputAxes, sizes, parameters, rules);
}

void expect_rank_at_least(const Operand& input, std::int64_t rank);

}  // namespace ops::kernels
