#pragma once

#include <cstdint>

#include "kernels/common/iteration.h"
#include "ops/runtime/tensor.h"

namespace ops::kernels {

/// Tensors seen as lines along one axis. A 0-dim tensor is one line of one element.
struct Lines {
  /// Over the other axes: where each line starts.
  Iteration starts;
  std::int64_t length;
  /// From one element of a line to the next.
  PerOperand steps{};
  Elements operands[kMaxOperands]{};

  /// `axis` is not negative.
  Lines(const Dims& shape, std::int64_t axis);

  /// The tensor broadcasts to the shape, but its lines may be shorter.
  void add_operand(const Tensor& tensor);

 private:
  Dims shape_;
  std::int64_t axis_;
};

}  // namespace ops::kernels
