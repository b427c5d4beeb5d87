#pragma once

#include <cstdint>

#include "ops/runtime/half.h"

namespace ops::kernels {

template <class I>
OPS_HD constexpr I ceil_div(I value, I divisor) {
  return (value + divisor - 1) / divisor;
}

OPS_HD constexpr std::int64_t round_up(std::int64_t value, std::int64_t multiple) {
  return ceil_div(value, multiple) * multiple;
}

template <class I>
OPS_HD constexpr I smaller(I a, I b) {
  return a < b ? a : b;
}

/// The smallest power of two that is at least `value`, but no more than `limit`, itself one.
constexpr int power_of_two_for(std::int64_t value, int limit) {
  int power = 1;
  while (power < value && power < limit) power *= 2;
  return power;
}

/// Divides numbers below 2^31 by a multiplication and a shift (Granlund and Montgomery).
struct Divisor {
  std::uint32_t value;
  std::uint32_t multiplier;
  std::uint32_t shift;

  /// 0, the size of an axis that is never indexed, acts as 1.
  static Divisor of(std::int64_t size) {
    const auto value = static_cast<std::uint64_t>(size > 1 ? size : 1);
    const auto shift = static_cast<std::uint32_t>(value > 1 ? 64 - __builtin_clzll(value - 1) : 0);
    const std::uint64_t multiplier = (((std::uint64_t{1} << shift) - value) << 32) / value + 1;
    return {static_cast<std::uint32_t>(value), static_cast<std::uint32_t>(multiplier), shift};
  }

  /// Replaces `number` with the quotient, and gives the remainder.
  OPS_HD std::int32_t take(std::uint32_t& number) const {
#ifdef __CUDA_ARCH__
    const std::uint32_t high = __umulhi(number, multiplier);
#else
    const auto high = static_cast<std::uint32_t>((std::uint64_t{number} * multiplier) >> 32);
#endif
    const std::uint32_t quotient = (high + number) >> shift;
    const std::uint32_t remainder = number - quotient * value;
    number = quotient;
    return static_cast<std::int32_t>(remainder);
  }
};

}  // namespace ops::kernels
