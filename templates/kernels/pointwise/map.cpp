#include "kernels/pointwise/map.h"

#include "kernels/common/casting.h"
#include "kernels/common/checks.h"
#include "kernels/common/layouts.h"
#include "ops/runtime/detail/fail.h"
#include "ops/runtime/detail/gpu.h"

namespace ops::kernels {
namespace {

using detail::fail;

void check_inputs(const MapKernel& kernel, Operands inputs, DType dtype) {
  expect_dtype_in(kernel.dtypes, dtype, inputs);
  int position = 0;
  for (const Operand& input : inputs) expect_role(input, kernel.input_role(position++));
}

void check_given(const Output& out, const Dims& shape, DType dtype, Casting casting,
                 Operands inputs) {
  expect_writable(out, shape, dtype, casting);
  if (is_complex(out.tensor.dtype())) fail(out.name, " cannot be complex: ", out.tensor.dtype());
  for (const Operand& input : inputs) {
    if (input.tensor() != nullptr) expect_disjoint_or_same(out, input.name(), *input.tensor());
  }
}

Dims result_strides(const Dims& shape, Operands inputs) {
  SmallVector<const Tensor*, kMaxOperands> tensors;
  for (const Operand& input : inputs) tensors.push_back(input.tensor());
  return elementwise_strides(shape, {tensors.data(), tensors.size()});
}

Scalar constant_for(const Operand& input, DType through, bool round_numbers) {
  if (is_floating(through) && !round_numbers) return input.value();
  Complex<double> element{};
  input.value().store(through, &element);
  return Scalar::load(through, &element);
}

void add_tensor(MapJob& job, const Tensor& tensor, const Dims& strides, DType through) {
  const int operand = job.iteration.operands;
  job.iteration.add_operand(&strides);
  job.operands[operand] = {static_cast<char*>(tensor.data()), tensor.dtype()};
  job.through[operand] = through;
}

void add_constant(MapJob& job, const Scalar& value, DType through) {
  const int operand = job.iteration.operands;
  job.iteration.add_operand(nullptr);
  job.operands[operand] = {nullptr, through};
  job.through[operand] = through;
  job.constants.resize(operand + 1, value);
}

}  // namespace

void run_map(const MapKernel& kernel, Operands inputs, Parameters parameters, Outputs outputs,
             const MapRules& rules) {
  check_inputs(kernel, inputs, rules.dtype);
  const Device device = common_device(inputs, outputs);
  const Dims shape = common_shape(inputs);
  const auto output_dtype = [&](int i) {
    return dtype_in_role(kernel.output_role(i), rules.dtype);
  };

  expect_disjoint(outputs);
  for (int i = 0; Output* out : outputs) {
    const DType dtype = output_dtype(i++);
    if (out->tensor.defined()) {
      check_given(*out, shape, dtype, rules.casting, inputs);
    } else {
      out->tensor = Tensor::allocate(shape, result_strides(shape, inputs), dtype, device);
    }
  }
  if (device.is_meta() || (*outputs.begin())->tensor.numel() == 0) return;

  MapJob job;
  job.iteration = Iteration(shape);
  job.dtype = rules.dtype;
  job.parameters = parameters.begin();
  for (const Output* out : outputs) {
    add_tensor(job, out->tensor, out->tensor.strides(), output_dtype(job.outputs++));
  }
  for (int i = 0; const Operand& input : inputs) {
    const DType through = dtype_in_role(kernel.input_role(i++), rules.dtype);
    if (input.is_on_host()) {
      add_constant(job, constant_for(input, through, rules.round_numbers), through);
    } else {
      add_tensor(job, *input.tensor(), broadcast_strides(*input.tensor(), shape), through);
    }
  }
  job.iteration.simplify(0);

  if (device.is_cpu()) return kernel.cpu(job);
  const detail::GpuScope scope(device);
  job.gpu = GpuLaunch::in(scope, kernel.may_fault);
  kernel.cuda(job);
}

}  // namespace ops::kernels
