#pragma once

#include <cstdint>

#include "ops/runtime/tensor.h"

namespace ops::kernels {

/// How often each integer of [low, high) occurs in `values`, an i32 or i64 tensor, as an i64
/// vector. Other values are left out.
Tensor tally(const Tensor& values, std::int64_t low, std::int64_t high);

}  // namespace ops::kernels
