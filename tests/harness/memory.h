#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

#include "ops/runtime/allocator.h"
#include "ops/runtime/tensor.h"

// Building and reading tensors without the kernels that are under test. Elements are in row-major
// order, and tensors are on the CPU unless a device is given.
namespace ops::test {

/// Ways to lay the same values out in memory.
enum class Layout : std::uint8_t { misaligned, sliced, strided, transposed, channels_last };

const char* to_string(Layout layout);

/// A tensor whose storage, gaps and a margin at its end included, holds a conspicuous pattern.
Tensor poisoned(DType dtype, const Dims& shape);
Tensor poisoned(DType dtype, const Dims& shape, const Dims& strides, std::int64_t offset);
Tensor poisoned(DType dtype, const Dims& shape, Layout layout);

/// Wraps the current allocator, so that an element which a kernel skips cannot be right by luck.
std::shared_ptr<Allocator> poisoning_allocator(DeviceType type);

std::vector<Scalar> elements(const Tensor& tensor);
/// Converts `values` to the tensor's dtype, and returns the tensor.
Tensor assign(Tensor tensor, const std::vector<Scalar>& values);

/// The same view of a copy of the whole storage.
Tensor copy_storage(const Tensor& tensor, Device device);

/// A copy of a `poisoned` tensor whose storage ends with its last element.
Tensor without_margin(const Tensor& tensor);

/// Whether two copies of a tensor differ anywhere in their storage.
bool storage_differs(const Tensor& before, const Tensor& after);
/// The same, leaving out the tensor's own elements.
bool surroundings_differ(const Tensor& before, const Tensor& after);

}  // namespace ops::test
