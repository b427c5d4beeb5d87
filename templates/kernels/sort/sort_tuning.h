#pragma once

#include <cstdint>

namespace ops::kernels {

/// The thresholds between the GPU's ways of sorting.
struct SortTuning {
  /// With more blocks than this for each multiprocessor, ranking is slower than the other sorts.
  std::int64_t ranking_blocks = 2;
  /// A shorter line is sorted whole, however little of it is kept.
  std::int64_t min_selected_length = 1025;
  /// Up to this length, a selection's passes over a line take less time than a launch for each.
  std::int64_t max_unshared_selection = 16384;
  /// The most pairs in a radix sort of several lines, each rounded up to a power of two. It bounds
  /// the scratch memory, and lets a tag hold both line and position.
  std::int64_t max_radix_pairs = 1 << 27;
};

/// Tests change these to reach every path with small tensors. Not for use while calls are running.
inline SortTuning& sort_tuning() {
  static SortTuning values;
  return values;
}

}  // namespace ops::kernels
