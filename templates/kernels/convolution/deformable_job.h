#pragma once

#include <cmath>
#include <cstdint>

#include "kernels/window/plain_job.h"

namespace ops::kernels {

/// Unfolds images into columns [samples, channels, taps, rows, columns], with each tap moved by its
/// offset and read bilinearly.
struct DeformedColumnsJob {
  FloatView images;
  /// For each group of channels and each tap, a plane of moves down and one of moves across.
  FloatView offsets;
  /// Without data, every tap counts fully.
  FloatView mask;
  /// Contiguous.
  FloatView columns;
  std::int64_t group_channels;
  std::int64_t filter_width;
  std::int64_t stride[2];
  std::int64_t padding[2];
  std::int64_t dilation[2];

  template <class T>
  OPS_HD void compute(std::int64_t position) const {
    const auto [image, channel, tap, row, column] = columns.place_of(position).at;
    const std::int64_t plane = channel / group_channels * columns.size[2] + tap;
    const std::int64_t moves = offsets.offset({{image, 2 * plane, row, column}});
    const T down = offsets.load<T>(moves);
    const T across = offsets.load<T>(moves + offsets.stride[1]);
    const std::int64_t y = row * stride[0] + tap / filter_width * dilation[0] - padding[0];
    const std::int64_t x = column * stride[1] + tap % filter_width * dilation[1] - padding[1];
    T value = sample(images.offset({{image, channel}}), y, x, down, across);
    if (mask.data != nullptr) value *= mask.load<T>(mask.offset({{image, plane, row, column}}));
    columns.store(position, value);
  }

  /// The pixel and the move stay apart, so that the fractions are exact.
  template <class T>
  OPS_HD T sample(std::int64_t plane, std::int64_t y, std::int64_t x, T down, T across) const {
    constexpr T kFarthest = 0x1p40;
    if (!(std::fabs(down) < kFarthest && std::fabs(across) < kFarthest)) return 0;
    y += static_cast<std::int64_t>(std::floor(down));
    x += static_cast<std::int64_t>(std::floor(across));
    const auto pixel = [&](std::int64_t i, std::int64_t j) -> T {
      if (!images.has(2, i) || !images.has(3, j)) return 0;
      return images.load<T>(plane + i * images.stride[2] + j * images.stride[3]);
    };
    const T below = down - std::floor(down);
    const T right = across - std::floor(across);
    const auto line = [&](std::int64_t i) {
      return (1 - right) * pixel(i, x) + right * pixel(i, x + 1);
    };
    return (1 - below) * line(y) + below * line(y + 1);
  }
};

}  // namespace ops::kernels
