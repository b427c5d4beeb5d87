#include "tests/harness/selection.h"

#include <algorithm>
#include <set>
#include <string>
#include <string_view>

#include "tests/harness/call.h"
#include "tests/harness/compare.h"
#include "tests/harness/failure.h"
#include "tests/harness/memory.h"

namespace ops::test {
namespace {

bool selects(const Operator& op) {
  return op.results.size() == 2 && std::string_view(op.results[0].name) == "values" &&
         std::string_view(op.results[1].name) == "indices";
}

std::int64_t axis_of(const Keywords& arguments, std::int64_t rank) {
  const auto dim = std::ranges::find(arguments, "dim", &Keywords::value_type::first);
  const auto axis = dim == arguments.end() ? -1 : std::get<Scalar>(dim->second).to<std::int64_t>();
  return axis < 0 ? axis + rank : axis;
}

bool is_flattened(const Keywords& arguments) {
  const auto flatten = std::ranges::find(arguments, "flatten", &Keywords::value_type::first);
  return flatten != arguments.end() && std::get<Scalar>(flatten->second).to<bool>();
}

}  // namespace

void check_selection(const Operator& op, const Keywords& arguments,
                     const std::vector<Tensor>& results) {
  if (!selects(op)) return;
  const Tensor self = tensors_in(arguments).at(0);
  if (self.rank() == 0 || self.numel() == 0) return;
  const bool is_one_line = is_flattened(arguments);
  const std::int64_t axis = is_one_line ? self.rank() - 1 : axis_of(arguments, self.rank());
  const std::int64_t length = is_one_line ? self.numel() : self.size(axis);
  std::int64_t inner = 1;
  for (std::int64_t later = axis + 1; later < self.rank(); ++later) inner *= self.size(later);

  const std::vector<Scalar> sources = elements(self);
  const std::vector<Scalar> indices = elements(results.at(1));
  const std::int64_t picked_per_line = std::ssize(indices) * length / self.numel();
  const bool may_repeat = std::string_view(op.family) == "scan";
  std::set<std::int64_t> picked;
  Expected expected;
  for (std::int64_t position = 0; position < std::ssize(indices); ++position) {
    const auto index = indices[position].to<std::int64_t>();
    const std::int64_t outer = position / (picked_per_line * inner);
    const std::int64_t source = (outer * length + index) * inner + position % inner;
    if (index < 0 || index >= length || !(picked.insert(source).second || may_repeat)) {
      throw Failure("index " + std::to_string(index) + " is out of range or repeated");
    }
    expected.values.push_back(sources[source]);
  }
  within("values against self at indices", [&] { expect_match(results[0], expected, {}); });
}

}  // namespace ops::test
