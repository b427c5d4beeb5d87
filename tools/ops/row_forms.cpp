// The forms in which rows are saved.

#include <algorithm>
#include <cctype>
#include <charconv>
#include <optional>

#include "tools/ops/text.h"
#include "tools/ops/workload.h"

namespace ops::command {
namespace {

using Cells = std::vector<std::string>;

bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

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

/// The cells that are not empty, between pipes, or else between tabs, commas or semicolons that
/// are outside brackets.
Cells split_cells(std::string_view line) {
  const bool has_pipes = contains(line, "|");
  Cells cells;
  while (!(line = trim(line)).empty()) {
    std::string cell = line.starts_with('"') ? take_quoted(line) : "";
    for (int depth = 0; !line.empty();) {
      const char c = line.front();
      line.remove_prefix(1);
      if (has_pipes ? c == '|' : depth == 0 && (c == '\t' || c == ',' || c == ';')) break;
      depth += c == '(' ? 1 : c == ')' ? -1 : 0;
      cell += c;
    }
    if (!trim(cell).empty()) cells.emplace_back(trim(cell));
  }
  return cells;
}

/// `aten.mean.dim`, from that or from `torch.ops.aten.mean.dim` or `aten::mean.dim`.
std::optional<std::string> operator_name(std::string_view text) {
  std::string name(without_prefix(text, "torch.ops."));
  if (const std::size_t at = name.find("::"); at != std::string::npos) name.replace(at, 2, ".");
  const bool is_dotted_name =
      contains(name, ".") && std::isalpha(static_cast<unsigned char>(name.front())) != 0 &&
      std::ranges::all_of(
          name, [](unsigned char c) { return std::isalnum(c) != 0 || c == '_' || c == '.'; });
  return is_dotted_name ? std::optional(name) : std::nullopt;
}

/// Other dotted names may be operators too, or a title such as `mean.txt`.
bool is_surely_operator(std::string_view text) {
  const std::string name = operator_name(text).value_or("");
  return name.starts_with("aten.") || name.starts_with("phi.") || name.starts_with("legacy.");
}

bool looks_like_arguments(std::string_view text) {
  return text.starts_with("((") || text.ends_with("})") || contains(text, "T([");
}

bool is_number(std::string_view text) {
  return text.find_first_not_of("0123456789") == std::string_view::npos;
}

/// Removes and returns the first cell that satisfies `wanted`.
template <class Predicate>
std::optional<std::string> take_cell(Cells& cells, const Predicate& wanted) {
  const auto found = std::ranges::find_if(cells, wanted);
  if (found == cells.end()) return std::nullopt;
  std::string cell = std::move(*found);
  cells.erase(found);
  return cell;
}

class RowFinder {
 public:
  explicit RowFinder(const std::filesystem::path& file) : file_(file) {}

  void read_line(std::string_view line) {
    ++line_number_;
    line = trim(line);
    if (line.starts_with('#')) return;
    const Cells cells = split_cells(line);
    if (cells.empty()) return;

    if (cells.front().starts_with("Operator:")) {
      abandon_open_row();
      traced_ = operator_name(trim(without_prefix(cells.front(), "Operator:"))).value_or("");
    } else if (cells.front().starts_with("cnt:")) {
      abandon_open_row();
      read_traced_row(cells.size() == 1 ? cells.front() : line);
    } else if (cells.size() == 1 || !read_table_row(cells)) {
      read_lone_line(cells.size() == 1 ? cells.front() : line);
    }
  }

  std::vector<Row> finish() && {
    abandon_open_row();
    return std::move(rows_);
  }

 private:
  Row new_row(std::string op) const {
    Row row;
    row.op = std::move(op);
    row.file = file_.string();
    row.line = line_number_;
    return row;
  }

  void add_unreadable(Row row, std::string problem) {
    row.problem = std::move(problem);
    rows_.push_back(std::move(row));
  }

