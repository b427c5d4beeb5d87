#pragma once

#include <cstdint>
#include <type_traits>

#include "kernels/common/casting.h"
#include "kernels/reduction/combine.h"

namespace ops::kernels {

/// What becomes of the values that fall on one element.
enum class Combine : std::uint8_t { replace, sum, mean, prod, max, min };

/// The arithmetic of an accumulating scatter. It is bound by memory, so one kernel serves all
/// kinds.
template <class T>
struct Accumulation {
  Combine combine;
  /// Whether the element's old value is one of the terms.
  bool include_self;
  /// Multiplies each scattered value.
  T scale;

  OPS_HD bool adds() const { return combine == Combine::sum || combine == Combine::mean; }

  OPS_HD T identity() const {
    // Only a negative zero leaves the sign of every zero alone.
    if (adds()) return include_self ? -T{0} : T{0};
    if (combine == Combine::prod) return 1;
    return combine == Combine::max ? combine::lowest<T>() : combine::highest<T>();
  }

  OPS_HD void add(T* totals, const T* terms, int count, T factor = 1) const {
    const auto apply = [&](auto operation) {
      OPS_UNROLL
      for (int k = 0; k < count; ++k) totals[k] = operation.apply(totals[k], terms[k] * factor);
    };
    if (adds()) {
      apply(combine::Plus{});
    } else if (combine == Combine::prod) {
      apply(combine::Times{});
    } else if (combine == Combine::max) {
      apply(combine::Extreme<true>{});
    } else {
      apply(combine::Extreme<false>{});
    }
  }

  /// After `scattered` values, and the old one, were added. An integer mean rounds down.
  OPS_HD void finish(T* totals, int count, std::int64_t scattered, DType dtype) const {
    if (combine != Combine::mean) return;
    const auto terms = static_cast<T>(scattered + (include_self ? 1 : 0));
    if constexpr (std::is_integral_v<T>) round_to(dtype, totals, count);
    OPS_UNROLL
    for (int k = 0; k < count; ++k) {
      const T quotient = totals[k] / terms;
      totals[k] = std::is_integral_v<T> && quotient * terms > totals[k] ? quotient - 1 : quotient;
    }
  }
};

/// Calls `body(T{})` with the compute type of any dtype that is not complex.
template <class Body>
void visit_accumulator(DType dtype, const Body& body) {
  if (kFloatComputed.contains(dtype)) {
    body(float{});
  } else if (dtype == DType::f64) {
    body(double{});
  } else {
    body(std::int64_t{});
  }
}

}  // namespace ops::kernels
