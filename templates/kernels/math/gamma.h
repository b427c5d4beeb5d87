#pragma once

#include <cmath>
#include <numbers>

#include "kernels/common/functor.h"
#include "kernels/math/outlined.h"

// The gamma function's relatives. All but `lgamma` are computed in double.
namespace ops::kernels::math {

/// The logarithm of the gamma function's magnitude.
template <class T>
OPS_HD T lgamma(T x) {
#ifdef __CUDA_ARCH__
  return std::lgamma(x);
#else
  int sign = 0;  // std::lgamma keeps it in a global, on which threads would race
  return static_cast<T>(::lgamma_r(x, &sign));
#endif
}

namespace gamma {

inline constexpr double kPi = std::numbers::pi;
inline constexpr double kNegligible = 0x1p-54;
/// From here on the series in Bernoulli numbers reach double's precision.
inline constexpr double kAsymptotic = 12;
/// From here on the incomplete function's series would take thousands of terms.
inline constexpr double kLargeShape = 1e5;

/// For a positive `x`.
OPS_OUTLINED double digamma(double x) {
  double passed = 0;
  for (; x < kAsymptotic; x += 1) passed += 1 / x;
  // B(2k) / 2k, the highest order first.
  constexpr double kSeries[] = {1.0 / 12,  -691.0 / 32760, 1.0 / 132, -1.0 / 240,
                                1.0 / 252, -1.0 / 120,     1.0 / 12};
  const double step = 1 / (x * x);
  double tail = 0;
  for (const double term : kSeries) tail = (tail + term) * step;
  return std::log(x) - 0.5 / x - tail - passed;
}

/// The sum of (q + k)^-s over k = 0, 1, ..., for a positive `q` and `s` above 1, by the formula of
/// Euler and Maclaurin.
OPS_OUTLINED double hurwitz_zeta(double s, double q) {
  double sum = 0;
  double term = std::pow(q, -s);
  while (q < kAsymptotic + s) {
    sum += term;
    q += 1;
    term = std::pow(q, -s);
    if (term <= kNegligible * sum / q || std::isinf(sum)) return sum;
  }
  if (term == 0) return sum + std::pow(q, 1 - s) / (s - 1);
  // B(2k) / (2k)!
  constexpr double kSeries[] = {1.0 / 12,
                                -1.0 / 720,
                                1.0 / 30240,
                                -1.0 / 1209600,
                                1.0 / 47900160,
                                -691.0 / 1307674368000,
                                1.0 / 74724249600,
                                -3617.0 / 10670622842880000.0,
                                43867.0 / 5109094217170944000.0};
  double factor = s / q;
  double order = s;
  double tail = 0;
  for (const double coefficient : kSeries) {
    tail += coefficient * factor;
    factor *= (order + 1) * (order + 2) / (q * q);
    order += 2;
  }
  return sum + term * (q / (s - 1) + 0.5 + tail);
}

/// P(a, x) over its leading factor, for `x` below about `a`.
OPS_OUTLINED double lower_series(double a, double x) {
  double term = 1;
  double sum = 1;
  for (double divisor = a + 1; term > kNegligible * sum; divisor += 1) {
    term *= x / divisor;
    sum += term;
  }
  return sum / a;
}

/// Q(a, x) over its leading factor, for `x` above that: Legendre's fraction, by Lentz's method.
OPS_OUTLINED double upper_fraction(double a, double x) {
  constexpr int kMaxTerms = 5000;
  double denominator = x + 1 - a;
  double forward = HUGE_VAL;
  double backward = 1 / denominator;
  double value = backward;
  for (int k = 1; k < kMaxTerms; ++k) {
    const double numerator = k * (a - k);
    denominator += 2;
    backward = 1 / (denominator + numerator * backward);
    forward = denominator + numerator / forward;
    value *= forward * backward;
    if (std::fabs(forward * backward - 1) <= 4 * kNegligible) break;
  }
  return value;
}

/// Temme's uniform expansion of Q(a, x). Where its polynomials stop holding, their weight is 0.
OPS_OUTLINED double upper_for_large_shape(double a, double x) {
  const double excess = (x - a) / a;
  const double eta = std::copysign(std::sqrt(2 * (excess - std::log1p(excess))), excess);
  const double normal = std::erfc(eta * std::sqrt(a / 2)) / 2;
  const double weight = std::exp(-a * eta * eta / 2) / std::sqrt(2 * kPi * a);
  if (weight == 0) return normal;
  const double first =
      -1.0 / 3 + eta * (1.0 / 12 + eta * (-2.0 / 135 + eta * (1.0 / 864 + eta / 2835)));
  const double second = -1.0 / 540 + eta * (-1.0 / 288 + eta / 378);
  return normal + weight * (first + second / a);
}

}  // namespace gamma

/// The derivative of `lgamma`. It is infinite at 0, and NaN at the negative integers.
template <class T>
OPS_HD T digamma(T value) {
  const double x = value;
  if (x == 0) return static_cast<T>(-1 / x);
  if (x > 0) return static_cast<T>(gamma::digamma(x));
  const double offset = x - std::rint(x);
  if (offset == 0 || std::isnan(offset)) return static_cast<T>(NAN);
  const double pole = std::fabs(offset) == 0.5 ? 0 : gamma::kPi / std::tan(gamma::kPi * offset);
  return static_cast<T>(gamma::digamma(1 - x) - pole);
}

/// The derivative of `digamma` of a whole `order`. It is NaN for a negative one.
template <class T>
OPS_HD T polygamma(T value, T order) {
  if (order == 0) return digamma(value);
  if (!(order > 0) || std::isnan(value)) return static_cast<T>(NAN);
  const double x = value;
  const double s = order + 1;
  const double sign = std::fmod(s, 2.0) == 0 ? 1 : -1;
  double factor = sign;
  for (double k = 2; k < s && std::isfinite(factor); k += 1) factor *= k;
  if (x > 0) return static_cast<T>(factor * gamma::hurwitz_zeta(s, x));
  if (x == std::floor(x)) return static_cast<T>(factor * HUGE_VAL);
  // The terms left of 0 are the difference of two sums to the right of it.
  const double left = gamma::hurwitz_zeta(s, std::ceil(x) - x) - gamma::hurwitz_zeta(s, 1 - x);
  return static_cast<T>(factor * (gamma::hurwitz_zeta(s, x - std::floor(x)) + sign * left));
}

/// The regularised upper incomplete gamma function Q(a, x). It is 1 unless both are positive.
template <class T>
OPS_HD T gammaincc(T shape, T limit) {
  const double a = shape;
  const double x = limit;
  if (a <= 0 || x <= 0) return 1;
  if (std::isnan(a - x)) return static_cast<T>(NAN);
  if (std::isinf(a) || std::isinf(x)) return a > x ? 1 : 0;
  if (a >= gamma::kLargeShape) return static_cast<T>(gamma::upper_for_large_shape(a, x));
  const double factor = std::exp(a * std::log(x) - x - math::lgamma(a));
  if (x < 1 || x < a) return static_cast<T>(1 - factor * gamma::lower_series(a, x));
  return static_cast<T>(factor * gamma::upper_fraction(a, x));
}

}  // namespace ops::kernels::math
