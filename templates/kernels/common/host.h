#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "kernels/common/host_lists.h"
#include "kernels/common/layouts.h"
#include "kernels/common/operand.h"
#include "kernels/view/shapes.h"
#include "ops/runtime/detail/fail.h"
#include "ops/runtime/detail/geometry.h"

// What generated host code calls: the functions of specs' host expressions, and the glue around
// a skeleton's call. Whatever cannot be computed throws.
namespace ops::kernels::host {

/// As in Python.
std::int64_t floor_divide(std::int64_t a, std::int64_t b);
std::int64_t remainder(std::int64_t a, std::int64_t b);
std::int64_t ceil_divide(std::int64_t a, std::int64_t b);

/// Truncates a float that is in range.
std::int64_t to_integer(const Scalar& value);
Scalar negated(const Scalar& value);

inline std::int64_t rank(const Operand& operand) {
  return operand.tensor() != nullptr ? operand.tensor()->rank() : 0;
}

Tensor as_tensor(const Operand& operand);

DType result_dtype(TensorList tensors);

/// Paddle mixes two dtypes only when both are floating, or one is complex or has no dimensions.
bool phi_promotes(const Operand& x, const Operand& y);

void expect_dtype(DType dtype, DTypeSet accepted);

/// That of the caller's own output, if there is one.
inline std::optional<DType> given_dtype(const Output& out) {
  return out.tensor.defined() ? std::optional(out.tensor.dtype()) : std::nullopt;
}

/// A functor's parameter, cast to `working`, which it must fit.
Scalar rounded_parameter(const char* name, const Scalar& value, DType working);
/// The same, but for a floating dtype it keeps the range and precision of the compute type.
Scalar exact_parameter(const char* name, const Scalar& value, DType working);

/// Makes `result` the output, or copies it into the caller's own.
void deliver(Output& out, Tensor result);

/// A value as a message shows it.
inline std::string shown(std::string_view text) { return "'" + std::string(text) + "'"; }

template <class T>
std::string shown(const std::optional<T>& value) {
  if (!value) return "None";
  if constexpr (std::is_same_v<T, std::string_view>) {
    return shown(*value);
  } else {
    return detail::describe(*value);
  }
}

}  // namespace ops::kernels::host
