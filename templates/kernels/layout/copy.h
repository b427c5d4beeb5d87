#pragma once

#include <optional>

#include "kernels/common/operand.h"

// Copies of every kind: strided, transposing, casting, and between devices.
namespace ops::kernels {

/// Writes `source` (a tensor or a number), broadcast and cast, into `destination`, which was given.
void copy(const Output& destination, const Operand& source, bool non_blocking = false);

/// Sets every element of `destination` to a number that fits its dtype, or to a 0-dim tensor.
/// Unlike a copy, it takes a destination whose elements repeat.
void fill(const Output& destination, const Operand& value);

/// A copy of `source`. What `options` leaves out is the source's; no format means `preserve`.
void duplicate(Output& out, const Operand& source, const TensorOptions& options = {},
               std::optional<MemoryFormat> format = std::nullopt, bool non_blocking = false);

/// A new contiguous tensor of this dtype.
Tensor packed_copy(const Tensor& tensor, DType dtype);

/// The tensor itself when it is contiguous and has this dtype, or else a copy that is.
Tensor packed(const Tensor& tensor, DType dtype);

}  // namespace ops::kernels
