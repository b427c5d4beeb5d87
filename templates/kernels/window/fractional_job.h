#pragma once

#include <cfloat>
#include <cstdint>

#include "kernels/window/axis_rule.h"
#include "kernels/window/plain_job.h"

namespace ops::kernels {

/// Graham's pseudo-random windows (Fractional Max-Pooling, 2014), in f32 as Paddle places them.
struct FractionalAxis {
  float step;
  float phase;
  /// 0 where each window ends at the start of the next.
  std::int64_t kernel;

  OPS_HD Taps<std::int64_t> window(std::int64_t o, std::int64_t size) const {
    const std::int64_t first = start(o);
    return {first < 0 ? 0 : first, smaller(kernel > 0 ? first + kernel : start(o + 1), size)};
  }

 private:
  OPS_HD std::int64_t start(std::int64_t o) const {
    return static_cast<std::int64_t>((static_cast<float>(o) + phase) * step) -
           static_cast<std::int64_t>(phase * step);
  }
};

struct FractionalJob {
  FloatView source;
  /// Contiguous, as are the indices.
  FloatView result;
  std::int32_t* indices;
  FractionalAxis axes[3];

  template <class T>
  OPS_HD void compute(std::int64_t position) const {
    const auto [image, channel, z, y, x] = result.place_of(position).at;
    const Taps<std::int64_t> zs = axes[0].window(z, source.size[2]);
    const Taps<std::int64_t> ys = axes[1].window(y, source.size[3]);
    const Taps<std::int64_t> xs = axes[2].window(x, source.size[4]);
    T largest = -FLT_MAX;
    std::int64_t index = -1;
    for (std::int64_t i = zs.first; i < zs.end; ++i) {
      for (std::int64_t j = ys.first; j < ys.end; ++j) {
        for (std::int64_t k = xs.first; k < xs.end; ++k) {
          const T value = source.load<T>(source.offset({{image, channel, i, j, k}}));
          if (index < 0 || value > largest || value != value) {
            largest = value;
            index = (i * source.size[3] + j) * source.size[4] + k;
          }
        }
      }
    }
    result.store(position, largest);
    indices[position] = static_cast<std::int32_t>(index);
  }
};

}  // namespace ops::kernels
