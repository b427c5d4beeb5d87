#pragma once

#include <cstdint>

#include "kernels/window/plain_job.h"

namespace ops::kernels {

/// The mean product of a patch of `first` and a displaced patch of `second`.
struct CorrelationJob {
  FloatView first;
  FloatView second;
  /// Contiguous.
  FloatView result;
  /// The centre of the first patch.
  std::int64_t origin;
  std::int64_t stride;
  std::int64_t patch_radius;
  /// Displacements are up to `steps` times `step` each way.
  std::int64_t steps;
  std::int64_t step;
  double terms;

  template <class T>
  OPS_HD void compute(std::int64_t position) const {
    const auto [image, displacement, row, column, unused] = result.place_of(position).at;
    const std::int64_t down = (displacement / (2 * steps + 1) - steps) * step;
    const std::int64_t across = (displacement % (2 * steps + 1) - steps) * step;
    const std::int64_t top = origin + row * stride - patch_radius;
    const std::int64_t left = origin + column * stride - patch_radius;
    T total = 0;
    for (std::int64_t y = top; y <= top + 2 * patch_radius; ++y) {
      for (std::int64_t x = left; x <= left + 2 * patch_radius; ++x) {
        const bool in_first = first.has(2, y) && first.has(3, x);
        const bool in_second = second.has(2, y + down) && second.has(3, x + across);
        const std::int64_t a = first.offset({{image, 0, y, x}});
        const std::int64_t b = second.offset({{image, 0, y + down, x + across}});
        for (std::int64_t c = 0; c < first.size[1]; ++c) {
          total += (in_first ? first.load<T>(a + c * first.stride[1]) : 0) *
                   (in_second ? second.load<T>(b + c * second.stride[1]) : 0);
        }
      }
    }
    result.store(position, total / static_cast<T>(terms));
  }
};

}  // namespace ops::kernels
