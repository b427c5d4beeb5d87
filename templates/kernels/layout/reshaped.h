#pragma once

#include <span>

#include "kernels/common/operand.h"
#include "kernels/layout/index.h"

// A skeleton may work in another shape than its result has, so that no kernel divides to get from
// one to the other. It writes to an output of its own, which is a view of the real one.
namespace ops::kernels {

/// The caller's `out`, which must have `shape`, as `working_shape`. Where there is no such view,
/// or no `out`, the skeleton is left to allocate.
Output reshaped_output(const Output& out, const Dims& shape, const Dims& working_shape);

/// Makes what a skeleton wrote to `working`, in row-major order, the result.
void deliver_reshaped(Output& out, const Dims& shape, const Output& working);

/// The shape of the result of a rule on each axis.
Dims ruled_shape(Dims shape, std::span<const RuledAxis> axes);

}  // namespace ops::kernels
