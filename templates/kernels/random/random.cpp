#include "kernels/random/random.h"

#include <cmath>
#include <limits>

#include "kernels/common/casting.h"
#include "kernels/common/checks.h"
#include "kernels/common/layouts.h"
#include "ops/runtime/detail/fail.h"
#include "ops/runtime/detail/geometry.h"
#include "ops/runtime/detail/gpu.h"

namespace ops::kernels {
namespace {

using detail::fail;

void check_inputs(const RandomKernel& kernel, Operands inputs, const Output& first) {
  for (int i = 0; const Operand& input : inputs) {
    expect_role(input, kernel.input_role(i++));
    if (input.is_on_host()) continue;
    const Tensor& tensor = *input.tensor();
    expect_same_device(input.name(), tensor, first.name, first.tensor.device());
    if (!broadcasts_to(tensor.shape(), first.tensor.shape())) {
      fail(input.name(), " has the shape ", tensor.shape(), ", which does not broadcast to ",
           first.name, "'s, ", first.tensor.shape());
    }
  }
}

void prepare_outputs(const RandomKernel& kernel, Operands inputs, Outputs outputs,
                     const RandomRules& rules) {
  const Output& first = **outputs.begin();
  const Dims& shape = first.tensor.shape();
  expect_disjoint(outputs);
  for (int i = 0; Output* out : outputs) {
    const DType result = kernel.output_role(i++) == Role::boolean ? rules.mask_dtype : rules.dtype;
    if (!out->tensor.defined()) {
      const Dims strides = strides_like(first.tensor, shape, MemoryFormat::preserve);
      out->tensor = Tensor::allocate(shape, strides, result, first.tensor.device());
      continue;
    }
    expect_same_device(out->name, out->tensor, first.name, first.tensor.device());
    expect_writable(*out, shape, result, out == &first ? Casting::any : Casting::none);
    if (is_complex(out->tensor.dtype())) {
      fail(out->name, " cannot be complex: ", out->tensor.dtype());
    }
    for (const Operand& input : inputs) {
      if (input.tensor() != nullptr) expect_disjoint_or_same(*out, input.name(), *input.tensor());
    }
  }
}

MapJob describe(const RandomKernel& kernel, Operands inputs, Outputs outputs, DType dtype) {
  const Dims& shape = (*outputs.begin())->tensor.shape();
  const DType unrounded = kFloatComputed.contains(dtype) ? DType::f32 : dtype;
  MapJob job;
  job.iteration = Iteration(shape);
  job.dtype = dtype;
  const auto add = [&](const Tensor* tensor, DType through) {
    const int operand = job.iteration.operands;
    const Dims strides = tensor != nullptr ? broadcast_strides(*tensor, shape) : Dims();
    job.iteration.add_operand(tensor != nullptr ? &strides : nullptr);
    job.operands[operand] = tensor != nullptr
                                ? Elements{static_cast<char*>(tensor->data()), tensor->dtype()}
                                : Elements{nullptr, through};
    job.through[operand] = through;
  };
  for (const Output* out : outputs) {
    add(&out->tensor, dtype_in_role(kernel.output_role(job.outputs++), dtype));
  }
  for (int i = 0; const Operand& input : inputs) {
    add(input.is_on_host() ? nullptr : input.tensor(),
        dtype_in_role(kernel.input_role(i++), unrounded));
    if (input.is_on_host()) job.constants.resize(job.iteration.operands, input.value());
  }
  const Dims positions = detail::dense_strides(shape);
  job.iteration.add_operand(&positions);
  job.iteration.simplify(job.iteration.operands - 1);
  return job;
}

Sequence take_sequence(const RandomRules& rules) {
  if (rules.seed != 0) return {Philox(static_cast<std::uint64_t>(rules.seed)), 0};
  const std::optional<Generator>& generator = rules.generator;
  const Generator::State state = (generator ? *generator : current_generator()).take_sequence();
  return {Philox(state.seed), state.offset};
}

/// Floating values are ordered as their bits are, but for the sign.
template <class S, class Word>
double step_down(double bound) {
  constexpr auto kSign = static_cast<Word>(Word{1} << (8 * sizeof(Word) - 1));
  const auto bits = detail::bit_cast<Word>(convert<S>(bound));
  const bool is_positive = bits != 0 && (bits & kSign) == 0;
  const auto below = static_cast<Word>(is_positive ? bits - 1 : (bits | kSign) + 1);
  return convert<double>(detail::bit_cast<S>(below));
}

}  // namespace

void run_random(const RandomKernel& kernel, Operands inputs, Parameters parameters, Outputs outputs,
                const RandomRules& rules) {
  const Output& first = **outputs.begin();
  expect_dtype_in(kernel.dtypes, rules.dtype, inputs);
  check_inputs(kernel, inputs, first);
  prepare_outputs(kernel, inputs, outputs, rules);
  const Device device = first.tensor.device();
  if (device.is_meta() || first.tensor.numel() == 0) return;

  RandomJob job{describe(kernel, inputs, outputs, rules.dtype), take_sequence(rules)};
  job.map.parameters = parameters.begin();
  if (device.is_cpu()) return kernel.cpu(job);
  const detail::GpuScope scope(device);
  job.map.gpu = GpuLaunch::in(scope, kernel.may_fault);
  if (rules.seed == 0) job.scope = &scope;
  kernel.cuda(job);
}

std::uint64_t* RandomJob::new_graph_counter() const {
  return scope != nullptr ? scope->new_graph_counter() : nullptr;
}

double value_below(double bound, DType dtype) {
  switch (dtype) {
    case DType::f16: return step_down<Half, std::uint16_t>(bound);
    case DType::bf16: return step_down<BFloat16, std::uint16_t>(bound);
    case DType::f32: return step_down<float, std::uint32_t>(bound);
    default: return step_down<double, std::uint64_t>(bound);
  }
}

}  // namespace ops::kernels
