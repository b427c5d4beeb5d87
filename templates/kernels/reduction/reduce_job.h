#pragma once

#include <cstddef>

#include "kernels/common/functor.h"
#include "kernels/common/gpu_launch.h"
#include "kernels/common/iteration.h"
#include "kernels/reduction/combine.h"

namespace ops::kernels {

class PartialsMemory;

/// A checked reduction.
struct ReduceJob {
  /// Over the outputs' elements. Its operands are the inputs, then the outputs.
  Iteration kept;
  /// Over what one output combines. Its operands are the inputs, then the position among the
  /// reduced elements in row-major order, which stands still unless the reduction asks for it.
  Iteration reduced;
  /// How often each of those elements counts: axes along which no input moves are not walked.
  std::int64_t repeats = 1;
  int inputs = 0;
  /// Numbered as in `kept`.
  Elements operands[kMaxOperands];
  /// What each input's values are cast to on their way in.
  DType through[kMaxOperands];
  /// The dtype that the call works in.
  DType dtype = DType::f32;
  const Scalar* parameters = nullptr;
  GpuLaunch gpu;
  PartialsMemory* scratch = nullptr;

  std::int64_t count() const { return reduced.numel() * repeats; }

  /// Room for partial results, which lasts until the next such request or the end of the call.
  void* allocate_partials(std::size_t bytes) const;
};

/// The state of `repeats` copies of the elements behind `state`.
template <class Combine>
OPS_HD typename Combine::State repeat(const typename Combine::State& state, std::int64_t repeats) {
  if (repeats == 1) [[likely]]
    return state;
  auto total = Combine::identity();
  OPS_NO_UNROLL
  for (auto doubled = state; repeats != 0; repeats /= 2) {
    if (repeats % 2 != 0) total = Combine::merge(total, doubled);
    doubled = Combine::merge(doubled, doubled);
  }
  return total;
}

template <class Op>
void reduce_cuda(const ReduceJob& job);

}  // namespace ops::kernels
