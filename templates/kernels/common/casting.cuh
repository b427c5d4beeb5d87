#pragma once

#include <cstdint>

#include "kernels/common/casting.h"
#include "kernels/common/iteration.h"
#include "kernels/common/memory.cuh"

// Loads and stores whose dtype is known only at run time. They work on a few elements at once, so
// that each branch on the dtype is shared and all loads are in flight before any is converted.
namespace ops::kernels {

inline constexpr int kCastingBatch = 4;

/// Elements as they are in memory, each in the low bytes.
struct RawElements {
  std::uint64_t bits[kCastingBatch];
};

/// An operand of a casting kernel.
struct CastingOperand {
  char* data;
  DType dtype;
  /// What its values are cast to on their way in or out.
  DType through;
  std::uint8_t width;

  static CastingOperand of(Elements elements, std::int64_t start, DType through) {
    return {elements.data != nullptr ? elements.at(start) : nullptr, elements.dtype, through,
            static_cast<std::uint8_t>(size_of(elements.dtype))};
  }

  template <class Body>
  __device__ __forceinline__ void visit_word(const Body& body) const {
    if (width == 8) {
      body(reinterpret_cast<std::uint64_t*>(data));
    } else if (width == 4) {
      body(reinterpret_cast<std::uint32_t*>(data));
    } else if (width == 2) {
      body(reinterpret_cast<std::uint16_t*>(data));
    } else {
      body(reinterpret_cast<std::uint8_t*>(data));
    }
  }

  __device__ __forceinline__ RawElements load(const std::int32_t (&offsets)[kCastingBatch]) const {
    RawElements raw;
    visit_word([&](const auto* words) {
      OPS_UNROLL
      for (int k = 0; k < kCastingBatch; ++k) raw.bits[k] = words[offsets[k]];
    });
    return raw;
  }

  /// Stores the first `count`.
  __device__ __forceinline__ void store(const std::int32_t (&offsets)[kCastingBatch],
                                        const RawElements& raw, int count) const {
    visit_word([&]<class Word>(Word* words) {
      OPS_UNROLL
      for (int k = 0; k < kCastingBatch; ++k) {
        if (k < count) words[offsets[k]] = static_cast<Word>(raw.bits[k]);
      }
    });
  }
};

template <class T>
struct Values {
  T at[kCastingBatch];
};

template <class S>
using WordOf =
    std::conditional_t<sizeof(S) == 8, std::uint64_t, Bits<sizeof(S) % 8 + sizeof(S) / 8>>;

// Not inlined, these are compiled once for a source file instead of once for each operand.

template <class T>
__device__ __noinline__ Values<T> decode(RawElements raw, DType dtype, DType through) {
  Values<T> values;
  detail::visit_real(dtype == DType::b8 ? DType::u8 : dtype, [&]<class S>(S) {
    OPS_UNROLL
    for (int k = 0; k < kCastingBatch; ++k) {
      const auto value = detail::bit_cast<S>(static_cast<WordOf<S>>(raw.bits[k]));
      // Rounding comes too late for a fraction that must count as true.
      const bool by_truth = std::is_integral_v<T> && through == DType::b8;
      values.at[k] = by_truth ? convert<T>(convert<bool>(value)) : convert<T>(value);
    }
  });
  if (through != dtype) round_to(through, values.at, kCastingBatch);
  return values;
}

template <class T>
__device__ __noinline__ RawElements encode(Values<T> values, DType dtype, DType through) {
  if (through != dtype) round_to(through, values.at, kCastingBatch);
  RawElements raw;
  detail::visit_real(dtype, [&]<class S>(S) {
    OPS_UNROLL
    for (int k = 0; k < kCastingBatch; ++k) {
      raw.bits[k] = detail::bit_cast<WordOf<S>>(convert<S>(values.at[k]));
    }
  });
  return raw;
}

}  // namespace ops::kernels
