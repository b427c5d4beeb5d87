#pragma once

#include "kernels/pointwise/map_job.h"
#include "kernels/random/draws.h"

namespace ops::kernels {

/// A checked random call.
struct RandomJob {
  /// Its iteration is in row-major order, and has one more operand than there are tensors: the
  /// position.
  MapJob map;
  Sequence sequence;
  const detail::GpuScope* scope = nullptr;

  int tensors() const { return map.iteration.operands - 1; }
  /// For one launch; null outside a graph capture.
  std::uint64_t* new_graph_counter() const;
};

/// A job's rows, each cut into the groups that it meets, in the order of the first output's
/// memory. Two operands follow the tensors: where the row starts in row-major order, and the
/// column at which the group would start if the row began with a whole one.
Iteration groups_of_rows(const RandomJob& job);

template <class Op>
void random_cuda(const RandomJob& job);

}  // namespace ops::kernels
