#include "tests/support/source_root.h"

namespace ops::test {

std::filesystem::path source_root() {
  const auto program_folder = std::filesystem::canonical("/proc/self/exe").parent_path();
  return std::filesystem::canonical(program_folder / OPS_ROOT_FROM_PROGRAMS);
}

}  // namespace ops::test
