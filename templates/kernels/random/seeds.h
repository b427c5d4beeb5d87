#pragma once

#include <cstdint>

#include "ops/runtime/tensor.h"

// For operators whose seeds come in tensors.
namespace ops::kernels {

void expect_integer_seeds(const Tensor& seeds);

/// For each of the integer seeds, a row of `length` f64 values in [0, 1) that depends on it alone.
Tensor uniform_from(const Tensor& seeds, std::int64_t length);

}  // namespace ops::kernels
