#pragma once

#include <cstdint>

#include "ops/runtime/tensor.h"

// The shape rules of padded images and their sliding windows. They throw for wrong arguments.
namespace ops::kernels::host {

/// The shape of an image [N,] C, then `axes` more, after padding those. `padding` holds the amounts
/// before and after the last axis, then those of the axis before it, and so on.
Dims padded_shape(const Tensor& image, const Dims& padding, std::int64_t axes);

/// How many windows fit along the height and the width of an image; at least one each.
Dims window_counts(const Dims& sizes, const Dims& kernel, const Dims& dilation, const Dims& padding,
                   const Dims& stride);

/// The same by Paddle's rule. `paddings` are top, left, bottom and right, and may be negative. A
/// first window that sticks out by less than a stride counts.
Dims phi_window_counts(const Dims& sizes, const Dims& kernel, const Dims& dilation,
                       const Dims& paddings, const Dims& stride);

}  // namespace ops::kernels::host
