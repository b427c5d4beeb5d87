#pragma once

#include "kernels/loss/tasks.h"

namespace ops::kernels {

/// The hierarchical sigmoid: a logistic loss at each node on the way from a sample's class to the
/// root of a binary tree. A task for each sample.
struct TreeLoss {
  static constexpr TeamSize kTeam = TeamSize::warp;
  static constexpr double kLargestLogit = 40;

  struct Turn {
    /// Negative past the root.
    std::int64_t node;
    bool is_right;
  };

  TaskInput features;
  TaskInput labels;
  TaskInput weights;
  TaskInput biases;
  /// Absent for the complete tree, whose nodes are numbered as in a heap.
  TaskInput path;
  TaskInput code;
  std::int64_t width;
  std::int64_t nodes;
  std::int64_t classes;
  std::int64_t depth;
  TaskResult loss;
  TaskResult softplus;
  Fault* fault;

  OPS_HD Turn turn(std::int64_t sample, std::int64_t level) const {
    if (path.data != nullptr)
      return {path.integer(sample, level), code.integer(sample, level) != 0};
    const std::int64_t label = labels.integer(sample);
    if (label < 0 || label >= classes) return {nodes, false};
    const std::int64_t place = (label + classes) >> level;
    return {place / 2 - 1, place % 2 == 1};
  }

  template <class Team>
  OPS_HD double logit(std::int64_t sample, std::int64_t node, const Team& team) const {
    double product = 0;
    for (std::int64_t at = team.first(); at < width; at += team.step())
      product += features.number(sample, at) * weights.number(node, at);
    const double value = team.sum(product) + (biases.data != nullptr ? biases.number(node) : 0);
    if (value < -kLargestLogit) return -kLargestLogit;
    return value > kLargestLogit ? kLargestLogit : value;
  }

  /// As in Paddle, each level past the root has the logit 0, and so adds log(2).
  template <class Team>
  OPS_HD void operator()(std::int64_t sample, const Team& team) const {
    double total = 0;
    bool is_on_path = true;
    for (std::int64_t level = 0; level < depth; ++level) {
      const Turn own = turn(sample, level);
      if (is_on_path && own.node >= nodes) *fault = Fault::index_out_of_range;
      is_on_path = is_on_path && own.node >= 0 && own.node < nodes;
      const double value = is_on_path ? logit(sample, own.node, team) : 0;
      total += log_add(0, own.is_right ? -value : value);
      if (team.first() == 0) softplus.store(sample * depth + level, log_add(0, value));
    }
    if (team.first() == 0) loss.store(sample, total);
  }
};

}  // namespace ops::kernels
