#pragma once

#include <cstdint>

#include "kernels/common/gpu_launch.h"
#include "kernels/common/iteration.h"
#include "kernels/indexing/lookup.h"

namespace ops::kernels {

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
};

/// For an iteration that fits one launch.
void launch_gather(const GatherJob& job, const Iteration& piece, const GpuLaunch& gpu);

}  // namespace ops::kernels
