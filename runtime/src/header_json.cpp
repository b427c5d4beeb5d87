#include "header_json.h"

#include <array>
#include <bit>
#include <charconv>

namespace ops::detail {
namespace {

constexpr int kMaxNesting = 32;
constexpr unsigned kHighSurrogates = 0xd800;
constexpr unsigned kLowSurrogates = 0xdc00;
constexpr unsigned kSurrogateBits = 10;
/// The first code points that take 2, 3 and 4 bytes of UTF-8, and the end of Unicode.
constexpr std::array<unsigned, 4> kLengthStarts{0x80, 0x800, 0x10000, 0x110000};

bool is_among(unsigned code, unsigned surrogates) {
  return code >> kSurrogateBits == surrogates >> kSurrogateBits;
}

unsigned four_hex_digits(HeaderCursor& cursor) {
  std::array<char, 4> digits{};
  for (char& digit : digits) digit = cursor.character();
  unsigned code = 0;
  if (std::from_chars(digits.begin(), digits.end(), code, 16).ptr != digits.end()) {
    cursor.fail_expecting("four hexadecimal digits before this");
  }
  return code;
}

/// What follows "\u".
unsigned escaped_code_point(HeaderCursor& cursor) {
  const unsigned first = four_hex_digits(cursor);
  if (!is_among(first, kHighSurrogates) && !is_among(first, kLowSurrogates)) return first;
  const bool paired = cursor.character() == '\\' && cursor.character() == 'u';
  const unsigned second = paired ? four_hex_digits(cursor) : 0;
  if (!is_among(first, kHighSurrogates) || !is_among(second, kLowSurrogates)) {
    cursor.fail_expecting("a pair of surrogates before this");
  }
  return kLengthStarts[2] + ((first - kHighSurrogates) << kSurrogateBits) + second - kLowSurrogates;
}

void append_utf8(std::string& text, unsigned code) {
  unsigned more = 0;
  while (code >= kLengthStarts[more]) ++more;
  const unsigned length_bits = more == 0 ? 0 : 0xff80U >> more;
  text += static_cast<char>(length_bits | code >> 6 * more);
  while (more-- > 0) text += static_cast<char>(0x80 | (code >> 6 * more & 0x3f));
}

void append_escaped(std::string& text, HeaderCursor& cursor) {
  constexpr std::string_view kLetters = "\"\\/bfnrt";
  constexpr std::string_view kMeanings = "\"\\/\b\f\n\r\t";
  const char letter = cursor.character();
  if (letter == 'u') {
    append_utf8(text, escaped_code_point(cursor));
  } else if (const std::size_t which = kLetters.find(letter); which != std::string_view::npos) {
    text += kMeanings[which];
  } else {
    cursor.fail_expecting("a valid escape before this");
  }
}

}  // namespace

std::string json_string(HeaderCursor& cursor) {
  if (!cursor.take("\"")) cursor.fail_expecting("a string");
  std::string text;
  for (char next = cursor.character(); next != '"'; next = cursor.character()) {
    if (static_cast<unsigned char>(next) < ' ') cursor.fail_expecting("no control character");
    if (next == '\\') {
      append_escaped(text, cursor);
    } else {
      text += next;
    }
  }
  if (!is_utf8(text)) cursor.fail_expecting("UTF-8 in the string before this");
  return text;
}

bool is_utf8(std::string_view text) {
  for (std::size_t at = 0; at < text.size();) {
    const auto first = static_cast<unsigned char>(text[at++]);
    const auto length = static_cast<std::size_t>(std::countl_one(first));
    if (length == 0) continue;
    if (length == 1 || length > 4 || text.size() - at < length - 1) return false;
    unsigned code = first & (0x7fU >> length);
    for (const char next : text.substr(at, length - 1)) {
      if ((next & 0xc0) != 0x80) return false;
      code = code << 6 | (next & 0x3f);
    }
    at += length - 1;
    if (code < kLengthStarts[length - 2] || code >= kLengthStarts[length - 1] ||
        is_among(code, kHighSurrogates) || is_among(code, kLowSurrogates)) {
      return false;
    }
  }
  return true;
}

std::string json_quoted(std::string_view text) {
  std::string quoted = "\"";
  for (const char next : text) {
    if (static_cast<unsigned char>(next) < ' ') {
      quoted += next < 16 ? "\\u000" : "\\u001";
      quoted += "0123456789abcdef"[next % 16];
    } else {
      if (next == '"' || next == '\\') quoted += '\\';
      quoted += next;
    }
  }
  return quoted + '"';
}

void skip_json(HeaderCursor& cursor, int depth) {
  if (depth > kMaxNesting) {
    cursor.fail_expecting("at most " + std::to_string(kMaxNesting) + " levels of nesting");
  }
  if (cursor.is_next("{")) {
    json_object(cursor, [&](const std::string&) { skip_json(cursor, depth + 1); });
  } else if (cursor.is_next("[")) {
    json_array(cursor, [&] { skip_json(cursor, depth + 1); });
  } else if (cursor.is_next("\"")) {
    json_string(cursor);
  } else if (!cursor.take("null") && !cursor.take("true") && !cursor.take("false") &&
             !cursor.skip_any("+-.0123456789Ee")) {
    cursor.fail_expecting("a value");
  }
}

}  // namespace ops::detail
