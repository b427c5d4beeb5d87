#pragma once

#include <cstdint>

#include "kernels/common/arithmetic.h"
#include "ops/runtime/dtype.h"

namespace ops::kernels {

/// Turns an element's bits into an unsigned key of the same width, whose ascending order is the
/// order asked for. Every NaN gets the greatest key, and -0.0 gets that of 0.0.
struct KeyCode {
  /// The sign bit; 0 for an unsigned dtype.
  std::uint64_t sign = 0;
  /// The bits of infinity; 0 for an integer dtype.
  std::uint64_t infinity = 0;
  /// Greater keys are lowered to this one.
  std::uint64_t ceiling = 0;
  /// The bits to invert for a descending order.
  std::uint64_t flip = 0;
  /// An element's bytes.
  int width = 0;
  /// How many low bits tell keys apart.
  int bits = 0;

  /// `Word` may be wider than an element.
  template <class Word>
  OPS_HD Word encode(Word element) const {
    const auto top = static_cast<Word>(sign);
    auto key = static_cast<Word>(element ^ top);
    if (infinity != 0) {
      const auto magnitude = static_cast<Word>(element & ~top);
      if (element != magnitude) key = static_cast<Word>(top - magnitude);
      if (magnitude > static_cast<Word>(infinity)) key = static_cast<Word>(ceiling);
    }
    return static_cast<Word>(smaller(key, static_cast<Word>(ceiling)) ^ static_cast<Word>(flip));
  }

  /// The element that has this key. Zeros and NaNs share keys, so they are read from `original`.
  template <class Word>
  OPS_HD Word decode(Word key, const Word* original) const {
    const auto top = static_cast<Word>(sign);
    const auto rising = static_cast<Word>(key ^ static_cast<Word>(flip));
    if (infinity == 0) return static_cast<Word>(rising ^ top);
    if (rising == top || rising == static_cast<Word>(ceiling)) return *original;
    return static_cast<Word>(rising > top ? rising ^ top : (top - rising) | top);
  }

  /// Calls `body(Word{})` with the unsigned integer of an element's width.
  template <class Body>
  void visit_word(const Body& body) const {
    if (width == 1) return body(std::uint8_t{});
    if (width == 2) return body(std::uint16_t{});
    if (width == 4) return body(std::uint32_t{});
    body(std::uint64_t{});
  }
};

}  // namespace ops::kernels
