#pragma once

#include <filesystem>
#include <iosfwd>
#include <string>
#include <string_view>
#include <vector>

namespace ops::command {

std::string_view trim(std::string_view text);
std::string_view without_prefix(std::string_view text, std::string_view prefix);

/// The start of `text` in backquotes, safe to print in a message.
std::string excerpt(std::string_view text);

/// "1 row", "2 rows".
std::string counted(std::size_t count, std::string_view noun);

/// A file's text as UTF-8 with "\n" line ends, whether it was saved as UTF-8, UTF-16 or Latin-1.
/// Throws `Error` with the cause for a file that cannot be read or is not text.
std::string read_text(const std::filesystem::path& path);

/// Valid UTF-8, taking each byte that is not part of a UTF-8 sequence as Latin-1.
std::string to_utf8(std::string_view bytes);

std::string from_utf16(std::string_view bytes, bool big_endian);

/// With "\n" line ends, and ASCII for the quotes, minus signs and spaces of editors and web pages.
std::string with_plain_spellings(std::string_view text);

using Table = std::vector<std::vector<std::string>>;

/// Aligns the first `text_columns` columns left, and the others right.
void print_table(std::ostream& out, const Table& table, std::size_t text_columns);

}  // namespace ops::command
