#pragma once

#include <string_view>

#include "tools/ops/literal.h"

namespace ops::command {

/// `aten.index_add_.default` gives `index_add`.
std::string_view stem_of(std::string_view op);

/// Rows record no values, so this says which ones the positional tensors of an aten call may hold.
/// An argument of an unexpected type is left for the operator to refuse.
void constrain_contents(std::string_view op, Call& call);

}  // namespace ops::command
