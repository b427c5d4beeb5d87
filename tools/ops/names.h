#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace ops::command {

/// Whether `wanted` is `name`, or a part of it: `aten.mean.dim` is also `aten.mean`, `mean.dim`
/// and `mean`.
bool is_named(std::string_view name, std::string_view wanted);

/// "; did you mean a or b?" for the candidates nearest to `wrong`; empty when none is near.
std::string suggest(std::string_view wrong, const std::vector<std::string>& candidates);

}  // namespace ops::command
