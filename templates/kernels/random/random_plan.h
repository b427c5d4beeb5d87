#pragma once

#include <optional>

#include "kernels/random/random_job.h"

// How the random kernels divide a job. A row is the job's first axis, along which the position
// counts by one.
namespace ops::kernels {

/// How many rows side by side make a strip.
inline constexpr int kStripRows = kGroupSize<float>;

/// A thread takes an item at a time: a stretch of one row, or of a strip.
struct RandomPlan {
  /// In the order of the first output's memory. The operands are the tensors, then the position
  /// and the column at which an item starts.
  Iteration items;
  int item_length;
  /// Between the positions of a strip's rows.
  std::int64_t row_distance = 0;
};

/// Whether all tensors are contiguous, and can move `count` elements at a time.
bool is_dense_and_aligned(const RandomJob& job, std::int64_t count);

/// An item for each group that a row meets. In a row that starts inside a group, that group starts
/// before the item's column.
RandomPlan plan_rows(const RandomJob& job, int group_size);

/// For tensors in which the rows of a strip are interleaved, as in channels-last ones.
std::optional<RandomPlan> plan_strips(const RandomJob& job);

}  // namespace ops::kernels
