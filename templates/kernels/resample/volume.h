#pragma once

#include <cstdint>

#include "ops/runtime/tensor.h"

namespace ops::kernels {

/// As `warp` does for images: samples floating volumes [N, C, D, H, W] at the points of a grid
/// [N, depth, rows, columns, 3], trilinearly or at the nearest voxel.
Tensor sample_volumes(const Tensor& volumes, const Tensor& grid, bool is_nearest,
                      std::int64_t padding, bool align_corners);

}  // namespace ops::kernels
