#pragma once

#include <cmath>
#include <type_traits>

#include "kernels/common/functor.h"
#include "ops/runtime/detail/math.h"

// The functions of kernel expressions that are not <cmath>'s. Those here are written for few GPU
// instructions, which limit a half-precision kernel before memory does.
namespace ops::kernels::math {

using namespace detail::math;

/// One GPU instruction for a float: within 1 unit in the last place, and never subnormal.
template <class T>
OPS_HD T quick_reciprocal(T x) {
#ifdef __CUDA_ARCH__
  if constexpr (std::is_same_v<T, float>) {
    asm("rcp.approx.ftz.f32 %0, %0;" : "+f"(x));
    return x;
  }
#endif
  return 1 / x;
}

/// One GPU instruction: within 2 units in the last place, and never subnormal.
OPS_HD float quick_exp2(float x) {
#ifdef __CUDA_ARCH__
  asm("ex2.approx.ftz.f32 %0, %0;" : "+f"(x));
  return x;
#else
  return std::exp2(x);
#endif
}

/// What a tensor of the working dtype would hold of `x`.
template <class T>
OPS_HD T stored(T x, bool is_f16, bool is_bf16) {
  if (is_f16) return convert<T>(convert<Half>(x));
  return is_bf16 ? convert<T>(convert<BFloat16>(x)) : x;
}

template <class T>
OPS_HD T rsqrt(T x) {
#ifdef __CUDA_ARCH__
  return ::rsqrt(x);
#else
  return 1 / std::sqrt(x);
#endif
}

template <class T>
OPS_HD T sigmoid(T x) {
  return quick_reciprocal(1 + std::exp(-x));
}

/// The standard normal distribution function.
OPS_HD double normal_cdf(double x) { return 0.5 * std::erfc(x * -0.70710678118654752); }

/// Half the instructions of `erf`. The polynomial is a minimax fit of the tail's logarithm that
/// falls all the way to -inf. The error is under 1.5e-7, and under 3e-5 of the result plus 6e-11.
OPS_HD float normal_cdf(float x) {
  const float distance = std::fabs(x);
  float log2_tail = -1.17376715e-6F;
  log2_tail = log2_tail * distance + 1.91760555e-5F;
  log2_tail = log2_tail * distance - 8.99510487e-5F;
  log2_tail = log2_tail * distance - 3.65794782e-4F;
  log2_tail = log2_tail * distance + 7.35039823e-3F;
  log2_tail = log2_tail * distance - 5.26798964e-2F;
  log2_tail = log2_tail * distance - 4.59155291e-1F;
  log2_tail = log2_tail * distance - 1.15111005F;
  const float tail = quick_exp2(log2_tail * distance - 1);
  return x > 0 ? 1 - tail : tail;
}

}  // namespace ops::kernels::math
