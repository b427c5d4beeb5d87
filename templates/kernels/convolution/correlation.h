#pragma once

#include <cstdint>

#include "kernels/common/operand.h"

namespace ops::kernels {

/// FlowNet's cost volume of two floating batches [N, C, H, W]: a channel for each displacement.
/// Patches are `stride` apart, and displacements `step`.
void correlate(Output& out, const Operand& first, const Operand& second, std::int64_t padding,
               std::int64_t patch, std::int64_t max_displacement, std::int64_t stride,
               std::int64_t step);

}  // namespace ops::kernels
