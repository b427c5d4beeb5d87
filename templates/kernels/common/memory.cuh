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
#if defined(__CUDA_ARCH__) && defined(OPS_TUNE_LOAD)
  if constexpr (Bytes == 16) {
    Unit<16> u;
#if OPS_TUNE_LOAD == 1
#define OPS_LD "ld.global.cs.v4.u32"
#elif OPS_TUNE_LOAD == 2
#define OPS_LD "ld.global.L1::no_allocate.L2::256B.v4.u32"
#else
#define OPS_LD "ld.global.cs.L2::256B.v4.u32"
#endif
    asm volatile(OPS_LD " {%0,%1,%2,%3}, [%4];"
                 : "=r"(u.words[0]), "=r"(u.words[1]), "=r"(u.words[2]), "=r"(u.words[3])
                 : "l"(address));
    return u;
  } else
#endif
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

/// The bits `first` up to `last` of `Count`; either may lie outside.
template <int Count>
__device__ __forceinline__ std::uint32_t range_mask(int first, int last) {
  const auto below = [](int end) { return (1U << (end < 0 ? 0 : end > Count ? Count : end)) - 1; };
  return below(last) & ~below(first);
}

/// Stores those of a vector's elements that `mask` names.
template <int Width>
__device__ __forceinline__ void store_masked(char* address, const Vector& vector,
                                             std::uint32_t mask) {
  OPS_UNROLL
  for (int k = 0; k < kVectorBytes / Width; ++k) {
    if ((mask >> k) & 1U) store(address + k * Width, vector.part<Width>(k));
  }
}

/// An operand's elements from its first to its last. Wide loads may touch any of those bytes, even
/// in the gaps between rows, but none outside them.
template <int Width>
struct Span {
  static constexpr int kCount = kVectorBytes / Width;

  const char* data;
  std::int32_t extent;

  /// The vector of elements from `offset`, whose address is aligned. Those outside are 0.
  __device__ __forceinline__ Vector load_aligned(std::int32_t offset) const {
    const char* address = data + std::int64_t{offset} * Width;
    if (offset >= 0 && offset <= extent - kCount) [[likely]]
      return load<kVectorBytes>(address);
    return load_edge(address, range_mask<kCount>(-offset, extent - offset));
  }

  /// How many elements past an aligned address `offset` lies.
  __device__ __forceinline__ int misalignment(std::int32_t offset) const {
    const auto start = static_cast<std::uint32_t>(reinterpret_cast<std::uintptr_t>(data)) / Width;
    return static_cast<int>((start + offset) % kCount);
  }

 private:
  // At most two vectors of a tensor come here, so it stays out of the callers' loops.
  __device__ __noinline__ static Vector load_edge(const char* address, std::uint32_t mask) {
    Vector vector{};
    OPS_UNROLL
    for (int k = 0; k < kCount; ++k) {
      if ((mask >> k) & 1U) vector.put<Width>(k, load<Width>(address + k * Width).words[0]);
    }
    return vector;
  }
};

/// 16 bytes from any element's address, read as the two aligned vectors around them. Loading and
/// `get` are apart so that several windows can be in flight.
struct Window {
  Vector low;
  Vector high;
  int shift_bytes;

  template <int Width>
  __device__ __forceinline__ static Window at(const Span<Width>& span, std::int32_t offset) {
    const int shift = span.misalignment(offset);
    Window window{span.load_aligned(offset - shift), {}, shift * Width};
    if (shift != 0) window.high = span.load_aligned(offset - shift + Span<Width>::kCount);
    return window;
  }

  __device__ __forceinline__ Vector get() const {
    std::uint32_t words[8];
    OPS_UNROLL
    for (int w = 0; w < 4; ++w) {
      words[w] = low.words[w];
      words[w + 4] = high.words[w];
    }
    OPS_UNROLL
    for (int w = 0; w < 6; ++w) words[w] = (shift_bytes & 8) != 0 ? words[w + 2] : words[w];
    OPS_UNROLL
    for (int w = 0; w < 5; ++w) words[w] = (shift_bytes & 4) != 0 ? words[w + 1] : words[w];
    Vector vector;
    OPS_UNROLL
    for (int w = 0; w < 4; ++w) {
      vector.words[w] = __funnelshift_r(words[w], words[w + 1], shift_bytes % 4 * 8);
    }
    return vector;
  }
};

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
