#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

// The cells of an exported table, from delimited text or from JSON. What they mean is decided in
// row_forms.cpp.
namespace ops::command {

using Cells = std::vector<std::string>;

/// The trimmed cells between any of `separators`, empty ones too. A cell may be quoted as
/// spreadsheets do. Only a pipe also separates inside round brackets.
Cells split_cells(std::string_view line, std::string_view separators);

/// A JSON object or array.
struct Record {
  /// How many line ends come before it, in the text that was read.
  std::size_t line_offset = 0;
  /// Its strings, numbers, bools and nulls. A null is empty.
  Cells cells;
  /// Of an object, a key for each cell.
  Cells keys;
  std::vector<Record> nested;
};

inline constexpr int kMaxRecordNesting = 32;

/// Whether a line starts as only JSON would: with an object, or an array of strings or objects.
bool starts_record(std::string_view text);

/// Takes one off the front of `text`. Throws `Error` with the cause, and then takes nothing.
Record take_record(std::string_view& text);

}  // namespace ops::command
