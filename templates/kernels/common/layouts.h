#pragma once

#include <span>

#include "ops/runtime/tensor.h"

// PyTorch's rules for shapes and strides, each written once.
namespace ops::kernels {

/// Widens `shape` so that `other` broadcasts to it too. False when they conflict.
bool broadcast_into(Dims& shape, const Dims& other);

/// Whether `from` broadcasts to exactly `to`.
bool broadcasts_to(const Dims& from, const Dims& to);

/// The tensor's strides as seen from `shape`, which it broadcasts to: 0 where it repeats.
Dims broadcast_strides(const Tensor& tensor, const Dims& shape);

/// Whether two sets of strides agree on every axis longer than 1.
bool steps_alike(const Dims& shape, const Dims& a, const Dims& b);

/// The axes of `shape`, fastest first, by the operands' (broadcast) strides; earlier operands
/// decide first, and ties keep row-major order.
Dims order_axes(const Dims& shape, std::span<const Dims> strides);

/// Dense strides in which the axes vary in `order`, fastest first.
Dims strides_in_order(const Dims& shape, const Dims& order);

/// The strides of an elementwise result of `shape` over these inputs; null stands for a number.
Dims elementwise_strides(const Dims& shape, std::span<const Tensor* const> inputs);

/// Channels-last when the strides look like it, even with gaps; otherwise contiguous.
MemoryFormat suggest_memory_format(const Tensor& tensor);

/// The strides of a new tensor of `shape` in `format`; `preserve` follows `like`'s.
Dims strides_like(const Tensor& like, const Dims& shape, MemoryFormat format);

}  // namespace ops::kernels
