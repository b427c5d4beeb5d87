#include "tools/ops/records.h"

#include <algorithm>
#include <charconv>

#include "ops/runtime/error.h"
#include "tools/ops/text.h"

namespace ops::command {
namespace {

constexpr std::string_view kJsonSpace = " \t\n";

/// Takes a spreadsheet's quoted cell, where `""` is a quote, off the front of `line`.
std::string take_quoted(std::string_view& line) {
  std::string cell;
  line.remove_prefix(1);
  while (!line.empty()) {
    const char c = line.front();
    line.remove_prefix(1);
    if (c == '"') {
      if (!line.starts_with('"')) break;
      line.remove_prefix(1);
    }
    cell += c;
  }
  return cell;
}

class JsonReader {
 public:
  explicit JsonReader(std::string_view text) : rest_(text) {}

  std::string_view rest() const { return rest_; }

  Record record(int depth) {
    if (depth == kMaxRecordNesting) {
      throw Error("the JSON is nested more than " + std::to_string(kMaxRecordNesting) + " deep");
    }
    const bool is_object = accept('{');
    if (!is_object) expect('[');
    const char close = is_object ? '}' : ']';
    Record result;
    result.line_offset = line_ends_;
    if (accept(close)) return result;
    do {
      std::string key;
      if (is_object) {
        key = string();
        expect(':');
      }
      if (next_is('{') || next_is('[')) {
        result.nested.push_back(record(depth + 1));
      } else {
        result.cells.push_back(scalar());
        if (is_object) result.keys.push_back(std::move(key));
      }
    } while (accept(','));
    expect(close);
    return result;
  }

 private:
  [[noreturn]] void unexpected(const std::string& wanted) const {
    const std::string_view found = rest_.substr(0, rest_.find('\n'));
    throw Error("not JSON: expected " + wanted +
                (found.empty() ? ", but the line ends" : " at " + excerpt(found)));
  }

  bool next_is(char c) {
    while (!rest_.empty() && kJsonSpace.find(rest_.front()) != std::string_view::npos) {
      line_ends_ += rest_.front() == '\n' ? 1 : 0;
      rest_.remove_prefix(1);
    }
    return rest_.starts_with(c);
  }

  bool accept(char c) {
    if (!next_is(c)) return false;
    rest_.remove_prefix(1);
    return true;
  }

  void expect(char c) {
    if (!accept(c)) unexpected({'\'', c, '\''});
  }

  std::string_view take(std::size_t count) {
    const std::string_view taken = rest_.substr(0, count);
    rest_.remove_prefix(taken.size());
    return taken;
  }

  std::string scalar() {
    if (next_is('"')) return std::string(trim(string()));
    const std::string_view word = take(rest_.find_first_of(",:[]{}\" \t\n"));
    if (word.empty()) unexpected("a value");
    return word == "null" ? "" : std::string(word);
  }

  std::string string() {
    expect('"');
    std::string text(take(rest_.find_first_of("\"\\\n")));
    while (rest_.starts_with('\\')) {
      text += escaped();
      text += take(rest_.find_first_of("\"\\\n"));
    }
    if (!rest_.starts_with('"')) unexpected("a closing quote");
    rest_.remove_prefix(1);
    return text;
  }

  /// A line end inside a cell becomes a space.
  std::string escaped() {
    constexpr std::string_view kLetters = "\"\\/bfnrt";
    constexpr std::string_view kMeanings = "\"\\/\b\f  \t";
    if (rest_.starts_with("\\u")) return code_units();
    const std::size_t which = rest_.size() > 1 ? kLetters.find(rest_[1]) : std::string_view::npos;
    if (which == std::string_view::npos) unexpected("a valid escape");
    rest_.remove_prefix(2);
    return {kMeanings[which]};
  }

  /// A whole run of them, since two may make one character.
  std::string code_units() {
    std::string bytes;
    while (rest_.starts_with("\\u")) {
      const std::string_view digits = rest_.substr(2, 4);
      unsigned unit = 0;
      if (std::from_chars(digits.begin(), digits.end(), unit, 16).ptr - digits.begin() != 4) {
        unexpected("four hexadecimal digits");
      }
      bytes += {static_cast<char>(unit >> 8), static_cast<char>(unit & 0xFF)};
      rest_.remove_prefix(6);
    }
    return with_plain_spellings(from_utf16(bytes, true));
  }

  std::string_view rest_;
  std::size_t line_ends_ = 0;
};

}  // namespace

Cells split_cells(std::string_view line, std::string_view separators) {
  const char* padding = separators.find('\t') == std::string_view::npos ? " \t" : " ";
  Cells cells;
  for (bool has_more = true; has_more;) {
    line.remove_prefix(std::min(line.find_first_not_of(padding), line.size()));
    std::string cell = line.starts_with('"') ? take_quoted(line) : "";
    has_more = false;
    for (std::ptrdiff_t depth = 0; !line.empty() && !has_more; line.remove_prefix(1)) {
      const char c = line.front();
      has_more = (depth == 0 || c == '|') && separators.find(c) != std::string_view::npos;
      depth += c == '(' ? 1 : c == ')' ? -1 : 0;
      if (!has_more) cell += c;
    }
    cells.emplace_back(trim(cell));
  }
  return cells;
}

bool starts_record(std::string_view text) {
  const std::size_t first = text.find_first_not_of(" \t");
  if (first == std::string_view::npos || (text[first] != '{' && text[first] != '[')) return false;
  const std::size_t second = text.find_first_not_of(kJsonSpace, first + 1);
  const std::string_view followers = text[first] == '{' ? "\"" : "\"{[";
  return second != std::string_view::npos && followers.find(text[second]) != std::string_view::npos;
}

Record take_record(std::string_view& text) {
  JsonReader reader(text);
  Record record = reader.record(0);
  text = reader.rest();
  return record;
}

}  // namespace ops::command
