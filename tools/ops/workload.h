#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "tools/ops/json.h"
#include "tools/ops/literal.h"

namespace ops::command {

/// One operator call of a workload.
struct Row {
  std::string op;
  std::string model;
  std::string file;
  std::int64_t line = 0;
  /// How often the model makes this call.
  std::int64_t count = 1;
  /// The arguments as they are written.
  std::string text;
  Call call;
  /// Why the row cannot be read. Empty for a good row.
  std::string problem;
};

/// "file:line: operator", the start of a message about a row.
std::string locate(const Row& row);

/// The members with which every JSON form of a row starts.
json::Members json_identity(const Row& row);

/// Finds the rows in a file's text, in any mix of four forms: a table row, a JSON record, three
/// lines (operator, model, arguments), and `cnt:` lines under `Operator:`. Titles and page
/// furniture are passed over; a line that looks like part of a row always gives one, if need be
/// with a `problem`.
std::vector<Row> parse_rows(std::string_view text, const std::filesystem::path& file);

struct Workload {
  std::vector<std::filesystem::path> files;
  std::vector<Row> rows;
  /// A message for each file or folder that gave no rows.
  std::vector<std::string> errors;
};

/// Reads files, and every file under folders but hidden ones and READMEs, licences and notices.
/// Throws `Error` for a path that does not exist.
Workload read_workload(const std::vector<std::string>& paths);

}  // namespace ops::command
