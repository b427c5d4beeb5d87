#pragma once

#include <cstddef>
#include <cstdint>
#include <string>

#include "ops/runtime/detail/fail.h"

namespace ops::detail {

/// Throws "<path>: <parts>".
template <class... Parts>
[[noreturn]] void fail_in(const std::string& path, const Parts&... parts) {
  fail(path, ": ", parts...);
}

class Descriptor {
 public:
  explicit Descriptor(int number) : number_(number) {}
  ~Descriptor();
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;

  int number() const { return number_; }

 private:
  int number_;
};

/// A regular file, which several threads may read at once.
class InputFile {
 public:
  explicit InputFile(const std::string& path);

  const std::string& path() const { return path_; }
  /// When it was opened.
  std::uint64_t size() const { return size_; }
  void read(std::uint64_t offset, void* destination, std::size_t bytes) const;
  /// Checks that the file holds `what` before it allocates.
  std::string read_text(std::uint64_t offset, std::uint64_t bytes, const char* what) const;

 private:
  std::string path_;
  Descriptor descriptor_;
  std::uint64_t size_ = 0;
};

/// A new file that takes the place of `path` only once it is whole and on the disk.
class OutputFile {
 public:
  explicit OutputFile(const std::string& path);
  /// Removes the new file, unless it was committed.
  ~OutputFile();
  OutputFile(const OutputFile&) = delete;
  OutputFile& operator=(const OutputFile&) = delete;

  void write(const void* data, std::size_t bytes);
  void commit();

 private:
  int create();

  std::string path_;
  /// `path_` with its links followed.
  std::string target_;
  std::string temporary_;
  Descriptor descriptor_;
};

}  // namespace ops::detail
