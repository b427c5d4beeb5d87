#pragma once

#include <cstdint>
#include <optional>

#include "ops/runtime/tensor.h"

// The shape rules that specs' host expressions call.
namespace ops::kernels::host {

/// Each axis in [0, rank), counting from the end when negative. Throws when one repeats.
Dims wrap_axes(const Dims& axes, std::int64_t rank);

/// `shape` with its -1, if it has one, replaced so that it holds `numel` elements.
Dims infer_shape(const Dims& shape, std::int64_t numel);

/// The strides that show the tensor's elements in row-major order as `shape`, if there are any.
std::optional<Dims> view_strides(const Tensor& tensor, const Dims& shape);

}  // namespace ops::kernels::host
