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

template <class Op>
void random_cuda(const RandomJob& job);

}  // namespace ops::kernels
