#pragma once

#include <cstdint>

#include "ops/runtime/tensor.h"

// For operators whose seeds come in tensors.
namespace ops::kernels {

/// The first element of an integer tensor. A host read; 0 on `meta`.
std::int64_t seed_in(const Tensor& seeds);

/// For each of the integer seeds, a row of `length` f64 values in [0, 1) that depends on it alone.
Tensor uniform_from(const Tensor& seeds, std::int64_t length);

}  // namespace ops::kernels
