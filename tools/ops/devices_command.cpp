#include <iostream>

#include "tools/ops/command_line.h"
#include "tools/ops/report.h"
#include "tools/ops/text.h"

namespace ops::command {
namespace {

constexpr std::string_view kHelp = R"(usage: ops devices

Prints the devices that operators can run on here, one a line: each GPU, then cpu and meta.
)";

int run(const CommandLine& line) {
  if (!line.operands().empty()) throw UsageError("unexpected " + excerpt(line.operands().front()));
  for (int index = 0; index < cuda_device_count(); ++index) {
    std::cout << device_title(Device::cuda(index)) << '\n';
  }
  std::cout << "cpu\nmeta\n";
  return kSuccess;
}

}  // namespace

const Subcommand kDevices{"devices", "List this machine's devices", kHelp, {}, run};

}  // namespace ops::command
