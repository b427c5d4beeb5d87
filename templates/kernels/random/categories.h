#pragma once

#include "ops/runtime/tensor.h"

// The steps of drawing from weighted categories that are not operators of their own.
namespace ops::kernels {

/// Each weight over the largest of its row, as f64. A weight that is negative or not finite, or a
/// row of zeros, is a fault.
Tensor relative_weights(const Tensor& weights, const Tensor& largest);

/// For each of a row's fractions in [0, 1), the category in which that part of the row's total
/// falls. `running` holds running totals, as i64; both have the same rows.
Tensor pick_categories(const Tensor& running, const Tensor& fractions);

}  // namespace ops::kernels
