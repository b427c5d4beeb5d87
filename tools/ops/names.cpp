#include "tools/ops/names.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <set>

namespace ops::command {
namespace {

/// The whole name, and the name without its namespace, its overload, or both.
std::array<std::string_view, 4> spellings(std::string_view name) {
  const std::size_t start = name.find('.') + 1;
  const std::size_t end = std::min(name.find('.', start), name.size());
  return {name, name.substr(start), name.substr(0, end), name.substr(start, end - start)};
}

/// Insertions, deletions, replacements and swaps of neighbours, ignoring case.
std::size_t edit_distance(std::string_view a, std::string_view b) {
  const auto same = [&](std::size_t i, std::size_t j) {
    return std::tolower(static_cast<unsigned char>(a[i - 1])) ==
           std::tolower(static_cast<unsigned char>(b[j - 1]));
  };
  std::vector cost(a.size() + 1, std::vector<std::size_t>(b.size() + 1));
  for (std::size_t i = 0; i <= a.size(); ++i) {
    for (std::size_t j = 0; j <= b.size(); ++j) {
      if (i == 0 || j == 0) {
        cost[i][j] = i + j;
        continue;
      }
      cost[i][j] = std::min(
          {cost[i - 1][j] + 1, cost[i][j - 1] + 1, cost[i - 1][j - 1] + (same(i, j) ? 0 : 1)});
      if (i > 1 && j > 1 && same(i - 1, j) && same(i, j - 1)) {
        cost[i][j] = std::min(cost[i][j], cost[i - 2][j - 2] + 1);
      }
    }
  }
  return cost.back().back();
}

}  // namespace

bool is_named(std::string_view name, std::string_view wanted) {
  return std::ranges::count(spellings(name), wanted) != 0;
}

std::string suggest(std::string_view wrong, const std::vector<std::string>& candidates) {
  constexpr std::size_t kMaxSuggestions = 5;
  constexpr std::size_t kMaxLength = 100;
  if (wrong.size() > kMaxLength) return "";

  std::size_t nearest = std::clamp<std::size_t>(wrong.size() / 3, 1, 3);
  std::set<std::string_view> names;
  for (const std::string& candidate : candidates) {
    for (const std::string_view spelling : spellings(candidate)) {
      const std::size_t distance = edit_distance(wrong, spelling);
      if (distance < nearest) names.clear();
      if (distance <= nearest) names.insert(candidate);
      nearest = std::min(nearest, distance);
    }
  }
  if (names.empty()) {
    // The operator may be right and only its overload wrong.
    for (const std::string& candidate : candidates) {
      if (is_named(candidate, spellings(wrong)[2])) names.insert(candidate);
    }
  }

  const std::size_t count = std::min(names.size(), kMaxSuggestions);
  std::string text;
  auto name = names.begin();
  for (std::size_t i = 0; i < count; ++i, ++name) {
    text += i == 0 ? "; did you mean " : i + 1 == count ? " or " : ", ";
    text += *name;
  }
  return text.empty() ? text : text + '?';
}

}  // namespace ops::command
