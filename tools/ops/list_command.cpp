#include <iostream>

#include "ops/runtime/by_name.h"
#include "tools/ops/command_line.h"
#include "tools/ops/text.h"

namespace ops::command {
namespace {

constexpr std::string_view kHelp = R"(usage: ops list

Prints every implemented operator with its family, its skeleton, and its source: `spec` where its
spec entry is all there is, and `hand-written` where it needs C++ that no other operator uses.
)";

int run(const CommandLine& line) {
  if (!line.operands().empty()) throw UsageError("unexpected " + excerpt(line.operands().front()));
  Table table{{"operator", "family", "skeleton", "source"}};
  for (const Operator* op : operators()) {
    table.push_back(
        {op->name, op->family, op->skeleton, op->hand_written ? "hand-written" : "spec"});
  }
  print_table(std::cout, table, table.front().size());
  return kSuccess;
}

}  // namespace

const Subcommand kList{"list", "List the implemented operators", kHelp, {}, run};

}  // namespace ops::command
