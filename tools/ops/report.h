#pragma once

#include <cstddef>
#include <iosfwd>
#include <string>
#include <vector>

#include "tools/ops/runner.h"

namespace ops::command {

struct Tally {
  std::size_t rows = 0;
  std::size_t ran = 0;
  std::size_t unsupported = 0;
  std::size_t failed = 0;
  double microseconds = 0;
  double bytes = 0;

  void add(const Outcome& outcome);
};

/// What a replay did.
struct Report {
  Device device;
  bool checked = false;
  std::vector<Outcome> outcomes;
  /// Rows that a sample or a time limit left out; they have no outcome.
  std::size_t left_out = 0;

  Tally total() const;
  /// A table by operator, and last the line `N rows: R ran, U unsupported, F failed`.
  void print(std::ostream& out) const;
  std::string to_json() const;
};

/// "cpu", or "cuda:0 (NVIDIA H100)".
std::string device_title(Device device);

}  // namespace ops::command
