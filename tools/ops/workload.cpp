#include "tools/ops/workload.h"

#include <algorithm>
#include <cctype>
#include <iterator>

#include "tools/ops/contents.h"
#include "tools/ops/text.h"

namespace ops::command {
namespace {

namespace fs = std::filesystem;

bool is_beside_workloads(const fs::path& path) {
  std::string name = path.filename().string();
  std::ranges::transform(name, name.begin(), [](unsigned char c) { return std::toupper(c); });
  const std::string stem = name.substr(0, name.find('.'));
  return stem.empty() || stem == "README" || stem == "LICENSE" || stem == "LICENCE" ||
         stem == "NOTICE" || stem == "COPYING" || stem == "__MACOSX";
}

std::vector<fs::path> files_under(const fs::path& folder) {
  std::vector<fs::path> files;
  for (auto entry = fs::recursive_directory_iterator(folder); entry != fs::end(entry); ++entry) {
    if (is_beside_workloads(entry->path())) {
      entry.disable_recursion_pending();
    } else if (entry->is_regular_file()) {
      files.push_back(entry->path());
    }
  }
  std::ranges::sort(files);
  return files;
}

void read_file(const fs::path& file, Workload& workload) {
  workload.files.push_back(file);
  try {
    std::vector<Row> rows = parse_rows(read_text(file), file);
    if (rows.empty()) throw Error("the file has no rows; `ops replay --help` shows their forms");
    for (Row& row : rows) constrain_contents(row.op, row.call);
    std::ranges::move(rows, std::back_inserter(workload.rows));
  } catch (const Error& error) {
    workload.errors.push_back(file.string() + ": " + error.what());
  }
}

}  // namespace

std::string locate(const Row& row) {
  return row.file + ':' + std::to_string(row.line) + (row.op.empty() ? "" : ": " + row.op);
}

json::Members json_identity(const Row& row) {
  return {{"op", json::string(row.op)},         {"model", json::string(row.model)},
          {"file", json::string(row.file)},     {"line", std::to_string(row.line)},
          {"count", std::to_string(row.count)}, {"text", json::string(row.text)}};
}

Workload read_workload(const std::vector<std::string>& paths) {
  Workload workload;
  for (const std::string& path : paths) {
    std::error_code error;
    const fs::file_status status = fs::status(path, error);
    if (error) throw Error(path + ": " + error.message());
    const auto files = fs::is_directory(status) ? files_under(path) : std::vector<fs::path>{path};
    if (files.empty()) workload.errors.push_back(path + ": the folder has no workload files");
    for (const fs::path& file : files) read_file(file, workload);
  }
  return workload;
}

}  // namespace ops::command
