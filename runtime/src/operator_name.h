#pragma once

namespace ops::detail {

/// The name that this thread's outermost `OperatorScope` gave, or null.
const char* current_operator_name();

}  // namespace ops::detail
