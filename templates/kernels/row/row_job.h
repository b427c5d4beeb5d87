#pragma once

#include <cstddef>
#include <cstdint>

#include "kernels/common/gpu_launch.h"
#include "kernels/common/iteration.h"
#include "kernels/row/program.h"

namespace ops::kernels {

class PartialsMemory;

/// The most axes that a row can have on a GPU, after merging.
inline constexpr int kMaxRowRank = 16;

/// A checked row program.
struct RowJob {
  RowForm form;
  /// Over the rows, for all operands.
  Iteration kept;
  /// Over one row, for the inputs and outputs, and then for the position in row-major order, which
  /// stands still unless the program asks for it.
  Iteration reduced;
  /// Null data is a constant input, or an output that nobody wants.
  Elements operands[kMaxOperands];
  double constants[kMaxOperands] = {};
  /// Bit `i` says that input `i` is a mask.
  std::uint32_t masks = 0;
  /// f32 or f64.
  DType arithmetic = DType::f32;
  const Scalar* parameters = nullptr;
  /// Whether the kernel just before is of the same call, and touches nothing that this one writes.
  bool may_overlap = false;
  GpuLaunch gpu;
  PartialsMemory* scratch = nullptr;

  bool is_mask(int operand) const { return ((masks >> operand) & 1U) != 0; }

  /// Room for partial totals, which lasts until the next such request or the end of the call.
  void* allocate_partials(std::size_t bytes) const;
};

template <class Op>
void row_cuda(const RowJob& job);

}  // namespace ops::kernels
