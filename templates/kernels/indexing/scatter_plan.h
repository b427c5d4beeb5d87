#pragma once

#include "kernels/indexing/scatter.h"
#include "kernels/indexing/scatter_job.h"

namespace ops::kernels {

/// The dtype of a complex number's two parts, which add up separately; any other dtype itself.
constexpr DType part_of(DType dtype) {
  if (dtype == DType::c32) return DType::f16;
  if (dtype == DType::c64) return DType::f32;
  return dtype == DType::c128 ? DType::f64 : dtype;
}

/// Scatters in place, after all checks. The selection is not empty, and `values` is on the table's
/// device, which is not `meta`.
void run_scatter(const Tensor& table, const IndexSelection& selection, const Tensor& values,
                 const Dims& value_strides, Combine combine, const ScatterRules& rules);

}  // namespace ops::kernels
