#pragma once

#include <cstdint>

#include "ops/runtime/tensor.h"

// The host functions that work on several axes at once. They throw for wrong arguments.
namespace ops::kernels::host {

/// A view of `starts[k]:ends[k]:steps[k]` along each `axes[k]` in turn, as Python slices a list.
/// Strides are never negative, so along the `backward_axes` its elements come in reverse.
Tensor sliced(const Tensor& tensor, const Dims& axes, const Dims& starts, const Dims& ends,
              const Dims& steps);

/// The axes, in [0, rank), whose order such slices reverse.
Dims backward_axes(const Dims& axes, const Dims& steps, std::int64_t rank);

/// `item` inserted at each position in turn. A negative one counts from the end, so -1 appends.
Dims inserted_each(Dims list, const Dims& positions, std::int64_t item);

/// The list is not empty.
std::int64_t largest(const Dims& list);

}  // namespace ops::kernels::host
