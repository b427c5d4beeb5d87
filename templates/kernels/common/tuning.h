#pragma once

#include <cstdint>

namespace ops::kernels {

/// The planners' thresholds. Launch shapes were chosen on an H100; docs/speed.md has the method.
struct Tuning {
  /// The most elements, and the largest offset, in one launch: kernels index in 32 bits, and a
  /// reduction adds two such offsets.
  std::int64_t launch_limit = (std::int64_t{1} << 30) - 64;

  int map_threads = 256;
  int copy_threads = 256;
  /// Shorter misaligned rows are mostly edge, and go element by element.
  int min_realigned_row_bytes = 64;
  /// In a smaller plane the L1 cache does a tile's work.
  int min_transposed_plane = 1024;

  int reduce_threads = 256;
  /// 16-byte loads that a thread should make before a row is shared among more threads: within a
  /// warp, and beyond one, which costs a barrier.
  int short_row_loads = 4;
  int long_row_loads = 8;
  /// Threads side by side along the kept axis of a column reduction with many rows.
  int column_lanes = 8;
  int column_loads = 4;
  /// A reduction with fewer threads than this per multiprocessor is split across blocks...
  int split_threads_per_multiprocessor = 1024;
  /// ...if its threads would each make more loads than this, which takes as long as a launch.
  int max_unsplit_loads = 16;
};

/// Tests change these to reach every path with small tensors. Not for use while calls are running.
inline Tuning& tuning() {
  static Tuning values;
  return values;
}

}  // namespace ops::kernels
