#pragma once

#include "kernels/loss/sequences.h"

// Connectionist temporal classification. The scores are logits, `[frames, batch, classes]`. The odd
// states are the labels, and the even ones the blanks around them.
namespace ops::kernels {

struct CtcJob : Sequences {
  /// Joins the places of a sequence that hold one label, so that one thread can sum them in order.
  struct Link {
    std::int64_t next;
    std::int64_t is_first;
  };

  /// `[batch, most_labels]`
  Link* links;
  /// `[most_frames, batch]`: log(sum(exp(logits))).
  double* normalisers;

  OPS_HD std::int64_t class_of(std::int64_t sequence, std::int64_t state) const {
    return state % 2 == 0 ? blank : labels.integer(sequence, state / 2);
  }

  OPS_HD double log_probability(std::int64_t frame, std::int64_t sequence, std::int64_t of) const {
    return scores.number(frame, sequence, of) - normalisers[frame * batch + sequence];
  }

  OPS_HD double log_likelihood(std::int64_t sequence) const {
    const double* start = paths_at(sequence, true, 0);
    return lengths[sequence].labels == 0 ? start[0] : log_add(start[0], start[1]);
  }
};

/// A task for each sequence.
struct CtcLengths : CtcJob {
  static constexpr TeamSize kTeam = TeamSize::warp;

  template <class Team>
  OPS_HD void operator()(std::int64_t sequence, const Team& team) const {
    Lengths own = checked_lengths(sequence, team);
    double repeats = 0;
    for (std::int64_t at = team.first(); at < own.labels; at += team.step()) {
      const std::int64_t label = labels.integer(sequence, at);
      std::int64_t next = at + 1;
      while (next < own.labels && labels.integer(sequence, next) != label) ++next;
      std::int64_t previous = at - 1;
      while (previous >= 0 && labels.integer(sequence, previous) != label) --previous;
      links[sequence * most_labels + at] = {next, previous < 0 && label != blank ? 1 : 0};
      if (at > 0 && previous == at - 1) ++repeats;
    }
    // A repeated label needs a blank before it.
    if (own.labels + static_cast<std::int64_t>(team.sum(repeats)) > own.frames) own.frames = 0;
    if (team.first() == 0) lengths[sequence] = own;
  }
};

/// A task for each frame of each sequence.
struct CtcNormalisers : CtcJob {
  static constexpr TeamSize kTeam = TeamSize::warp;

  template <class Team>
  OPS_HD void operator()(std::int64_t task, const Team& team) const {
    const std::int64_t frame = task / batch;
    const std::int64_t sequence = task % batch;
    if (frame >= lengths[sequence].frames) return;
    double peak = kImpossible;
    for (std::int64_t of = team.first(); of < classes; of += team.step())
      peak = std::fmax(peak, scores.number(frame, sequence, of));
    peak = team.max(peak);
    double total = 0;
    for (std::int64_t of = team.first(); of < classes; of += team.step())
      total += std::exp(scores.number(frame, sequence, of) - peak);
    total = team.sum(total);
    if (team.first() == 0) normalisers[task] = peak + std::log(total);
  }
};

/// A task for each direction of each sequence. Both count the frame's own probability.
struct CtcPaths : CtcJob {
  static constexpr TeamSize kTeam = TeamSize::block;

  template <class Team>
  OPS_HD void operator()(std::int64_t task, const Team& team) const {
    const std::int64_t sequence = task / 2;
    const bool is_backward = task % 2 == 1;
    const std::int64_t frames = lengths[sequence].frames;
    const std::int64_t count = 2 * lengths[sequence].labels + 1;
    const std::int64_t behind = is_backward ? 1 : -1;
    for (std::int64_t taken = 0; taken < frames; ++taken) {
      const std::int64_t frame = is_backward ? frames - 1 - taken : taken;
      for (std::int64_t passed = team.first(); passed < count; passed += team.step()) {
        const std::int64_t state = is_backward ? count - 1 - passed : passed;
        const std::int64_t own = class_of(sequence, state);
        double ways = passed < 2 ? 0 : kImpossible;
        if (taken > 0) {
          const double* before = paths_at(sequence, is_backward, frame + behind) + state;
          ways = passed >= 1 ? log_add(before[0], before[behind]) : before[0];
          if (passed >= 2 && own != class_of(sequence, state + 2 * behind))
            ways = log_add(ways, before[2 * behind]);
        }
        paths_at(sequence, is_backward, frame)[state] =
            ways + log_probability(frame, sequence, own);
      }
      team.sync();
    }
    if (is_backward && team.first() == 0)
      loss.store(sequence, frames == 0 ? 0 : -log_likelihood(sequence));
  }
};

/// A task for each frame of each sequence.
struct CtcGradient : CtcJob {
  static constexpr TeamSize kTeam = TeamSize::warp;

  template <class Team>
  OPS_HD void operator()(std::int64_t task, const Team& team) const {
    const std::int64_t frame = task / batch;
    const std::int64_t sequence = task % batch;
    const Lengths own = lengths[sequence];
    const auto store = [&](std::int64_t of, double share) {
      gradient.store(task * classes + of, std::exp(log_probability(frame, sequence, of)) - share);
    };
    for (std::int64_t of = team.first(); of < classes; of += team.step()) {
      if (frame < own.frames) {
        store(of, 0);
      } else {
        gradient.store(task * classes + of, 0);
      }
    }
    if (frame >= own.frames) return;
    team.sync();

    const double likelihood = log_likelihood(sequence);
    const auto share_of = [&](std::int64_t state) {
      const double forward = paths_at(sequence, false, frame)[state];
      if (forward == kImpossible) return 0.0;
      const double counted_twice = log_probability(frame, sequence, class_of(sequence, state));
      return std::exp(forward + paths_at(sequence, true, frame)[state] - counted_twice -
                      likelihood);
    };
    double blanks = 0;
    for (std::int64_t state = team.first(); state <= 2 * own.labels; state += team.step()) {
      if (class_of(sequence, state) == blank) blanks += share_of(state);
    }
    blanks = team.sum(blanks);
    if (team.first() == 0) store(blank, blanks);
    const Link* chain = links + sequence * most_labels;
    for (std::int64_t at = team.first(); at < own.labels; at += team.step()) {
      if (chain[at].is_first == 0) continue;
      double share = 0;
      for (std::int64_t same = at; same < own.labels; same = chain[same].next)
        share += share_of(2 * same + 1);
      store(labels.integer(sequence, at), share);
    }
  }
};

}  // namespace ops::kernels
