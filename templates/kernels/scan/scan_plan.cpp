#include <algorithm>
#include <bit>

#include "kernels/common/arithmetic.h"
#include "kernels/scan/scan_job.h"

namespace ops::kernels {
namespace {

constexpr std::int64_t kThreadsPerMultiprocessor = 1024;
/// A block takes as long for this many rounds along its lines as a second launch does.
constexpr std::int64_t kMaxUnsplitRounds = 3;
/// Shorter lines gain less from aligned runs than they lose to the broken ones at their ends.
constexpr std::int64_t kMinRealignedLength = 64;

int log2_of(int power) { return std::countr_zero(static_cast<unsigned>(power)); }

}  // namespace

ScanPlan plan_scan(const ScanJob& job, const Iteration& piece, int multiprocessors) {
  const int output = job.inputs;
  const std::int64_t lines = piece.numel();
  const std::int64_t step = job.lines.steps[output];
  const Axis& nearest = piece.axes[0];
  const int run = kScanRunBytes / (kFloatComputed.contains(job.dtype()) ? 4 : 8);

  const int per_vector = std::min(run, kVectorBytes / size_of(job.dtype()));
  const bool rows_align = lines == 1 || (nearest.strides[output] % per_vector == 0 &&
                                         piece.rows_align(output, per_vector));
  const bool realigns = step == 1 && !rows_align && job.lines.length >= kMinRealignedLength;
  const int alignment = realigns ? per_vector : 1;
  const std::int64_t runs = ceil_div<std::int64_t>(job.lines.length + alignment - 1, run);

  const std::int64_t wanted_threads = kThreadsPerMultiprocessor * multiprocessors;
  const bool are_columns = lines > 1 && nearest.strides[output] < std::abs(step);
  const int abreast = are_columns ? power_of_two_for(nearest.size, kWarpSize) : 1;
  // A team costs shuffles, so it is no larger than filling the GPU and whole cache lines need.
  const std::int64_t useful_team =
      std::max<std::int64_t>(ceil_div(wanted_threads, lines), kWarpSize / abreast);
  const int team = power_of_two_for(std::min(runs, useful_team), kScanThreads / abreast);

  const std::int64_t blocks = ceil_div<std::int64_t>(lines, kScanThreads / team);
  const std::int64_t rounds = ceil_div<std::int64_t>(runs, team);
  const std::int64_t room = wanted_threads / kScanThreads / blocks;
  // Splitting reads the inputs twice.
  const std::int64_t most_splits = rounds > kMaxUnsplitRounds && room > 2 ? room : 1;
  const std::int64_t rounds_per_split = ceil_div(rounds, most_splits);
  return {.abreast_bits = log2_of(abreast),
          .team_bits = log2_of(team),
          .alignment = alignment,
          .splits = ceil_div(rounds, rounds_per_split),
          .split_length = rounds_per_split * team * run,
          .blocks_per_split = blocks,
          .is_short = job.lines.length <= kMostShortScanLength && lines <= multiprocessors &&
                      piece.axes.size() == 1 && !are_columns && !job.exclusive};
}

}  // namespace ops::kernels
