#pragma once

#include <vector>

#include "ops/runtime/by_name.h"

namespace ops::test {

/// For results named `values` and `indices`, as of sort, top-k and max: throws a Failure unless
/// each index leads to its value along `dim`. That holds whichever of equal elements is picked.
void check_selection(const Operator& op, const Keywords& arguments,
                     const std::vector<Tensor>& results);

}  // namespace ops::test
