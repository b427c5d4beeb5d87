#pragma once

#include "kernels/common/operand.h"

// Factorizations of the matrices in a tensor's last two axes, in f32, f64, c64 or c128. The specs
// check the shapes. A result that was not asked for has the shape [0].
namespace ops::kernels {

/// `info` is 0, or the order of the first leading minor that is not positive.
void factor_cholesky(Output& factor, Output& info, const Operand& matrices, bool upper,
                     bool check_errors);

/// `pivots` are LAPACK's swaps, from 1. `info` is 0, or the place of the first pivot that is zero.
void factor_lu(Output& factors, Output& pivots, Output& info, const Operand& matrices,
               bool swaps_rows, bool check_errors);

/// With `complete`, `q` is square.
void factor_qr(Output& q, Output& r, const Operand& matrices, bool complete, bool wants_q);

// These iterate. They throw for a matrix that is not finite, or on which they do not converge.

void decompose_hermitian(Output& values, Output& vectors, const Operand& matrices, bool upper,
                         bool wants_vectors);

void decompose_general(Output& values, Output& vectors, const Operand& matrices);
void general_eigenvalues(Output& values, const Operand& matrices);

/// With `full`, `u` and `vh` are square.
void decompose_singular(Output& u, Output& values, Output& vh, const Operand& matrices, bool full,
                        bool wants_vectors, bool may_use_jacobi);

}  // namespace ops::kernels
