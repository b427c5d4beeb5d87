#include "tools/ops/command_line.h"

#include <algorithm>

#include "tools/ops/names.h"
#include "tools/ops/text.h"

namespace ops::command {
namespace {

const Option& find_option(const std::string& name, std::span<const Option> known) {
  const auto found = std::ranges::find(known, name, &Option::name);
  if (found != known.end()) return *found;
  std::vector<std::string> names;
  for (const Option& option : known) names.emplace_back(option.name);
  throw UsageError("unknown option " + excerpt(name) + suggest(name, names));
}

}  // namespace

CommandLine::CommandLine(std::span<const std::string> arguments, std::span<const Option> known) {
  for (auto argument = arguments.begin(); argument != arguments.end(); ++argument) {
    if (*argument == "--") {
      operands_.insert(operands_.end(), argument + 1, arguments.end());
      break;
    }
    if (!argument->starts_with('-')) {
      operands_.push_back(*argument);
      continue;
    }
    const std::size_t equals = argument->find('=');
    const std::string name = argument->substr(0, equals);
    const Option& option = find_option(name, known);
    std::string value;
    if (equals != std::string::npos) {
      if (!option.takes_value) throw UsageError(name + " takes no value");
      value = argument->substr(equals + 1);
    } else if (option.takes_value && argument + 1 != arguments.end() &&
               !argument[1].starts_with("--")) {
      value = *++argument;
    }
    if (option.takes_value && value.empty()) throw UsageError(name + " needs a value");
    options_.emplace_back(option.name, value);
  }
}

std::vector<std::string> CommandLine::values(std::string_view option) const {
  std::vector<std::string> result;
  for (const auto& [name, value] : options_) {
    if (name == option) result.push_back(value);
  }
  return result;
}

std::optional<std::string> CommandLine::value(std::string_view option) const {
  const std::vector<std::string> all = values(option);
  return all.empty() ? std::nullopt : std::optional(all.back());
}

}  // namespace ops::command
