#include "kernels/matmul/equation.h"

#include <algorithm>
#include <optional>
#include <string>

#include "kernels/common/host_lists.h"
#include "ops/runtime/detail/fail.h"

namespace ops::kernels {
namespace {

using detail::fail;

constexpr std::string_view kEllipsis = "...";
constexpr std::string_view kArrow = "->";

bool is_letter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }

/// The letters around an ellipsis, if there is one.
struct Term {
  std::string_view before;
  std::optional<std::string_view> after;

  explicit Term(std::string_view text) : before(text.substr(0, text.find(kEllipsis))) {
    if (before.size() < text.size()) after = text.substr(before.size() + kEllipsis.size());
    if (!std::ranges::all_of(before, is_letter) ||
        !std::ranges::all_of(after.value_or(""), is_letter)) {
      fail("'", text, "' in the equation must be letters, with at most one ellipsis");
    }
  }

  std::int64_t letters() const { return std::ssize(before) + std::ssize(after.value_or("")); }

  /// A letter's name is its code. The ellipsis' axes have the names below 0, aligned at their end.
  Dims names(std::int64_t hidden_axes) const {
    const auto code = [](unsigned char letter) { return letter; };
    Dims all = host::collect(before, code);
    for (std::int64_t name = after ? -hidden_axes : 0; name < 0; ++name) all.push_back(name);
    return host::joined(all, host::collect(after.value_or(""), code));
  }
};

std::vector<Dims> name_axes(std::string_view list, TensorList tensors) {
  if (const auto count = std::ranges::count(list, ',') + 1; count != std::ssize(tensors)) {
    fail("the equation's '", list, "' has ", count, " operands, but there are ", tensors.size());
  }
  std::vector<Dims> operands;
  for (const Tensor& tensor : tensors) {
    const std::string_view text = list.substr(0, list.find(','));
    list.remove_prefix(std::min(text.size() + 1, list.size()));
    const Term term(text);
    operands.push_back(term.names(tensor.rank() - term.letters()));
    if (std::ssize(operands.back()) != tensor.rank()) {
      fail("'", text, "' in the equation does not fit a tensor of shape ", tensor.shape());
    }
  }
  return operands;
}

std::string shown(std::int64_t name) {
  return name < 0 ? "an axis of the ellipsis" : std::string{'\'', static_cast<char>(name), '\''};
}

}  // namespace

Equation read_equation(std::string_view text, TensorList tensors) {
  std::string compact(text);
  std::erase(compact, ' ');
  const std::size_t arrow = compact.find(kArrow);
  Equation equation{name_axes(std::string_view(compact).substr(0, arrow), tensors), {}, {}};

  Dims mentions;
  for (const Dims& operand : equation.operands) mentions = host::joined(mentions, operand);
  std::ranges::sort(mentions);
  Dims names = mentions;
  names.resize(std::unique(names.begin(), names.end()) - names.begin());
  if (names.size() > kMaxRank) fail("the equation has more than ", kMaxRank, " labels");
  if (arrow == std::string::npos) {
    equation.result = host::filtered(names, [&](std::int64_t name) {
      return name < 0 || std::ranges::count(mentions, name) == 1;
    });
  } else {
    const Term term(std::string_view(compact).substr(arrow + kArrow.size()));
    equation.result = term.names(names.empty() ? 0 : -std::min<std::int64_t>(names[0], 0));
  }

  const auto number = [&](std::int64_t& name) {
    const std::int64_t* found = std::ranges::find(names, name);
    if (found == names.end())
      fail("the result's ", shown(name), " is in no operand of '", text, "'");
    name = found - names.begin();
  };
  std::ranges::for_each(equation.result, number);
  equation.sizes = Dims::filled(names.size(), 1);
  for (std::size_t k = 0; k < tensors.size(); ++k) {
    std::ranges::for_each(equation.operands[k], number);
    for (std::int64_t axis = 0; axis < tensors[k].rank(); ++axis) {
      const std::int64_t label = equation.operands[k][axis];
      const std::int64_t size = tensors[k].size(axis);
      if (size == 1) continue;
      if (equation.sizes[label] != 1 && equation.sizes[label] != size) {
        fail(shown(names[label]), " of '", text, "' has sizes ", equation.sizes[label], " and ",
             size);
      }
      equation.sizes[label] = size;
    }
  }
  return equation;
}

}  // namespace ops::kernels
