// Apart from by_name_call.cpp, because only this needs the generated table of all operators.
#include <algorithm>

#include "ops/runtime/by_name.h"

namespace ops {

const Operator* find_operator(std::string_view name) {
  const auto all = operators();
  const auto name_of = [](const Operator* op) { return std::string_view(op->name); };
  const auto found = std::ranges::lower_bound(all, name, {}, name_of);
  return found != all.end() && name_of(*found) == name ? *found : nullptr;
}

}  // namespace ops
