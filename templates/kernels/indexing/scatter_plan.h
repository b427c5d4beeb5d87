#pragma once

#include "kernels/indexing/scatter.h"
#include "kernels/indexing/scatter_job.h"

namespace ops::kernels {

/// Scatters in place, after all checks. The selection is not empty, and `values` is on the table's
/// device, which is not `meta`.
void run_scatter(const Tensor& table, const Selection& selection, const Tensor& values,
                 const Dims& value_strides, Combine combine, const ScatterRules& rules);

}  // namespace ops::kernels
