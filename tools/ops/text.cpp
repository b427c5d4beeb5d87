#include "tools/ops/text.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cctype>
#include <cerrno>
#include <cstring>
#include <fstream>
#include <ostream>

#include "ops/runtime/error.h"

namespace ops::command {
namespace {

constexpr std::size_t kMaxFileMebibytes = 256;

/// What editors and web pages put in place of plain characters. Earlier entries win.
constexpr std::array<std::pair<std::string_view, std::string_view>, 10> kPlainSpellings{{
    {"\r\n", "\n"},
    {"\r", "\n"},
    {"\uFEFF", ""},
    {"\u200B", ""},
    {"\u00A0", " "},
    {"\u2212", "-"},
    {"\u2018", "'"},
    {"\u2019", "'"},
    {"\u201C", "\""},
    {"\u201D", "\""},
}};

bool is_continuation(char byte) { return (byte & 0xC0) == 0x80; }

void append_utf8(std::string& text, char32_t code) {
  const int continuations = code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
  constexpr std::array<char32_t, 4> kLead{0, 0xC0, 0xE0, 0xF0};
  text += static_cast<char>(kLead[continuations] | (code >> (6 * continuations)));
  for (int i = continuations - 1; i >= 0; --i) {
    text += static_cast<char>(0x80 | ((code >> (6 * i)) & 0x3F));
  }
}

/// The length of the well-formed UTF-8 sequence that `bytes` starts with, or 0.
std::size_t utf8_sequence_length(std::string_view bytes) {
  const auto lead = static_cast<unsigned char>(bytes.front());
  const auto length = static_cast<std::size_t>(std::countl_one(lead));
  if (length == 0) return 1;
  if (length == 1 || length > 4 || length > bytes.size()) return 0;
  char32_t code = lead & (0x7FU >> length);
  for (const char byte : bytes.substr(1, length - 1)) {
    if (!is_continuation(byte)) return 0;
    code = (code << 6) | (byte & 0x3F);
  }
  constexpr std::array<char32_t, 5> kSmallest{0, 0, 0x80, 0x800, 0x10000};
  const bool is_surrogate = code >= 0xD800 && code < 0xE000;
  return code >= kSmallest[length] && code <= 0x10FFFF && !is_surrogate ? length : 0;
}

/// UTF-16 shows in its byte order mark, or else in the zero byte of a first ASCII character.
std::string decode(std::string_view bytes) {
  if (bytes.size() < 2) return to_utf8(bytes);
  if (bytes.starts_with("\xFE\xFF") || bytes[0] == '\0') return from_utf16(bytes, true);
  if (bytes.starts_with("\xFF\xFE") || bytes[1] == '\0') return from_utf16(bytes, false);
  return to_utf8(bytes);
}

/// Reads in pieces, since a pipe has no size.
std::string read_bytes(const std::filesystem::path& path) {
  std::ifstream file(path, std::ios::binary);
  std::string bytes;
  std::array<char, 1 << 16> piece{};
  while (file) {
    file.read(piece.data(), piece.size());
    bytes.append(piece.data(), static_cast<std::size_t>(file.gcount()));
    if (bytes.size() > kMaxFileMebibytes << 20) {
      throw Error("the file is larger than " + std::to_string(kMaxFileMebibytes) + " MiB");
    }
  }
  if (!file.eof()) throw Error(std::string("cannot read the file: ") + std::strerror(errno));
  return bytes;
}

}  // namespace

std::string_view trim(std::string_view text) {
  constexpr std::string_view kSpace = " \t\f\v";
  text.remove_prefix(std::min(text.find_first_not_of(kSpace), text.size()));
  return text.substr(0, text.find_last_not_of(kSpace) + 1);
}

std::string_view without_prefix(std::string_view text, std::string_view prefix) {
  return text.starts_with(prefix) ? text.substr(prefix.size()) : text;
}

std::string excerpt(std::string_view text) {
  std::size_t length = 40;
  while (length > 0 && length < text.size() && is_continuation(text[length])) --length;
  std::string start = to_utf8(text.substr(0, length));
  std::ranges::replace_if(start, [](unsigned char c) { return c < ' '; }, ' ');
  return '`' + start + (text.size() > length ? "...`" : "`");
}

std::string counted(std::size_t count, std::string_view noun) {
  return std::to_string(count) + ' ' + std::string(noun) + (count == 1 ? "" : "s");
}

std::string read_text(const std::filesystem::path& path) {
  const std::string text = decode(read_bytes(path));
  // A stray control character spoils only its row; compressed data has about one in ten.
  const auto is_control = [](unsigned char c) { return c < ' ' && std::isspace(c) == 0; };
  if (static_cast<std::size_t>(std::ranges::count_if(text, is_control)) > text.size() / 20) {
    throw Error("the file is not text; save it as UTF-8 or UTF-16, uncompressed");
  }
  return with_plain_spellings(text);
}

std::string to_utf8(std::string_view bytes) {
  std::string text;
  text.reserve(bytes.size());
  while (!bytes.empty()) {
    const std::size_t length = utf8_sequence_length(bytes);
    if (length == 0) append_utf8(text, static_cast<unsigned char>(bytes.front()));
    text += bytes.substr(0, length);
    bytes.remove_prefix(std::max<std::size_t>(length, 1));
  }
  return text;
}

std::string from_utf16(std::string_view bytes, bool big_endian) {
  const auto unit = [&](std::size_t at) -> char32_t {
    const auto first = static_cast<unsigned char>(bytes[at]);
    const auto second = static_cast<unsigned char>(bytes[at + 1]);
    return big_endian ? (first << 8) | second : (second << 8) | first;
  };
  std::string text;
  for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
    char32_t code = unit(at);
    if ((code & 0xFC00) == 0xD800 && at + 3 < bytes.size() && (unit(at + 2) & 0xFC00) == 0xDC00) {
      at += 2;
      code = 0x10000 + ((code & 0x3FF) << 10) + (unit(at) & 0x3FF);
    }
    append_utf8(text, code);
  }
  return text;
}

std::string with_plain_spellings(std::string_view text) {
  std::string result;
  result.reserve(text.size());
  while (!text.empty()) {
    const auto* match = std::ranges::find_if(kPlainSpellings, [&](const auto& spelling) {
      return text.front() == spelling.first.front() && text.starts_with(spelling.first);
    });
    const bool found = match != kPlainSpellings.end();
    result += found ? match->second : text.substr(0, 1);
    text.remove_prefix(found ? match->first.size() : 1);
  }
  return result;
}

void print_table(std::ostream& out, const Table& table, std::size_t text_columns) {
  std::vector<std::size_t> widths;
  for (const auto& row : table) {
    widths.resize(std::max(widths.size(), row.size()));
    for (std::size_t i = 0; i < row.size(); ++i) widths[i] = std::max(widths[i], row[i].size());
  }
  for (const auto& row : table) {
    std::string line;
    for (std::size_t i = 0; i < row.size(); ++i) {
      const std::string padding(widths[i] - row[i].size(), ' ');
      line += (i < text_columns ? row[i] + padding : padding + row[i]) + "  ";
    }
    out << line.substr(0, line.find_last_not_of(' ') + 1) << '\n';
  }
}

}  // namespace ops::command
