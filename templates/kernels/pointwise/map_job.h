#pragma once

#include "kernels/common/functor.h"
#include "kernels/common/gpu_launch.h"
#include "kernels/common/iteration.h"

namespace ops::kernels {

/// A checked pointwise call. Operands are numbered outputs first, then inputs.
struct MapJob {
  Iteration iteration;
  int outputs = 0;
  /// An input with null data is a constant.
  Elements operands[kMaxOperands];
  /// What each operand's values are cast to on their way in or out.
  DType through[kMaxOperands];
  /// The dtype that the call works in.
  DType dtype = DType::f32;
  /// Indexed by operand; only constants' entries are set.
  SmallVector<Scalar, 4> constants;
  const Scalar* parameters = nullptr;
  GpuLaunch gpu;

  bool is_constant(int operand) const { return operands[operand].data == nullptr; }
};

template <class Op>
void map_cuda(const MapJob& job);

}  // namespace ops::kernels
