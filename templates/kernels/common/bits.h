#pragma once

#include <cstdint>
#include <type_traits>

#include "kernels/common/functor.h"

namespace ops::kernels {

/// `Bytes` bytes that move in one access. Kernels hold loaded data as whole words until they use
/// it: unpacking earlier would make the next load wait for this one.
template <int Bytes>
struct alignas(Bytes) [[gnu::may_alias]] Unit {
  using Word = std::conditional_t<Bytes == 1, std::uint8_t,
                                  std::conditional_t<Bytes == 2, std::uint16_t, std::uint32_t>>;
  static constexpr int kWords = Bytes / static_cast<int>(sizeof(Word));

  Word words[kWords];

  /// The bits of element `k`, of `Width` bytes; `k` should be a constant.
  template <int Width>
  OPS_HD std::uint32_t get(int k) const {
    static_assert(Width <= 4);
    constexpr std::uint32_t kMask = ~0U >> (32 - 8 * Width);
    return (words[k * Width / 4] >> (k * Width % 4 * 8)) & kMask;
  }

  /// Element `k` as a unit of its own.
  template <int Width>
  OPS_HD Unit<Width> part(int k) const {
    Unit<Width> unit;
    if constexpr (Width < 4) {
      unit.words[0] = static_cast<typename Unit<Width>::Word>(get<Width>(k));
    } else {
      OPS_UNROLL
      for (int w = 0; w < Width / 4; ++w) unit.words[w] = words[k * Width / 4 + w];
    }
    return unit;
  }

  /// Sets element `k`, whose bits are still 0.
  template <int Width>
  OPS_HD void put(int k, std::uint32_t bits) {
    static_assert(Width <= 4);
    words[k * Width / 4] |= static_cast<Word>(bits << (k * Width % 4 * 8));
  }
};

/// The unsigned integer of `Width` bytes, up to 4.
template <int Width>
using Bits = typename Unit<Width>::Word;

}  // namespace ops::kernels
