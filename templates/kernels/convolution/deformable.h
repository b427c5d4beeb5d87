#pragma once

#include <cstdint>
#include <optional>

#include "kernels/common/operand.h"

namespace ops::kernels {

/// A floating convolution over two axes whose taps are moved by `offsets` and weighted by `mask`.
/// The channels of each of `offset_groups` move together.
void convolve_deformed(Output& out, const Operand& input, const Operand& offsets,
                       const Operand& weight, const std::optional<Tensor>& mask, const Dims& stride,
                       const Dims& padding, const Dims& dilation, std::int64_t offset_groups,
                       std::int64_t groups);

}  // namespace ops::kernels
