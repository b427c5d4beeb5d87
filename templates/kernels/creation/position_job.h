#pragma once

#include <cstdint>

#include "kernels/common/functor.h"
#include "kernels/common/gpu_launch.h"
#include "kernels/common/iteration.h"

namespace ops::kernels {

/// A checked call of the position skeleton.
struct PositionJob {
  /// Over the output, then one operand whose offset is each coordinate.
  Iteration iteration;
  Elements output{};
  const Scalar* parameters = nullptr;
  GpuLaunch gpu;
};

/// Calls `body(T{})` with the type that `dtype` is computed in. A float could not tell the
/// positions past 2^24 apart, so all floating dtypes take double.
template <class Op, class Body>
void visit_position_type(DType dtype, const Body& body) {
  const bool is_whole = kIntegerComputed.contains(dtype) && Op::kDTypes.contains(DType::i64);
  visit_compute_type<Op>(is_whole ? DType::i64 : DType::f64, body);
}

template <class Op>
void position_cuda(const PositionJob& job);

}  // namespace ops::kernels
