#include "kernels/common/lines.h"

#include "kernels/common/layouts.h"

namespace ops::kernels {

Lines::Lines(const Dims& shape, std::int64_t axis)
    : length(shape.empty() ? 1 : shape[axis]), shape_(shape), axis_(axis) {
  Dims others = shape;
  if (!others.empty()) others[axis] = 1;
  starts = Iteration(others);
}

void Lines::add_operand(const Tensor& tensor) {
  const Dims strides = broadcast_strides(tensor, shape_);
  steps[starts.operands] = strides.empty() ? 0 : strides[axis_];
  operands[starts.operands] = {static_cast<char*>(tensor.data()), tensor.dtype()};
  starts.add_operand(&strides);
}

}  // namespace ops::kernels
