#pragma once

#include "ops/runtime/tensor.h"

// Exact answers to whether elements share memory. Strides so tangled that a bounded search cannot
// tell count as overlapping.
namespace ops::kernels {

/// Whether any byte belongs to an element of each. Interleaved views do not overlap.
bool overlaps(const Tensor& a, const Tensor& b);

/// Whether two of the tensor's elements have one address.
bool overlaps_itself(const Tensor& tensor);

/// Whether each element of `out` lies exactly on the element of `input` that broadcasts to it.
bool is_same_view(const Tensor& out, const Tensor& input);

}  // namespace ops::kernels
