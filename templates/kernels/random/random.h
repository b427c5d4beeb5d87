#pragma once

#include <cstdint>
#include <optional>

#include "kernels/common/operand.h"
#include "kernels/random/random_cpu.h"
#include "ops/runtime/generator.h"

// The random skeleton: a pointwise functor, some of whose inputs are drawn. An `Op` is one of
// kernels/pointwise/map.h, with one more member that says what its last inputs are:
//
//   using Drawn = Draws<Draw::uniform, Draw::normal>;
//
// A .cu file that includes random_cuda.cuh instantiates `random_cuda<Op>`.
namespace ops::kernels {

struct RandomRules {
  /// The dtype that the call works in. Results are rounded to it; inputs only to its compute type.
  DType dtype;
  /// By default the current one.
  std::optional<Generator> generator = std::nullopt;
  /// Unless 0, it replaces the generator: every call, and every replay of a graph, draws what a new
  /// generator with this seed would draw first.
  std::int64_t seed = 0;
  /// How the conditions among the later results are stored: bool or u8.
  DType mask_dtype = DType::b8;
};

/// An `Op` without its type, so that all checking and planning is compiled once.
struct RandomKernel {
  DTypeSet dtypes;
  bool may_fault;
  Role (*input_role)(int);
  Role (*output_role)(int);
  void (*cpu)(const RandomJob&);
  void (*cuda)(const RandomJob&);
};

void run_random(const RandomKernel& kernel, Operands inputs, Parameters parameters, Outputs outputs,
                const RandomRules& rules);

/// Runs `Op` on each element of the first output, which exists already and may have any dtype.
/// The inputs broadcast to it, and outputs that were not given are allocated like it.
template <class Op>
void random(Operands inputs, Parameters parameters, Outputs outputs, const RandomRules& rules) {
  static constexpr RandomKernel kKernel{Op::kDTypes,     Op::kMayFault,
                                        &Op::Inputs::at, &Op::Outputs::at,
                                        &random_cpu<Op>, OPS_IF_CUDA(&random_cuda<Op>)};
  run_random(kKernel, inputs, parameters, outputs, rules);
}

/// The greatest value of a floating dtype that is less than `bound` as that dtype holds it.
double value_below(double bound, DType dtype);

}  // namespace ops::kernels
