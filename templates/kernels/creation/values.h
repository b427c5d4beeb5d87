#pragma once

#include <vector>

#include "ops/runtime/tensor.h"

// The host functions that turn plain numbers into elements.
namespace ops::kernels::host {

/// The value that an element of `dtype` would hold after a cast, without a range check.
Scalar cast_number(const Scalar& value, DType dtype);

/// A contiguous tensor of these values, cast in that way. There is one for each element.
Tensor from_values(const std::vector<Scalar>& values, const Dims& shape, DType dtype,
                   Device device);
Tensor from_values(const Dims& values, const Dims& shape, DType dtype, Device device);

}  // namespace ops::kernels::host
