#pragma once

#include <cstdint>

#include "kernels/common/arithmetic.h"
#include "kernels/common/functor.h"
#include "kernels/common/iteration.h"

namespace ops::kernels {

/// An iteration that fits a launch, as a kernel takes it: positions to operands' offsets.
template <int Operands, int MaxRank = kMaxKernelRank>
struct Offsets {
  int rank;
  struct {
    Divisor size;
    std::int32_t strides[Operands];
  } axes[MaxRank];

  /// For the iteration's first `Operands` operands, without its first `skipped` axes.
  static Offsets of(const Iteration& iteration, int skipped = 0) {
    Offsets offsets{};
    offsets.rank = static_cast<int>(iteration.axes.size()) - skipped;
    for (int d = 0; d < offsets.rank; ++d) {
      const Axis& axis = iteration.axes[d + skipped];
      offsets.axes[d].size = Divisor::of(axis.size);
      for (int i = 0; i < Operands; ++i) {
        offsets.axes[d].strides[i] = static_cast<std::int32_t>(axis.strides[i]);
      }
    }
    return offsets;
  }

  /// A position past the end wraps around, and so still gives valid offsets.
  template <int Count>
  OPS_HD void locate(std::uint32_t (&positions)[Count],
                     std::int32_t (&offsets)[Operands][Count]) const {
    OPS_UNROLL
    for (int i = 0; i < Operands * Count; ++i) offsets[i / Count][i % Count] = 0;
    OPS_NO_UNROLL
    for (int d = 0; d < rank; ++d) {
      OPS_UNROLL
      for (int k = 0; k < Count; ++k) {
        const std::int32_t coordinate = axes[d].size.take(positions[k]);
        OPS_UNROLL
        for (int i = 0; i < Operands; ++i) offsets[i][k] += coordinate * axes[d].strides[i];
      }
    }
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
