#pragma once

#include <cstdint>
#include <optional>

#include "kernels/common/operand.h"

// The sort skeleton. It is always stable, NaN is greatest, and -0.0 equals 0.0.
namespace ops::kernels {

struct SortRules {
  /// As the caller gave it: it may be negative, and is checked here.
  std::int64_t axis = -1;
  bool descending = false;
  /// Keeps only so many of the first along the axis, which makes it a top-k.
  std::optional<std::int64_t> count = std::nullopt;
};

/// Checks, allocates the outputs that were not given, and sorts. `values` may be the source itself.
void sort(Output& values, Output& indices, const Operand& source, const SortRules& rules);

}  // namespace ops::kernels
