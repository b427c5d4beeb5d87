#pragma once

#include <cstdint>

#include "kernels/common/operand.h"

namespace ops::kernels {

/// Adds a last axis of `classes` zeros, with a one at each label. -1 asks for one more class than
/// the largest label, which is a host read.
void one_hot(Output& out, const Operand& labels, std::int64_t classes);

}  // namespace ops::kernels
