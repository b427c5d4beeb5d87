#pragma once

#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace ops::command {

inline constexpr int kSuccess = 0;
inline constexpr int kFailure = 1;
inline constexpr int kBadUsage = 2;

/// A mistake on the command line.
class UsageError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

struct Option {
  /// With its dashes.
  std::string_view name;
  bool takes_value = false;
};

/// A subcommand's arguments: `--flag`, `--option VALUE`, `--option=VALUE`, and operands.
class CommandLine {
 public:
  /// Throws `UsageError` for an option that is not `known`, or lacks its value.
  CommandLine(std::span<const std::string> arguments, std::span<const Option> known);

  const std::vector<std::string>& operands() const { return operands_; }
  bool has(std::string_view option) const { return !values(option).empty(); }
  std::vector<std::string> values(std::string_view option) const;
  /// The last value given.
  std::optional<std::string> value(std::string_view option) const;

 private:
  std::vector<std::string> operands_;
  std::vector<std::pair<std::string_view, std::string>> options_;
};

struct Subcommand {
  std::string_view name;
  std::string_view summary;
  std::string_view help;
  std::span<const Option> options;
  /// Gives the exit status.
  int (*run)(const CommandLine&);
};

extern const Subcommand kList;
extern const Subcommand kDescribe;
extern const Subcommand kReplay;
extern const Subcommand kRows;
extern const Subcommand kDevices;

}  // namespace ops::command
