#pragma once

#include <cstdint>

#include "kernels/common/operand.h"

namespace ops::kernels {

struct ConcatenateRules {
  /// The list's name, for errors.
  const char* name;
  /// As the caller gave it.
  std::int64_t axis;
  /// Whether the inputs, all of one shape, are joined along an axis that they do not have yet.
  bool new_axis = false;
};

/// Joins any number of tensors, promoting their dtypes. Inputs of shape [0] are skipped.
void concatenate(Output& out, TensorList inputs, const ConcatenateRules& rules);

}  // namespace ops::kernels
