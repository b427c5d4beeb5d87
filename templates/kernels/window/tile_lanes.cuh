#pragma once

#include <cstdint>

#include "kernels/window/staging.cuh"

namespace ops::kernels {

using Channels = std::int32_t[kTileLanes];

/// A thread's channels of one staged tensor with elements `E`, from one pixel on. Indices that are
/// written `MayBeNarrow`: they are i32 where the tensor's width says so.
template <class E, Arrangement Arranged, bool MayBeNarrow = false>
class Lanes {
 public:
  __device__ __forceinline__ Lanes(const StagedTensor& tensor, char* start,
                                   const Channels& channels, int row, int column)
      : row_pitch_(tensor.pitches[kRows]),
        column_pitch_(Arranged != Arrangement::planar ? tensor.pitches[kColumns]
                      : MayBeNarrow                   ? tensor.width
                                                      : kWidth),
        is_narrow_(MayBeNarrow && tensor.width != kWidth) {
    char* pixel = start + offset(row, column);
    OPS_UNROLL
    for (int lane = 0; lane < kTileLanes; ++lane) {
      at_[lane] = kIsPacked && lane > 0
                      ? at_[0] + lane * kWidth
                      : settled(pixel + channels[lane] * tensor.pitches[kChannels]);
    }
  }

  __device__ __forceinline__ void read(int row, int column, float (&values)[kTileLanes]) const {
    OPS_UNROLL
    for (int lane = 0; lane < kTileLanes; lane += kPerAccess) {
      const Vector vector = load_front<kPerAccess * kWidth>(at_[lane] + offset(row, column));
      OPS_UNROLL
      for (int k = 0; k < kPerAccess; ++k) values[lane + k] = element<float, E>(vector, k);
    }
  }

  /// The low words, which are all that a valid index has.
  __device__ __forceinline__ void read(int row, int column,
                                       std::int32_t (&indices)[kTileLanes]) const {
    OPS_UNROLL
    for (int lane = 0; lane < kTileLanes; lane += kPerAccess) {
      const auto unit = load<kPerAccess * kWidth>(at_[lane] + offset(row, column));
      OPS_UNROLL
      for (int k = 0; k < kPerAccess; ++k) {
        indices[lane + k] = static_cast<std::int32_t>(unit.words[2 * k]);
      }
    }
  }

  /// Writes the pixel, and moves one row down.
  template <class T>
  __device__ __forceinline__ void append(const T (&values)[kTileLanes]) {
    if constexpr (MayBeNarrow) {
      if (is_narrow_) return append_narrow(values);
    }
    OPS_UNROLL
    for (int lane = 0; lane < kTileLanes; lane += kPerAccess) {
      if constexpr (std::is_integral_v<T>) {
        Unit<kPerAccess * kWidth> unit{};
        OPS_UNROLL
        for (int k = 0; k < kPerAccess; ++k) unit.words[2 * k] = values[lane + k];
        store(at_[lane], unit);
      } else if constexpr (kIsPacked) {
        store_front<kTileLanes * kWidth>(at_[0], pack<E>(values));
      } else {
        store(at_[lane], detail::bit_cast<Unit<kWidth>>(convert<E>(values[lane])));
      }
      at_[lane] += row_pitch_;
    }
  }

 private:
  static constexpr bool kIsPacked = Arranged == Arrangement::packed;
  static constexpr int kWidth = sizeof(E);
  static constexpr int kPerAccess = kIsPacked ? smaller(kTileLanes, kVectorBytes / kWidth) : 1;

  __device__ __forceinline__ void append_narrow(const std::int32_t (&indices)[kTileLanes]) {
    constexpr int kCount = kIsPacked ? kTileLanes : 1;
    OPS_UNROLL
    for (int lane = 0; lane < kTileLanes; lane += kCount) {
      Unit<kCount * sizeof(std::int32_t)> unit{};
      OPS_UNROLL
      for (int k = 0; k < kCount; ++k) unit.words[k] = indices[lane + k];
      store(at_[lane], unit);
      at_[lane] += row_pitch_;
    }
  }

  __device__ __forceinline__ std::int32_t offset(int row, int column) const {
    return row * row_pitch_ + column * column_pitch_;
  }

  std::int32_t row_pitch_;
  std::int32_t column_pitch_;
  bool is_narrow_;
  char* at_[kTileLanes];
};

}  // namespace ops::kernels
