#pragma once

#include <cstdint>
#include <type_traits>
#include <utility>

#include "kernels/common/bits.h"
#include "kernels/common/gpu_launch.h"

// Moving 16 bytes at a time, and converting the elements in them.
namespace ops::kernels {

using Vector = Unit<kVectorBytes>;

/// Calls `body(std::integral_constant<int, i>{})` for each i below `Count`.
template <int Count, class Body>
__device__ __forceinline__ void static_for(const Body& body) {
  [&]<int... I>(std::integer_sequence<int, I...>) {
    (body(std::integral_constant<int, I>{}), ...);
  }(std::make_integer_sequence<int, Count>{});
}

template <int Bytes>
__device__ __forceinline__ Unit<Bytes> load(const char* address) {
  return *reinterpret_cast<const Unit<Bytes>*>(address);
}

template <int Bytes>
__device__ __forceinline__ void store(char* address, const Unit<Bytes>& unit) {
  *reinterpret_cast<Unit<Bytes>*>(address) = unit;
}

/// Loads `Bytes` bytes into the front of a vector.
template <int Bytes>
__device__ __forceinline__ Vector load_front(const char* address) {
  const Unit<Bytes> unit = load<Bytes>(address);
  Vector vector{};
  OPS_UNROLL
  for (int w = 0; w < Unit<Bytes>::kWords; ++w) vector.words[w] = unit.words[w];
  return vector;
}

template <int Bytes>
__device__ __forceinline__ void store_front(char* address, const Vector& vector) {
  store(address, vector.part<Bytes>(0));
}

/// The lowest `count` bits, for any `count`.
__device__ __forceinline__ std::uint32_t low_bits(int count) {
  const int positive = count < 0 ? 0 : count;
#ifdef __CUDA_ARCH__
  return __funnelshift_lc(~0U, 0, positive);
#else
  return positive < 32 ? (1U << positive) - 1 : ~0U;
#endif
}

/// The bits `first` up to `last` of `Count`; either may lie outside.
template <int Count>
__device__ __forceinline__ std::uint32_t range_mask(int first, int last) {
  return low_bits(last) & ~low_bits(first) & ((1U << Count) - 1);
}

/// Stores those of a vector's elements that `mask` names, at an aligned address.
template <int Width>
__device__ __forceinline__ void store_masked(char* address, const Vector& vector,
                                             std::uint32_t mask) {
  constexpr int kCount = kVectorBytes / Width;
  if (mask == (1U << kCount) - 1) return store(address, vector);
  OPS_UNROLL
  for (int k = 0; k < kCount; ++k) {
    if ((mask >> k) & 1U) store(address + k * Width, vector.part<Width>(k));
  }
}

/// Element `k` of a vector of `S`, as a `T`.
template <class T, class S>
__device__ __forceinline__ T element(const Vector& vector, int k) {
  const auto bits = static_cast<Bits<sizeof(S)>>(vector.get<sizeof(S)>(k));
  if constexpr (std::is_same_v<S, bool>) {
    return bits != 0 ? 1 : 0;
  } else {
    return convert<T>(detail::bit_cast<S>(bits));
  }
}

/// The values as elements of type `S`, at the front of a vector.
template <class S, class T, int Count>
__device__ __forceinline__ Vector pack(const T (&values)[Count]) {
  Vector vector{};
#ifdef __CUDA_ARCH__
  if constexpr (detail::kIsHalf<S> && Count % 2 == 0) {
    OPS_UNROLL
    for (int w = 0; w < Count / 2; ++w) {
      const float low = values[2 * w];
      const float high = values[2 * w + 1];
      if constexpr (std::is_same_v<S, Half>) {
        asm("cvt.rn.f16x2.f32 %0, %1, %2;" : "=r"(vector.words[w]) : "f"(high), "f"(low));
      } else {
        asm("cvt.rn.bf16x2.f32 %0, %1, %2;" : "=r"(vector.words[w]) : "f"(high), "f"(low));
      }
    }
  } else
#endif
  {
    OPS_UNROLL
    for (int k = 0; k < Count; ++k) {
      vector.put<sizeof(S)>(k, detail::bit_cast<Bits<sizeof(S)>>(convert<S>(values[k])));
    }
  }
  return vector;
}

}  // namespace ops::kernels
