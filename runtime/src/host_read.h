#pragma once

#include "ops/runtime/tensor.h"

namespace ops::detail {

/// Writes, in row-major order and as `dtype`, the elements that `shape` and `strides` reach from
/// the tensor's first. They lie inside the tensor, and there is at least one. Needs no kernel.
void read_elements(const Tensor& tensor, const Dims& shape, const Dims& strides, void* destination,
                   DType dtype);

}  // namespace ops::detail
