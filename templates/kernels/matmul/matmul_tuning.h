#pragma once

#include <cstdint>
#include <optional>

#include "kernels/matmul/tile_product.h"

namespace ops::kernels {

/// The limits of the BLAS libraries, and the thresholds between ways of multiplying.
struct MatmulTuning {
  /// Sizes and leading dimensions are 32-bit.
  std::int64_t max_blas_size = (std::int64_t{1} << 31) - 8;
  /// Some of cuBLASLt's kernels put the matrices, or tiles of 32 rows, on a grid's y or z axis.
  std::int64_t max_blas_batch = 65535;
  std::int64_t max_blas_side = 65535 * 32;

  /// With fewer multiplications in each matrix, the CPU's own loop is used.
  double min_openblas_multiplications = 4096;
  /// The CPU cuts longer sums into pieces, to keep their digits.
  std::int64_t max_cpu_terms = 1 << 14;
  /// Batch axes that do not merge take one call for each outer index, unless on a GPU there would
  /// be this many calls of under `min_looped_multiplications`: then the operands are packed.
  std::int64_t min_packed_calls = 5;
  double min_looped_multiplications = 2e9;

  /// Misaligned half operands are padded when the time without is estimated at this many times
  /// the time with.
  double min_padding_gain = 1;
  /// Whether our kernels take the half products that they do better than cuBLASLt.
  bool uses_own_kernels = true;
  /// Gives the tile kernel every misaligned half product that it can do.
  std::optional<Tile> tile;

  /// In a GPU's product this large, half types may be rounded before the end: the factors of
  /// attention and of recurrent layers, and the product itself before an addend joins it.
  double min_half_multiplications = 1 << 22;
  /// cuDNN compiles fused attention for each shape, and decoding has a new one at every step.
  std::int64_t min_fused_queries = 16;
};

/// Tests change these to reach every path with small tensors. Not for use while calls are running.
inline MatmulTuning& matmul_tuning() {
  static MatmulTuning values;
  return values;
}

}  // namespace ops::kernels
