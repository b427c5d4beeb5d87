#pragma once

#include <algorithm>
#include <cstdint>

#include "kernels/indexing/scatter_job.h"

// The scatter kernels' launchers. Each takes a job whose slice fits one launch.
namespace ops::kernels {

/// Sets `winners[key]` to the last position with that key, for the keys that occur.
void launch_contest(const Positions& positions, std::int32_t* winners, const GpuLaunch& gpu);
/// Without `winners`, each position looks through the rivals that follow it.
void launch_replace(const ScatterJob& job, const std::int32_t* winners, const GpuLaunch& gpu);

/// Accumulates by comparing each position's key with those of all its rivals.
void launch_compared(const ScatterJob& job, const GpuLaunch& gpu);

/// Sorted positions that are added up ahead when they have one key, to shorten long groups.
inline constexpr std::uint32_t kChunkLength = 32;

/// Positions sorted by key. Those that go nowhere come last, with the key `key_count`.
struct Groups {
  const std::int64_t* keys;
  const std::int64_t* positions;
  /// Scratch for the totals of each chunk and slot, or null to do without.
  void* chunks;
};

void launch_keys(const Positions& positions, std::int64_t* keys, const GpuLaunch& gpu);
void launch_sorted(const ScatterJob& job, const Columns& columns, const Groups& groups,
                   const GpuLaunch& gpu);

/// Each warp of a block keeps this many sums in shared memory.
inline constexpr int kMostHistogramKeys = 1536;
inline constexpr int kHistogramRound = 1024;

inline std::int64_t histogram_count(std::int64_t positions) {
  constexpr std::int64_t kMost = 256;
  return std::min(ceil_div<std::int64_t>(positions, kHistogramRound), kMost);
}

/// Sums single floating elements into a small table. `histograms` is scratch, `key_count` each.
void launch_histograms(const ScatterJob& job, float* histograms, const GpuLaunch& gpu);

/// Of scratch, for each key: a sum of 8 bytes and a magnitude of 4.
inline constexpr int kFixedPointWords = 3;

/// Sums single floating elements into any table, with atomics on integers. `scratch` is zero.
void launch_fixed_point(const ScatterJob& job, void* scratch, const GpuLaunch& gpu);

}  // namespace ops::kernels
