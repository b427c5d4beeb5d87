#pragma once

#include <cstdint>
#include <cstring>

#ifdef __CUDACC__
#define OPS_HD __host__ __device__ __forceinline__
#else
#define OPS_HD inline
#endif

namespace ops {
namespace detail {

template <class To, class From>
OPS_HD To bit_cast(const From& from) {
  static_assert(sizeof(To) == sizeof(From));
  To to;
  std::memcpy(static_cast<void*>(&to), &from, sizeof(To));
  return to;
}

}  // namespace detail

/// IEEE binary16, for storage only: arithmetic happens in float.
struct Half {
  std::uint16_t bits;

  Half() = default;

  /// Rounds to nearest, ties to even.
  OPS_HD explicit Half(float value) {
#ifdef __CUDA_ARCH__
    asm("cvt.rn.f16.f32 %0, %1;" : "=h"(bits) : "f"(value));
#else
    const auto word = detail::bit_cast<std::uint32_t>(value);
    const std::uint32_t magnitude = word & 0x7fffffffU;
    std::uint32_t rounded = 0;
    if (magnitude >= 0x47800000U) {
      rounded = magnitude > 0x7f800000U ? 0x7e00U : 0x7c00U;
    } else if (magnitude < 0x38800000U) {
      // At 0.5 a float's last place is a subnormal half's, so the addition does the rounding.
      rounded = detail::bit_cast<std::uint32_t>(detail::bit_cast<float>(magnitude) + 0.5F);
      rounded -= 0x3f000000U;
    } else {
      rounded = (magnitude - 0x38000000U + 0xfffU + ((magnitude >> 13) & 1U)) >> 13;
    }
    bits = static_cast<std::uint16_t>(((word >> 16) & 0x8000U) | rounded);
#endif
  }

  OPS_HD explicit operator float() const {
#ifdef __CUDA_ARCH__
    float value;
    asm("cvt.f32.f16 %0, %1;" : "=f"(value) : "h"(bits));
    return value;
#else
    const std::uint32_t magnitude = bits & 0x7fffU;
    std::uint32_t word = (magnitude << 13) + (magnitude >= 0x7c00U ? 0x70000000U : 0x38000000U);
    if (magnitude < 0x400U) {
      word = detail::bit_cast<std::uint32_t>(static_cast<float>(magnitude) * 0x1p-24F);
    }
    return detail::bit_cast<float>(word | ((bits & 0x8000U) << 16));
#endif
  }
};

/// The upper half of a float, for storage only: arithmetic happens in float.
struct BFloat16 {
  std::uint16_t bits;

  BFloat16() = default;

  /// Rounds to nearest, ties to even.
  OPS_HD explicit BFloat16(float value) {
#ifdef __CUDA_ARCH__
    asm("cvt.rn.bf16.f32 %0, %1;" : "=h"(bits) : "f"(value));
#else
    const auto word = detail::bit_cast<std::uint32_t>(value);
    const bool is_nan = (word & 0x7fffffffU) > 0x7f800000U;
    const std::uint32_t rounded = (word + 0x7fffU + ((word >> 16) & 1U)) >> 16;
    bits = static_cast<std::uint16_t>(is_nan ? 0x7fc0U : rounded);
#endif
  }

  OPS_HD explicit operator float() const {
    return detail::bit_cast<float>(static_cast<std::uint32_t>(bits) << 16);
  }
};

}  // namespace ops
