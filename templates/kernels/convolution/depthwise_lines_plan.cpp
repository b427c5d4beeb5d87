#include <algorithm>

#include "kernels/common/arithmetic.h"
#include "kernels/convolution/convolution_tuning.h"
#include "kernels/convolution/depthwise_lines.h"

namespace ops::kernels::conv {
namespace {

constexpr int kWidth = kAxes - 1;

}  // namespace

bool has_lines_kernel(const Job& job) {
  const Window& window = job.window;
  const auto is_line = [](const Field& field) { return field.plane() == field.size[2 + kWidth]; };
  return job.sum_dtype() == DType::f32 && job.w.channels() == 1 &&
         job.w.samples() == window.groups && is_line(job.x) && is_line(job.y) && is_line(job.w) &&
         window.padding[0] == 0 && window.padding[1] == 0 && window.stride[kWidth] == 1 &&
         job.taps() <= kWarpSize && window.dilation[kWidth] <= kMostLineReach &&
         (job.taps() - 1) * window.dilation[kWidth] <= kMostLineReach;
}

int line_shares(const Job& job, int multiprocessors) {
  const Field& own = job.is_forward ? job.y : job.x;
  const std::int64_t runs = own.samples() * ceil_div<std::int64_t>(own.plane(), kLineRun);
  if (!job.wants_dw()) return static_cast<int>(runs);
  const std::int64_t warps = std::int64_t{multiprocessors} * convolution_tuning().line_warps;
  const std::int64_t most = std::clamp<std::int64_t>(warps / own.channels(), 1, runs);
  return static_cast<int>(ceil_div(runs, ceil_div(runs, most)));
}

}  // namespace ops::kernels::conv
