#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <limits>
#include <utility>

#include "kernels/common/iteration.h"
#include "kernels/window/tile_layout.h"
#include "kernels/window/window_job.h"

// Where a tile's part of one tensor lies in shared memory, and which threads move it.
namespace ops::kernels::window_tiles {

using Extents = std::array<std::int64_t, kTileAxes>;

inline constexpr std::int64_t kBankBytes = 128;
inline constexpr std::int64_t kLargestOffset = std::numeric_limits<std::int32_t>::max() / 2;
/// A thread's instructions, roughly, to start on a run.
inline constexpr double kRunCost = 45;

inline std::int32_t narrow(std::int64_t value) { return static_cast<std::int32_t>(value); }

/// One tensor; strides in bytes.
struct TiledTensor {
  char* data;
  std::int64_t width;
  std::int64_t image_stride;
  Extents sizes;
  Extents strides;
  /// By rising stride, with axes of one element last.
  std::array<int, kTileAxes> order{kChannels, kRows, kColumns};

  TiledTensor(const Planes<std::int64_t>& planes, std::int64_t element_bytes,
              const Extents& extents)
      : data(planes.data),
        width(element_bytes),
        image_stride(planes.image_stride * width),
        sizes(extents),
        strides{planes.channel_stride * width, planes.strides[1] * width,
                planes.strides[2] * width} {
    const auto key = [&](int axis) { return std::pair(sizes[axis] == 1, strides[axis]); };
    std::sort(order.begin(), order.end(), [&](int a, int b) { return key(a) < key(b); });
  }

  bool has_runs() const {
    const std::int64_t widest = *std::max_element(strides.begin(), strides.end());
    return (sizes[order[0]] == 1 || strides[order[0]] == width) && widest < kLargestOffset;
  }

  /// Whether neighbours along the axis stay so in shared memory. Its stride alone does not tell, as
  /// another axis of an input may have the same.
  bool runs_along(int axis) const {
    return sizes[axis] == 1 || (order[0] == axis && strides[axis] == width);
  }

  /// Whether runs of this many axes start and end with a vector, wherever a tile begins.
  bool has_aligned_runs(int run_axes) const {
    if (run_axes == 0) return false;
    // Channels are cut into whole vectors, but rows and columns anywhere.
    const int cut = order[run_axes - 1];
    const bool is_pixel = run_axes == 1 && cut == kChannels;
    std::int64_t steps = image_stride | (is_pixel ? sizes[cut] * width : strides[cut]);
    for (int k = run_axes; k < kTileAxes; ++k) steps |= strides[order[k]];
    return is_aligned(data, kVectorBytes) && steps % kVectorBytes == 0;
  }

  /// Whether pixels start at multiples of `bytes`, with their channels side by side.
  bool has_pixels_aligned_to(std::int64_t bytes) const {
    return runs_along(kChannels) && is_aligned(data, bytes) &&
           (image_stride | strides[kRows] | strides[kColumns]) % bytes == 0;
  }
};

/// A box of one tensor in shared memory.
struct Placement {
  Extents pitches{};
  /// How many axes, in the operand's order, lie inside a run.
  int run_axes = 0;
  std::int64_t run_bytes = 0;
  std::int64_t runs = 1;
  std::int64_t bytes = 0;
  /// From its first byte to its last in the tensor.
  std::int64_t spread = 0;
  /// Whether every run is whole aligned vectors.
  bool is_tight = false;
};

Placement place(const TiledTensor& operand, const Extents& box);

/// Describes the box in `tensor`, which already has its threads and its start.
void stage(StagedTensor& tensor, const TiledTensor& operand, std::int64_t images,
           const Extents& box);

}  // namespace ops::kernels::window_tiles
