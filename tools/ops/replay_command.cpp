#include <algorithm>
#include <cerrno>
#include <charconv>
#include <chrono>
#include <cstring>
#include <fstream>
#include <iostream>
#include <limits>
#include <map>
#include <random>

#include "tools/ops/command_line.h"
#include "tools/ops/names.h"
#include "tools/ops/report.h"
#include "tools/ops/text.h"

namespace ops::command {
namespace {

constexpr std::string_view kHelp = R"(usage: ops replay FILE_OR_DIR... [OPTION...]

Runs recorded operator calls on seeded data, and reports time and bandwidth by operator. The last
line is `N rows: R ran, U unsupported, F failed`, and the exit status is 0 only if all rows ran.

  --device DEVICE       cuda, cuda:N, cpu or meta (shapes only); by default a GPU, else the CPU
  --op NAME             only the rows of aten.mean.dim, or of aten.mean, or of mean; may be repeated
  --check               compare each GPU result with the CPU's
  --json FILE           also write every row's outcome to FILE
  --sample N            run at most N rows, the same ones each time, spread over the operators
  --time-limit SECONDS  run rows in the sample's order, and start none after this long
  --allow-unsupported   rows of operators that are not implemented do not affect the exit status

A row is a line of a table (with pipes, or as CSV, TSV or JSON lines), or the same three cells on
three lines, or a line of a trace:

  aten.mean.dim | model | ((T([128, 240, 14, 14], f16), [2, 3], True), {})

