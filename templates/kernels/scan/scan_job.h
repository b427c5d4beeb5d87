#pragma once

#include <cstdint>

#include "kernels/common/functor.h"
#include "kernels/common/gpu_launch.h"
#include "kernels/common/lines.h"

namespace ops::kernels {

/// A checked scan of lines that are not empty.
struct ScanJob {
  /// Its operands are the inputs, then the output. Their dtypes all compute in the same type. A
  /// reversed scan has negative steps.
  Lines lines;
  int inputs;
  bool exclusive;
  const Scalar* parameters;

  DType dtype() const { return lines.operands[inputs].dtype; }
};

inline constexpr int kScanThreads = 256;
/// A thread takes this many bytes' worth of consecutive values of the compute type at a time.
inline constexpr int kScanRunBytes = 32;
inline constexpr int kMostShortScanLength = 1024;

/// How the lines of one launch are shared out. It depends on shapes and strides alone, and fixes
/// the order in which values are combined.
struct ScanPlan {
  /// 2 to the power of these: threads side by side on neighbouring lines, and threads along a line.
  int abreast_bits;
  int team_bits;
  /// Runs start where the output's offset is a multiple of this power of two.
  int alignment;
  /// A line is cut into splits, each for a block of its own.
  std::int64_t splits;
  std::int64_t split_length;
  std::int64_t blocks_per_split;
  /// Each line has a block, and each element a thread. Only `splits` then counts.
  bool is_short;
};

/// `piece` is a part of `job.lines.starts` that fits a launch.
ScanPlan plan_scan(const ScanJob& job, const Iteration& piece, int multiprocessors);

/// `totals` has room for a value of the compute type for each split of each line.
template <class Op>
void scan_cuda(const ScanJob& job, const Iteration& piece, const ScanPlan& plan, void* totals,
               const GpuLaunch& gpu);

}  // namespace ops::kernels
