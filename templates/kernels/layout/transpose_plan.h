#pragma once

#include <cstdint>
#include <optional>

#include "kernels/layout/copy_plan.h"

namespace ops::kernels {

/// The elements of `width` bytes that a tile holds.
constexpr int tile_capacity(int width) { return width == 1 ? 8192 : width == 8 ? 2048 : 4096; }

/// One side of a transposition, along the axis on which it is contiguous.
struct TileSide {
  std::int32_t size;
  std::int32_t tile;
  /// This side's stride along the other side's axis.
  std::int32_t pitch;
  /// Whether its tiles consist of whole aligned vectors.
  bool vectorized;
};

struct TransposePlan {
  TileSide destination;
  TileSide source;
  /// The remaining axes.
  Iteration planes;
};

/// Empty unless the move's sides are contiguous along different axes, and tiles would pay.
std::optional<TransposePlan> plan_transpose(const Move& move);

}  // namespace ops::kernels
