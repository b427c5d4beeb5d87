#pragma once

#include <cstdint>
#include <string>

#include "ops/runtime/by_name.h"
#include "tools/ops/inputs.h"
#include "tools/ops/workload.h"

namespace ops::command {

/// On a GPU, a row's time is the median of this many calls.
inline constexpr int kTimedCalls = 7;

enum class Status : std::uint8_t { ran, unsupported, failed };

struct Outcome {
  const Row* row;
  Status status;
  /// Why the row did not run.
  std::string message = {};
  /// For one call; 0 on `meta`.
  double microseconds = 0;
  /// What the call must read and write, counting each element once.
  double bytes = 0;
};

/// Whether the row is readable, and libops has its operator and its layout.
bool is_runnable(const Row& row);

class Runner {
 public:
  /// With `check`, each result is compared with the CPU's.
  Runner(Device device, bool check);

  Outcome run(const Row& row) const;

 private:
  Outcome measure(const Row& row, const Operator& op) const;
  double gpu_microseconds(const Operator& op, const Inputs& inputs) const;

  Device device_;
  bool check_;
  /// Larger than the GPU's L2 cache.
  Tensor eviction_buffer_;
};

}  // namespace ops::command
