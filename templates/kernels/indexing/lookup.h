#pragma once

#include <cstdint>

#include "kernels/common/functor.h"

namespace ops::kernels {

/// The most index tensors that a kernel reads; more are merged first.
inline constexpr int kMaxLookups = 2;

/// An index tensor and the axis that it picks from, as a kernel takes them.
struct Lookup {
  const char* data;
  /// Of the axis.
  std::int64_t size;
  std::int64_t stride;
  /// What a negative index gains: `size` where it counts from the end, else 0.
  std::int64_t wrap;
  /// i64, or else i32.
  bool is_wide;

  OPS_HD std::int64_t read(std::int64_t at) const {
    return is_wide ? reinterpret_cast<const std::int64_t*>(data)[at]
                   : reinterpret_cast<const std::int32_t*>(data)[at];
  }

  /// Moves `offset` along the axis. False, and `offset` means nothing, for an index out of range.
  OPS_HD bool step(std::int64_t index, std::int64_t& offset) const {
    const auto coordinate = static_cast<std::uint64_t>(index < 0 ? index + wrap : index);
    offset = static_cast<std::int64_t>(offset + coordinate * stride);
    return coordinate < static_cast<std::uint64_t>(size);
  }

  Lookup starting_at(std::int64_t at) const {
    return {data + at * (is_wide ? 8 : 4), size, stride, wrap, is_wide};
  }
};

}  // namespace ops::kernels
