#include <dlfcn.h>

#include <filesystem>
#include <iostream>
#include <sstream>

#include "ops/runtime.h"
#include "ops/runtime/by_name.h"
#include "ops/runtime/detail/table.h"
#include "tools/ops/command_line.h"
#include "tools/ops/names.h"
#include "tools/ops/text.h"

namespace ops::command {
namespace {

constexpr std::string_view kHelp = R"(usage: ops describe [--library FILE] NAME

Prints an operator's signature, the spec entry that implements it, and the functions and kernels
that it became. NAME is a whole name such as aten.mean.dim, or a part such as aten.mean or mean,
which gives every operator that has it.

  --library FILE  look among your own operators, in the module that ops_add_library's PYTHON builds
)";

constexpr Option kOptions[] = {{"--library", true}};

using Operators = std::vector<const Operator*>;

Operators operators_of_module(const std::string& file) {
  void* module = dlopen(std::filesystem::absolute(file).c_str(), RTLD_NOW | RTLD_LOCAL);
  if (module == nullptr) throw Error(std::string("cannot load ") + dlerror());
  const auto operator_at =
      reinterpret_cast<decltype(&ops_own_operator_at)>(dlsym(module, "ops_own_operator_at"));
  if (operator_at == nullptr) throw Error(file + " was not built by ops_add_library's PYTHON");
  Operators found;
  while (const Operator* op = operator_at(found.size())) found.push_back(op);
  return found;
}

Operators operators_named(const std::string& name, const Operators& all) {
  Operators matches;
  std::vector<std::string> names;
  for (const Operator* op : all) {
    if (name == op->name) return {op};
    if (is_named(op->name, name)) matches.push_back(op);
    names.emplace_back(op->name);
  }
  if (!matches.empty()) return matches;
  for (const std::string legacy : detail::names_without_signature()) {
    if (is_named(legacy, name)) {
      throw Error(legacy + " is in Paddle's op_map, but has no signature in its op_info");
    }
  }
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
  const std::optional<std::string> module = line.value("--library");
  const Operators all =
      module ? operators_of_module(*module) : Operators(operators().begin(), operators().end());
  const char* separator = "";
  for (const Operator* op : operators_named(line.operands().front(), all)) {
    std::cout << std::exchange(separator, "\n");
    describe(*op);
  }
  return kSuccess;
}

}  // namespace

const Subcommand kDescribe{"describe", "Show an operator's signature and meaning", kHelp, kOptions,
                           run};

}  // namespace ops::command
