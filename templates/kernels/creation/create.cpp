#include "kernels/creation/create.h"

#include "kernels/common/checks.h"
#include "kernels/common/layouts.h"
#include "ops/runtime/detail/fail.h"
#include "ops/runtime/detail/geometry.h"

namespace ops::kernels {
namespace {

// Unlike other outputs, one that is filled may have elements that repeat.
void expect_matching(const Output& out, const Dims& shape, DType dtype, Device device) {
  expect_same_device(out.name, out.tensor, "the result", device);
  if (out.tensor.shape() != shape || out.tensor.dtype() != dtype) {
    detail::fail(out.name, " is ", out.tensor.dtype(), " of shape ", out.tensor.shape(),
                 " but the result is ", dtype, " of shape ", shape);
  }
}

Tensor allocate(const Dims& shape, const Dims& strides, Device device, const CreateRules& rules) {
  return Tensor::allocate(shape, strides, rules.dtype, device, rules.pin_memory.value_or(false));
}

}  // namespace

void create(Output& out, const Dims& shape, const CreateRules& rules) {
  detail::checked_numel(shape);
  const MemoryFormat format = rules.memory_format.value_or(MemoryFormat::contiguous);
  create_strided(out, shape, detail::dense_strides(shape, format), rules);
}

void create_strided(Output& out, const Dims& shape, const Dims& strides, const CreateRules& rules) {
  if (out.tensor.defined()) {
    expect_matching(out, shape, rules.dtype, rules.device.value_or(out.tensor.device()));
  } else {
    out.tensor = allocate(shape, strides, rules.device.value_or(Device::cpu()), rules);
  }
}

void create_like(Output& out, const Operand& like, const CreateRules& rules) {
  const Tensor& model = *like.tensor();
  const Device device = rules.device.value_or(model.device());
  if (out.tensor.defined()) {
    expect_matching(out, model.shape(), rules.dtype, device);
  } else {
    const MemoryFormat format = rules.memory_format.value_or(MemoryFormat::preserve);
    out.tensor = allocate(model.shape(), strides_like(model, model.shape(), format), device, rules);
  }
}

}  // namespace ops::kernels
