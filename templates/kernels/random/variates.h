#pragma once

#include <bit>
#include <cmath>
#include <cstdint>
#include <limits>
#include <numbers>
#include <type_traits>

#include "kernels/common/functor.h"

// From random bits to random numbers. The CPU's and the GPU's logarithms and sines differ in their
// last bits, so these use only what IEEE 754 rounds exactly, and spell out every fused product.
namespace ops::kernels::variates {

/// The random bits that one value of `T` is made from.
template <class T>
using Word = std::conditional_t<sizeof(T) == 4, std::uint32_t, std::uint64_t>;

template <class T>
inline constexpr int kWordBits = 8 * sizeof(T);

/// A power of two, negative too.
template <class T>
constexpr T two_to(int exponent) {
  T power = 1;
  for (; exponent > 0; --exponent) power *= 2;
  for (; exponent < 0; ++exponent) power /= 2;
  return power;
}

/// In [0, 1). Rounding down keeps it from 1, and leaves small values all of the word's bits.
template <class T>
OPS_HD T uniform(Word<T> word) {
  constexpr T kScale = two_to<T>(-kWordBits<T>);
#ifdef __CUDA_ARCH__
  if constexpr (std::is_same_v<T, float>) {
    return __uint2float_rz(word) * kScale;
  } else {
    return __ull2double_rz(word) * kScale;
  }
#else
  const Word<T> excess = word >> std::numeric_limits<T>::digits;
  const auto dropped = kWordBits<T> - std::countl_zero(excess);
  return static_cast<T>(word >> dropped << dropped) * kScale;
#endif
}

/// The sum of `Coefficient(k) * x^k` for k from `First` up to `Terms`, over `x^First`.
template <double (*Coefficient)(int), int Terms, int First = 0, class T>
OPS_HD T series(T x) {
  constexpr auto kCoefficient = static_cast<T>(Coefficient(First));
  if constexpr (First + 1 == Terms) {
    return kCoefficient;
  } else {
    return std::fma(series<Coefficient, Terms, First + 1>(x), x, kCoefficient);
  }
}

/// Taylor's coefficients, in x^2, of 2 atanh(x) / x, cos(x) and sin(x) / x.
constexpr double log_term(int k) { return 2.0 / (2 * k + 1); }
constexpr double cosine_term(int k) {
  return k == 0 ? 1 : -cosine_term(k - 1) / ((2 * k - 1) * 2 * k);
}
constexpr double sine_term(int k) { return cosine_term(k) / (2 * k + 1); }

/// Of rate 1: the negated logarithm of a uniform value. Finite, and never 0.
template <class T>
OPS_HD T exponential(Word<T> word) {
  using Signed = std::make_signed_t<Word<T>>;
  constexpr int kFractionBits = std::numeric_limits<T>::digits - 1;
  constexpr auto kLeastMantissa = std::bit_cast<Signed>(std::numbers::sqrt2_v<T> / 2);
  // The value is mantissa * 2^exponent, with the mantissa within a factor of sqrt(2) of 1.
  const auto bits = detail::bit_cast<Signed>(uniform<T>(word | 1U));
  const Signed exponent = (bits - kLeastMantissa) >> kFractionBits;
  const auto mantissa = detail::bit_cast<T>(bits - (exponent << kFractionBits));
  const T ratio = (1 - mantissa) / (1 + mantissa);
  const T rest = ratio * series<log_term, sizeof(T) == 4 ? 5 : 11>(ratio * ratio);
  return std::fma(static_cast<T>(exponent), -std::numbers::ln2_v<T>, rest);
}

/// Two independent values of mean 0 and variance 1, by Box and Muller's method.
template <class T>
OPS_HD void normal_pair(Word<T> for_radius, Word<T> for_angle, T& first, T& second) {
  constexpr int kTerms = sizeof(T) == 4 ? 5 : 9;
  constexpr T kRadiansPerStep = std::numbers::pi_v<T> * two_to<T>(-kWordBits<T> - 1);
  // The angle is within an eighth of a turn of 0, and two more bits reflect it into a quadrant.
  const auto steps = static_cast<std::make_signed_t<Word<T>>>(for_angle << 2 | 2U);
  const bool mirrored = (for_angle >> (kWordBits<T> - 1)) != 0;
  const bool swapped = (for_angle >> (kWordBits<T> - 2) & 1U) != 0;

  const T angle = static_cast<T>(steps) * kRadiansPerStep;
  const T length = std::sqrt(2 * exponential<T>(for_radius));
  const T radius = mirrored ? -length : length;
  const T along = radius * series<cosine_term, kTerms>(angle * angle);
  const T across = radius * angle * series<sine_term, kTerms>(angle * angle);
  first = swapped ? across : along;
  second = swapped ? along : across;
}

}  // namespace ops::kernels::variates
