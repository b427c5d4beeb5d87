#pragma once

#include <cstdint>
#include <cstring>
#include <type_traits>

#include "kernels/common/bits.h"
#include "kernels/common/gpu_launch.h"
#include "ops/runtime/scalar.h"

// Layout kernels move bytes, and are compiled per element width rather than per dtype.
namespace ops::kernels {

/// Calls `body(std::integral_constant<int, width>{})`, for a power of two up to `Widest`.
template <int Widest = kVectorBytes, class Body>
void visit_width(int width, const Body& body) {
  if constexpr (Widest > 1) {
    if (width < Widest) return visit_width<Widest / 2>(width, body);
  }
  body(std::integral_constant<int, Widest>{});
}

/// `value` as an element of `dtype`, repeated to fill a vector.
inline Unit<kVectorBytes> repeated(const Scalar& value, DType dtype) {
  alignas(kVectorBytes) char bytes[kVectorBytes];
  for (int at = 0; at < kVectorBytes; at += size_of(dtype)) value.store(dtype, bytes + at);
  return detail::bit_cast<Unit<kVectorBytes>>(bytes);
}

}  // namespace ops::kernels
