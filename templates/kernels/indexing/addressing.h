#pragma once

#include <cstdint>
#include <vector>

#include "kernels/common/iteration.h"
#include "kernels/indexing/gather_job.h"
#include "kernels/indexing/selection.h"

namespace ops::kernels {

/// A selection that is not empty, laid over one table for the kernels.
struct Addressing {
  /// Over the selection: the two tensors that data moves between, then each lookup's indices.
  Iteration iteration;
  int lookup_count = 0;
  /// Their strides count the table's elements.
  Lookup lookups[kMaxLookups]{};
  /// Holds indices that were merged because a kernel takes no more.
  Tensor merged;
};

/// `to` and `from` are the strides of the two tensors, one of which is `table`.
Addressing address(const IndexSelection& selection, const Tensor& table, const Dims& to,
                   const Dims& from);

void run_gather(const GatherJob& job, Device device);

}  // namespace ops::kernels
