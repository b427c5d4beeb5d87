#pragma once

#include <functional>
#include <string_view>

#include "kernels/common/operand.h"

namespace ops::kernels {

struct Summation {
  Tensor terms;
  Dims axes;
};

struct FactorPair {
  Tensor left;
  Tensor right;
};

/// The steps that are no matrix products. They keep their tensors' dtype, and a sum keeps its axes.
struct EinsumSteps {
  std::function<Tensor(const Summation&)> sum;
  std::function<Tensor(const FactorPair&)> multiply;
};

/// Sums products of the tensors' elements, as an equation in Einstein's notation says. The result
/// is dense, with its axes in the order in which the last step gives them.
void einsum(Output& out, TensorList tensors, std::string_view equation, const EinsumSteps& steps);

}  // namespace ops::kernels
