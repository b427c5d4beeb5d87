#pragma once

#include <string>

#include "ops/runtime/tensor.h"

namespace ops {

/// Reads NumPy's format. An array in Fortran order keeps its strides. On `meta` it gives the dtype
/// and shape, and reads no elements. A load to a GPU waits for the current stream.
Tensor load_npy(const std::string& path, Device device = Device::cpu());

/// Takes any strides and device. When it throws, a file that was at `path` is as it was.
void save_npy(const std::string& path, const Tensor& tensor);

}  // namespace ops
