#pragma once

#include <optional>

#include "kernels/matmul/product.h"
#include "kernels/matmul/tile_product.h"

namespace ops::kernels {

/// A half product with factors of 1 as the tile kernel takes it, if it can, and if cuBLASLt would
/// be slower, as it is on small misaligned matrices.
std::optional<TileProduct> plan_tile_product(const Product& given, int multiprocessors);

}  // namespace ops::kernels
