#pragma once

#include <cstdint>

#include "kernels/convolution/job.h"
#include "kernels/matmul/tile_product.h"

namespace ops::kernels::conv {

/// A matrix with a row for each channel, whose columns run through one sample's plane after
/// another.
struct ChannelMatrix {
  /// Packed rows are padded with zeros to a multiple of this.
  static constexpr std::int64_t kPadding = 8;

  char* data;
  std::int64_t rows;
  std::int64_t samples;
  std::int64_t plane;
  std::int64_t row_stride;
  std::int64_t sample_stride;
  bool is_packed;

  /// Of an operand in `Layout::planes`.
  static ChannelMatrix of(const Field& field) {
    return {field.data,    field.channels(), field.samples(),
            field.plane(), field.plane(),    field.stride[0],
            false};
  }

  /// Of contiguous filters, as rows.
  static ChannelMatrix of_filters(const Field& field) {
    const std::int64_t length = field.channels() * field.plane();
    return {field.data, field.samples(), 1, length, length, 0, false};
  }

  /// With the positions of `like`, and each row contiguous.
  static ChannelMatrix packed(std::int64_t rows, const Field& like) {
    const std::int64_t pitch = (like.positions() + kPadding - 1) / kPadding * kPadding;
    return {nullptr, rows, like.samples(), like.plane(), pitch, like.plane(), true};
  }

  std::int64_t columns() const { return is_packed ? row_stride : samples * plane; }
  std::int64_t numel() const { return rows * columns(); }

  /// How many half elements, up to 8, can always move together.
  int access_width() const {
    auto bits = static_cast<std::int64_t>(reinterpret_cast<std::uintptr_t>(data) / 2) | kPadding;
    if (!is_packed) bits |= plane | (samples > 1 ? sample_stride : 0);
    return static_cast<int>(bits & -bits);
  }

  TileMatrices for_tiles() const {
    const std::int64_t run = is_packed ? columns() : plane;
    return {data, rows, columns(), row_stride, run, sample_stride, access_width()};
  }
};

}  // namespace ops::kernels::conv
