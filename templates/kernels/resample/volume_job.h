#pragma once

#include <cmath>
#include <cstdint>

#include "kernels/resample/warp_job.h"
#include "kernels/window/plain_job.h"

namespace ops::kernels {

/// Samples all channels of a volume at one point of a grid.
struct VolumeJob {
  FloatView volumes;
  FloatView grid;
  /// The grid without its last axis.
  FloatView points;
  FloatView result;
  Outside outside;
  bool align_corners;
  bool is_nearest;

  template <class T>
  OPS_HD void compute(std::int64_t position) const {
    const FloatView::Place point = points.place_of(position);
    std::int64_t below[3];
    T fractions[3];
    OPS_UNROLL
    for (int axis = 0; axis < 3; ++axis) {
      const T coordinate = grid.load<T>(grid.offset(point) + (2 - axis) * grid.stride[4]);
      const T at = locate(coordinate, static_cast<T>(volumes.size[2 + axis]));
      const T base = is_nearest ? std::nearbyint(at) : std::floor(at);
      below[axis] = static_cast<std::int64_t>(base);
      fractions[axis] = is_nearest ? 0 : at - base;
    }
    const auto [image, z, y, x, unused] = point.at;
    for (std::int64_t channel = 0; channel < result.size[1]; ++channel) {
      const std::int64_t first = volumes.offset({{image, channel, below[0], below[1], below[2]}});
      result.store(result.offset({{image, channel, z, y, x}}), blend(first, below, fractions));
    }
  }

  /// In pixels. What is far outside, or NaN, stays just far enough outside.
  template <class T>
  OPS_HD T locate(T coordinate, T size) const {
    const T span = align_corners ? size - 1 : size;
    const T edge = align_corners ? 0 : T{-0.5};
    T at = std::fma(coordinate + 1, span / 2, edge);
    if (outside == Outside::reflection) {
      at = std::fabs(std::fma(std::nearbyint((at - edge) / (2 * span)), -2 * span, at - edge)) +
           edge;
    }
    const T margin = outside == Outside::zeros ? 2 : 0;
    return std::fmin(std::fmax(at, -margin), size - 1 + margin);
  }

  template <class T>
  OPS_HD T blend(std::int64_t first, const std::int64_t (&below)[3],
                 const T (&fractions)[3]) const {
    T total = 0;
    OPS_UNROLL
    for (int corner = 0; corner < 8; ++corner) {
      T weight = 1;
      std::int64_t offset = first;
      bool counts = corner == 0 || !is_nearest;
      OPS_UNROLL
      for (int axis = 0; axis < 3; ++axis) {
        const int ahead = (corner >> (2 - axis)) & 1;
        weight *= ahead != 0 ? fractions[axis] : 1 - fractions[axis];
        offset += ahead * volumes.stride[2 + axis];
        counts = counts && volumes.has(2 + axis, below[axis] + ahead);
      }
      if (counts) total += weight * volumes.load<T>(offset);
    }
    return total;
  }
};

}  // namespace ops::kernels
