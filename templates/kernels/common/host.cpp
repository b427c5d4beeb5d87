#include "kernels/common/host.h"

#include "kernels/common/checks.h"
#include "kernels/common/math.h"
#include "kernels/layout/copy.h"

namespace ops::kernels::host {
namespace {

using detail::fail;

std::int64_t checked_divisor(std::int64_t a, std::int64_t b) {
  if (b == 0) fail("cannot divide ", a, " by 0");
  return b;
}

}  // namespace

std::int64_t floor_divide(std::int64_t a, std::int64_t b) {
  return math::floor_divide(a, checked_divisor(a, b));
}

std::int64_t remainder(std::int64_t a, std::int64_t b) {
  return math::remainder(a, checked_divisor(a, b));
}

std::int64_t ceil_divide(std::int64_t a, std::int64_t b) {
  return floor_divide(a, b) + (remainder(a, b) != 0 ? 1 : 0);
}

std::int64_t to_integer(const Scalar& value) {
  expect_fits("a number", value, DType::i64);
  return value.to<std::int64_t>();
}

Scalar negated(const Scalar& value) {
  if (value.is_floating()) return -value.to<double>();
  if (!value.is_complex()) return math::negated(value.to<std::int64_t>());
  const auto parts = value.to<Complex<double>>();
  return Complex<double>{-parts.real, -parts.imag};
}

Tensor as_tensor(const Operand& operand) {
  return operand.tensor() != nullptr ? *operand.tensor() : Tensor::wrap_number(operand.value());
}

DType result_dtype(TensorList tensors) {
  if (tensors.empty()) fail("the list of tensors is empty");
  DType dtype = tensors.front().dtype();
  for (const Tensor& tensor : tensors) dtype = promote_types(dtype, tensor.dtype());
  return dtype;
}

bool phi_promotes(const Operand& x, const Operand& y) {
  return x.dtype() == y.dtype() || rank(x) == 0 || rank(y) == 0 ||
         (is_floating(x.dtype()) && is_floating(y.dtype())) || is_complex(x.dtype()) ||
         is_complex(y.dtype());
}

void expect_dtype(DType dtype, DTypeSet accepted) {
  if (!accepted.contains(dtype)) fail("cannot work in ", dtype, "; it takes ", accepted);
}

Scalar rounded_parameter(const char* name, const Scalar& value, DType working) {
  expect_fits(name, value, working);
  Complex<double> element{};
  value.store(working, &element);
  return Scalar::load(working, &element);
}

Scalar exact_parameter(const char* name, const Scalar& value, DType working) {
  if (!is_floating(working)) return rounded_parameter(name, value, working);
  expect_fits(name, value, promote_types(working, DType::f32));
  return value;
}

void deliver(Output& out, Tensor result) {
  if (!out.tensor.defined()) {
    out.tensor = std::move(result);
    return;
  }
  expect_same_device(out.name, out.tensor, "the result", result.device());
  expect_writable(out, result.shape(), result.dtype(), Casting::same_kind);
  copy(out, {"the result", result});
}

}  // namespace ops::kernels::host
