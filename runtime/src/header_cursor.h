#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "ops/runtime/dims.h"

namespace ops::detail {

/// Text from a file, in quotes, made short and printable for a message.
std::string quoted_text(std::string_view text);

/// Steps through the text header of a file. Whatever is not as expected throws, with its position.
class HeaderCursor {
 public:
  /// It keeps references to both.
  HeaderCursor(const std::string& path, std::string_view text) : path_(path), text_(text) {}

  /// These skip white space first. `take` moves on only if the token is next.
  bool is_next(std::string_view token);
  bool take(std::string_view token);
  void expect(std::string_view token);
  void expect_end();
  /// Not negative, and below 2^63.
  std::int64_t whole_number();
  /// Adds one to a shape that is not yet at the rank's limit.
  void append_number(Dims& numbers);

  /// The next character, white space included.
  char character();
  /// Moves past any of these characters, and says whether there was one.
  bool skip_any(std::string_view characters);

  [[noreturn]] void fail_expecting(const std::string& what) const;

 private:
  void skip_space() { skip_any(" \t\r\n"); }

  const std::string& path_;
  std::string_view text_;
  std::size_t position_ = 0;
};

}  // namespace ops::detail
