#include "kernels/layout/window_shapes.h"

#include "kernels/common/host_lists.h"
#include "ops/runtime/detail/fail.h"
#include "ops/runtime/detail/geometry.h"

namespace ops::kernels::host {
namespace {

using detail::fail;

std::int64_t padded_size(std::int64_t size, std::int64_t before, std::int64_t after) {
  std::int64_t padded = 0;
  if (__builtin_add_overflow(size, before, &padded) ||
      __builtin_add_overflow(padded, after, &padded)) {
    fail("padding a size of ", size, " by ", before, " and ", after, " overflows");
  }
  return padded;
}

void expect_pair(const char* name, const Dims& values, std::int64_t lowest) {
  if (values.size() != 2 || values[0] < lowest || values[1] < lowest) {
    fail(name, " must be two numbers of at least ", lowest, ", not ", values);
  }
}

}  // namespace

Dims padded_shape(const Tensor& image, const Dims& padding, std::int64_t axes) {
  if (length(padding) != 2 * axes) fail("padding must hold ", 2 * axes, " numbers, not ", padding);
  Dims shape = image.shape();
  const std::int64_t leading = image.rank() - axes;
  if (leading < 1 || leading > 2 || contains(0, slice(shape, leading - 1, image.rank(), 1))) {
    fail("self must have ", axes + 1, " or ", axes + 2,
         " axes, of which only the batch may be empty, not ", shape);
  }
  for (std::int64_t k = 0; k < axes; ++k) {
    std::int64_t& size = shape[image.rank() - 1 - k];
    size = padded_size(size, padding[2 * k], padding[2 * k + 1]);
  }
  if (all_of(slice(shape, leading, image.rank(), 1), [](std::int64_t size) { return size < 1; })) {
    fail("padding ", padding, " leaves nothing of self ", image.shape());
  }
  return shape;
}

Dims window_counts(const Dims& sizes, const Dims& kernel, const Dims& dilation, const Dims& padding,
                   const Dims& stride) {
  expect_pair("the image's size", sizes, 0);
  expect_pair("kernel_size", kernel, 1);
  expect_pair("dilation", dilation, 1);
  expect_pair("padding", padding, 0);
  expect_pair("stride", stride, 1);
  const Dims counts = collect(range(2), [&](std::int64_t d) {
    const std::int64_t padded = padded_size(sizes[d], padding[d], padding[d]);
    if (padded < 1 || kernel[d] - 1 > (padded - 1) / dilation[d]) {
      fail("no window of kernel_size ", kernel, " and dilation ", dilation, " fits an image of ",
           sizes, " with padding ", padding);
    }
    return (padded - 1 - dilation[d] * (kernel[d] - 1)) / stride[d] + 1;
  });
  detail::checked_numel(joined(kernel, counts));
  return counts;
}

Dims phi_window_counts(const Dims& sizes, const Dims& kernel, const Dims& dilation,
                       const Dims& paddings, const Dims& stride) {
  expect_pair("the image's size", sizes, 0);
  expect_pair("kernel_sizes", kernel, 1);
  expect_pair("dilations", dilation, 1);
  expect_pair("strides", stride, 1);
  if (paddings.size() != 4) fail("paddings must hold 4 numbers, not ", paddings);
  const Dims counts = collect(range(2), [&](std::int64_t d) {
    const std::int64_t padded = padded_size(sizes[d], paddings[d], paddings[d + 2]);
    const std::int64_t span = detail::checked_numel({dilation[d], kernel[d] - 1});
    const std::int64_t room = padded_size(padded, -1, -span);
    if (room <= -stride[d]) {
      fail("no window of kernel_sizes ", kernel, " and dilations ", dilation, " fits an image of ",
           sizes, " with paddings ", paddings);
    }
    return room / stride[d] + 1;
  });
  detail::checked_numel(joined(kernel, counts));
  return counts;
}

}  // namespace ops::kernels::host
