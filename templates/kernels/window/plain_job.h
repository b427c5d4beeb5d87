#pragma once

#include <cstdint>

#include "kernels/common/floats.h"
#include "kernels/common/gpu_launch.h"

// For rare operators whose taps follow no rule of the window skeleton: a thread for each result,
// straight from memory. A job has a member `template <class T> OPS_HD void compute(position)
// const`, which works in float or double. A .cu file that includes plain_job.cuh instantiates
// `run_job_cuda` for it.
namespace ops::kernels {

/// A floating tensor as five axes. Those that it lacks come last, with size 1.
struct FloatView {
  static constexpr int kRank = 5;

  struct Place {
    std::int64_t at[kRank];
  };

  char* data;
  DType dtype;
  std::int64_t size[kRank];
  std::int64_t stride[kRank];

  /// The coordinates of an element, from its position in row-major order.
  OPS_HD Place place_of(std::int64_t position) const {
    Place place{};
    OPS_UNROLL
    for (int axis = kRank - 1; axis > 0; --axis) {
      if (size[axis] == 1) continue;
      place.at[axis] = position % size[axis];
      position /= size[axis];
    }
    place.at[0] = position;
    return place;
  }

  OPS_HD std::int64_t offset(const Place& place) const {
    std::int64_t total = 0;
    OPS_UNROLL
    for (int axis = 0; axis < kRank; ++axis) total += place.at[axis] * stride[axis];
    return total;
  }

  OPS_HD bool has(int axis, std::int64_t coordinate) const {
    return coordinate >= 0 && coordinate < size[axis];
  }

  template <class T>
  OPS_HD T load(std::int64_t offset) const {
    const AnyFloats<T> floats(dtype);
    return floats.decode(floats.load(data, offset));
  }

  template <class T>
  OPS_HD void store(std::int64_t offset, T value) const {
    AnyFloats<T>(dtype).store(data, offset, value);
  }
};

template <class Job>
void run_job_cuda(const Job& job, std::int64_t count, bool is_double, const GpuLaunch& gpu);

}  // namespace ops::kernels
