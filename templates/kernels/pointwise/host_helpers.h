#pragma once

#include "kernels/common/operand.h"

// What the generated host code of pointwise operators calls, apart from `map`.
namespace ops::kernels {

/// No element of a real dtype is below or above these. They are infinite for a floating one.
Scalar lowest(DType dtype);
Scalar highest(DType dtype);

/// Whether it converts without overflow. A value that only the GPU holds is taken on trust.
bool fits(const Operand& operand, DType dtype);

/// What to multiply by instead of dividing, or 0 where that could show: the quotient must be of a
/// half type, and the divisor one number on the host, with an inverse in f32's normal range.
double divisor_inverse(const Operand& dividend, const Operand& divisor);

/// The shape that both broadcast to. Throws where there is none.
Dims broadcast_shape(const Dims& first, const Dims& second);

/// A tensor in a GPU's memory is cast, so that it suits the tuned kernels; any other stays.
Tensor cast_on_device(const Tensor& tensor, DType dtype);

/// Unless the caller gave it, makes `out` contiguous, in the shape that the inputs broadcast to.
void allocate_contiguous(Output& out, Operands inputs, DType dtype);

}  // namespace ops::kernels
