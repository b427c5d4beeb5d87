#pragma once

#include <array>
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

/// How many neighbours share a block of Philox's. Group `g` starts at the position `g * size`.
template <class T>
inline constexpr int kGroupSize = sizeof(Philox::Block) / sizeof(T);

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
  constexpr int kIndexShift = 58;
  const Philox::Block block =
      philox(offset, static_cast<std::uint64_t>(index) << kIndexShift | group);
  const auto words = detail::bit_cast<std::array<variates::Word<T>, kGroupSize<T>>>(block);
  OPS_UNROLL
  for (int k = 0; k < kGroupSize<T>; ++k) {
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

/// Each of `Op`'s draws, for a group's worth of elements.
template <class Op, class T>
struct GroupDraws {
  T at[Op::Drawn::kCount][kGroupSize<T>];

  OPS_HD static GroupDraws of(const Philox& philox, std::uint64_t offset, std::uint64_t group) {
    GroupDraws draws;
    OPS_UNROLL
    for (int d = 0; d < Op::Drawn::kCount; ++d) {
      draw_group(philox, offset, Op::Drawn::at(d), d, group, draws.at[d]);
    }
    return draws;
  }

  /// Applies the functor. `values` has a row for each tensor, outputs first, in which these
  /// elements start at `first`. Only those with a bit in `valid` can fault.
  template <int Length>
  OPS_HD void apply(const typename Op::template Fn<T>& fn, T (*values)[Length], int first,
                    std::uint32_t valid, Fault& fault) const {
    constexpr int kOutputs = Op::Outputs::kCount;
    constexpr int kTensors = kTensorInputs<Op>;
    OPS_UNROLL
    for (int k = 0; k < kGroupSize<T>; ++k) {
      T in[Op::Inputs::kCount];
      T out[kOutputs];
      OPS_UNROLL
      for (int i = 0; i < Op::Inputs::kCount; ++i) {
        in[i] = i < kTensors ? values[kOutputs + i][first + k] : at[i - kTensors][k];
      }
      Fault found = Fault::none;
      fn(in, out, found);
      if (found != Fault::none && (valid >> k & 1U) != 0) fault = found;
      OPS_UNROLL
      for (int i = 0; i < kOutputs; ++i) values[i][first + k] = out[i];
    }
  }
};

/// What a spec's `require` becomes.
template <class T>
OPS_HD T required(bool condition, T value, Fault& fault) {
  if (!condition) fault = Fault::invalid_distribution;
  return value;
}

}  // namespace ops::kernels
