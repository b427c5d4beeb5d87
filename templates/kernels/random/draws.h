#pragma once

#include <cstdint>

#include "kernels/common/functor.h"
#include "kernels/random/philox.h"
#include "kernels/random/variates.h"

// Which values a call draws. An element's depend only on the generator's state and the element's
// position in row-major order: not on the device, the strides or the launch.
namespace ops::kernels {

enum class Draw : std::uint8_t {
  /// For floating types: in [0, 1); of mean 0 and variance 1; positive, of mean 1.
  uniform,
  normal,
  exponential,
  /// For integers: 63 random bits.
  bits,
};

template <Draw... Members>
struct Draws {
  static constexpr int kCount = sizeof...(Members);

  OPS_HD static constexpr Draw at(int position) {
    const Draw members[] = {Members...};
    return members[position];
  }
};

/// Neighbours that draw together: group `g` holds the positions from `g * kGroupSize`.
inline constexpr int kGroupSize = 4;

/// The values of one call.
struct Sequence {
  Philox philox;
  /// The low half of Philox's counter. The high half numbers the draw, then the block.
  std::uint64_t offset;

  /// The offset for a graph's later replay. Multiples of 2^64 over the golden ratio stay far from
  /// each other and from 0, so replays meet neither each other nor the generator's other calls.
  OPS_HD std::uint64_t offset_in_replay(std::uint64_t replay) const {
    return offset + replay * 0x9E3779B97F4A7C15U;
  }
};

/// A group's values for the functor's draw number `index`.
template <class T>
OPS_HD void draw_group(const Philox& philox, std::uint64_t offset, Draw kind, int index,
                       std::uint64_t group, T* values) {
  constexpr int kBlocks = sizeof(T) / 4;
  constexpr int kIndexShift = 58;
  variates::Word<T> words[kGroupSize];
  OPS_UNROLL
  for (int b = 0; b < kBlocks; ++b) {
    const std::uint64_t number = group * kBlocks + b;
    const Philox::Block block =
        philox(offset, static_cast<std::uint64_t>(index) << kIndexShift | number);
    if constexpr (kBlocks == 1) {
      OPS_UNROLL
      for (int k = 0; k < kGroupSize; ++k) words[k] = block.words[k];
    } else {
      words[2 * b] = std::uint64_t{block.words[1]} << 32 | block.words[0];
      words[2 * b + 1] = std::uint64_t{block.words[3]} << 32 | block.words[2];
    }
  }
  OPS_UNROLL
  for (int k = 0; k < kGroupSize; ++k) {
    if constexpr (std::is_integral_v<T>) {
      values[k] = static_cast<T>(words[k] >> 1);
    } else if (kind == Draw::uniform) {
      values[k] = variates::uniform<T>(words[k]);
    } else if (kind == Draw::exponential) {
      values[k] = variates::exponential<T>(words[k]);
    } else if (k % 2 == 0) {
      variates::normal_pair(words[k], words[k + 1], values[k], values[k + 1]);
    }
  }
}

/// How many of `Op`'s inputs are tensors; its draws follow them.
template <class Op>
inline constexpr int kTensorInputs = Op::Inputs::kCount - Op::Drawn::kCount;

/// How many tensors `Op` writes and reads.
template <class Op>
inline constexpr int kRandomOperands = Op::Outputs::kCount + kTensorInputs<Op>;

/// Draws for one group and applies the functor. `values` has a row for each operand, outputs
/// first, in which the group starts at `first`. Only elements with a bit in `valid` can fault.
template <class Op, class T, int Length>
OPS_HD void apply_to_group(const typename Op::template Fn<T>& fn, const Philox& philox,
                           std::uint64_t offset, std::uint64_t group, T (*values)[Length],
                           int first, std::uint32_t valid, Fault& fault) {
  constexpr int kOutputs = Op::Outputs::kCount;
  constexpr int kTensors = kTensorInputs<Op>;
  T drawn[Op::Drawn::kCount][kGroupSize];
  OPS_UNROLL
  for (int d = 0; d < Op::Drawn::kCount; ++d) {
    draw_group(philox, offset, Op::Drawn::at(d), d, group, drawn[d]);
  }
  OPS_UNROLL
  for (int k = 0; k < kGroupSize; ++k) {
    T in[Op::Inputs::kCount];
    T out[kOutputs];
    OPS_UNROLL
    for (int i = 0; i < Op::Inputs::kCount; ++i) {
      in[i] = i < kTensors ? values[kOutputs + i][first + k] : drawn[i - kTensors][k];
    }
    Fault found = Fault::none;
    fn(in, out, found);
    if (found != Fault::none && (valid >> k & 1U) != 0) fault = found;
    OPS_UNROLL
    for (int i = 0; i < kOutputs; ++i) values[i][first + k] = out[i];
  }
}

/// What a spec's `require` becomes.
template <class T>
OPS_HD T required(bool condition, T value, Fault& fault) {
  if (!condition) fault = Fault::invalid_distribution;
  return value;
}

}  // namespace ops::kernels
