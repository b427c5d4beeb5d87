#include "kernels/reduction/reduce.h"

#include <algorithm>
#include <bitset>
#include <optional>
#include <utility>

#include "kernels/common/casting.h"
#include "kernels/common/checks.h"
#include "kernels/common/layouts.h"
#include "kernels/common/partials.h"
#include "ops/runtime/detail/fail.h"
#include "ops/runtime/detail/geometry.h"
#include "ops/runtime/detail/gpu.h"

namespace ops::kernels {

void* ReduceJob::allocate_partials(std::size_t bytes) const { return scratch->allocate(bytes); }

namespace {

using detail::fail;

/// Which axes of a shape are reduced.
class AxisChoice {
 public:
  AxisChoice(const ReduceRules& rules, std::int64_t rank) {
    if (rules.axes.empty() && rules.empty_is_all) reduced_.set();
    for (const std::int64_t given : rules.axes) {
      const std::int64_t axis = detail::wrap_axis(given, rank);
      if (reduced_[axis]) fail("dim ", rules.axes, " names axis ", axis, " more than once");
      reduced_.set(axis);
    }
  }

  /// Of one value per axis, those of the reduced or the kept axes.
  Dims reduced(const Dims& values) const { return pick(values, true); }
  Dims kept(const Dims& values) const { return pick(values, false); }

  Dims with_ones(Dims shape) const {
    for (std::size_t axis = 0; axis < shape.size(); ++axis) {
      if (reduced_[axis]) shape[axis] = 1;
    }
    return shape;
  }

 private:
  Dims pick(const Dims& values, bool reduced) const {
    Dims picked;
    for (std::size_t axis = 0; axis < values.size(); ++axis) {
      if (reduced_[axis] == reduced) picked.push_back(values[axis]);
    }
    return picked;
  }

  std::bitset<kMaxRank> reduced_;
};

/// A reduction reads every input from memory, so even a 0-dim one must be on the device.
Device check_inputs(const ReduceKernel& kernel, Operands inputs, DType dtype) {
  expect_dtype_in(kernel.dtypes, dtype, inputs);
  const Operand& first = *inputs.begin();
  for (int i = 0; const Operand& input : inputs) {
    if (input.tensor() == nullptr) fail(input.name(), " must be a tensor");
    expect_role(input, kernel.input_role(i++));
    expect_same_device(input.name(), *input.tensor(), first.name(), first.tensor()->device());
  }
  return first.tensor()->device();
}

void check_given(const Output& out, const Dims& shape, DType dtype, Operands inputs) {
  const Operand& first = *inputs.begin();
  expect_same_device(out.name, out.tensor, first.name(), first.tensor()->device());
  expect_writable(out, shape, dtype, Casting::none);
  for (const Operand& input : inputs) expect_disjoint(out, input.name(), *input.tensor());
}

void add_kept(ReduceJob& job, const Tensor& tensor, const Dims& strides) {
  job.kept.add_operand(&strides);
  job.operands[job.kept.operands - 1] = {static_cast<char*>(tensor.data()), tensor.dtype()};
}

void skip_repeats(ReduceJob& job) {
  for (Axis& axis : job.reduced.axes) {
    const auto* strides = axis.strides.data();
    if (axis.size > 1 && std::count(strides, strides + job.inputs, 0) == job.inputs) {
      job.repeats *= std::exchange(axis.size, 1);
    }
  }
}

}  // namespace

void run_reduce(const ReduceKernel& kernel, Operands inputs, Parameters parameters, Outputs outputs,
                const ReduceRules& rules) {
  const Device device = check_inputs(kernel, inputs, rules.dtype);
  const Dims shape = common_shape(inputs);
  const AxisChoice axes(rules, static_cast<std::int64_t>(shape.size()));
  const Dims reduced_shape = axes.reduced(shape);
  if (!kernel.has_identity && detail::checked_numel(reduced_shape) == 0) {
    fail("there is nothing to reduce: ", inputs.begin()->name(), " has shape ", shape,
         " and dim is ", rules.axes);
  }

  const Dims result_shape = rules.keepdim ? axes.with_ones(shape) : axes.kept(shape);
  expect_disjoint(outputs);
  for (int i = 0; Output* out : outputs) {
    const DType dtype = dtype_in_role(kernel.output_role(i++), rules.dtype);
    if (out->tensor.defined()) {
      check_given(*out, result_shape, dtype, inputs);
    } else {
      out->tensor = Tensor::allocate(result_shape, dtype, device);
    }
  }
  if (device.is_meta() || (*outputs.begin())->tensor.numel() == 0) return;

  ReduceJob job;
  job.kept = Iteration(axes.kept(shape));
  job.reduced = Iteration(reduced_shape);
  job.dtype = rules.dtype;
  job.parameters = parameters.begin();
  for (const Operand& input : inputs) {
    const Dims strides = broadcast_strides(*input.tensor(), shape);
    const Dims reduced_strides = axes.reduced(strides);
    add_kept(job, *input.tensor(), axes.kept(strides));
    job.reduced.add_operand(&reduced_strides);
    job.through[job.inputs] = dtype_in_role(kernel.input_role(job.inputs), rules.dtype);
    ++job.inputs;
  }
  for (const Output* out : outputs) {
    const Dims& strides = out->tensor.strides();
    add_kept(job, out->tensor, rules.keepdim ? axes.kept(strides) : strides);
  }
  const Dims positions = detail::dense_strides(reduced_shape);
  job.reduced.add_operand(kernel.is_indexed ? &positions : nullptr);
  job.kept.simplify(0);
  skip_repeats(job);
  job.reduced.simplify(0);

  if (device.is_cpu()) return kernel.cpu(job);
  const detail::GpuScope scope(device);
  PartialsMemory scratch(device);
  job.gpu = GpuLaunch::in(scope);
  job.scratch = &scratch;
  kernel.cuda(job);
}

}  // namespace ops::kernels
