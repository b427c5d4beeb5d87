#pragma once

#include "kernels/common/operand.h"

namespace ops::kernels {

/// The product of two or more matrices, in the order that takes the fewest multiplications. The
/// first may be a row and the last a column, given as vectors; the result then lacks that axis.
void multiply_chain(Output& out, TensorList factors);

}  // namespace ops::kernels
