#pragma once

#include <cstdint>

#include "kernels/window/window_job.h"

// What the halving kernels are told. They serve the commonest windows: two apart along rows and
// columns, and at most three wide.
namespace ops::kernels {

inline constexpr int kHalvingThreads = 128;

/// The channels that a thread computes, sharing all work on positions: more where each takes few
/// registers.
OPS_HD constexpr int halving_lanes(Pooling pooling, int size, int pack, bool is_gradient) {
  return has_indices(pooling) || (size == 3 && pack == 1 && !is_gradient) ? 4 : 8;
}

/// The channels in one access to a channels-last tensor. An access to indices has at most two.
OPS_HD constexpr int channels_per_access(Pooling pooling) { return has_indices(pooling) ? 2 : 4; }

struct HalvingAxis {
  std::int32_t input;
  std::int32_t output;
  std::int32_t kernel;
  std::int32_t padding;
  /// The positions that a mean counts.
  std::int32_t first_counted;
  std::int32_t end_counted;

  OPS_HD std::int32_t start(std::int32_t o) const { return 2 * o - padding; }

  OPS_HD float count(std::int32_t o) const {
    const std::int32_t first = start(o) > first_counted ? start(o) : first_counted;
    return static_cast<float>(smaller(start(o) + kernel, end_counted) - first);
  }
};

/// A thread has one window, or for a gradient two rows by two columns of results.
struct HalvingLayout {
  std::uint32_t threads;
  /// A thread's number counts through these, then through images. One count of groups is 1.
  Divisor inner_groups;
  Divisor columns;
  Divisor rows;
  Divisor outer_groups;
  std::int32_t channels;
  /// From one of a thread's accesses to the next.
  std::int32_t channel_step;
  HalvingAxis down;
  HalvingAxis across;
  bool averages;
  /// Whether a gradient's two columns are one aligned access.
  bool has_aligned_pairs;
  bool has_narrow_indices;
  Planes<std::int32_t> source;
  Planes<std::int32_t> result;
  Planes<std::int32_t> indices;
};

}  // namespace ops::kernels
