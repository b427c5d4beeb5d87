#pragma once

#include <optional>

#include "kernels/matmul/blas_call.h"
#include "kernels/matmul/product.h"

namespace ops::kernels {

/// The matrices as a BLAS library takes them, if it can.
std::optional<BlasMatrices> as_blas(const Matrices& matrices, std::int64_t rows,
                                    std::int64_t columns);

/// The largest power of two, up to 16 bytes, at which every row starts.
int row_alignment(const BlasMatrices& matrices, DType dtype);

/// Whether the matrices are stored by columns, or if a library cannot take them, are copied so.
bool is_column_major(const Matrices& matrices, std::int64_t rows, std::int64_t columns);

/// Whether all rows of a half product's factors and result are whole, aligned vectors.
bool is_aligned_product(const Product& product);

/// Which operands go through a temporary whose rows start at multiples of 16 bytes.
struct Staging {
  bool a, b, out;
  /// The sizes that the library is given. An operand with a padded one is staged.
  std::int64_t m, n, k;
};

/// Those that a library cannot address, and with `may_pad` those that are worth padding for a GPU.
Staging plan_staging(const Product& product, bool may_pad);

/// Whether a GPU should first copy a batch of `a` from misaligned columns into rows. That aligns it
/// without padding the result, and with a shared `b` makes it one matrix.
bool pays_to_stack_rows(const Product& product);

}  // namespace ops::kernels
