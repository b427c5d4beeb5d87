#pragma once

#include <cmath>
#include <cstdint>

#include "kernels/window/plain_job.h"

namespace ops::kernels {

/// Resizes one axis through a filter that is as much wider as the axis shrinks.
struct AntialiasJob {
  /// With a stride of 0 along the axis.
  FloatView source;
  /// Contiguous.
  FloatView result;
  int axis;
  /// The source's true stride along the axis.
  std::int64_t step;
  /// The source's elements for each result.
  double scale;
  bool is_cubic;

  template <class T>
  OPS_HD void compute(std::int64_t position) const {
    const double width = scale > 1 ? scale : 1;
    const double support = is_cubic ? 2 * width : width;
    const std::int64_t o = position / result.stride[axis] % result.size[axis];
    const double centre = scale * (static_cast<double>(o) + 0.5);
    const auto inside = [&](double at) {
      const auto size = static_cast<double>(source.size[axis]);
      return static_cast<std::int64_t>(std::fmin(std::fmax(at, 0.0), size));
    };
    const std::int64_t first = inside(centre - support + 0.5);
    const std::int64_t end = inside(centre + support + 0.5);
    // Counted from the first tap, distances keep their precision on a long axis.
    const auto start = static_cast<T>(static_cast<double>(first) + 0.5 - centre);
    const std::int64_t line = source.offset(result.place_of(position));
    T total = 0;
    T weights = 0;
    for (std::int64_t i = first; i < end; ++i) {
      const T weight = filter(std::fabs(start + static_cast<T>(i - first)) / static_cast<T>(width));
      total += weight * source.load<T>(line + i * step);
      weights += weight;
    }
    result.store<T>(position, weights != 0 ? total / weights : 0);
  }

  /// A triangle, or Keys' cubic with a = -0.5.
  template <class T>
  OPS_HD T filter(T d) const {
    if (d < 1) return is_cubic ? (T{1.5} * d - T{2.5}) * d * d + 1 : 1 - d;
    return is_cubic && d < 2 ? T{-0.5} * (d - 1) * (d - 2) * (d - 2) : 0;
  }
};

}  // namespace ops::kernels
