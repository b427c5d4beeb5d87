#include "kernels/matmul/tile_plan.h"

#include <algorithm>
#include <tuple>

#include "kernels/common/tuning.h"
#include "kernels/matmul/blas_plan.h"
#include "kernels/matmul/matmul_tuning.h"

namespace ops::kernels {
namespace {

constexpr int kHalfBytes = 2;
/// With fewer of a tile's results in the matrix, cuBLASLt's smaller tiles win.
constexpr double kFewestTileResults = 300;
/// Multiplications for each element moved. Above it, padded copies for cuBLASLt pay.
constexpr double kMostIntensity = 100;
/// The kernel does not split a sum, so long ones need many blocks to hide their waits.
constexpr double kTermsPerResidentBlock = 256;
/// Storing a tile takes about as long as this many terms.
constexpr std::int64_t kStoreTerms = 64;
constexpr double kWideGain = 1.2;

struct Stored {
  TileMatrices matrices;
  bool is_transposed;
};

std::optional<Stored> stored(const Matrices& given, std::int64_t batch, std::int64_t rows,
                             std::int64_t columns) {
  const auto direct = as_blas(given, rows, columns);
  const std::int64_t last = given.offset(batch - 1, rows - 1, columns - 1);
  if (!direct || last >= tuning().launch_limit) return std::nullopt;
  if (direct->is_transposed) std::swap(rows, columns);
  const int alignment = std::min(row_alignment(*direct, given.first.dtype),
                                 static_cast<int>(alignment_up_to_16(columns * kHalfBytes)));
  return Stored{{given.first.data, rows, columns, direct->leading, columns, 0,
                 alignment / kHalfBytes, given.batch_stride},
                direct->is_transposed};
}

/// Null unless the matrices are one contiguous column, repeated.
const char* as_column(const Matrices& matrices, std::int64_t rows, std::int64_t columns) {
  const bool is_column = matrices.batch_stride == 0 &&
                         (matrices.column_stride == 0 || columns == 1) &&
                         (matrices.row_stride == 1 || rows == 1);
  return is_column ? matrices.first.data : nullptr;
}

double blocks_per_multiprocessor(const Product& product, Tile tile, int multiprocessors) {
  const TileShape shape = shape_of(tile);
  const std::int64_t blocks = product.batch * ceil_div<std::int64_t>(product.m, shape.rows) *
                              ceil_div<std::int64_t>(product.n, shape.columns);
  return static_cast<double>(blocks) / multiprocessors;
}

bool suits_tiles(const Product& product, int multiprocessors) {
  const TileShape small = shape_of(Tile::small);
  const auto [m, n, k] = std::tuple<double, double, double>(product.m, product.n, product.k);
  const double results = std::min<double>(m, small.rows) * std::min<double>(n, small.columns);
  const double resident = std::min<double>(
      blocks_per_multiprocessor(product, Tile::small, multiprocessors), small.resident_blocks);
  return results >= kFewestTileResults && 1 / (1 / m + 1 / n + 1 / k) <= kMostIntensity &&
         k <= small.depth + kTermsPerResidentBlock * resident;
}

/// The wide tile is better for its size, where there are enough and they are not mostly edge.
Tile tile_for(const Product& product, int multiprocessors) {
  const auto work = [&](Tile tile) {
    const TileShape shape = shape_of(tile);
    return static_cast<double>(round_up(product.n, shape.columns) *
                               (round_up(product.k, shape.depth) + kStoreTerms));
  };
  const bool is_wide = blocks_per_multiprocessor(product, Tile::wide, multiprocessors) >= 2 &&
                       work(Tile::wide) <= kWideGain * work(Tile::small);
  return is_wide ? Tile::wide : Tile::small;
}

}  // namespace

std::optional<TileProduct> plan_tile_product(const Product& given, int multiprocessors) {
  const Product product = is_column_major(given.out, given.m, given.n) ? given.transposed() : given;
  const char* row_bias = as_column(product.addend, product.m, product.n);
  const char* column_bias =
      row_bias == nullptr ? as_column(product.addend.transposed(), product.n, product.m) : nullptr;
  const bool is_bias = (row_bias != nullptr || column_bias != nullptr) &&
                       product.addend.first.data != product.out.first.data;
  if ((product.addend.is_present() && !is_bias) ||
      product.out.first.dtype != product.a.first.dtype) {
    return std::nullopt;
  }
  const auto a = stored(product.a, product.batch, product.m, product.k);
  const auto b = stored(product.b, product.batch, product.k, product.n);
  const auto out = stored(product.out, product.batch, product.m, product.n);
  if (!a || !b || !out || out->is_transposed || (a->is_transposed && b->is_transposed)) {
    return std::nullopt;
  }
  const auto forced = matmul_tuning().tile;
  if (!forced && (is_aligned_product(product) || !suits_tiles(product, multiprocessors)))
    return std::nullopt;
  const Transposed second = b->is_transposed ? Transposed::b : Transposed::neither;
  return TileProduct{.transposed = a->is_transposed ? Transposed::a : second,
                     .tile = forced.value_or(tile_for(product, multiprocessors)),
                     .a = a->matrices,
                     .b = b->matrices,
                     .out = out->matrices,
                     .row_bias = row_bias,
                     .column_bias = column_bias,
                     .batch = product.batch};
}

}  // namespace ops::kernels
