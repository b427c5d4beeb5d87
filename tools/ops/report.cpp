#include "tools/ops/report.h"

#include <array>
#include <iomanip>
#include <map>
#include <sstream>

#include "tools/ops/json.h"
#include "tools/ops/text.h"

namespace ops::command {
namespace {

std::map<std::string, Tally> by_operator(const std::vector<Outcome>& outcomes) {
  std::map<std::string, Tally> tallies;
  for (const Outcome& outcome : outcomes) tallies[outcome.row->op].add(outcome);
  return tallies;
}

/// A dash stands for a figure that was not measured.
std::string figure(double value, int decimals) {
  std::ostringstream text;
  text << std::fixed << std::setprecision(decimals) << value;
  return value > 0 ? text.str() : "-";
}

std::string json_figure(double value) { return value > 0 ? json::real(value) : json::kNull; }

double gigabytes_per_second(double bytes, double microseconds) {
  return microseconds > 0 ? bytes / microseconds / 1000 : 0;
}

void add_figures(json::Members& members, double microseconds, double bytes) {
  members.emplace_back("microseconds", json_figure(microseconds));
  members.emplace_back("gigabytes_per_second",
                       json_figure(gigabytes_per_second(bytes, microseconds)));
}

json::Members json_counts(const Tally& tally) {
  return {{"rows", std::to_string(tally.rows)},
          {"ran", std::to_string(tally.ran)},
          {"unsupported", std::to_string(tally.unsupported)},
          {"failed", std::to_string(tally.failed)}};
}

std::string json_outcome(const Outcome& outcome) {
  constexpr std::array kStatusNames{"ran", "unsupported", "failed"};
  json::Members members = json_identity(*outcome.row);
  members.emplace_back("status", json::string(kStatusNames[static_cast<int>(outcome.status)]));
  members.emplace_back("message",
                       outcome.message.empty() ? json::kNull : json::string(outcome.message));
  add_figures(members, outcome.microseconds, outcome.bytes);
  return json::object(members);
}

}  // namespace

void Tally::add(const Outcome& outcome) {
  ++rows;
  switch (outcome.status) {
    case Status::ran: ++ran; break;
    case Status::unsupported: ++unsupported; break;
    case Status::failed: ++failed; break;
  }
  microseconds += outcome.microseconds;
  bytes += outcome.bytes;
}

Tally Report::total() const {
  Tally tally;
  for (const Outcome& outcome : outcomes) tally.add(outcome);
  return tally;
}

void Report::print(std::ostream& out) const {
  Table table{{"operator", "rows", "ran", "unsupported", "failed", "time (ms)", "GB/s"}};
  for (const auto& [op, tally] : by_operator(outcomes)) {
    table.push_back({op.empty() ? "(no operator)" : op, std::to_string(tally.rows),
                     std::to_string(tally.ran), std::to_string(tally.unsupported),
                     std::to_string(tally.failed), figure(tally.microseconds / 1000, 3),
                     figure(gigabytes_per_second(tally.bytes, tally.microseconds), 1)});
  }
  if (device.is_meta()) {
    for (auto& row : table) row.resize(row.size() - 2);
  }
  out << '\n';
  print_table(out, table, 1);
  out << '\n';

  if (device.is_cuda()) {
    out << "Time is the GPU's, between events, with a cold L2 cache: each row's median of "
        << kTimedCalls << " calls, summed.\n";
  } else if (device.is_cpu()) {
    out << "Time is the wall clock's, allocation included: one call of each row, summed.\n";
  }
  if (checked) out << "Each row that ran agrees with the CPU.\n";
  if (left_out > 0) out << "This is a sample: it leaves out " << counted(left_out, "row") << ".\n";
  const Tally tally = total();
  out << tally.rows << " rows: " << tally.ran << " ran, " << tally.unsupported << " unsupported, "
      << tally.failed << " failed\n";
}

std::string Report::to_json() const {
  json::Members summary = json_counts(total());
  summary.emplace_back("left_out", std::to_string(left_out));

  json::Members operator_members;
  for (const auto& [op, tally] : by_operator(outcomes)) {
    json::Members members = json_counts(tally);
    add_figures(members, tally.microseconds, tally.bytes);
    operator_members.emplace_back(op, json::object(members));
  }
  std::vector<std::string> rows;
  rows.reserve(outcomes.size());
  for (const Outcome& outcome : outcomes) rows.push_back(json_outcome(outcome));

  const json::Members members{
      {"device", json::string(to_string(device))},
      {"gpu", device.is_cuda() ? json::string(gpu_properties(device).name) : json::kNull},
      {"checked", json::boolean(checked)},
      {"summary", json::object(summary)},
      {"operators", json::object(operator_members, ",\n  ")},
      {"rows", json::array(rows, ",\n  ")},
  };
  return json::object(members, ",\n ") + '\n';
}

std::string device_title(Device device) {
  return to_string(device) + (device.is_cuda() ? " (" + gpu_properties(device).name + ")" : "");
}

}  // namespace ops::command
