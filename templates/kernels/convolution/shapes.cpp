#include "kernels/convolution/shapes.h"

#include <algorithm>

#include "kernels/common/layouts.h"
#include "ops/runtime/detail/fail.h"
#include "ops/runtime/detail/geometry.h"

namespace ops::kernels::conv {
namespace {

using detail::fail;

/// Holds any sum of a few products of two arguments.
using Wide = __int128;

Dims for_each_axis(const char* name, const Dims& given, std::int64_t axes, std::int64_t least) {
  if (given.size() != 1 && std::ssize(given) != axes) {
    fail(name, " must have 1 or ", axes, " entries, not ", given);
  }
  if (*std::min_element(given.begin(), given.end()) < least) {
    fail(name, " must be at least ", least, ", not ", given);
  }
  return given.size() == 1 ? Dims::filled(axes, given[0]) : given;
}

Tensor with_batch(const Operand& input, const Operand& weight, const ConvolutionRules& rules) {
  const Tensor& tensor = *input.tensor();
  const Dims& filters = weight.tensor()->shape();
  const std::int64_t axes = std::ssize(filters) - 2;
  if (rules.axes && axes != *rules.axes) {
    fail(weight.name(), " must have ", *rules.axes + 2, " dimensions, not shape ", filters);
  }
  if (axes < 1 || axes > kAxes) {
    fail(weight.name(), " must have 3 to 5 dimensions, not shape ", filters);
  }
  if (tensor.rank() == axes + 2) return tensor;
  if (!rules.axes || tensor.rank() != axes + 1) {
    fail(input.name(), " must have ", axes + 2, " dimensions like ", weight.name(), " ", filters,
         rules.axes ? ", or one fewer" : "", ", not shape ", tensor.shape());
  }
  Dims shape = tensor.shape();
  Dims strides = tensor.strides();
  strides.insert_at(0, shape[0] * strides[0]);
  shape.insert_at(0, 1);
  return tensor.as_strided(shape, strides, tensor.offset());
}

std::int64_t result_channels(const Tensor& input, const Operand& weight,
                             const ConvolutionRules& rules) {
  const Dims& filters = weight.tensor()->shape();
  if (rules.groups < 1) fail("groups must be positive, not ", rules.groups);
  const bool may_be_none = rules.takes_empty && rules.transposed;
  if ((filters[0] < rules.groups && !may_be_none) || filters[0] % rules.groups != 0) {
    fail("dimension 0 of ", weight.name(), " ", filters,
         " must be a positive multiple of groups = ", rules.groups);
  }
  const std::int64_t grouped = filters[1] * rules.groups;
  const std::int64_t taken = rules.transposed ? filters[0] : grouped;
  if (input.size(1) != taken) {
    fail(weight.name(), " ", filters, " with groups = ", rules.groups, " takes ", taken,
         " channels, but the input has ", input.size(1));
  }
  return rules.transposed ? grouped : filters[0];
}

/// As PyTorch's CUDA: channels-last if an operand looks so and cuDNN would get the call. It sees
/// one spatial axis as two, after making the input contiguous.
MemoryFormat result_format(const Tensor& input, const Tensor& weight, bool is_padded_past_stride) {
  if (input.dtype() == DType::f64 || !is_floating(input.dtype()) || is_padded_past_stride) {
    return MemoryFormat::contiguous;
  }
  if (weight.rank() == 3) {
    const Dims& size = weight.shape();
    const Dims& step = weight.strides();
    return suggest_memory_format(weight.as_strided({size[0], size[1], 1, size[2]},
                                                   {step[0], step[1], size[2] * step[2], step[2]},
                                                   weight.offset()));
  }
  const MemoryFormat format = suggest_memory_format(input);
  return format != MemoryFormat::contiguous ? format : suggest_memory_format(weight);
}

}  // namespace

Dims Geometry::strides_for(const Dims& sizes) const {
  if (format == MemoryFormat::contiguous) return detail::dense_strides(sizes);
  const std::int64_t channel_axis = std::ssize(sizes) - axes - 1;
  Dims order{channel_axis};
  for (std::int64_t axis = std::ssize(sizes) - 1; axis >= 0; --axis) {
    if (axis != channel_axis) order.push_back(axis);
  }
  return strides_in_order(sizes, order);
}

Geometry check_geometry(const Operand& input, const Operand& weight,
                        const ConvolutionRules& rules) {
  const Tensor batch = with_batch(input, weight, rules);
  const Dims& filters = weight.tensor()->shape();
  const std::int64_t axes = batch.rank() - 2;
  const Dims stride = for_each_axis("stride", rules.stride, axes, 1);
  const Dims padding = for_each_axis("padding", rules.padding, axes, 0);
  const Dims after =
      rules.padding_after ? for_each_axis("padding", *rules.padding_after, axes, 0) : padding;
  const Dims dilation = for_each_axis("dilation", rules.dilation, axes, 1);
  const Dims extra = for_each_axis("output_padding", rules.output_padding, axes, 0);
  const std::int64_t channels = result_channels(batch, weight, rules);
  const bool has_work = rules.takes_empty ? batch.numel() > 0 && weight.tensor()->numel() > 0
                                          : batch.size(0) > 0 && batch.size(1) > 0;
  const bool has_channels = batch.size(1) > 0 || (rules.takes_empty && rules.transposed);
  if (has_work && (batch.numel() == 0 || weight.tensor()->numel() == 0)) {
    fail("only the batch or the channels of ", input.name(), " may be empty, but it has shape ",
         input.tensor()->shape(), " and ", weight.name(), " ", filters);
  }

  Window window{.groups = rules.groups};
  Dims shape{batch.size(0), has_channels ? channels : 0};
  bool is_padded_past_stride = false;
  for (std::int64_t a = 0; a < axes; ++a) {
    const Wide length = batch.size(2 + a);
    const Wide span = Wide{filters[2 + a] - 1} * dilation[a] + 1;
    const Wide margins = Wide{padding[a]} + after[a];
    if (!rules.transposed && length + margins < span) {
      fail(weight.name(), " ", filters, " with dilation ", dilation, " is larger than ",
           input.name(), " ", input.tensor()->shape(), " with padding ", padding);
    }
    if (rules.transposed && has_work && extra[a] >= std::max(stride[a], dilation[a])) {
      fail("output_padding ", extra, " must be smaller than stride ", stride, " or dilation ",
           dilation);
    }
    const Wide reach = rules.transposed ? (length - 1) * stride[a] + span + extra[a] : length;
    if (reach + margins >= Wide{1} << 62) {
      fail("padding ", padding, ", stride ", stride, " or dilation ", dilation, " is too large");
    }
    const Wide size =
        rules.transposed ? reach - margins : (length + margins - span) / stride[a] + 1;
    if (size < (has_work ? 1 : 0)) {
      fail("padding ", padding, " leaves nothing of the result for ", input.name(), " ",
           input.tensor()->shape(), " and ", weight.name(), " ", filters);
    }
    shape.push_back(static_cast<std::int64_t>(size));
    is_padded_past_stride = is_padded_past_stride || extra[a] >= stride[a];
    const std::int64_t axis = kAxes - axes + a;
    window.stride[axis] = stride[a];
    window.padding[axis] = padding[a];
    window.dilation[axis] = filters[2 + a] > 1 ? dilation[a] : 1;
  }
  detail::checked_numel(shape);
  const bool has_batch = input.tensor()->rank() == batch.rank();
  const MemoryFormat asked =
      rules.channels_last == true ? MemoryFormat::channels_last : MemoryFormat::contiguous;
  const MemoryFormat format =
      rules.channels_last ? asked : result_format(batch, *weight.tensor(), is_padded_past_stride);
  return {window,   axes,  has_batch, has_batch ? shape : Dims(std::span(shape).subspan(1)),
          channels, format};
}

}  // namespace ops::kernels::conv
