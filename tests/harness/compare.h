#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "ops/runtime/tensor.h"

namespace ops::test {

/// For floating values; the default is exact. Integers are always compared exactly, NaN matches
/// only NaN, and an infinity only itself.
struct Tolerance {
  double relative = 0;
  double absolute = 0;
  bool any_zero = false;
};

/// The rounding error allowed in a result that adds up `terms` values of about `magnitude`.
Tolerance rounding_tolerance(DType dtype, double magnitude, double terms);

/// For values that someone wrote out in decimal.
Tolerance decimal_tolerance(DType dtype);

/// What a result must be. Whatever is absent is not compared.
struct Expected {
  std::optional<DType> dtype;
  std::optional<Dims> shape;
  std::optional<Dims> strides;
  std::optional<std::int64_t> offset;
  /// Whether it lies in an argument's memory.
  std::optional<bool> is_view;
  /// Every element in row-major order, or fewer, evenly spaced from the first to the last.
  std::vector<Scalar> values;
  std::optional<std::uint32_t> digest;
};

/// A checksum of the elements' bytes in row-major order, in which all NaNs are alike.
std::uint32_t digest(const Tensor& tensor);

/// Throws a Failure that shows the first difference. A `meta` tensor has no values to compare.
void expect_match(const Tensor& actual, const Expected& expected, const Tolerance& tolerance);

}  // namespace ops::test
