// The forms in which rows are saved.

#include <algorithm>
#include <cctype>
#include <charconv>
#include <cmath>
#include <optional>
#include <utility>

#include "tools/ops/records.h"
#include "tools/ops/text.h"
#include "tools/ops/workload.h"

namespace ops::command {
namespace {

/// Leaves room for the other columns, and for doubled quotes.
constexpr std::size_t kMaxLineBytes = 4 * kMaxCallBytes;

bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

/// `aten.mean.dim`, from that or from `torch.ops.aten.mean.dim` or `aten::mean.dim`.
std::optional<std::string> operator_name(std::string_view text) {
  std::string name(without_prefix(text, "torch.ops."));
  if (const std::size_t at = name.find("::"); at != std::string::npos) name.replace(at, 2, ".");
  const bool is_name =
      contains(name, ".") && std::isalpha(static_cast<unsigned char>(name.front())) != 0 &&
      std::ranges::all_of(
          name, [](unsigned char c) { return std::isalnum(c) != 0 || c == '_' || c == '.'; });
  return is_name ? std::optional(name) : std::nullopt;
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

bool is_dotted_name(std::string_view text) { return operator_name(text).has_value(); }

bool starts_as_arguments(std::string_view text) {
  return text.starts_with('(') && looks_like_arguments(text);
}

bool is_filled(std::string_view cell) { return !cell.empty(); }

/// A cell may hold a separator that its file does not use, so each is tried by itself first.
Cells table_cells(std::string_view line) {
  for (const char* separator : {"|", "\t", ";", ",", " "}) {
    if (!contains(line, separator)) continue;
    Cells cells = split_cells(line, separator);
    const auto arguments = std::ranges::find_if(cells, starts_as_arguments);
    const bool is_whole = arguments != cells.end() && arguments->ends_with(')');
    if (is_whole && std::ranges::any_of(cells, is_dotted_name)) return cells;
  }
  return split_cells(line, contains(line, "|") ? "|" : "\t,;");
}

/// Empties and returns the first cell that satisfies `wanted`.
std::optional<std::string> take_cell(Cells& cells, bool (*wanted)(std::string_view)) {
  const auto found = std::ranges::find_if(cells, wanted);
  return found == cells.end() ? std::nullopt : std::optional(std::exchange(*found, {}));
}

/// The positions that a header, or an object's keys, give.
struct Columns {
  std::optional<std::size_t> op;
  std::optional<std::size_t> model;
  std::optional<std::size_t> count;
  std::optional<std::size_t> arguments;

  Columns() = default;

  explicit Columns(const Cells& header) {
    for (std::size_t at = header.size(); at-- > 0;) {
      std::string name;
      for (const unsigned char c : header[at]) {
        if (std::isalnum(c) != 0) name += static_cast<char>(std::tolower(c));
      }
      // The data set's page writes a column's type after its name.
      name.resize(std::min(name.find("string"), name.size()));
      const auto is = [&](auto... names) { return ((name == names) || ...); };
      if (is("op", "opname", "operator", "operatorname")) op = at;
      if (is("model", "models", "modelname", "usedinmodel")) model = at;
      if (is("count", "cnt", "calls")) count = at;
      if (is("args", "arguments", "text")) arguments = at;
    }
  }

  /// A row of another table may follow without a header of its own.
  bool describe(const Cells& cells) const {
    const auto holds = [&](std::size_t at, auto fits) {
      return at < cells.size() && fits(cells[at]);
    };
    return arguments && holds(*arguments, looks_like_arguments) &&
           (!op || holds(*op, is_dotted_name));
  }
};

std::optional<std::string> take_column(Cells& cells, std::optional<std::size_t> at) {
  return at && *at < cells.size() ? std::optional(std::exchange(cells[*at], {})) : std::nullopt;
}

/// A spreadsheet may have written it as `12.0` or `1.2E+01`. `1.000` could mean a thousand.
std::optional<std::int64_t> to_count(std::string_view cell) {
  if (cell.empty()) return 1;
  if (cell.ends_with(".0")) cell.remove_suffix(2);
  if (!is_number(cell) && cell.find_first_of("eE") == std::string_view::npos) return std::nullopt;
  double count = -1;
  const bool is_read = std::from_chars(cell.begin(), cell.end(), count).ptr == cell.end();
  const bool is_exact = count >= 0 && count < 0x1p53 && count == std::floor(count);
  return is_read && is_exact ? std::optional(static_cast<std::int64_t>(count)) : std::nullopt;
}

class RowFinder {
 public:
  explicit RowFinder(const std::filesystem::path& file) : file_(file) {}

  std::vector<Row> read(std::string_view text) && {
    while (!text.empty()) {
      if (starts_record(text)) {
        read_json(text);
      } else {
        read_line(take_line(text));
        ++line_number_;
      }
    }
    abandon_open_row();
    return std::move(rows_);
  }

 private:
  static std::string_view take_line(std::string_view& text) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    return line;
  }

  void read_line(std::string_view whole_line) {
    const std::string_view line = trim(whole_line);
    if (line.starts_with('#')) return;
    if (line.size() > kMaxLineBytes) {
      abandon_open_row();
      add_unreadable(new_row(traced_.value_or("")),
                     "the row is longer than " + std::to_string(kMaxCallBytes) + " bytes");
      return;
    }
    const Cells cells = table_cells(whole_line);
    const auto first = std::ranges::find_if(cells, is_filled);
    if (first == cells.end()) return;
    const bool is_alone = std::ranges::count_if(cells, is_filled) == 1;

    if (first->starts_with("Operator:")) {
      abandon_open_row();
      traced_ = operator_name(trim(without_prefix(*first, "Operator:"))).value_or("");
    } else if (first->starts_with("cnt:")) {
      abandon_open_row();
      read_traced_row(is_alone ? *first : line);
    } else if (is_alone || !(read_table_row(cells, header_) || read_header(cells))) {
      read_lone_line(is_alone ? *first : line);
    }
  }

  /// Takes one value off `text`, or else the line on which a broken one starts.
  void read_json(std::string_view& text) {
    abandon_open_row();
    const std::string_view start = text;
    const std::int64_t first_line = line_number_;
    const std::size_t known_rows = rows_.size();
    try {
      read_record(take_record(text), first_line);
    } catch (const Error& error) {
      add_unreadable(new_row(""), error.what());
      take_line(text);
    }
    const std::string_view taken = start.substr(0, start.size() - text.size());
    if (traced_ && rows_.size() == known_rows) read_traced_row(taken);
    line_number_ = first_line + std::ranges::count(taken, '\n');
  }

  void read_record(const Record& record, std::int64_t first_line) {
    line_number_ = first_line + static_cast<std::int64_t>(record.line_offset);
    const bool is_array = record.keys.empty();
    if (read_table_row(record.cells, is_array ? header_ : Columns(record.keys))) return;
    if (is_array) read_header(record.cells);
    for (const Record& nested : record.nested) read_record(nested, first_line);
  }

  bool read_header(const Cells& cells) {
    const Columns columns(cells);
    if (!columns.arguments || (traced_ && !columns.op)) return false;
    abandon_open_row();
    traced_.reset();
    header_ = columns;
    return true;
  }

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

  /// Columns that no header names are told apart by what they hold.
  bool read_table_row(Cells cells, Columns columns) {
    if (!columns.describe(cells)) columns = {};
    auto name = take_column(cells, columns.op);
    auto arguments = take_column(cells, columns.arguments);
    auto model = take_column(cells, columns.model);
    const std::string count = take_column(cells, columns.count).value_or("");
    if (!name) name = take_cell(cells, is_surely_operator);
    if (!arguments) arguments = take_cell(cells, looks_like_arguments);
    if (!name && arguments) name = take_cell(cells, is_dotted_name);
    if (!name && (!arguments || open_row_ || traced_)) return false;

    abandon_open_row();
    traced_.reset();
    Row row = new_row(name ? operator_name(*name).value_or("") : "");
    const bool has_another_row = std::ranges::any_of(cells, starts_as_arguments) &&
                                 std::ranges::any_of(cells, is_surely_operator);
    if (!model) model = take_cell(cells, [](std::string_view cell) { return !is_number(cell); });
    row.model = model.value_or("");
    std::erase_if(cells, is_number);
    if (!arguments && !cells.empty()) arguments = cells.back();
    const std::optional<std::int64_t> calls = to_count(count);
    if (!arguments) {
      add_unreadable(std::move(row), "the row has no arguments");
    } else if (has_another_row) {
      add_unreadable(std::move(row), "the line holds several rows; give each its own");
    } else if (!calls) {
      add_unreadable(std::move(row), "the count " + excerpt(count) + " is not plain digits");
    } else {
      row.count = *calls;
      add(std::move(row), *arguments);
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
  std::int64_t line_number_ = 1;
  /// Those of the latest header.
  Columns header_;
  /// The operator of the `Operator:` line that the following lines belong to.
  std::optional<std::string> traced_;
  /// A three-line row whose arguments are still to come.
  std::optional<Row> open_row_;
  std::vector<Row> rows_;
};

}  // namespace

std::vector<Row> parse_rows(std::string_view text, const std::filesystem::path& file) {
  return RowFinder(file).read(text);
}

}  // namespace ops::command
