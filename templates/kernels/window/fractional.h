#pragma once

#include "kernels/common/operand.h"

namespace ops::kernels {

/// The largest element of each of `size` windows over [N, C, ...], and its i32 position in its
/// plane. `u`, from 0 to 1, shifts the windows. Along an axis whose `kernel` is 0 they do not
/// overlap.
void fractional_max_pool(Output& values, Output& indices, const Operand& input, const Dims& size,
                         const Dims& kernel, double u);

}  // namespace ops::kernels
