#pragma once

#include <cfloat>
#include <cmath>
#include <type_traits>

#include "kernels/reduction/combine.h"

// What scans combine by, besides the operations that reductions have too.
namespace ops::kernels::combine {

/// log(exp(a) + exp(b)). As in Paddle, it starts from the lowest finite value.
struct LogAddExp {
  template <class T>
  OPS_HD static T neutral() {
    return static_cast<T>(std::is_same_v<T, float> ? -FLT_MAX : -DBL_MAX);
  }
  template <class T>
  OPS_HD static T apply(T a, T b) {
    // Equal infinities have no difference.
    const T gap = a == b ? T{0} : std::abs(a - b);
    return (a < b ? b : a) + std::log1p(std::exp(-gap));
  }
};

}  // namespace ops::kernels::combine
