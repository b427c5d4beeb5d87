#pragma once

#include <cstdint>
#include <optional>

#include "kernels/matmul/tile_product.h"

namespace ops::kernels::conv {

enum class Path : std::uint8_t {
  /// A loop over the taps of each result: any dtype, size and strides, and no scratch memory.
  direct,
  depthwise_planes,
  depthwise_pixels,
  depthwise_lines,
  /// A 1x1 convolution of channels-last operands is one matrix product.
  pixel_product,
  /// Products with the channels as rows, after unfolding what cannot be read where it lies.
  plane_products,
  /// Our tensor-core kernels for few channels in a group.
  narrow,
  cudnn,
  /// cuDNN on channels-last copies.
  cudnn_relaid,
  /// Each group is a job of its own.
  each_group,
  /// So is each gradient.
  each_gradient,
};

/// What multiplies matrices on the path `plane_products`.
enum class Engine : std::uint8_t {
  /// Our own kernel, whose columns run on from one sample to the next at any alignment.
  tiles,
  /// `gemm`, with a product for each sample.
  batched,
  /// `gemm`, with one product of packed operands.
  packed,
};

/// The convolution planner's thresholds, and ways to overrule it where the job allows.
struct Tuning {
  /// Up to this many multiplications, with few for each result, one plain launch is fastest.
  std::int64_t direct_products = 1 << 21;
  /// A depthwise block takes several samples while this many blocks per multiprocessor remain.
  int depthwise_blocks = 12;
  /// Shorter lines leave too many lanes of `depthwise_lines` idle.
  int min_line_length = 64;
  /// There, for a weight's gradient, a warp takes several runs while this many per multiprocessor
  /// remain.
  int line_warps = 256;
  /// Of a block of `narrow`, which its shared memory usually limits first.
  int most_box_positions = 2048;
  /// A job is not cut into pieces with fewer positions than this.
  int min_piece_positions = 64;
  /// On the CPU, smaller pieces than the workspace limit allows stay in the cache.
  std::int64_t cpu_scratch_bytes = 32 << 20;

  std::optional<Path> path;
  std::optional<Engine> data_engine;
  std::optional<Engine> weight_engine;
  std::optional<Tile> tile;
  /// The rows that a depthwise thread walks.
  std::optional<int> strip_steps;
  /// Into how many parts the kernel of `Engine::tiles` cuts a weight gradient's sum.
  std::optional<int> splits;
};

/// Tests change these to reach every path with small tensors. Not for use while calls are running.
inline Tuning& convolution_tuning() {
  static Tuning values;
  return values;
}

}  // namespace ops::kernels::conv
