#pragma once

#include <bit>
#include <cstdint>
#include <optional>

#include "file.h"
#include "ops/runtime/tensor.h"

// Moves a tensor's elements to and from a file, a few megabytes at a time.
namespace ops::detail {

static_assert(std::endian::native == std::endian::little, "files are written little-endian");

/// Nothing when the size overflows 63 bits. As in a tensor, a zero excuses no other size.
std::optional<std::uint64_t> bytes_of(const Dims& shape, int element_bits);

/// Fills the whole storage of a new tensor from `offset` on. For a GPU it waits for the stream.
void read_elements(const InputFile& file, std::uint64_t offset, const Tensor& tensor,
                   std::endian order = std::endian::little);

/// Appends the elements in row-major order. A host read.
void write_elements(OutputFile& file, const Tensor& tensor);

}  // namespace ops::detail
