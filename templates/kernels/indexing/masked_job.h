#pragma once

#include <cstdint>

#include "kernels/common/bits.h"
#include "kernels/common/gpu_launch.h"
#include "ops/runtime/dims.h"

namespace ops::kernels {

/// A contiguous mask, cut into stretches that are counted and then visited independently.
struct Stretches {
  /// The flags that a warp loads at a time. A stretch is a multiple of it.
  static constexpr int kRound = 8 * kWarpSize;

  const std::uint8_t* flags;
  std::int64_t flag_count;
  std::int64_t length;
  std::int64_t count;
  /// How many flags of each are set.
  std::int64_t* tallies;
};

/// What happens at each true flag, between the strided tensor under the mask and a list that has a
/// place for each.
struct MaskedVisit {
  enum class Kind : std::uint8_t { coordinates, gather, scatter };

  Kind kind;
  int width;
  char* strided;
  char* list;
  std::int64_t list_length;
  /// In bytes, as are `strides`.
  std::int64_t list_stride;
  int rank;
  /// The fastest axis first. For coordinates, a stride is where in a row that axis's goes.
  std::int64_t sizes[kMaxRank];
  std::int64_t strides[kMaxRank];

  /// For the flag at `position`, which has `place` true ones before it.
  OPS_HD void operator()(std::int64_t position, std::int64_t place) const {
    char* listed = list + place * list_stride;
    char* element = strided;
    for (int d = 0; d < rank; ++d) {
      const std::int64_t rest = d + 1 < rank ? position / sizes[d] : 0;
      const std::int64_t coordinate = position - rest * sizes[d];
      position = rest;
      if (kind == Kind::coordinates) {
        *reinterpret_cast<std::int64_t*>(listed + strides[d]) = coordinate;
      } else {
        element += coordinate * strides[d];
      }
    }
    if (kind == Kind::gather) move<kVectorBytes>(listed, element);
    if (kind == Kind::scatter) move<kVectorBytes>(element, listed);
  }

  template <int Widest>
  OPS_HD void move(char* to, const char* from) const {
    if constexpr (Widest > 1) {
      if (width < Widest) return move<Widest / 2>(to, from);
    }
    *reinterpret_cast<Unit<Widest>*>(to) = *reinterpret_cast<const Unit<Widest>*>(from);
  }
};

void launch_tally(const Stretches& stretches, const GpuLaunch& gpu);
/// Flags beyond the list's length are a fault.
void launch_masked(const Stretches& stretches, const MaskedVisit& visit, const GpuLaunch& gpu);

}  // namespace ops::kernels
