#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <string>

#include "tests/harness/case.h"

namespace ops::test {

/// One file of tests/recorded/, whose format codegen/cases/recording.py describes.
class Recording {
 public:
  /// Empty if there is no such file.
  explicit Recording(const std::filesystem::path& file);

  /// A key is a checksum of a case's text, so a case that has changed is not found.
  bool has(std::uint32_t key) const { return references_.contains(key); }
  /// Empty where the reference has no kernel for the case.
  const std::optional<Reference>& at(std::uint32_t key) const { return references_.at(key); }

 private:
  std::map<std::uint32_t, std::optional<Reference>> references_;
};

}  // namespace ops::test
