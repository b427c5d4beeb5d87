#pragma once

#include <cstdint>

#include "kernels/common/arithmetic.h"
#include "kernels/common/functor.h"
#include "kernels/common/iteration.h"

namespace ops::kernels {

/// An iteration that fits a launch, as a kernel takes it: positions to operands' offsets. Most
/// have one or two axes, which take no loop and a single division.
template <int Operands, int MaxRank = kMaxKernelRank>
struct Offsets {
  struct Step {
    Divisor size;
    std::uint32_t strides[Operands];
  };

  Step first;
  std::uint32_t last_strides[Operands];
  int middle_count;
  Step middle[MaxRank - 2];

  /// For the iteration's first `Operands` operands, without its first `skipped` axes.
  static Offsets of(const Iteration& iteration, int skipped = 0) {
    const int rank = static_cast<int>(iteration.axes.size()) - skipped;
    Offsets offsets{{Divisor::of(1), {}}, {}, rank > 2 ? rank - 2 : 0, {}};
    for (int d = 0; d < rank; ++d) {
      const Axis& axis = iteration.axes[d + skipped];
      std::uint32_t* strides = offsets.last_strides;
      if (d <= offsets.middle_count) {
        Step& step = d == 0 ? offsets.first : offsets.middle[d - 1];
        step.size = Divisor::of(axis.size);
        strides = step.strides;
      }
      for (int i = 0; i < Operands; ++i) strides[i] = static_cast<std::uint32_t>(axis.strides[i]);
    }
    return offsets;
  }

  /// A position past the end is harmless, but its offsets mean nothing.
  template <int Count>
  OPS_HD void locate(std::uint32_t (&positions)[Count],
                     std::int32_t (&offsets)[Operands][Count]) const {
    const auto add = [&](int k, std::uint32_t coordinate, const std::uint32_t* strides) {
      OPS_UNROLL
      for (int i = 0; i < Operands; ++i) {
        offsets[i][k] = static_cast<std::int32_t>(offsets[i][k] + coordinate * strides[i]);
      }
    };
    OPS_UNROLL
    for (int i = 0; i < Operands * Count; ++i) offsets[i / Count][i % Count] = 0;
    OPS_UNROLL
    for (int k = 0; k < Count; ++k) add(k, first.size.take(positions[k]), first.strides);
    OPS_NO_UNROLL
    for (int d = 0; d < MaxRank - 2 && d < middle_count; ++d) {
      OPS_UNROLL
      for (int k = 0; k < Count; ++k) add(k, middle[d].size.take(positions[k]), middle[d].strides);
    }
    OPS_UNROLL
    for (int k = 0; k < Count; ++k) add(k, positions[k], last_strides);
  }

  OPS_HD void locate(std::uint32_t position, std::int32_t (&offsets)[Operands]) const {
    std::uint32_t positions[] = {position};
    std::int32_t located[Operands][1];
    locate(positions, located);
    OPS_UNROLL
    for (int i = 0; i < Operands; ++i) offsets[i] = located[i][0];
  }
};

}  // namespace ops::kernels
