#include "kernels/window/fractional.h"

#include <algorithm>
#include <limits>

#include "kernels/common/host_lists.h"
#include "kernels/layout/copy.h"
#include "kernels/window/fractional_job.h"
#include "kernels/window/run_job.h"
#include "ops/runtime/detail/fail.h"

namespace ops::kernels {
namespace {

using detail::fail;

constexpr std::int64_t kLargestIndex = std::numeric_limits<std::int32_t>::max();

FractionalAxis place_windows(std::int64_t input, std::int64_t output, std::int64_t kernel,
                             float u) {
  const auto real = [](std::int64_t value) { return static_cast<float>(value); };
  if (kernel > 0) return {output > 1 ? real(input - kernel) / real(output - 1) : 0, u, kernel};
  // The phase is limited so that neither the first window nor the last is too long.
  const float step = real(input) / real(output);
  const std::int64_t shortest = input / output;
  const float for_first = real(shortest + 2) / step - 1;
  const float for_last = real(input + 1 - shortest) / step - real(output - 1);
  return {step, u * std::min(for_first, for_last), 0};
}

void check_arguments(const Operand& input, const Dims& size, const Dims& kernel, double u) {
  const Dims& shape = input.tensor()->shape();
  if (shape.size() != 4 && shape.size() != 5) {
    fail(input.name(), " must have 4 or 5 axes, not shape ", shape);
  }
  const Dims plane = std::span(shape).subspan(2);
  if (size.size() != plane.size() || kernel.size() != plane.size()) {
    fail("output_size ", size, " and kernel_size ", kernel, " must have ", plane.size(),
         " entries");
  }
  if (!(u >= 0 && u <= 1)) fail("random_u must be from 0 to 1, not ", u);
  if (host::product(plane) > kLargestIndex) fail("i32 cannot number the planes of shape ", shape);
  for (std::size_t axis = 0; axis < plane.size(); ++axis) {
    if (size[axis] < 1 || size[axis] > kLargestIndex || kernel[axis] < 0) {
      fail("output_size ", size, " or kernel_size ", kernel, " is out of range");
    }
    if (input.tensor()->numel() > 0 && kernel[axis] > plane[axis] - size[axis] + 1) {
      fail(size, " windows of kernel_size ", kernel, " do not fit ", input.name(), " ", shape);
    }
  }
}

}  // namespace

void fractional_max_pool(Output& values, Output& indices, const Operand& input, const Dims& size,
                         const Dims& kernel, double u) {
  check_arguments(input, size, kernel, u);
  const Tensor& source = *input.tensor();
  const Dims shape = host::joined({source.size(0), source.size(1)}, size);
  values.tensor = Tensor::allocate(shape, source.dtype(), source.device());
  indices.tensor = Tensor::allocate(shape, DType::i32, source.device());
  if (source.numel() == 0) {
    fill(values, {"NaN", Scalar(std::numeric_limits<double>::quiet_NaN())});
    return fill(indices, {"zero", Scalar(0)});
  }
  constexpr FractionalAxis kSingle{0, 0, 1};
  FractionalJob job{float_view(source),
                    float_view(values.tensor),
                    indices.tensor.data<std::int32_t>(),
                    {kSingle, kSingle, kSingle}};
  for (std::int64_t axis = 0; axis < std::ssize(size); ++axis) {
    job.axes[axis] =
        place_windows(source.size(axis + 2), size[axis], kernel[axis], static_cast<float>(u));
  }
  run_job(job, values.tensor.numel(), values.tensor);
}

}  // namespace ops::kernels
