#pragma once

#include <cstdint>

namespace ops::kernels {

/// A total that one CPU thread adds up term by term. Short chains are merged in pairs, so that
/// rounding errors grow with the logarithm of the count. `merge` takes two states in their order,
/// and never gets one without terms.
template <class State, class Merge>
class PairwiseTotal {
 public:
  PairwiseTotal(const State& none, Merge merge) : none_(none), merge_(merge) { parts_[0] = none; }

  /// The state to add one more term to.
  State& next() {
    if (count_ > 0 && count_ % kChain == 0) {
      for (std::int64_t chains = count_ / kChain; chains % 2 == 0; chains /= 2) merge_last();
      parts_[++last_] = none_;
    }
    ++count_;
    return parts_[last_];
  }

  State finish() {
    while (last_ > 0) merge_last();
    return parts_[0];
  }

 private:
  static constexpr int kChain = 64;

  void merge_last() {
    parts_[last_ - 1] = merge_(parts_[last_ - 1], parts_[last_]);
    --last_;
  }

  State none_;
  Merge merge_;
  /// One for each set bit in the number of finished chains, and the chain in progress.
  State parts_[64];
  int last_ = 0;
  std::int64_t count_ = 0;
};

}  // namespace ops::kernels
