#pragma once

#include "kernels/common/operand.h"

namespace ops::kernels {

/// Cuts the rows of `left` into groups of `rows`, and multiplies each by its own matrix of `right`.
/// With `transposes_left`, `right` is one matrix that is cut alike, and the result has a matrix for
/// each group.
void multiply_groups(Output& out, const Operand& left, const Operand& right, const Dims& rows,
                     bool transposes_left, bool transposes_right);

}  // namespace ops::kernels
