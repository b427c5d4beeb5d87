#pragma once

#include <optional>
#include <vector>

#include "kernels/common/operand.h"

// Conversions between the forms that a tensor argument takes in generated code.
namespace ops::kernels::host {

inline void expect_defined(const char* name, const std::optional<Tensor>& tensor) {
  if (tensor) kernels::expect_defined(name, *tensor);
}

/// None becomes the number `false`, which changes no result's dtype, shape or device.
inline Operand operand_or_false(const char* name, const std::optional<Tensor>& tensor) {
  static const Scalar absent = false;
  return tensor ? Operand(name, *tensor) : Operand(name, absent);
}

inline std::vector<std::optional<Tensor>> as_optionals(TensorList tensors) {
  return {tensors.begin(), tensors.end()};
}

inline std::vector<Tensor> as_vector(TensorList tensors) {
  return {tensors.begin(), tensors.end()};
}

inline std::vector<Tensor> as_vector(std::vector<Tensor> tensors) { return tensors; }

}  // namespace ops::kernels::host
