#include "kernels/common/operand.h"

#include <algorithm>
#include <optional>

#include "ops/runtime/detail/fail.h"

namespace ops::kernels {
namespace {

using MaybeDType = std::optional<DType>;

int kind_of(DType dtype) {
  if (is_complex(dtype)) return 3;
  if (is_floating(dtype)) return 2;
  return is_integer(dtype) ? 1 : 0;
}

MaybeDType outrank(MaybeDType higher, MaybeDType lower) {
  if (!higher || !lower) return higher ? higher : lower;
  if (kind_of(*lower) <= kind_of(*higher)) return higher;
  // A complex number makes a floating tensor complex at the tensor's own precision.
  if (is_floating(*higher)) return promote_types(*higher, DType::c32);
  return promote_types(*higher, *lower);
}

DType dtype_of_number(DType dtype) {
  if (is_complex(dtype)) return DType::c64;
  return is_floating(dtype) ? DType::f32 : dtype;
}

}  // namespace

void expect_defined(const char* name, const Tensor& tensor) {
  if (!tensor.defined()) detail::fail(name, " is an undefined tensor");
}

Operand::Operand(const char* name, const Tensor& tensor) : name_(name), tensor_(&tensor) {
  expect_defined(name, tensor);
}

Output::Output(const char* name, const Tensor& given) : name(name), tensor(given) {
  expect_defined(name, given);
}

DType result_dtype(Operands operands) {
  const auto is_like_first = [&](const Operand& operand) {
    return !operand.is_number() && operand.dtype() == operands.begin()->dtype();
  };
  if (operands.size() != 0 && std::all_of(operands.begin(), operands.end(), is_like_first)) {
    return operands.begin()->dtype();
  }
  MaybeDType dimensioned;
  MaybeDType zero_dim;
  MaybeDType numbers;
  const auto include = [](MaybeDType& group, DType dtype) {
    group = group ? promote_types(*group, dtype) : dtype;
  };
  for (const Operand& operand : operands) {
    if (operand.is_number()) {
      include(numbers, dtype_of_number(operand.dtype()));
    } else {
      include(operand.tensor()->rank() == 0 ? zero_dim : dimensioned, operand.dtype());
    }
  }
  return outrank(dimensioned, outrank(zero_dim, numbers)).value_or(DType::f32);
}

}  // namespace ops::kernels
