#pragma once

#include "kernels/loss/tasks.h"

namespace ops::kernels {

/// What the losses over alignments share: padded sequences of frames, and their labels.
struct Sequences {
  struct Lengths {
    /// 0 for a sequence that is left out.
    std::int64_t frames;
    std::int64_t labels;
  };

  TaskInput scores;
  TaskInput labels;
  TaskInput frame_counts;
  TaskInput label_counts;
  std::int64_t batch;
  std::int64_t most_frames;
  std::int64_t most_labels;
  std::int64_t classes;
  std::int64_t blank;
  TaskResult loss;
  TaskResult gradient;
  /// For each sequence, once checked. Later stages trust these.
  Lengths* lengths;
  /// `[batch, 2, most_frames, states]`: the log-probabilities of all the ways to a state, from the
  /// start and then from the end.
  double* paths;
  std::int64_t states;
  Fault* fault;

  OPS_HD double* paths_at(std::int64_t sequence, bool is_backward, std::int64_t frame) const {
    return paths + ((sequence * 2 + (is_backward ? 1 : 0)) * most_frames + frame) * states;
  }

  /// Reports a sequence with a length or label out of range, and leaves it out.
  template <class Team>
  OPS_HD Lengths checked_lengths(std::int64_t sequence, const Team& team) const {
    const Lengths given{frame_counts.integer(sequence), label_counts.integer(sequence)};
    const bool fit = given.frames >= 0 && given.frames <= most_frames && given.labels >= 0 &&
                     given.labels <= most_labels;
    double mistakes = fit ? 0 : 1;
    for (std::int64_t at = team.first(); fit && at < given.labels; at += team.step()) {
      const std::int64_t label = labels.integer(sequence, at);
      if (label < 0 || label >= classes) ++mistakes;
    }
    if (team.sum(mistakes) == 0) return given;
    *fault = Fault::index_out_of_range;
    return {0, 0};
  }
};

}  // namespace ops::kernels
