#include "kernels/window/windows.h"

#include <algorithm>
#include <limits>

#include "kernels/common/host_lists.h"
#include "kernels/common/layouts.h"
#include "ops/runtime/detail/fail.h"
#include "ops/runtime/detail/geometry.h"

namespace ops::kernels {
namespace {

using detail::fail;
using Wide = Denominator<std::int64_t>;

/// PyTorch's limit on a window's arguments. It also keeps their products within 64 bits.
constexpr std::int64_t kLargestArgument = std::numeric_limits<std::int32_t>::max();
/// Up to here f32 holds every position.
constexpr std::int64_t kExactInF32 = std::int64_t{1} << 24;
/// Stands for an infinite scale or inverse, whose product with 0 would be NaN.
constexpr double kHugeScale = 1e30;

/// Each output is one input.
WideRule identity_rule(std::int64_t size) {
  WideRule rule{};
  rule.has_f32_coordinates = true;
  rule.input = rule.output = Wide::of(size);
  rule.kernel = 1;
  rule.stride = rule.dilation = Wide::of(1);
  return rule;
}

/// Calls `adjust(rule, axis)` to turn each axis' identity into its rule.
template <class Adjust>
Windows windows_over(const Dims& shape, std::int64_t axes, const Adjust& adjust) {
  Windows windows{shape, shape, static_cast<int>(axes)};
  windows.rules.fill(identity_rule(1));
  for (int axis = 0; axis < axes; ++axis) {
    const std::size_t position = shape.size() - axes + axis;
    WideRule& rule = windows.rules[kMaxWindowAxes - axes + axis];
    rule = identity_rule(shape[position]);
    adjust(rule, axis);
    windows.output_shape[position] = rule.output.value;
  }
  detail::checked_numel(windows.output_shape);
  return windows;
}

void expect_planes(const Dims& shape, std::int64_t axes, bool takes_empty = false) {
  if (axes < 1 || axes > kMaxWindowAxes) fail("windows have 1 to 3 axes, not ", axes);
  const std::int64_t leading = std::ssize(shape) - axes;
  if (leading != 1 && leading != 2) {
    fail("the input must have ", axes + 1, " or ", axes + 2, " axes, but has shape ", shape);
  }
  detail::checked_numel(shape);
  if (!takes_empty && std::find(shape.begin() + leading, shape.end(), 0) != shape.end()) {
    fail("the last ", axes, " axes of the input must not be empty, but it has shape ", shape);
  }
}

void expect_range(const char* name, const Dims& list, std::int64_t lowest) {
  for (const std::int64_t value : list) {
    if (value < lowest) fail(name, " must be at least ", lowest, ", but is ", list);
    if (value > kLargestArgument) fail(name, " must be below 2^31, but is ", list);
  }
}

Dims per_axis(const char* name, const Dims& list, std::int64_t axes, std::int64_t lowest) {
  if (list.size() != 1 && std::ssize(list) != axes) {
    fail(name, " must hold one number, or one for each of ", axes, " axes, but is ", list);
  }
  expect_range(name, list, lowest);
  return list.size() == 1 ? host::filled(axes, list[0]) : list;
}

void expect_sizes(const Dims& size, std::int64_t axes, std::int64_t lowest) {
  const auto is_too_small = [&](std::int64_t value) { return value < lowest; };
  if (std::ssize(size) != axes || std::any_of(size.begin(), size.end(), is_too_small)) {
    fail("the output size must be ", axes, " numbers of at least ", lowest, ", but is ", size);
  }
}

/// With `ceil_mode` a last window may overhang, if it starts before the input ends.
std::int64_t window_count(const WideRule& rule, bool ceil_mode) {
  const std::int64_t stride = rule.stride.value;
  const std::int64_t before_end = rule.input.value + rule.padding_before;
  const std::int64_t room = before_end + rule.padding_after -
                            (rule.kernel - 1) * rule.dilation.value - 1 +
                            (ceil_mode ? stride - 1 : 0);
  if (room < 0) return 0;
  const std::int64_t last = room / stride;
  return ceil_mode && last * stride >= before_end ? last : last + 1;
}

Footprint footprint_of(std::string_view filter) {
  if (filter == "nearest") return Footprint::nearest;
  if (filter == "linear") return Footprint::linear;
  if (filter != "cubic") fail("the filter must be nearest, linear or cubic, not '", filter, "'");
  return Footprint::cubic;
}

void place_outputs(WideRule& rule, std::string_view align, double factor) {
  const bool is_nearest = rule.footprint == Footprint::nearest;
  const auto input = static_cast<double>(rule.input.value);
  const auto output = static_cast<double>(rule.output.value);
  double scale = factor > 0 ? std::min(1 / factor, kHugeScale) : input / output;
  if (align == "corners") {
    scale = output > 1 ? (input - 1) / (output - 1) : 0;
    rule.input_shift = is_nearest ? -0.5 : 0;
  } else if (align == "edges") {
    rule.output_shift = 0.5;
    rule.input_shift = is_nearest ? 0 : 0.5;
  } else if (align != "origins") {
    fail("align must be edges, corners or origins, not '", align, "'");
  }
  rule.scale = rule.has_f32_coordinates ? static_cast<float>(scale) : scale;
  rule.inverse_scale = 1 / std::max(rule.scale, 1 / kHugeScale);
}

/// As PyTorch does for u8 images: the most that keeps every weight within an i16.
int weight_bits_for(const WideRule& rule) {
  double largest = 0;
  for (std::int64_t o = 0; o < rule.output.value; ++o) {
    const Taps<std::int64_t> taps = rule.taps(o);
    for (std::int64_t i = taps.first; i < taps.end; ++i) {
      largest = std::max(largest, rule.weight<double>(o, i));
    }
  }
  int bits = 0;
  while (bits < 22 && std::ldexp(largest, bits + 1) + 0.5 < 1 << 15) ++bits;
  return bits;
}

}  // namespace

Windows sliding_windows(const Dims& shape, std::int64_t axes, const Sliding& sliding) {
  expect_planes(shape, axes, sliding.takes_empty);
  if (!sliding.takes_empty && shape[shape.size() - axes - 1] == 0)
    fail("the input has no channels: shape ", shape);
  const Dims kernel = per_axis("kernel_size", sliding.kernel, axes, 1);
  const Dims stride = sliding.stride.empty() ? kernel : per_axis("stride", sliding.stride, axes, 1);
  const Dims dilation = per_axis("dilation", sliding.dilation, axes, 1);
  const int sides = sliding.size && std::ssize(sliding.padding) == 2 * axes ? 2 : 1;
  const Dims padding = per_axis("padding", sliding.padding, sides * axes, 0);
  if (sliding.divisor == 0) fail("the divisor must not be 0");
  if (sliding.size) {
    expect_sizes(*sliding.size, axes, 0);
    expect_range("the output size", *sliding.size, 0);
  }
  return windows_over(shape, axes, [&](WideRule& rule, int axis) {
    rule.counts_padding = sliding.count_padding;
    rule.kernel = kernel[axis];
    rule.stride = Wide::of(stride[axis]);
    rule.dilation = Wide::of(dilation[axis]);
    rule.padding_before = padding[sides * axis];
    rule.padding_after = padding[sides * axis + sides - 1];
    if (sliding.divisor) rule.fixed_count = axis == axes - 1 ? *sliding.divisor : 1;
    rule.output =
        Wide::of(sliding.size ? (*sliding.size)[axis] : window_count(rule, sliding.ceil_mode));
    if (sliding.size) return;
    if (padding[axis] > kernel[axis] / 2) {
      fail("padding ", padding, " must be at most half of kernel_size ", kernel);
    }
    if (rule.output.value == 0) {
      fail("no window of kernel_size ", kernel, " with dilation ", dilation, " and padding ",
           padding, " fits an input of shape ", shape);
    }
  });
}

Windows adaptive_windows(const Dims& shape, std::int64_t axes, const Dims& size, bool takes_empty) {
  expect_planes(shape, axes, takes_empty);
  expect_sizes(size, axes, 0);
  return windows_over(shape, axes, [&](WideRule& rule, int axis) {
    if (size[axis] > std::numeric_limits<std::int64_t>::max() / 4 /
                         std::max<std::int64_t>(rule.input.value, 1)) {
      fail("the output size ", size, " is too large for an input of shape ", shape);
    }
    rule.footprint = Footprint::adaptive;
    rule.output = Wide::of(size[axis]);
  });
}

Windows resampling_windows(const Dims& shape, std::int64_t axes, DType dtype,
                           const Resampling& resampling) {
  expect_planes(shape, axes);
  if (std::ssize(shape) != axes + 2 || (shape[1] == 0 && !resampling.takes_empty)) {
    fail("the input must have ", axes + 2, " axes, of which only the batch may be empty, not ",
         shape);
  }
  const Dims& size = resampling.size;
  expect_sizes(size, axes, 1);
  const Footprint footprint = footprint_of(resampling.filter);
  const bool is_copy = std::equal(size.begin(), size.end(), shape.begin() + 2);
  const bool is_fixed_point = footprint != Footprint::nearest && !is_floating(dtype);
  const bool keeps_equal_axes =
      !resampling.always_scale && (is_fixed_point || footprint == Footprint::nearest);
  Windows windows = windows_over(shape, axes, [&](WideRule& rule, int axis) {
    const bool is_kept = is_copy || (size[axis] == rule.input.value && keeps_equal_axes);
    rule.footprint = is_kept ? Footprint::nearest : footprint;
    rule.output = Wide::of(size[axis]);
    rule.has_f32_coordinates =
        (footprint == Footprint::nearest || kFloatComputed.contains(dtype)) &&
        std::max(rule.input.value, size[axis]) <= kExactInF32;
    const bool has_factor = !is_kept && axis < std::ssize(resampling.scales);
    place_outputs(rule, is_kept ? "origins" : resampling.align,
                  has_factor ? resampling.scales[axis] : 0);
  });
  for (WideRule& rule : windows.rules) {
    if (is_fixed_point && rule.interpolates()) rule.weight_bits = weight_bits_for(rule);
  }
  return windows;
}

bool is_global(const Windows& windows, const Tensor& input) {
  const auto is_whole = [](const WideRule& rule) {
    if (rule.output.value != 1 || rule.dilation.value != 1) return false;
    const Taps<std::int64_t> taps = rule.window(0);
    return taps.end - taps.first == rule.input.value && rule.count(0) == rule.input.value;
  };
  return is_floating(input.dtype()) && input.numel() > 0 &&
         std::all_of(windows.rules.begin(), windows.rules.end(), is_whole);
}

bool has_channels_last(const Tensor& tensor, std::int64_t axes) {
  const Dims& shape = tensor.shape();
  const Dims& strides = tensor.strides();
  if (axes == 3 && tensor.rank() == 4) {
    const Tensor batch =
        tensor.as_strided({1, shape[0], shape[1], shape[2], shape[3]},
                          {0, strides[0], strides[1], strides[2], strides[3]}, tensor.offset());
    return !batch.is_contiguous() && batch.is_contiguous(MemoryFormat::channels_last_3d);
  }
  if (tensor.rank() != axes + 2) return false;
  if (axes != 1) return suggest_memory_format(tensor) != MemoryFormat::contiguous;
  // PyTorch pools a line as an image of one row.
  return has_channels_last(
      tensor.as_strided({shape[0], shape[1], 1, shape[2]},
                        {strides[0], strides[1], shape[2] * strides[2], strides[2]},
                        tensor.offset()),
      2);
}

namespace host {

Dims scaled_size(const Dims& shape, const std::optional<Dims>& size,
                 const std::optional<std::vector<double>>& factors) {
  if (size.has_value() == factors.has_value()) {
    fail("exactly one of output_size and scale_factors must be given");
  }
  if (size) return *size;
  if (factors->size() + 2 != shape.size()) {
    fail("an input of shape ", shape, " cannot take ", std::ssize(*factors), " scale_factors");
  }
  Dims scaled;
  for (const double factor : *factors) {
    const double length = static_cast<double>(shape[scaled.size() + 2]) * factor;
    if (!(std::abs(length) < 0x1p62)) fail("the scale factor ", factor, " is out of range");
    scaled.push_back(static_cast<std::int64_t>(length));
  }
  return scaled;
}

}  // namespace host
}  // namespace ops::kernels
