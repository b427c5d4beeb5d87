#pragma once

#include <cstdint>

#include "ops/runtime/dims.h"
#include "ops/runtime/options.h"

// Facts about shapes and strides that need no tensor.
namespace ops::detail {

/// Throws for a negative size, too many dimensions, or a count past 2^63.
std::int64_t checked_numel(const Dims& shape);

/// How many elements lie from the first to the last, both included; 0 for an empty shape.
std::int64_t extent(const Dims& shape, const Dims& strides);

/// PyTorch's strides for a new tensor. Throws for `preserve`, or a format of another rank.
Dims dense_strides(const Dims& shape, MemoryFormat format = MemoryFormat::contiguous);

/// Whether the elements fill their extent exactly once, in any order of the axes.
bool is_dense(const Dims& shape, const Dims& strides);

/// `axis` in [0, rank), counting from the end when negative. A 0-dim tensor takes 0 and -1.
std::int64_t wrap_axis(std::int64_t axis, std::int64_t rank, const char* argument = "dim");

}  // namespace ops::detail
