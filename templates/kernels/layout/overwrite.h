#pragma once

#include <functional>

#include "kernels/common/operand.h"

namespace ops::kernels {

/// Gives a view of part of its argument.
using Region = std::function<Tensor(const Tensor&)>;

/// A copy of `whole`, with its strides, in which the region holds `part`, cast as needed.
void overwrite(Output& out, const Operand& whole, const Region& region, const Operand& part);

}  // namespace ops::kernels
