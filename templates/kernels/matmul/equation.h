#pragma once

#include <string_view>
#include <vector>

#include "ops/runtime/tensor.h"

namespace ops::kernels {

/// An equation in Einstein's notation, with its labels numbered from 0. Each axis that an ellipsis
/// stands for has a label too.
struct Equation {
  /// The label of each axis of each operand.
  std::vector<Dims> operands;
  Dims result;
  /// By label. An operand's axis has this size, or 1.
  Dims sizes;
};

/// Throws unless the text is an equation that fits these tensors.
Equation read_equation(std::string_view text, TensorList tensors);

}  // namespace ops::kernels
