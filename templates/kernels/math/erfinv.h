#pragma once

#include <cmath>
#include <numbers>

#include "kernels/common/functor.h"

namespace ops::kernels::math {

/// The inverse of `erf`: infinite at -1 and 1, and NaN beyond them.
template <class T>
OPS_HD T erfinv(T value) {
#ifdef __CUDA_ARCH__
  return ::erfinv(value);
#else
  const double y = std::fabs(double{value});
  if (!(y < 1)) return y == 1 ? std::copysign(T(HUGE_VAL), value) : T(NAN);
  // Winitzki's estimate has two digits, and each of Halley's steps triples them.
  constexpr double kShape = 0.147;
  const double logarithm = std::log1p(-y * y);
  const double middle = 2 / (std::numbers::pi * kShape) + logarithm / 2;
  double x = std::sqrt(std::sqrt(middle * middle - logarithm / kShape) - middle);
  if (y < 0.01) x = y / (2 * std::numbers::inv_sqrtpi);
  for (int step = 0; step < 3; ++step) {
    const double excess = y < 0.5 ? std::erf(x) - y : (1 - y) - std::erfc(x);
    x -= excess / (2 * std::numbers::inv_sqrtpi * std::exp(-x * x) + x * excess);
  }
  return std::copysign(static_cast<T>(x), value);
#endif
}

}  // namespace ops::kernels::math
