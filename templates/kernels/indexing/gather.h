#pragma once

#include "kernels/indexing/selection.h"

namespace ops::kernels {

/// Copies the picked elements of `table` into a tensor of the selection's shape.
void gather(Output& out, const Operand& table, const Picks& picks);

}  // namespace ops::kernels
