#pragma once

#include <cstdint>

namespace ops::kernels {

/// The planners' thresholds. They were chosen on an H200; docs/speed.md has the method.
struct Tuning {
  /// The most elements, and the largest offset, in one launch: kernels index in 32 bits, and a
  /// reduction adds two such offsets.
  std::int64_t launch_limit = (std::int64_t{1} << 30) - 64;

  /// The widest strip, in packs, in which a pointwise kernel walks a transposed input.
  int strip_packs = 4;

  /// Shorter misaligned rows are mostly edge, and go element by element.
  int min_realigned_row_bytes = 64;
  /// In a smaller plane the L1 cache does a tile's work.
  int min_transposed_plane = 1024;

  /// An index rule's result is used this many times, while that leaves enough threads.
  int index_slabs = 8;
  int index_threads_per_multiprocessor = 512;

  int reduce_threads = 128;
  /// Lanes side by side along a row: with fewer, a load touches too many cache lines.
  int min_row_lanes = 2;
  /// How often a thread loads before its row is shared among warps, which costs a barrier.
  int row_rounds = 4;
  /// Below this many threads per multiprocessor, rows are spread over more lanes.
  int row_threads_per_multiprocessor = 256;
  /// Threads side by side along the kept axis of a column reduction with many rows.
  int column_lanes = 8;
  int column_loads = 4;
  /// Below this many loads in all, a column reduction may put fewer threads side by side.
  std::int64_t narrow_column_loads = 1 << 19;
  /// A reduction with fewer threads than this per multiprocessor is split across blocks...
  int split_threads_per_multiprocessor = 1024;
  /// ...if its threads would each make more loads than this, which takes as long as a launch.
  int max_unsplit_loads = 16;
  /// Larger blocks serve a column reduction whose threads then make at most this many loads.
  int max_large_block_loads = 12;
};

/// Tests change these to reach every path with small tensors. Not for use while calls are running.
inline Tuning& tuning() {
  static Tuning values;
  return values;
}

}  // namespace ops::kernels
