#pragma once

#include <cstdint>
#include <vector>

#include "kernels/common/operand.h"

namespace ops::kernels {

/// Resizes two axes of a floating tensor, from `first_axis` on, to the positive `size`, averaging
/// over all that a result covers. `factors`, if there are any, stand for the ratios of the sizes.
void resize_antialiased(Output& out, const Operand& input, std::int64_t first_axis,
                        const Dims& size, const std::vector<double>& factors, bool is_cubic,
                        bool align_corners);

}  // namespace ops::kernels
