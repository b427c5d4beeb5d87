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
  const std::int64_t own_axis = axis_ + tensor.rank() - std::ssize(shape_);
  const bool moves = tensor.rank() > 0 && own_axis >= 0 && tensor.shape()[own_axis] > 1;
  steps[starts.operands] = moves ? tensor.strides()[own_axis] : 0;
  const Dims strides = broadcast_strides(tensor, shape_);
  operands[starts.operands] = {static_cast<char*>(tensor.data()), tensor.dtype()};
  starts.add_operand(&strides);
}

}  // namespace ops::kernels
