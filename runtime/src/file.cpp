#include "file.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <climits>
#include <cstdio>
#include <cstdlib>
#include <system_error>

namespace ops::detail {
namespace {

[[noreturn]] void fail_to(const char* action, const std::string& path) {
  const int cause = errno;
  fail_in(path, "cannot ", action, " the file: ", std::generic_category().message(cause));
}

std::string checked_path(const std::string& path) {
  if (path.empty()) fail("the path is empty");
  if (path.find('\0') != std::string::npos) fail("the path holds a null character");
  return path;
}

std::string without_links(const std::string& path) {
  std::array<char, PATH_MAX> resolved{};
  return realpath(path.c_str(), resolved.data()) != nullptr ? resolved.data() : path;
}

}  // namespace

Descriptor::~Descriptor() {
  if (number_ >= 0) close(number_);
}

// Without O_NONBLOCK, opening a pipe would wait for a writer.
InputFile::InputFile(const std::string& path)
    : path_(checked_path(path)),
      descriptor_(open(path_.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK)) {
  struct stat status{};
  if (descriptor_.number() < 0 || fstat(descriptor_.number(), &status) != 0) fail_to("open", path_);
  if (!S_ISREG(status.st_mode)) fail_in(path_, "this is not a regular file");
  size_ = static_cast<std::uint64_t>(status.st_size);
}

void InputFile::read(std::uint64_t offset, void* destination, std::size_t bytes) const {
  for (std::size_t done = 0; done < bytes;) {
    const ssize_t count = pread(descriptor_.number(), static_cast<char*>(destination) + done,
                                bytes - done, static_cast<off_t>(offset + done));
    if (count == 0) fail_in(path_, "the file was truncated after it was opened");
    if (count < 0 && errno != EINTR) fail_to("read", path_);
    if (count > 0) done += static_cast<std::size_t>(count);
  }
}

std::string InputFile::read_text(std::uint64_t offset, std::uint64_t bytes,
                                 const char* what) const {
  if (offset > size_ || bytes > size_ - offset) {
    fail_in(path_, "the file is truncated: ", what, " takes ", bytes, " bytes from byte ", offset,
            ", but the file has ", size_);
  }
  std::string text(bytes, '\0');
  read(offset, text.data(), bytes);
  return text;
}

OutputFile::OutputFile(const std::string& path)
    : path_(checked_path(path)), target_(without_links(path_)), descriptor_(create()) {}

OutputFile::~OutputFile() {
  if (!temporary_.empty()) unlink(temporary_.c_str());
}

int OutputFile::create() {
  static std::atomic<unsigned> serial = 0;
  struct stat old{};
  const bool replaces = stat(target_.c_str(), &old) == 0;
  if (replaces && !S_ISREG(old.st_mode)) fail_in(path_, "this is not a regular file");
  if (replaces && access(target_.c_str(), W_OK) != 0) fail_to("replace", path_);
  const mode_t mode = replaces ? old.st_mode & 0777 : 0666;
  // A rename cannot leave the file system, so the new file starts in the same folder.
  const std::string folder = target_.substr(0, target_.rfind('/') + 1);
  while (true) {
    temporary_ = folder + ".libops-" + describe(getpid()) + "-" + describe(++serial) + ".tmp";
    const int number = open(temporary_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
    if (number < 0 && errno == EEXIST) continue;
    if (number < 0) fail_to("create", path_);
    // For the bits that the umask took. Some file systems have no modes, which is no failure.
    if (replaces) fchmod(number, mode);
    return number;
  }
}

void OutputFile::write(const void* data, std::size_t bytes) {
  for (std::size_t done = 0; done < bytes;) {
    const ssize_t count =
        ::write(descriptor_.number(), static_cast<const char*>(data) + done, bytes - done);
    if (count < 0 && errno != EINTR) fail_to("write", path_);
    if (count > 0) done += static_cast<std::size_t>(count);
  }
}

void OutputFile::commit() {
  if (fsync(descriptor_.number()) != 0) fail_to("write", path_);
  if (std::rename(temporary_.c_str(), target_.c_str()) != 0) fail_to("replace", path_);
  temporary_.clear();
}

}  // namespace ops::detail
