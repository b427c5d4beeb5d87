#pragma once

#include <cstdint>
#include <type_traits>

#include "ops/runtime/detail/fail.h"
#include "ops/runtime/detail/math.h"
#include "ops/runtime/scalar.h"

// What the inline functions of plain numbers are written in.
namespace ops::detail {

inline void expect_number(const char* name, const Scalar& value) {
  if (value.is_bool() || value.is_complex()) {
    fail(name, " must be an integer or a float, not ", value);
  }
}

// Integers wrap as a tensor's do, whatever flags the caller is compiled with.
inline std::int64_t wrapped_sum(std::int64_t a, std::int64_t b) {
  return static_cast<std::int64_t>(static_cast<std::uint64_t>(a) + static_cast<std::uint64_t>(b));
}

inline std::int64_t wrapped_difference(std::int64_t a, std::int64_t b) {
  return wrapped_sum(a, math::negated(b));
}

inline std::int64_t wrapped_product(std::int64_t a, std::int64_t b) {
  return static_cast<std::int64_t>(static_cast<std::uint64_t>(a) * static_cast<std::uint64_t>(b));
}

inline std::int64_t checked_divisor(std::int64_t divisor) {
  if (divisor == 0) throw_fault(Fault::integer_division_by_zero);
  return divisor;
}

inline std::int64_t checked_integer(double value) {
  const bool is_in_range = value >= -0x1p63 && value < 0x1p63;
  if (!is_in_range) fail("cannot convert ", value, " to an integer");
  return static_cast<std::int64_t>(value);
}

/// Adds `term` of each item, in order.
template <class T, class List, class Term>
T sum_over(const List& items, const Term& term) {
  T total = 0;
  for (const auto item : items) {
    if constexpr (std::is_integral_v<T>) {
      total = wrapped_sum(total, term(item));
    } else {
      total += term(item);
    }
  }
  return total;
}

}  // namespace ops::detail
