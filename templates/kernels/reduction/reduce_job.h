#pragma once

#include <cstddef>

#include "kernels/common/functor.h"
#include "kernels/common/gpu_launch.h"
#include "kernels/common/iteration.h"
#include "kernels/reduction/combine.h"

namespace ops::kernels {

class Scratch;

/// A checked reduction.
struct ReduceJob {
  /// Over the outputs' elements. Its operands are the inputs, then the outputs.
  Iteration kept;
  /// Over what one output combines. Its operands are the inputs, then the position among the
  /// reduced elements in row-major order, which stands still unless the reduction asks for it.
  Iteration reduced;
  int inputs = 0;
  /// Numbered as in `kept`.
  Elements operands[kMaxOperands];
  /// What each input's values are cast to on their way in.
  DType through[kMaxOperands];
  /// The dtype that the call works in.
  DType dtype = DType::f32;
  const Scalar* parameters = nullptr;
  GpuLaunch gpu;
  Scratch* scratch = nullptr;

  /// Room for partial results, which lasts until the next such request or the end of the call.
  void* allocate_partials(std::size_t bytes) const;
};

template <class Op>
void reduce_cuda(const ReduceJob& job);

}  // namespace ops::kernels
