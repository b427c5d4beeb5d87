#pragma once

#include <cmath>
#include <cstdint>

#include "kernels/common/functor.h"

// The kernel functions that speak of a number's bits.
namespace ops::kernels::math {

/// A count outside 0 to 63 shifts every bit out.
OPS_HD std::int64_t shift_left(std::int64_t x, std::int64_t count) {
  if (count < 0 || count > 63) return 0;
  return static_cast<std::int64_t>(static_cast<std::uint64_t>(x) << count);
}

/// Copies of the sign come in. A count outside 0 to 63 leaves only those.
OPS_HD std::int64_t shift_right(std::int64_t x, std::int64_t count) {
  return x >> (count < 0 || count > 63 ? 63 : count);
}

/// What a float would hold of `x`.
template <class T>
OPS_HD T as_f32(T x) {
  return static_cast<float>(x);
}

template <class S, class T>
OPS_HD T next_half(T x, T towards) {
  if (std::isnan(x) || std::isnan(towards)) return x + towards;
  if (x == towards) return towards;
  const auto bits = detail::bit_cast<std::uint16_t>(convert<S>(x));
  const int smallest = towards < 0 ? 0x8001 : 1;
  const int away_from_zero = (towards > x) == (x > 0) ? 1 : -1;
  const auto next = static_cast<std::uint16_t>(x == 0 ? smallest : bits + away_from_zero);
  return convert<T>(detail::bit_cast<S>(next));
}

/// The neighbour of `x` in the working dtype.
template <class T>
OPS_HD T nextafter(T x, T towards, bool is_f16, bool is_bf16) {
  if (is_f16) return next_half<Half>(x, towards);
  return is_bf16 ? next_half<BFloat16>(x, towards) : std::nextafter(x, towards);
}

}  // namespace ops::kernels::math
