#include "tests/harness/compare.h"

#include <algorithm>
#include <cmath>
#include <string>

#include "tests/harness/draw.h"
#include "tests/harness/failure.h"
#include "tests/harness/memory.h"

namespace ops::test {
namespace {

// Library functions such as erf and tanh are off by up to two units, on each side of a comparison.
constexpr double kUnitsInLastPlace = 4;

DType part_dtype(DType dtype) {
  switch (dtype) {
    case DType::c32: return DType::f16;
    case DType::c64: return DType::f32;
    case DType::c128: return DType::f64;
    default: return dtype;
  }
}

bool is_close(double actual, double expected, const Tolerance& tolerance) {
  if (std::isnan(expected)) return std::isnan(actual);
  if (std::isinf(expected)) return actual == expected;
  if (actual == 0 && expected == 0) {
    return tolerance.any_zero || std::signbit(actual) == std::signbit(expected);
  }
  return std::abs(actual - expected) <=
         tolerance.absolute + tolerance.relative * std::abs(expected);
}

bool is_close(const Scalar& actual, const Scalar& expected, const Tolerance& tolerance) {
  if (actual.is_integer() && !expected.is_floating()) {
    return actual.to<std::int64_t>() == expected.to<std::int64_t>();
  }
  const auto got = actual.to<Complex<double>>();
  const auto wanted = expected.to<Complex<double>>();
  const Tolerance allowed = actual.is_integer() ? Tolerance{.any_zero = true} : tolerance;
  return is_close(got.real, wanted.real, allowed) && is_close(got.imag, wanted.imag, allowed);
}

template <class T>
void expect_equal(const char* property, const T& actual, const T& expected) {
  if (actual == expected) return;
  throw Failure(std::string(property) + " " + ops::to_string(actual) + ", expected " +
                ops::to_string(expected));
}

void expect_values(const Tensor& actual, const std::vector<Scalar>& expected,
                   const Tolerance& tolerance) {
  const std::vector<Scalar> values = elements(actual);
  const std::size_t intervals = std::max<std::size_t>(expected.size(), 2) - 1;
  for (std::size_t index = 0; index < expected.size(); ++index) {
    const std::size_t position = index * (values.size() - 1) / intervals;
    if (!is_close(values.at(position), expected[index], tolerance)) {
      throw Failure("element " + std::to_string(position) + " is " +
                    ops::to_string(values[position]) + ", expected " +
                    ops::to_string(expected[index]));
    }
  }
}

}  // namespace

Tolerance rounding_tolerance(DType dtype, double magnitude, double terms) {
  const DType part = part_dtype(dtype);
  const double epsilon = part == DType::f64 ? 0x1p-52 : 0x1p-23;
  const double cancellation = epsilon * magnitude * (kUnitsInLastPlace + terms);
  switch (part) {
    // Half types compute in f32, so only their last rounding can go the other way.
    case DType::f16: return {0x1p-10, cancellation + 0x1p-24};
    case DType::bf16: return {0x1p-7, cancellation + 0x1p-126};
    case DType::f32: return {kUnitsInLastPlace * epsilon, cancellation + 0x1p-126};
    default: return {kUnitsInLastPlace * epsilon, cancellation + 0x1p-1022};
  }
}

Tolerance decimal_tolerance(DType dtype) {
  switch (part_dtype(dtype)) {
    case DType::f16: return {1e-3, 1e-3, true};
    case DType::bf16: return {8e-3, 8e-3, true};
    default: return {1e-5, 1e-5, true};
  }
}

std::uint32_t digest(const Tensor& tensor) {
  const DType part = tensor.dtype() == DType::b8 ? DType::u8 : part_dtype(tensor.dtype());
  std::string bytes;
  const auto append = [&](const Scalar& value) {
    alignas(8) char element[8];
    value.store(part, element);
    if (std::isnan(value.to<double>())) std::ranges::fill(element, '\xff');
    bytes.append(element, size_of(part));
  };
  for (const Scalar& value : elements(tensor)) {
    append(value.is_complex() ? Scalar(value.to<double>()) : value);
    if (value.is_complex()) append(value.to<Complex<double>>().imag);
  }
  return crc32(bytes);
}

void expect_match(const Tensor& actual, const Expected& expected, const Tolerance& tolerance) {
  if (expected.dtype) expect_equal("dtype", actual.dtype(), *expected.dtype);
  if (expected.shape) expect_equal("shape", actual.shape(), *expected.shape);
  if (expected.offset) expect_equal("offset", Dims{actual.offset()}, Dims{*expected.offset});
  if (expected.strides) expect_equal("strides", actual.strides(), *expected.strides);
  if (actual.device().is_meta()) return;
  expect_values(actual, expected.values, tolerance);
  if (expected.digest && digest(actual) != *expected.digest) {
    throw Failure("not the recorded values (`scripts/record --show --op NAME` prints those): " +
                  ops::to_string(actual));
  }
}

}  // namespace ops::test
