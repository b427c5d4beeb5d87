#pragma once

#include <cstdint>

#include "kernels/layout/index_job.h"

namespace ops::kernels {

inline constexpr int kMaxNarrowIndexRank = 6;

enum class IndexVariant : std::uint8_t {
  /// 16 bytes of a dense output at a time.
  packs,
  elements,
  /// With 64-bit offsets, and any rank.
  wide_elements,
};

IndexVariant plan_index(const IndexJob& job);

}  // namespace ops::kernels
