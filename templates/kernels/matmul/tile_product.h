#pragma once

#include <cstdint>

#include "kernels/common/gpu_launch.h"
#include "ops/runtime/dtype.h"
#include "ops/runtime/half.h"

// Products of half matrices on the tensor cores, at any alignment. A matrix's columns may lie in
// runs, such as the planes of a convolution's samples, and tiles run on from one to the next.
namespace ops::kernels {

/// Rows by columns of a block's results.
enum class Tile : std::uint8_t { large, wide, small };

struct TileShape {
  int rows;
  int columns;
  /// Terms of each sum in one step.
  int depth;
  int threads;
  int resident_blocks;
};

OPS_HD constexpr TileShape shape_of(Tile tile) {
  if (tile == Tile::large) return {128, 128, 32, 256, 2};
  return tile == Tile::wide ? TileShape{64, 128, 32, 128, 4} : TileShape{64, 64, 64, 128, 4};
}

/// Row-major matrices as they are stored. Strides count elements, and all offsets fit 31 bits.
struct TileMatrices {
  char* data;
  std::int64_t rows;
  std::int64_t columns;
  std::int64_t row_stride;
  std::int64_t run_length;
  std::int64_t run_stride;
  /// How many elements, up to 8, can always move together.
  int width;
  std::int64_t batch_stride = 0;
};

/// Which factor is stored as its transpose.
enum class Transposed : std::uint8_t { neither, a, b };

struct TileProduct {
  Transposed transposed;
  Tile tile;
  TileMatrices a;
  TileMatrices b;
  TileMatrices out;
  /// Contiguous, with an element for each row of `out`, or for each column.
  const char* row_bias = nullptr;
  const char* column_bias = nullptr;
  /// If above 0, `out` has f32 elements and contiguous rows, and is that many partial results. Only
  /// for one matrix, with a transposed factor.
  int splits = 0;
  /// It shares no output with the kernel before it, which was launched normally, so both may run
  /// at once.
  bool overlaps_previous = false;
  std::int64_t batch = 1;
};

void tile_product_cuda(const TileProduct& product, DType dtype, const GpuLaunch& gpu);

}  // namespace ops::kernels
