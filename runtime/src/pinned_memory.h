#pragma once

#include <cstddef>
#include <memory>

// Page-locked host memory. It is cached, because cudaFreeHost waits for the GPU.
namespace ops::detail {

/// Throws without a GPU, or when memory is exhausted.
std::shared_ptr<void> allocate_pinned(std::size_t bytes);

/// The block from `allocate_pinned` that `data` points into, or null.
std::shared_ptr<void> find_pinned(const void* data);

void release_cached_pinned_memory();

}  // namespace ops::detail