  void add(Row row, std::string_view arguments) {
    row.text = trim(arguments);
    row.line = line_number_;
    try {
      if (row.op.empty()) throw Error("no operator is named for " + excerpt(row.text));
      row.call = parse_call(row.text);
    } catch (const Error& error) {
      row.problem = error.what();
    }
    rows_.push_back(std::move(row));
  }

  /// `cnt: 12, ((...), {...})`
  void read_traced_row(std::string_view line) {
    Row row = new_row(traced_.value_or(""));
    row.model = file_.stem().string();
    const std::string_view rest = trim(without_prefix(line, "cnt:"));
    std::int64_t count = -1;
    const char* count_end = std::from_chars(rest.begin(), rest.end(), count).ptr;
    const std::string_view after_count = trim({count_end, rest.end()});
    if (!line.starts_with("cnt:") || count < 0 || !after_count.starts_with(',')) {
      add_unreadable(std::move(row), "expected `cnt: N, (...)` at " + excerpt(line));
      return;
    }
    row.count = count;
    add(std::move(row), after_count.substr(1));
  }

  /// Columns are told apart by what they hold, so their order does not matter.
  bool read_table_row(Cells cells) {
    auto name = take_cell(cells, is_surely_operator);
    auto arguments = take_cell(cells, looks_like_arguments);
    if (!name && arguments) {
      name = take_cell(cells, [](const auto& cell) { return operator_name(cell).has_value(); });
    }
    if (!name && (!arguments || open_row_ || traced_)) return false;

    abandon_open_row();
    traced_.reset();
    Row row = new_row(name ? operator_name(*name).value_or("") : "");
    row.model = take_cell(cells, [](const auto& cell) { return !is_number(cell); }).value_or("");
    if (arguments || !cells.empty()) {
      add(std::move(row), arguments ? *arguments : cells.back());
    } else {
      add_unreadable(std::move(row), "the row has no arguments");
    }
    return true;
  }

  /// A line of a three-line row, a broken line of a trace, or furniture.
  void read_lone_line(std::string_view line) {
    const bool has_sure_row = open_row_ && is_surely_operator(open_row_->op);
    const bool wants_model = open_row_ && open_row_->model.empty();
    if (is_surely_operator(line)) {
      open_row(line);
    } else if (traced_) {
      // If this was an `Operator:` line, the rows below do not belong to the one above.
      if (!looks_like_arguments(line) && (contains(line, "Operator") || contains(line, "aten."))) {
        traced_ = "";
      }
      read_traced_row(line);
    } else if (looks_like_arguments(line) || (has_sure_row && !wants_model)) {
      add(open_row_.value_or(new_row("")), line);
      open_row_.reset();
    } else if (operator_name(line) && !has_sure_row) {
      open_row(line);
    } else if (wants_model) {
      open_row_->model = line;
    } else {
      open_row_.reset();
    }
  }

  void open_row(std::string_view name) {
    abandon_open_row();
    traced_.reset();
    open_row_ = new_row(operator_name(name).value_or(""));
  }

  void abandon_open_row() {
    if (open_row_ && is_surely_operator(open_row_->op)) {
      add_unreadable(*open_row_, "the row has no arguments");
    }
    open_row_.reset();
  }

  std::filesystem::path file_;
  std::int64_t line_number_ = 0;
  /// The operator of the `Operator:` line that the following lines belong to.
  std::optional<std::string> traced_;
  /// A three-line row whose arguments are still to come.
  std::optional<Row> open_row_;
  std::vector<Row> rows_;
};

}  // namespace

std::vector<Row> parse_rows(std::string_view text, const std::filesystem::path& file) {
  RowFinder finder(file);
  while (!text.empty()) {
    const std::size_t end = std::min(text.find('\n'), text.size());
    finder.read_line(text.substr(0, end));
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  return std::move(finder).finish();
}

}  // namespace ops::command
