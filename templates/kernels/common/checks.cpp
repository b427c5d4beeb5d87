#include "kernels/common/checks.h"

#include <string>

#include "kernels/common/layouts.h"
#include "kernels/common/overlap.h"
#include "ops/runtime/detail/fail.h"
#include "ops/runtime/detail/geometry.h"

namespace ops::kernels {
namespace {

using detail::fail;

/// "self [2, 3] f16, other 1.5"
std::string list_operands(Operands operands) {
  std::string text;
  for (const Operand& operand : operands) {
    text += std::string(text.empty() ? "" : ", ") + operand.name() + " ";
    text += operand.is_number()
                ? to_string(operand.value())
                : to_string(operand.tensor()->shape()) + " " + to_string(operand.dtype());
  }
  return text;
}

}  // namespace

void expect_dtype_in(DTypeSet supported, DType dtype, Operands inputs) {
  if (!supported.contains(dtype)) {
    fail("cannot work in ", dtype, " (", list_operands(inputs), "); it takes ", supported);
  }
}

void expect_role(const Operand& input, Role role) {
  const DType dtype = input.dtype();
  if (role == Role::boolean && dtype != DType::b8 && dtype != DType::u8) {
    fail(input.name(), " must be bool, not ", dtype);
  }
  if (is_complex(dtype)) fail(input.name(), " cannot be complex: ", dtype);
}

void expect_fits(const char* name, const Scalar& value, DType dtype) {
  if (!value.fits(dtype))
    fail(name, " = ", value, " cannot be converted to ", dtype, " without overflow");
}

void expect_same_device(const char* name, const Tensor& tensor, const char* other, Device device) {
  if (tensor.device() != device) {
    fail(name, " is on ", tensor.device(), " but ", other, " is on ", device);
  }
}

Device common_device(Operands inputs, Outputs outputs) {
  const char* first = nullptr;
  Device device = Device::cpu();
  const auto include = [&](const char* name, const Tensor& tensor) {
    if (first == nullptr) {
      first = name;
      device = tensor.device();
    }
    expect_same_device(name, tensor, first, device);
  };
  for (const Operand& input : inputs) {
    if (!input.is_on_host()) include(input.name(), *input.tensor());
  }
  for (const Output* out : outputs) {
    if (out->tensor.defined()) include(out->name, out->tensor);
  }
  return device;
}

Dims common_shape(Operands inputs) {
  Dims shape;
  bool has_grown = false;
  for (const Operand& input : inputs) {
    if (input.tensor() == nullptr) continue;
    const Dims& own = input.tensor()->shape();
    if (shape.empty()) {
      shape = own;
    } else if (own != shape) {
      if (!broadcast_into(shape, own)) fail("the shapes do not broadcast: ", list_operands(inputs));
      has_grown = true;
    }
  }
  if (has_grown) detail::checked_numel(shape);
  return shape;
}

void expect_writable(const Output& out, const Dims& shape, DType dtype, Casting casting) {
  const Tensor& tensor = out.tensor;
  if (tensor.shape() != shape) {
    fail(out.name, " has shape ", tensor.shape(), " but the result has shape ", shape);
  }
  const bool castable =
      casting == Casting::any || (casting == Casting::same_kind && can_cast(dtype, tensor.dtype()));
  if (tensor.dtype() != dtype && !castable) {
    fail(out.name, " has dtype ", tensor.dtype(), " and cannot take a result of dtype ", dtype);
  }
  if (overlaps_itself(tensor)) {
    fail("several elements of ", out.name, " (shape ", shape, ", strides ", tensor.strides(),
         ") share one address; clone it before writing to it");
  }
}

void expect_disjoint(const Output& out, const char* name, const Tensor& other) {
  if (overlaps(out.tensor, other)) {
    fail(out.name, " overlaps ", name, " in memory; clone ", name, " first");
  }
}

void expect_disjoint_or_same(const Output& out, const char* name, const Tensor& input) {
  if (!is_same_view(out.tensor, input)) expect_disjoint(out, name, input);
}

void expect_disjoint(Outputs outputs) {
  for (const auto* a = outputs.begin(); a != outputs.end(); ++a) {
    for (const auto* b = outputs.begin(); b != a; ++b) {
      if ((*a)->tensor.defined() && (*b)->tensor.defined() &&
          overlaps((*a)->tensor, (*b)->tensor)) {
        fail("the outputs ", (*b)->name, " and ", (*a)->name, " overlap in memory");
      }
    }
  }
}

}  // namespace ops::kernels
