#include <algorithm>
#include <array>
#include <iostream>

#include "tools/ops/command_line.h"
#include "tools/ops/names.h"
#include "tools/ops/text.h"

namespace ops::command {
namespace {

constexpr std::array kSubcommands{&kList, &kDescribe, &kReplay, &kRows, &kDevices};

bool is_help(const std::string& argument) { return argument == "--help" || argument == "-h"; }

void print_overview(std::ostream& out) {
  out << "usage: ops COMMAND [ARGUMENT...]\n\n";
  Table table;
  for (const Subcommand* subcommand : kSubcommands) {
    table.push_back({"  " + std::string(subcommand->name), std::string(subcommand->summary)});
  }
  print_table(out, table, 2);
  out << "\n`ops COMMAND --help` says more.\n";
}

const Subcommand& find_subcommand(const std::string& name) {
  std::vector<std::string> names;
  for (const Subcommand* subcommand : kSubcommands) {
    if (subcommand->name == name) return *subcommand;
    names.emplace_back(subcommand->name);
  }
  throw UsageError("unknown command " + excerpt(name) + suggest(name, names));
}

int run(std::span<const std::string> arguments) {
  if (arguments.empty()) {
    print_overview(std::cerr);
    return kBadUsage;
  }
  if (is_help(arguments.front()) || arguments.front() == "help") {
    print_overview(std::cout);
    return kSuccess;
  }
  std::string program = "ops";
  try {
    const Subcommand& subcommand = find_subcommand(arguments.front());
    program += ' ' + arguments.front();
    if (std::ranges::any_of(arguments, is_help)) {
      std::cout << subcommand.help;
      return kSuccess;
    }
    const int status = subcommand.run(CommandLine(arguments.subspan(1), subcommand.options));
    if (!std::cout.flush()) throw std::runtime_error("cannot write the output");
    return status;
  } catch (const UsageError& error) {
    std::cerr << program << ": " << error.what() << "\nSee `" << program << " --help`.\n";
    return kBadUsage;
  } catch (const std::exception& error) {
    std::cerr << program << ": " << error.what() << '\n';
    return kFailure;
  }
}

}  // namespace
}  // namespace ops::command

int main(int argc, char** argv) {
  return ops::command::run(std::vector<std::string>(argv + 1, argv + argc));
}
