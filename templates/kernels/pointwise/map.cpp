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

bool lie_alike(const Tensor& a, const Tensor& b) {
  bool alike = a.device() == b.device() && a.rank() == b.rank();
  for (std::size_t axis = 0; alike && axis < a.shape().size(); ++axis) {
    alike = a.shape()[axis] == b.shape()[axis] && a.strides()[axis] == b.strides()[axis];
  }
  return alike;
}

/// In the commonest call all tensors are row-major, of one shape and on one device, and the
/// general way to its loop would be much of its host time. Gives one of the tensors then, or else
/// null.
const Tensor* flat_model(Operands inputs, Outputs outputs) {
  const Tensor* model = nullptr;
  for (const Operand& input : inputs) {
    if (input.is_on_host()) continue;
    if (model != nullptr && !lie_alike(*input.tensor(), *model)) return nullptr;
    model = input.tensor();
  }
  if (model == nullptr) return nullptr;
  std::int64_t step = 1;
  for (std::size_t axis = model->shape().size(); axis-- > 0; step *= model->shape()[axis]) {
    if (model->strides()[axis] != step || model->shape()[axis] == 0) return nullptr;
  }
  for (const Output* out : outputs) {
    if (out->tensor.defined() && !lie_alike(out->tensor, *model)) return nullptr;
  }
  return model;
}

[[gnu::always_inline]] inline void add_tensor(MapJob& job, const Tensor& tensor, const Dims& shape,
                                              bool is_flat, DType through) {
  const int operand = job.iteration.operands;
  if (is_flat && operand < kMaxOperands) {
    job.iteration.axes[0].strides[job.iteration.operands++] = 1;
  } else {
    const Dims strides = broadcast_strides(tensor, shape);
    job.iteration.add_operand(&strides);
  }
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
  const Tensor* model = flat_model(inputs, outputs);
  const bool is_flat = model != nullptr;
  const Device device = is_flat ? model->device() : common_device(inputs, outputs);
  const Dims shape = is_flat ? model->shape() : common_shape(inputs);
  const auto output_dtype = [&](int i) {
    return dtype_in_role(kernel.output_role(i), rules.dtype);
  };

  expect_disjoint(outputs);
  for (int i = 0; Output* out : outputs) {
    const DType dtype = output_dtype(i++);
    if (out->tensor.defined()) {
      check_given(*out, shape, dtype, rules.casting, inputs);
    } else if (is_flat) {
      out->tensor = Tensor::allocate(shape, model->strides(), dtype, device);
    } else {
      out->tensor = Tensor::allocate(shape, result_strides(shape, inputs), dtype, device);
    }
  }
  if (device.is_meta() || (*outputs.begin())->tensor.numel() == 0) return;

  MapJob job;
  if (is_flat) {
    job.iteration.axes.push_back({model->numel(), {}});
  } else {
    job.iteration = Iteration(shape);
  }
  job.dtype = rules.dtype;
  job.parameters = parameters.begin();
  for (const Output* out : outputs) {
    add_tensor(job, out->tensor, shape, is_flat, output_dtype(job.outputs++));
  }
  for (int i = 0; const Operand& input : inputs) {
    const DType through = dtype_in_role(kernel.input_role(i++), rules.dtype);
    if (input.is_on_host()) {
      add_constant(job, constant_for(input, through, rules.round_numbers), through);
    } else {
      add_tensor(job, *input.tensor(), shape, is_flat, through);
    }
  }
  job.iteration.simplify(0);

  if (device.is_cpu()) return kernel.cpu(job);
  const detail::GpuScope scope(device);
  job.gpu = GpuLaunch::in(scope, kernel.may_fault);
  kernel.cuda(job);
}

}  // namespace ops::kernels
