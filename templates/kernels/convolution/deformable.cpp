#include "kernels/convolution/deformable.h"

#include <algorithm>

#include "kernels/convolution/deformable_job.h"
#include "kernels/convolution/shapes.h"
#include "kernels/layout/copy.h"
#include "kernels/matmul/gemm.h"
#include "kernels/matmul/operands.h"
#include "kernels/matmul/views.h"
#include "kernels/window/run_job.h"
#include "ops/runtime/detail/fail.h"
#include "ops/runtime/vendor.h"

namespace ops::kernels {
namespace {

using detail::fail;

/// The result's shape.
Dims check_operands(const Operand& input, const Operand& offsets, const Operand& weight,
                    const std::optional<Tensor>& mask, const ConvolutionRules& rules,
                    std::int64_t offset_groups) {
  const Tensor& images = *input.tensor();
  const Tensor& filters = *weight.tensor();
  if (images.rank() != 4) fail(input.name(), " must be [N, C, H, W], not ", images.shape());
  if (rules.stride.size() != 2 || rules.padding.size() != 2 || rules.dilation.size() != 2) {
    fail("strides ", rules.stride, ", paddings ", rules.padding, " and dilations ", rules.dilation,
         " must have 2 entries");
  }
  Dims shape = conv::check_geometry(input, weight, rules).shape;
  shape[1] = filters.size(0);
  if (offset_groups < 1 || images.size(1) % offset_groups != 0) {
    fail("deformable_groups ", offset_groups, " must divide the channels of ", images.shape());
  }
  const std::int64_t planes = offset_groups * filters.size(2) * filters.size(3);
  expect_like(weight.name(), filters, input);
  expect_like(offsets.name(), *offsets.tensor(), input, {shape[0], 2 * planes, shape[2], shape[3]});
  if (mask) expect_like("mask", *mask, input, {shape[0], planes, shape[2], shape[3]});
  return shape;
}

/// A contiguous tensor as [count, groups, rows, columns].
Tensor grouped(const Tensor& dense, std::int64_t count, std::int64_t groups, std::int64_t columns) {
  const std::int64_t rows = dense.numel() / (count * groups * columns);
  return dense.as_strided({count, groups, rows, columns},
                          {groups * rows * columns, rows * columns, columns, 1}, dense.offset());
}

}  // namespace

void convolve_deformed(Output& out, const Operand& input, const Operand& offsets,
                       const Operand& weight, const std::optional<Tensor>& mask, const Dims& stride,
                       const Dims& padding, const Dims& dilation, std::int64_t offset_groups,
                       std::int64_t groups) {
  const ConvolutionRules rules{.stride = stride,
                               .padding = padding,
                               .dilation = dilation,
                               .groups = groups,
                               .takes_empty = true};
  const Dims shape = check_operands(input, offsets, weight, mask, rules, offset_groups);
  const Tensor& images = *input.tensor();
  const Dims& filter = weight.tensor()->shape();
  const Device device = images.device();
  out.tensor = Tensor::allocate(shape, images.dtype(), device);
  if (device.is_meta() || out.tensor.numel() == 0) return;
  if (images.numel() == 0 || weight.tensor()->numel() == 0) return fill(out, {"zero", Scalar(0)});

  const std::int64_t taps = filter[2] * filter[3];
  const std::int64_t pixels = shape[2] * shape[3];
  const std::int64_t terms = filter[1] * taps;
  const DType dtype = factor_dtype(
      images.dtype(), device, static_cast<double>(out.tensor.numel()) * static_cast<double>(terms));
  Output filters{};
  if (weight.tensor()->is_contiguous() && dtype == weight.dtype()) {
    filters.tensor = *weight.tensor();
  } else {
    duplicate(filters, weight, {dtype}, MemoryFormat::contiguous);
  }
  const Tensor result =
      dtype == images.dtype() ? out.tensor : Tensor::allocate(shape, dtype, device);
  const std::size_t sample_bytes = groups * terms * pixels * size_of(dtype);
  const auto most = static_cast<std::int64_t>(
      std::clamp<std::size_t>(workspace_limit() / sample_bytes, 1, shape[0]));
  for (std::int64_t first = 0; first < shape[0]; first += most) {
    const std::int64_t count = std::min(most, shape[0] - first);
    const auto part = [&](const Tensor& batch) { return narrowed(batch, 0, first, count); };
    const Tensor columns =
        Tensor::allocate({count, images.size(1), taps, shape[2], shape[3]}, dtype, device);
    const DeformedColumnsJob job{.images = float_view(part(images)),
                                 .offsets = float_view(part(*offsets.tensor())),
                                 .mask = mask ? float_view(part(*mask)) : FloatView{},
                                 .columns = float_view(columns),
                                 .group_channels = images.size(1) / offset_groups,
                                 .filter_width = filter[3],
                                 .stride = {stride[0], stride[1]},
                                 .padding = {padding[0], padding[1]},
                                 .dilation = {dilation[0], dilation[1]}};
    run_job(job, columns.numel(), columns);
    gemm(grouped(part(result), count, groups, pixels), grouped(filters.tensor, 1, groups, terms),
         grouped(columns, count, groups, pixels));
  }
  if (dtype != images.dtype()) copy(out, {"the result", result});
}

}  // namespace ops::kernels
