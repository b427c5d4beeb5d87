#pragma once

#include "ops/runtime/tensor.h"

namespace ops::kernels {

/// Copies within one device, after all checks: `source` broadcasts to `destination`, which is
/// neither empty nor on `meta`, and the dtypes may differ.
void copy_on_device(const Tensor& destination, const Tensor& source);

}  // namespace ops::kernels