  Operator: aten.add.Tensor
  cnt: 12, ((T([64, 128], f16, stride=(1, 64)), 1.5), {'alpha': 2})
)";

constexpr std::array<Option, 7> kOptions{{
    {"--device", true},
    {"--op", true},
    {"--check"},
    {"--json", true},
    {"--sample", true},
    {"--time-limit", true},
    {"--allow-unsupported"},
}};

using Clock = std::chrono::steady_clock;

/// An option's value; the largest number when it is not given.
template <class Number>
Number limit(const CommandLine& line, const std::string& option) {
  const auto text = line.value(option);
  if (!text) return std::numeric_limits<Number>::max();
  Number value{};
  const char* end = text->data() + text->size();
  if (std::from_chars(text->data(), end, value).ptr != end || !(value > 0)) {
    const std::string kind = std::is_integral_v<Number> ? "whole number" : "number";
    throw UsageError(option + " takes a " + kind + " above 0, not " + excerpt(*text));
  }
  return value;
}

Device choose_device(const CommandLine& line) {
  const bool check = line.has("--check");
  const int gpus = cuda_device_count();
  const std::string name = line.value("--device").value_or(gpus > 0 || check ? "cuda" : "cpu");
  const std::optional<Device> device = parse_device(name);
  if (!device) throw UsageError("--device takes cuda, cuda:N, cpu or meta, not " + excerpt(name));
  if (check && !device->is_cuda()) {
    throw UsageError("--check compares a GPU with the CPU, so it cannot run on " + name);
  }
  if (device->is_cuda() && gpus == 0) {
    throw Error(std::string(check ? "--check" : "--device cuda") +
                " needs a GPU, and there is none (or no driver, or libops was built without CUDA)");
  }
  if (device->is_cuda() && device->index() >= gpus) {
    throw Error("there is no " + name + ": this machine has " + counted(gpus, "GPU"));
  }
  return *device;
}

/// A row whose operator could not be read might be one of those wanted, so it is kept.
std::vector<const Row*> select_rows(const std::vector<Row>& rows,
                                    const std::vector<std::string>& wanted) {
  std::vector<const Row*> selected;
  std::vector<std::string> names;
  for (const Row& row : rows) {
    const auto names_row = [&](const std::string& name) { return is_named(row.op, name); };
    if (wanted.empty() || row.op.empty() || std::ranges::any_of(wanted, names_row)) {
      selected.push_back(&row);
    }
    if (names.empty() || names.back() != row.op) names.push_back(row.op);
  }
  for (const std::string& name : wanted) {
    if (std::ranges::none_of(names, [&](const std::string& op) { return is_named(op, name); })) {
      throw Error("no row calls " + excerpt(name) + suggest(name, names));
    }
  }
  return selected;
}

/// Shuffles, then lets the operators take turns, so that any first few rows are a fair sample.
void order_as_sample(std::vector<const Row*>& rows) {
  std::shuffle(rows.begin(), rows.end(), std::mt19937_64(rows.size()));
  std::map<std::string, std::size_t> turns_taken;
  std::map<const Row*, std::size_t> turn;
  for (const Row* row : rows) turn[row] = turns_taken[row->op]++;
  std::ranges::stable_sort(rows, {}, [&](const Row* row) { return turn[row]; });
}

void write_file(const std::string& path, const std::string& text, std::ios::openmode mode) {
  std::ofstream file(path, mode);
  if (!(file << text).flush()) throw Error("cannot write " + path + ": " + std::strerror(errno));
}

/// Fails now rather than after a long run.
void check_json_path(const std::string& path, const Workload& workload) {
  for (const std::filesystem::path& file : workload.files) {
    std::error_code absent;
    if (std::filesystem::equivalent(path, file, absent)) {
      throw UsageError("--json would overwrite " + path + ", which is being replayed");
    }
  }
  write_file(path, "", std::ios::app);
}

struct Limits {
  std::size_t rows;
  double seconds;
};

/// Rows that cannot run cost nothing, so limits never leave them out.
void run_rows(const std::vector<const Row*>& rows, const Limits& limits, Report& report) {
  constexpr double kSecondsBetweenProgress = 5;
  const Runner runner(report.device, report.checked);
  const std::size_t planned = std::min<std::size_t>(
      limits.rows, std::ranges::count_if(rows, [](const Row* row) { return is_runnable(*row); }));
  const Clock::time_point start = Clock::now();
  double next_progress = kSecondsBetweenProgress;
  std::size_t started = 0;
  for (const Row* row : rows) {
    if (is_runnable(*row)) {
      const double elapsed = std::chrono::duration<double>(Clock::now() - start).count();
      if (started == planned || (started > 0 && elapsed >= limits.seconds)) {
        ++report.left_out;
        continue;
      }
      if (elapsed >= next_progress) {
        std::cerr << "  " << started << " of " << planned << " supported rows after "
                  << static_cast<int>(elapsed) << " s\n";
        next_progress = elapsed + kSecondsBetweenProgress;
      }
      ++started;
    }
    const Outcome& outcome = report.outcomes.emplace_back(runner.run(*row));
    if (outcome.status == Status::failed) {
      const std::string operator_prefix = row->op + ": ";
      std::cerr << locate(*row) << ": " << without_prefix(outcome.message, operator_prefix) << '\n';
    }
  }
  std::ranges::sort(report.outcomes, {}, &Outcome::row);
}

int run(const CommandLine& line) {
  if (line.operands().empty()) throw UsageError("give at least one file or folder");
  const Limits limits{limit<std::size_t>(line, "--sample"), limit<double>(line, "--time-limit")};
  Report report{choose_device(line), line.has("--check"), {}};

  const Workload workload = read_workload(line.operands());
  for (const std::string& error : workload.errors) std::cerr << error << '\n';
  if (workload.rows.empty()) return kFailure;
  std::vector<const Row*> rows = select_rows(workload.rows, line.values("--op"));
  if (line.has("--sample") || line.has("--time-limit")) order_as_sample(rows);
  const std::optional<std::string> json_path = line.value("--json");
  if (json_path) check_json_path(*json_path, workload);

  const bool lacks_gpu = !line.has("--device") && report.device.is_cpu();
  std::cout << "Replaying " << counted(rows.size(), "row") << " on " << device_title(report.device)
            << (lacks_gpu ? ", since there is no GPU\n" : "\n") << std::flush;
  run_rows(rows, limits, report);
  report.print(std::cout);
  if (json_path) write_file(*json_path, report.to_json(), std::ios::trunc);

  const Tally total = report.total();
  const bool unsupported = total.unsupported > 0 && !line.has("--allow-unsupported");
  return total.failed > 0 || unsupported || !workload.errors.empty() ? kFailure : kSuccess;
}

}  // namespace

const Subcommand kReplay{"replay", "Run recorded operator calls, and time them", kHelp, kOptions,
                         run};

}  // namespace ops::command
