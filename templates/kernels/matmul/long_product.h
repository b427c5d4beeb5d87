#pragma once

#include "kernels/matmul/product.h"

namespace ops::kernels {

/// Sets `out` to `a b`.
using MultiplyPiece = void(const Product&);

/// A floating product on the CPU, whose loops add in one chain and lose digits when it is long.
/// Here each sum is cut into pieces of `max_cpu_terms`, which are added in f64.
void multiply_long_cpu(const Product& product, Factors<double> factors, MultiplyPiece* multiply);

}  // namespace ops::kernels
