#include "kernels/convolution/correlation.h"

#include <algorithm>

#include "kernels/common/arithmetic.h"
#include "kernels/convolution/correlation_job.h"
#include "kernels/matmul/operands.h"
#include "kernels/window/run_job.h"
#include "ops/runtime/detail/fail.h"

namespace ops::kernels {

void correlate(Output& out, const Operand& first, const Operand& second, std::int64_t padding,
               std::int64_t patch, std::int64_t max_displacement, std::int64_t stride,
               std::int64_t step) {
  using detail::fail;
  const Tensor& images = *first.tensor();
  if (images.rank() != 4) fail(first.name(), " must be [N, C, H, W], not ", images.shape());
  expect_like(second.name(), *second.tensor(), first, images.shape());
  if (std::min({patch, stride, step}) < 1 || std::min(padding, max_displacement) < 0 ||
      std::max({padding, patch, max_displacement, stride, step}) >= 1 << 30) {
    fail("pad_size ", padding, ", kernel_size ", patch, ", max_displacement ", max_displacement,
         ", stride1 ", stride, " or stride2 ", step, " is out of range");
  }
  const std::int64_t radius = (patch - 1) / 2;
  const std::int64_t steps = max_displacement / step;
  Dims shape{images.size(0), (2 * steps + 1) * (2 * steps + 1)};
  for (const int axis : {2, 3}) {
    const std::int64_t room = images.size(axis) + 2 * (padding - radius - max_displacement);
    if (room < 0) {
      fail("max_displacement ", max_displacement, " and kernel_size ", patch, " are too large for ",
           first.name(), " ", images.shape(), " with pad_size ", padding);
    }
    shape.push_back(ceil_div(room, stride));
  }
  out.tensor = Tensor::allocate(shape, images.dtype(), images.device());
  const CorrelationJob job{
      .first = float_view(images),
      .second = float_view(*second.tensor()),
      .result = float_view(out.tensor),
      .origin = max_displacement - padding,
      .stride = stride,
      .patch_radius = radius,
      .steps = steps,
      .step = step,
      .terms = static_cast<double>(patch * patch) * static_cast<double>(images.size(1))};
  run_job(job, out.tensor.numel(), out.tensor);
}

}  // namespace ops::kernels
