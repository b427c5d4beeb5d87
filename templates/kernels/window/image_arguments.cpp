#include "kernels/window/image_arguments.h"

#include <algorithm>
#include <limits>

#include "kernels/common/arithmetic.h"
#include "kernels/common/host_lists.h"
#include "ops/runtime/detail/fail.h"

namespace ops::kernels::host {
namespace {

using detail::fail;

/// Paddle's are 32-bit numbers. It also keeps sums and products within 64 bits.
constexpr std::int64_t kLargestArgument = std::numeric_limits<std::int32_t>::max();

void expect_list(const char* name, const Dims& list, std::size_t count, std::int64_t lowest) {
  if (list.size() != count) fail(name, " must have ", count, " entries, not ", list);
  for (const std::int64_t value : list) {
    if (value < lowest || value > kLargestArgument) {
      fail(name, " must be at least ", lowest, " and below 2^31, not ", list);
    }
  }
}

Tensor with_moved_axis(const Tensor& tensor, std::int64_t from, std::int64_t to) {
  const auto moved = [&](const Dims& list) {
    return inserted(removed(list, from), to, list[from]);
  };
  return tensor.as_strided(moved(tensor.shape()), moved(tensor.strides()), tensor.offset());
}

void expect_images(const Tensor& tensor) {
  if (tensor.rank() < 3 || tensor.rank() > 5) {
    fail("the input must have a batch, channels and 1 to 3 more axes, not shape ", tensor.shape());
  }
}

Dims read_integers(const char* name, const Tensor& tensor, std::int64_t count) {
  if (!is_integer(tensor.dtype()) || tensor.rank() > 1 || tensor.numel() != count) {
    fail(name, " must hold ", count, " integers, but is ", tensor.dtype(), " of shape ",
         tensor.shape());
  }
  return tensor.to_vector<std::int64_t>();
}

std::vector<double> read_factors(const Tensor& tensor, std::int64_t axes) {
  if (!is_floating(tensor.dtype()) || tensor.rank() > 1 ||
      (tensor.numel() != 1 && tensor.numel() != axes)) {
    fail("scale_tensor must hold 1 or ", axes, " floats, but is ", tensor.dtype(), " of shape ",
         tensor.shape());
  }
  std::vector<double> factors = tensor.to_vector<double>();
  factors.resize(axes, double{factors[0]});
  return factors;
}

}  // namespace

bool is_channels_last(std::string_view data_format) {
  if (data_format == "NHWC" || data_format == "NDHWC") return true;
  if (data_format != "NCHW" && data_format != "NCDHW" && data_format != "AnyLayout") {
    fail("data_format must be NCHW, NHWC, NCDHW or NDHWC, not '", data_format, "'");
  }
  return false;
}

Tensor channels_first(const Tensor& images, std::string_view data_format) {
  expect_images(images);
  return is_channels_last(data_format) ? with_moved_axis(images, images.rank() - 1, 1) : images;
}

Tensor in_data_format(const Tensor& planes, std::string_view data_format) {
  expect_images(planes);
  return is_channels_last(data_format) ? with_moved_axis(planes, 1, planes.rank() - 1) : planes;
}

Dims padding_pairs(std::string_view algorithm, const Dims& paddings, const Dims& sizes,
                   const Dims& kernel, const Dims& strides) {
  const std::size_t axes = sizes.size();
  if (algorithm != "EXPLICIT" && algorithm != "VALID" && algorithm != "SAME") {
    fail("padding_algorithm must be EXPLICIT, VALID or SAME, not '", algorithm, "'");
  }
  if (paddings.size() != axes && paddings.size() != 2 * axes) {
    fail("paddings must have ", axes, " or ", 2 * axes, " entries, not ", paddings);
  }
  expect_list("the kernel's size", kernel, axes, 0);
  expect_list("strides", strides, axes, 1);
  if (algorithm == "EXPLICIT") expect_list("paddings", paddings, paddings.size(), 0);
  Dims pairs = Dims::filled(2 * axes, 0);
  for (std::size_t side = 0; side < pairs.size(); ++side) {
    const std::size_t axis = side / 2;
    if (algorithm == "EXPLICIT") pairs[side] = paddings[paddings.size() == axes ? axis : side];
    if (algorithm != "SAME") continue;
    const std::int64_t last = (ceil_div(sizes[axis], strides[axis]) - 1) * strides[axis];
    const std::int64_t total = std::max<std::int64_t>(last + kernel[axis] - sizes[axis], 0);
    pairs[side] = side % 2 == 0 ? total / 2 : total - total / 2;
  }
  return pairs;
}

Dims pooled_size(const Dims& sizes, const Dims& kernel, const Dims& strides, const Dims& pairs,
                 bool ceil_mode) {
  expect_list("kernel_size", kernel, sizes.size(), 1);
  expect_list("strides", strides, sizes.size(), 1);
  expect_list("paddings", pairs, 2 * sizes.size(), 0);
  Dims counts;
  for (std::size_t axis = 0; axis < sizes.size(); ++axis) {
    const std::int64_t room = sizes[axis] + pairs[2 * axis] + pairs[2 * axis + 1] - kernel[axis];
    // The quotient is truncated, so a window that overhangs by less than a stride counts.
    counts.push_back((room + (ceil_mode ? strides[axis] - 1 : 0)) / strides[axis] + 1);
    if (counts.back() < 0) {
      fail("kernel_size ", kernel, " is too large for planes of ", sizes, " with paddings ", pairs);
    }
  }
  return counts;
}

std::vector<double> resize_factors(std::int64_t axes, std::optional<TensorList> size_tensors,
                                   const std::optional<Tensor>& scale_tensor,
                                   const std::vector<double>& scale) {
  if (size_tensors || (!scale_tensor && scale.empty())) return {};
  std::vector<double> factors = scale_tensor ? read_factors(*scale_tensor, axes) : scale;
  if (std::ssize(factors) < axes) fail("scale must have ", axes, " entries, not ", factors.size());
  factors.resize(axes);
  for (const double factor : factors) {
    if (!(factor > 0)) fail("each scale must be positive, not ", factor);
  }
  return factors;
}

Dims resized_size(const Dims& sizes, std::optional<TensorList> size_tensors,
                  const std::optional<Tensor>& out_size, const std::vector<double>& factors,
                  const Dims& fixed) {
  const std::int64_t axes = std::ssize(sizes);
  Dims size;
  if (size_tensors) {
    if (std::ssize(*size_tensors) != axes) {
      fail("size_tensor must have ", axes, " tensors, not ", size_tensors->size());
    }
    for (const Tensor& each : *size_tensors) {
      size.push_back(read_integers("each size_tensor", each, 1)[0]);
    }
  } else if (out_size) {
    size = read_integers("out_size", *out_size, axes);
  } else if (std::ssize(factors) == axes) {
    for (const double factor : factors) {
      const double length = static_cast<double>(sizes[size.size()]) * factor;
      if (!(length >= 0 && length < 0x1p62)) fail("the scale ", factor, " is out of range");
      size.push_back(static_cast<std::int64_t>(length));
    }
  } else {
    size = slice(fixed, -axes, std::nullopt, std::nullopt);
  }
  expect_list("the output size", size, sizes.size(), 1);
  return size;
}

std::vector<double> resize_scales(std::vector<double> factors, const Dims& size) {
  factors.resize(size.size(), 0);
  for (std::size_t axis = 0; axis < size.size(); ++axis) {
    if (size.size() == 2 && size[axis] == 1)
      factors[axis] = std::numeric_limits<double>::infinity();
  }
  return factors;
}

}  // namespace ops::kernels::host
