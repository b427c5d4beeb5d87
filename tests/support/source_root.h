#pragma once

#include <filesystem>

namespace ops::test {

/// The repository's root. It is found from the running program, so a built tree can be moved.
std::filesystem::path source_root();

}  // namespace ops::test
