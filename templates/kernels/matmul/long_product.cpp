#include "kernels/matmul/long_product.h"

#include <algorithm>

#include "kernels/common/cpu_runs.h"
#include "kernels/matmul/matmul_tuning.h"
#include "kernels/matmul/operands.h"

namespace ops::kernels {
namespace {

/// The result is made in blocks no larger than a square of this side, to bound the scratch memory.
constexpr std::int64_t kSide = 1024;

/// Row-major memory for one block.
struct Scratch {
  Tensor piece;
  Tensor totals;
};

void add_up_pieces(const Product& block, const Scratch& scratch, MultiplyPiece* multiply) {
  const std::int64_t most = matmul_tuning().max_cpu_terms;
  const std::int64_t count = block.batch * block.m * block.n;
  auto* const totals = static_cast<double*>(scratch.totals.data());
  std::fill_n(totals, count, 0.0);

  const Elements sums{static_cast<char*>(scratch.piece.data()), scratch.piece.dtype()};
  Product piece = block;
  piece.out = {sums, block.batch > 1 ? block.m * block.n : 0, block.n, 1};
  piece.addend = {};
  for (std::int64_t start = 0; start < block.k; start += most) {
    piece.k = smaller(most, block.k - start);
    piece.a = block.a.from(0, 0, start);
    piece.b = block.b.from(0, start, 0);
    multiply(piece);
    for (std::int64_t first = 0; first < count; first += kRunLength) {
      double run[kRunLength];
      const auto length = static_cast<int>(std::min<std::int64_t>(kRunLength, count - first));
      load_run(sums, first, 1, length, sums.dtype, run);
      for (int i = 0; i < length; ++i) totals[first + i] += run[i];
    }
  }
}

void store_totals(const Product& block, const double* totals, Factors<double> factors) {
  const auto columns = static_cast<int>(block.n);
  const Matrices& addend = block.addend;
  const Matrices& out = block.out;
  for (std::int64_t matrix = 0; matrix < block.batch; ++matrix) {
    for (std::int64_t row = 0; row < block.m; ++row, totals += columns) {
      double values[kSide];
      if (addend.is_present()) {
        load_run(addend.first, addend.offset(matrix, row, 0), addend.column_stride, columns,
                 addend.first.dtype, values);
      }
      for (int column = 0; column < columns; ++column) {
        const double scaled = factors.alpha * totals[column];
        values[column] = addend.is_present() ? scaled + factors.beta * values[column] : scaled;
      }
      store_run(out.first, out.offset(matrix, row, 0), out.column_stride, columns, out.first.dtype,
                values);
    }
  }
}

}  // namespace

void multiply_long_cpu(const Product& product, Factors<double> factors, MultiplyPiece* multiply) {
  const std::int64_t each = smaller(product.m, kSide) * smaller(product.n, kSide);
  const std::int64_t matrices = smaller(product.batch, kSide * kSide / each);
  const Dims size{matrices * each};
  const Scratch scratch{Tensor::allocate(size, summed_in(product.out.first.dtype), Device::cpu()),
                        Tensor::allocate(size, DType::f64, Device::cpu())};
  for (std::int64_t matrix = 0; matrix < product.batch; matrix += matrices) {
    for (std::int64_t row = 0; row < product.m; row += kSide) {
      for (std::int64_t column = 0; column < product.n; column += kSide) {
        const Product block = product.part({matrix, matrices}, {row, kSide}, {column, kSide});
        add_up_pieces(block, scratch, multiply);
        store_totals(block, static_cast<const double*>(scratch.totals.data()), factors);
      }
    }
  }
}

}  // namespace ops::kernels
