#pragma once

#include <cmath>
#include <cstdint>
#include <type_traits>

#include "ops/runtime/detail/fault.h"
#include "ops/runtime/half.h"

// Arithmetic that <cmath> lacks, or has with another meaning than PyTorch's, for kernels and for
// the inline functions of plain numbers. `T` is float, double or std::int64_t.
namespace ops::detail::math {

template <class T>
OPS_HD bool is_nan(T x) {
  if constexpr (std::is_integral_v<T>) {
    return false;
  } else {
    return std::isnan(x);
  }
}

template <class T>
OPS_HD bool is_inf(T x) {
  if constexpr (std::is_integral_v<T>) {
    return false;
  } else {
    return std::isinf(x);
  }
}

template <class T>
OPS_HD bool is_finite(T x) {
  return !is_nan(x) && !is_inf(x);
}

/// Wraps at the smallest integer, where `-x` would overflow.
OPS_HD std::int64_t negated(std::int64_t x) {
  return static_cast<std::int64_t>(0 - static_cast<std::uint64_t>(x));
}

template <class T>
OPS_HD T abs(T x) {
  if constexpr (std::is_integral_v<T>) {
    return x < 0 ? negated(x) : x;
  } else {
    return std::fabs(x);
  }
}

/// 0 for NaN.
template <class T>
OPS_HD T sign(T x) {
  if (x > 0) return 1;
  return x < 0 ? T(-1) : T(0);
}

template <class T>
OPS_HD T square(T x) {
  return x * x;
}

/// An integer to a negative power is truncated, so only 1 and -1 give anything but 0.
template <class T>
OPS_HD T pow(T base, T exponent) {
  if constexpr (std::is_integral_v<T>) {
    if (exponent < 0 && base != 1 && base != -1) return 0;
    std::uint64_t power = 1;
    auto factor = static_cast<std::uint64_t>(base);
    for (auto bits = static_cast<std::uint64_t>(exponent); bits != 0; bits >>= 1) {
      if ((bits & 1) != 0) power *= factor;
      factor *= factor;
    }
    return static_cast<T>(power);
  } else {
    return std::pow(base, exponent);
  }
}

// Rounding leaves an integer as it is. <cmath> would take it through double.
#define OPS_ROUNDING(name, function)       \
  template <class T>                       \
  OPS_HD T name(T x) {                     \
    if constexpr (std::is_integral_v<T>) { \
      return x;                            \
    } else {                               \
      return std::function(x);             \
    }                                      \
  }
OPS_ROUNDING(floor, floor)
OPS_ROUNDING(ceil, ceil)
OPS_ROUNDING(trunc, trunc)
OPS_ROUNDING(round, rint)  // ties go to even
#undef OPS_ROUNDING

/// NaN if either is.
template <class T>
OPS_HD T min(T a, T b) {
  return a <= b || is_nan(a) ? a : b;
}

/// NaN if either is.
template <class T>
OPS_HD T max(T a, T b) {
  return a >= b || is_nan(a) ? a : b;
}

/// `high` where the bounds cross.
template <class T>
OPS_HD T clamp(T x, T low, T high) {
  return math::min(math::max(x, low), high);
}

/// The divisions below need an integer divisor that is not 0. This reports one that is.
OPS_HD std::int64_t divisor(std::int64_t b, Fault& fault) {
  if (b != 0) return b;
  fault = Fault::integer_division_by_zero;
  return 1;
}

/// Rounds towards zero.
template <class T>
OPS_HD T trunc_divide(T a, T b) {
  if constexpr (std::is_integral_v<T>) {
    return b == -1 ? negated(a) : a / b;  // the smallest integer over -1 traps
  } else {
    return std::trunc(a / b);
  }
}

/// Has the sign of `a`.
template <class T>
OPS_HD T fmod(T a, T b) {
  if constexpr (std::is_integral_v<T>) {
    return b == -1 ? 0 : a % b;
  } else {
    return std::fmod(a, b);
  }
}

/// Whether `rest`, what `fmod` left, shows that truncating the quotient rounded it up.
template <class T>
OPS_HD bool was_rounded_up(T rest, T b) {
  return rest != 0 && (rest < 0) != (b < 0);
}

/// Has the sign of `b`.
template <class T>
OPS_HD T remainder(T a, T b) {
  const T rest = math::fmod(a, b);
  return was_rounded_up(rest, b) ? rest + b : rest;
}

/// Rounds the exact quotient down. `floor(a / b)` would give 10 for 1 over 0.1, which is above
/// 1/10.
template <class T>
OPS_HD T floor_divide(T a, T b) {
  const T rest = math::fmod(a, b);
  const T step_down = was_rounded_up(rest, b) ? 1 : 0;
  if constexpr (std::is_integral_v<T>) {
    return trunc_divide(a, b) - step_down;
  } else {
    if (b == 0) return a / b;
    const T quotient = (a - rest) / b - step_down;
    if (quotient == 0) return std::copysign(T(0), a / b);
    // The quotient is a whole number but for its own rounding.
    const T below = std::floor(quotient);
    return quotient - below > T(0.5) ? below + 1 : below;
  }
}

}  // namespace ops::detail::math
