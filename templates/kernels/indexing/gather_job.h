#pragma once

#include <cstdint>

#include "kernels/common/gpu_launch.h"
#include "kernels/common/iteration.h"
#include "kernels/indexing/lookup.h"

namespace ops::kernels {

/// The indices of the first lookup that read as zeros without being a fault.
struct Omissions {
  bool skips = false;
  bool is_shard = false;
  std::int64_t skipped = 0;
  std::int64_t shard_start = 0;

  OPS_HD bool is_skipped(std::int64_t index) const { return skips && index == skipped; }
  OPS_HD std::int64_t within_shard(std::int64_t index) const {
    return static_cast<std::int64_t>(static_cast<std::uint64_t>(index) - shard_start);
  }
};

/// A gather after all checks. Its iteration counts units of `width` bytes, and its lookups' strides
/// count bytes.
struct GatherJob {
  static constexpr int kOut = 0;
  static constexpr int kTable = 1;
  static constexpr int kFirstLookup = 2;

  Iteration iteration;
  char* out;
  /// When null, each element of `out` is the i64 offset that it would be read from, or -1.
  const char* table;
  int width;
  int lookup_count;
  Lookup lookups[kMaxLookups];
  Omissions omissions = {};
};

/// For an iteration that fits one launch.
void launch_gather(const GatherJob& job, const Iteration& piece, const GpuLaunch& gpu);

}  // namespace ops::kernels
