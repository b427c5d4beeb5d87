#pragma once

#include "kernels/common/operand.h"

namespace ops::kernels {

/// Where each of the values would go in a sorted vector, or in its own line along the last axis:
/// before its equals or after them, and last for NaN. The result is i32 or i64, as `dtype` says.
void search_sorted(Output& out, const Operand& sequence, const Operand& values, bool after_equals,
                   DType dtype);

/// The i64 indices that sort a matrix's rows by their first elements, then by their second, and so
/// on. It is stable.
Tensor order_of_rows(const Tensor& matrix);

}  // namespace ops::kernels
