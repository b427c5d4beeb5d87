#pragma once

#include <cstdint>
#include <type_traits>

#include "ops/runtime/dtype.h"

namespace ops::detail {

template <class T>
inline constexpr bool kIsHalf = std::is_same_v<T, Half> || std::is_same_v<T, BFloat16>;
template <class T>
inline constexpr bool kIsComplex = false;
template <class T>
inline constexpr bool kIsComplex<Complex<T>> = true;

/// Truncates; saturates and maps NaN to 0 as the GPU does, where C++ leaves it undefined.
template <class To, class From>
OPS_HD To truncate(From value) {
#ifndef __CUDA_ARCH__
  constexpr std::uint64_t kLimit = std::uint64_t{1} << (8 * sizeof(To) - 1);
  if (value != value) return 0;
  if (value >= static_cast<From>(kLimit)) return static_cast<To>(kLimit - 1);
  if (value <= -static_cast<From>(kLimit)) return static_cast<To>(kLimit);
#endif
  return static_cast<To>(value);
}

/// One element to another dtype, as PyTorch casts: half types go through float, narrow integers
/// wrap, and a complex number gives its real part.
template <class To, class From>
OPS_HD To convert(From value) {
  if constexpr (std::is_same_v<To, From>) {
    return value;
  } else if constexpr (kIsComplex<To>) {
    using Part = decltype(To::real);
    if constexpr (kIsComplex<From>) {
      return {convert<Part>(value.real), convert<Part>(value.imag)};
    } else {
      return {convert<Part>(value), convert<Part>(0.0F)};
    }
  } else if constexpr (kIsComplex<From>) {
    if constexpr (std::is_same_v<To, bool>) {
      return convert<bool>(value.real) || convert<bool>(value.imag);
    } else {
      return convert<To>(value.real);
    }
  } else if constexpr (kIsHalf<From>) {
    return convert<To>(static_cast<float>(value));
  } else if constexpr (kIsHalf<To>) {
    return To(static_cast<float>(value));
  } else if constexpr (std::is_same_v<To, bool>) {
    return value != 0;
  } else if constexpr (std::is_integral_v<To> && std::is_floating_point_v<From>) {
    using Wide = std::conditional_t<std::is_unsigned_v<To> || sizeof(To) == 8, std::int64_t, int>;
    return static_cast<To>(truncate<Wide>(value));
  } else {
    return static_cast<To>(value);
  }
}

/// Calls `body(T{})` with the element type of a dtype that is not complex.
#ifdef __CUDACC__
#pragma nv_exec_check_disable
#endif
template <class Body>
OPS_HD auto visit_real(DType dtype, const Body& body) {
  switch (dtype) {
    case DType::b8: return body(bool{});
    case DType::u8: return body(std::uint8_t{});
    case DType::i8: return body(std::int8_t{});
    case DType::i16: return body(std::int16_t{});
    case DType::i32: return body(std::int32_t{});
    case DType::i64: return body(std::int64_t{});
    case DType::f16: return body(Half{});
    case DType::bf16: return body(BFloat16{});
    case DType::f32: return body(float{});
    default: return body(double{});
  }
}

/// Calls `body(T{})` with the element type of any dtype.
#ifdef __CUDACC__
#pragma nv_exec_check_disable
#endif
template <class Body>
OPS_HD auto visit(DType dtype, const Body& body) {
  switch (dtype) {
    case DType::c32: return body(Complex<Half>{});
    case DType::c64: return body(Complex<float>{});
    case DType::c128: return body(Complex<double>{});
    default: return visit_real(dtype, body);
  }
}

}  // namespace ops::detail
