#pragma once

#include <cstdint>
#include <string_view>

#include "kernels/common/operand.h"

// Solutions and products, of the matrices in tensors' last two axes. The specs check the shapes and
// the dtypes. `form` is BLAS's: N for the matrix, T for its transpose and C for its adjoint. The
// batch of a system broadcasts to that of its right-hand sides `b`.
namespace ops::kernels {

/// The gap between 1 and the next number, for the family's dtypes.
constexpr double epsilon_of(DType dtype) {
  return dtype == DType::f64 || dtype == DType::c128 ? 0x1p-52 : 0x1p-23;
}

/// Solves `a x = b`, or without `left` `x a = b`, reading one triangle of `a`.
Tensor triangular_solution(const Tensor& a, const Tensor& b, bool upper, bool unit_diagonal,
                           std::string_view form, bool left);

/// Solves `a x = b` from a Cholesky factor of `a`.
Tensor cholesky_solution(const Tensor& factor, const Tensor& b, bool upper);

/// As `triangular_solution`, from an LU factorization.
Tensor lu_solution(const Tensor& factors, const Tensor& pivots, const Tensor& b,
                   std::string_view form, bool left);

Tensor lu_inverse(const Tensor& factors, const Tensor& pivots);

/// The `P` of `P L U`, in the dtype of `factors`, which may be any.
Tensor lu_permutation(const Tensor& factors, const Tensor& pivots);

/// Overwrites the diagonals of `matrices`, which are new, and returns them.
Tensor with_unit_diagonal(const Tensor& matrices);

/// The least-squares solution for a tall `a`, or the shortest one for a wide `a`, by QR. The
/// batches are the same. Throws for a matrix whose rank is plainly not full.
Tensor full_rank_solution(const Tensor& a, const Tensor& b);

Tensor lu_determinant(const Tensor& factors, const Tensor& pivots);
void lu_log_determinant(Output& sign, Output& logarithm, const Operand& factors,
                        const Operand& pivots);

/// The conjugate transpose, which for real matrices is a view.
Tensor adjoint(const Tensor& matrices);

/// With the last two axes in column-major order. A vector stays as it is.
Tensor by_columns(const Tensor& tensor);

/// A real view whose new last axis has each element's one or two parts.
Tensor as_parts(const Tensor& tensor);

/// Of matrices with one batch. Unlike `matmul`, it takes complex ones.
Tensor matrix_product(const Tensor& left, const Tensor& right);

/// To the magnitude of `exponent`.
Tensor repeated_product(const Tensor& matrices, std::int64_t exponent);

/// Of tensors with one shape, whose `axis` has size 3.
Tensor cross_product(const Tensor& a, const Tensor& b, std::int64_t axis);

}  // namespace ops::kernels
