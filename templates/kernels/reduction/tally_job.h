#pragma once

#include <cstdint>

#include "kernels/common/functor.h"
#include "kernels/common/gpu_launch.h"

namespace ops::kernels {

struct TallyJob {
  /// Contiguous; i64 if `are_wide`, else i32.
  const void* values;
  bool are_wide;
  std::int64_t count;
  std::int64_t low;
  std::uint64_t bins;
  /// Zeros, to be added to.
  std::int64_t* counts;

  /// At least `bins` for a value outside them.
  OPS_HD std::uint64_t bin_of(std::int64_t at) const {
    const std::int64_t value = are_wide ? static_cast<const std::int64_t*>(values)[at]
                                        : static_cast<const std::int32_t*>(values)[at];
    return static_cast<std::uint64_t>(value) - static_cast<std::uint64_t>(low);
  }
};

void tally_cuda(const TallyJob& job, const GpuLaunch& gpu);

}  // namespace ops::kernels
