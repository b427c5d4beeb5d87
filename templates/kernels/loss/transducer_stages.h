#pragma once

#include "kernels/loss/sequences.h"

// The RNN transducer's loss. The scores are log-probabilities, `[batch, frames, states, classes]`,
// where a state is the number of labels emitted so far. A blank moves to the next frame, and a
// label to the next state.
namespace ops::kernels {

struct TransducerJob : Sequences {
  /// Scales the gradient of emitting a label.
  double label_weight;

  OPS_HD double wait(std::int64_t sequence, std::int64_t frame, std::int64_t state) const {
    return scores.number(sequence, frame, state, blank);
  }

  OPS_HD double emit(std::int64_t sequence, std::int64_t frame, std::int64_t state) const {
    return scores.number(sequence, frame, state, labels.integer(sequence, state));
  }

  /// The ways to the end that start with a blank here.
  OPS_HD double by_waiting(std::int64_t sequence, std::int64_t frame, std::int64_t state) const {
    const Lengths own = lengths[sequence];
    if (frame + 1 < own.frames)
      return wait(sequence, frame, state) + paths_at(sequence, true, frame + 1)[state];
    return state == own.labels ? wait(sequence, frame, state) : kImpossible;
  }

  OPS_HD double by_emitting(std::int64_t sequence, std::int64_t frame, std::int64_t state) const {
    if (state == lengths[sequence].labels) return kImpossible;
    return emit(sequence, frame, state) + paths_at(sequence, true, frame)[state + 1];
  }

  OPS_HD double from_start(std::int64_t sequence, std::int64_t frame, std::int64_t state) const {
    double ways = frame == 0 && state == 0 ? 0 : kImpossible;
    if (frame > 0)
      ways = paths_at(sequence, false, frame - 1)[state] + wait(sequence, frame - 1, state);
    if (state == 0) return ways;
    return log_add(ways,
                   paths_at(sequence, false, frame)[state - 1] + emit(sequence, frame, state - 1));
  }
};

/// A task for each sequence.
struct TransducerLengths : TransducerJob {
  static constexpr TeamSize kTeam = TeamSize::warp;

  template <class Team>
  OPS_HD void operator()(std::int64_t sequence, const Team& team) const {
    const Lengths own = checked_lengths(sequence, team);
    if (own.frames == 0) *fault = Fault::index_out_of_range;
    if (team.first() == 0) lengths[sequence] = own;
  }
};

/// A task for each direction of each sequence. The cells of an antidiagonal are independent.
struct TransducerPaths : TransducerJob {
  static constexpr TeamSize kTeam = TeamSize::block;

  template <class Team>
  OPS_HD void operator()(std::int64_t task, const Team& team) const {
    const std::int64_t sequence = task / 2;
    const bool is_backward = task % 2 == 1;
    const Lengths own = lengths[sequence];
    const std::int64_t diagonals = own.frames + own.labels;
    for (std::int64_t taken = 0; taken < diagonals; ++taken) {
      const std::int64_t diagonal = is_backward ? diagonals - 1 - taken : taken;
      for (std::int64_t state = team.first(); state <= own.labels; state += team.step()) {
        const std::int64_t frame = diagonal - state;
        if (frame < 0 || frame >= own.frames) continue;
        paths_at(sequence, is_backward, frame)[state] =
            is_backward
                ? log_add(by_waiting(sequence, frame, state), by_emitting(sequence, frame, state))
                : from_start(sequence, frame, state);
      }
      team.sync();
    }
    if (is_backward && team.first() == 0)
      loss.store(sequence, own.frames == 0 ? 0 : -paths_at(sequence, true, 0)[0]);
  }
};

/// A task for each state of each frame of each sequence.
struct TransducerGradient : TransducerJob {
  static constexpr TeamSize kTeam = TeamSize::warp;

  template <class Team>
  OPS_HD void operator()(std::int64_t task, const Team& team) const {
    const std::int64_t state = task % states;
    const std::int64_t frame = task / states % most_frames;
    const std::int64_t sequence = task / states / most_frames;
    const Lengths own = lengths[sequence];
    double of_blank = 0;
    double of_label = 0;
    std::int64_t label = -1;
    if (frame < own.frames && state <= own.labels) {
      const double here = paths_at(sequence, false, frame)[state] - paths_at(sequence, true, 0)[0];
      of_blank = -std::exp(here + by_waiting(sequence, frame, state));
      of_label = -std::exp(here + by_emitting(sequence, frame, state)) * label_weight;
      if (state < own.labels) label = labels.integer(sequence, state);
    }
    for (std::int64_t of = team.first(); of < classes; of += team.step()) {
      gradient.store(task * classes + of,
                     (of == blank ? of_blank : 0) + (of == label ? of_label : 0));
    }
  }
};

}  // namespace ops::kernels
