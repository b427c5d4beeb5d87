#include <iostream>
#include <sstream>

#include "ops/runtime.h"
#include "ops/runtime/by_name.h"
#include "tools/ops/command_line.h"
#include "tools/ops/names.h"
#include "tools/ops/text.h"

namespace ops::command {
namespace {

constexpr std::string_view kHelp = R"(usage: ops describe NAME

Prints an operator's signature, and the spec entry that implements it. NAME is a whole name such as
aten.mean.dim, or a part such as aten.mean or mean, which gives every operator that has it.
)";

std::vector<const Operator*> operators_named(const std::string& name) {
  if (const Operator* op = find_operator(name)) return {op};
  std::vector<const Operator*> matches;
  std::vector<std::string> names;
  for (const Operator* op : operators()) {
    if (is_named(op->name, name)) matches.push_back(op);
    names.emplace_back(op->name);
  }
  if (!matches.empty()) return matches;
  const std::string suggestion = suggest(name, names);
  throw Error("no implemented operator is named " + excerpt(name) +
              (suggestion.empty() ? "; `ops list` shows them all" : suggestion));
}

void describe(const Operator& op) {
  std::cout << op.name << '\n';
  print_table(std::cout,
              {{"  signature:", op.signature},
               {"  entry:", op.entry},
               {"  family:", op.family},
               {"  skeleton:", op.skeleton},
               {"  source:", op.hand_written ? "hand-written" : "spec"}},
              2);
  std::istringstream description(op.description);
  for (std::string line; std::getline(description, line);) std::cout << "  " << line << '\n';
}

int run(const CommandLine& line) {
  if (line.operands().size() != 1) throw UsageError("give one operator's name");
  const char* separator = "";
  for (const Operator* op : operators_named(line.operands().front())) {
    std::cout << std::exchange(separator, "\n");
    describe(*op);
  }
  return kSuccess;
}

}  // namespace

const Subcommand kDescribe{"describe", "Show an operator's signature and meaning", kHelp, {}, run};

}  // namespace ops::command
