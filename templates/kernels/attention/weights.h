#pragma once

#include <cmath>
#include <cstdint>

#include "kernels/common/gpu_launch.h"
#include "kernels/matmul/elements.h"

// From attention's scores to its weights: scaling, masks, the softmax and dropout in one kernel.
namespace ops::kernels {

struct WeightsJob {
  /// The operands of the iteration over the rows. `kQuery` is a row's position in its matrix.
  enum : std::uint8_t { kScores, kWeights, kMask, kKept, kLogsumexp, kQuery, kOperands };

  /// Rows of `length` neighbours in the compute type. They are overwritten.
  char* scores;
  /// Such rows too, and perhaps the scores themselves.
  Elements weights;
  /// Null for none. Bool keeps or hides a score, and a floating one is added.
  Elements mask;
  std::int64_t mask_step;
  /// Null without dropout.
  const bool* kept;
  std::int64_t length;
  double scale;
  double dropout_scale;
  bool is_causal;
  /// Null for none, or else a value for each row, in the compute type.
  char* logsumexp;
  /// Null for none, or else laid out as the scores: the weights' gradient, which becomes that of
  /// the scaled scores.
  char* gradients;
};

using RowOffsets = std::int64_t[WeightsJob::kOperands];

template <class T>
OPS_HD T mask_term(const Elements& mask, std::int64_t offset) {
  if (mask.dtype == DType::b8) return mask.data[offset] != 0 ? T{0} : -T{INFINITY};
  if (mask.dtype == DType::f64) return static_cast<T>(reinterpret_cast<double*>(mask.data)[offset]);
  return load_as<float>(mask, offset);
}

/// A `Team` shares the row: a member takes every `size`th element from its `rank`, and `largest`
/// and `sum` combine the members' values.
template <class T, class Team>
OPS_HD void weigh_row(const WeightsJob& job, const RowOffsets& at, const Team& team) {
  using Job = WeightsJob;
  constexpr T kHidden = -T{INFINITY};
  T* const scores = reinterpret_cast<T*>(job.scores) + at[Job::kScores];
  const auto scale = static_cast<T>(job.scale);
  T peak = kHidden;
  for (std::int64_t i = team.rank; i < job.length; i += team.size) {
    T score = scores[i] * scale;
    if (job.mask.data != nullptr)
      score += mask_term<T>(job.mask, at[Job::kMask] + i * job.mask_step);
    if (job.is_causal && i > at[Job::kQuery]) score += kHidden;
    scores[i] = score;
    peak = score > peak ? score : peak;
  }
  peak = team.largest(peak);
  if (peak == kHidden) peak = 0;

  typename Team::template Total<T> partial = 0;
  for (std::int64_t i = team.rank; i < job.length; i += team.size) {
    partial += scores[i] = std::exp(scores[i] - peak);
  }
  const auto total = static_cast<T>(team.sum(partial));
  const T factor = total == 0 ? 0 : static_cast<T>(job.dropout_scale) / total;
  const auto weight = [&](std::int64_t i) {
    const bool is_kept = job.kept == nullptr || job.kept[at[Job::kKept] + i];
    return scores[i] * (is_kept ? factor : 0);
  };
  if (job.logsumexp != nullptr && team.rank == 0) {
    reinterpret_cast<T*>(job.logsumexp)[at[Job::kLogsumexp]] = peak + std::log(total);
  }
  if (job.gradients != nullptr) {
    T* const gradients = reinterpret_cast<T*>(job.gradients) + at[Job::kScores];
    partial = 0;
    for (std::int64_t i = team.rank; i < job.length; i += team.size) {
      partial += gradients[i] *= weight(i);
    }
    const auto along = static_cast<T>(team.sum(partial));
    const T share = total == 0 ? 0 : along / total;
    for (std::int64_t i = team.rank; i < job.length; i += team.size) {
      gradients[i] -= scores[i] * share;
    }
  }
  for (std::int64_t i = team.rank; i < job.length; i += team.size) {
    store_as(job.weights, at[Job::kWeights] + i, weight(i));
  }
}

/// For rows that fit one launch.
template <class T>
void weigh_cuda(const WeightsJob& job, const Iteration& rows, const GpuLaunch& gpu);

}  // namespace ops::kernels
