#include "kernels/convolution/convolution.h"

#include <algorithm>

#include "kernels/common/checks.h"
#include "kernels/common/layouts.h"
#include "kernels/convolution/run.h"
#include "kernels/convolution/shapes.h"
#include "kernels/layout/copy.h"
#include "kernels/matmul/views.h"
#include "ops/runtime/detail/fail.h"

namespace ops::kernels {
namespace {

using conv::Field;
using conv::Geometry;
using conv::Job;
using detail::fail;

void expect_like(const Operand& other, const Operand& input) {
  expect_same_device(other.name(), *other.tensor(), input.name(), input.tensor()->device());
  if (other.dtype() != input.dtype()) {
    fail(other.name(), " has dtype ", other.dtype(), " but ", input.name(), " has ", input.dtype());
  }
}

/// Allocates `out` or checks it. It takes its dtype and device from the first of `inputs`.
void prepare(Output& out, const Dims& shape, const Dims& strides, Operands inputs) {
  const Tensor& first = *inputs.begin()->tensor();
  if (!out.tensor.defined()) {
    out.tensor = Tensor::allocate(shape, strides, first.dtype(), first.device());
    return;
  }
  expect_same_device(out.name, out.tensor, inputs.begin()->name(), first.device());
  expect_writable(out, shape, first.dtype(), Casting::none);
  for (const Operand& input : inputs) expect_disjoint(out, input.name(), *input.tensor());
}

Field field_of(const Tensor& tensor, bool has_batch = true) {
  Field field{.data = static_cast<char*>(tensor.data()), .size = {1, 1, 1, 1, 1}};
  const std::int64_t leading = has_batch ? 2 : 1;
  for (std::int64_t axis = 0; axis < tensor.rank(); ++axis) {
    const std::int64_t place = axis + (axis < leading ? 2 - leading : conv::kRank - tensor.rank());
    field.size[place] = tensor.shape()[axis];
    field.stride[place] = tensor.shape()[axis] > 1 ? tensor.strides()[axis] : 0;
  }
  return field;
}

Field sizes_of(const Field& field) { return field.laid_out(conv::Layout::contiguous, nullptr); }

/// Convolves `source` into `result`, or spreads it there.
void apply_filters(Job job, const Field& result, const Field& source, bool transposed) {
  job.is_forward = !transposed;
  job.x = transposed ? sizes_of(result) : source;
  job.y = transposed ? source : result;
  if (transposed) job.dx = result;
  conv::run(job);
}

Tensor converted(const Tensor& tensor, DType dtype) {
  if (tensor.dtype() == dtype) return tensor;
  Output result;
  duplicate(result, {"an operand", tensor}, dtype);
  return result.tensor;
}

Tensor dense_bias(const Tensor& bias, DType dtype) {
  Output result;
  if (bias.is_contiguous()) return converted(bias, dtype);
  duplicate(result, {"bias", bias}, dtype, MemoryFormat::contiguous);
  return result.tensor;
}

/// Integers wrap alike in any width, so i64 serves them all.
DType kernel_dtype(DType dtype) { return is_integer(dtype) ? DType::i64 : dtype; }

/// The result where the sums have no terms.
void write_bias(const Output& out, const std::optional<Tensor>& bias, std::int64_t axes) {
  if (!bias) return fill(out, {"zero", Scalar(0)});
  Tensor planes = *bias;
  for (std::int64_t axis = 1; axis <= axes; ++axis) planes = with_axis(planes, axis);
  copy(out, {"bias", planes});
}

/// cuDNN pads both ends of an axis alike. Where windows read more padding after the input than
/// that, a copy that holds the difference costs less than unfolding. Depthwise filters do not need
/// cuDNN.
Tensor evenly_padded(const Tensor& input, const Tensor& weight, const ConvolutionRules& rules,
                     const Geometry& geometry) {
  if (!rules.padding_after || rules.transposed || !input.device().is_cuda() ||
      weight.size(1) == 1) {
    return input;
  }
  Dims shape = input.shape();
  for (std::int64_t back = 1; back <= geometry.axes; ++back) {
    const conv::Window& window = geometry.window;
    const std::int64_t a = conv::kAxes - back;
    const std::int64_t d = input.rank() - back;
    const std::int64_t reach = (geometry.shape[d] - 1) * window.stride[a] +
                               (weight.size(-back) - 1) * window.dilation[a] + 1;
    shape[d] = std::max(shape[d], reach - 2 * window.padding[a]);
  }
  if (shape == input.shape()) return input;
  Tensor padded =
      Tensor::allocate(shape, geometry.strides_for(shape), input.dtype(), input.device());
  for (std::int64_t d = 0; d < input.rank(); ++d) {
    const std::int64_t added = shape[d] - input.size(d);
    if (added > 0)
      fill({"the padding", narrowed(padded, d, input.size(d), added)}, {"zero", Scalar(0)});
  }
  copy({"the padded input", padded.as_strided(input.shape(), padded.strides(), 0)},
       {"input", input});
  return padded;
}

void expect_numbers(const Operand& input) {
  if (!is_floating(input.dtype()) && !is_integer(input.dtype())) {
    fail("cannot convolve ", input.name(), " of dtype ", input.dtype());
  }
}

}  // namespace

void convolve(Output& out, const Operand& input, const Operand& weight,
              const std::optional<Tensor>& bias, const ConvolutionRules& rules) {
  const Geometry geometry = conv::check_geometry(input, weight, rules);
  expect_numbers(input);
  expect_like(weight, input);
  if (bias) {
    expect_like({"bias", *bias}, input);
    if (bias->shape() != Dims{geometry.result_channels}) {
      fail("bias must have shape [", geometry.result_channels, "], not ", bias->shape());
    }
    if (out.tensor.defined()) expect_disjoint(out, "bias", *bias);
  }
  prepare(out, geometry.shape, geometry.strides_for(geometry.shape), {input, weight});
  if (out.tensor.device().is_meta() || out.tensor.numel() == 0) return;
  if (input.tensor()->numel() == 0 || weight.tensor()->numel() == 0)
    return write_bias(out, bias, geometry.axes);

  const DType dtype = kernel_dtype(input.dtype());
  const Tensor source =
      evenly_padded(converted(*input.tensor(), dtype), *weight.tensor(), rules, geometry);
  const Tensor filters = converted(*weight.tensor(), dtype);
  const Tensor offsets = bias ? dense_bias(*bias, dtype) : Tensor();
  const bool is_widened = dtype != input.dtype();
  const Tensor result =
      is_widened ? Tensor::allocate(geometry.shape, dtype, source.device()) : out.tensor;
  const Job job{.dtype = dtype,
                .device = source.device(),
                .window = geometry.window,
                .w = field_of(filters),
                .bias = static_cast<const char*>(offsets.data())};
  apply_filters(job, field_of(result, geometry.has_batch), field_of(source, geometry.has_batch),
                rules.transposed);
  if (is_widened) copy(out, {"the result", result});
}

namespace {

void check_backward(const Operand& gradient, const Operand& input, const Operand& weight,
                    const ConvolutionRules& rules, const Geometry& geometry) {
  if (!is_floating(input.dtype()) && input.dtype() != DType::i64) {
    fail("cannot differentiate a convolution of dtype ", input.dtype());
  }
  expect_like(weight, input);
  expect_like(gradient, input);
  if (gradient.tensor()->shape() != geometry.shape) {
    fail(gradient.name(), " has shape ", gradient.tensor()->shape(),
         " but the convolution's result has shape ", geometry.shape);
  }
  const Dims& extra = rules.output_padding;
  if (!rules.transposed && *std::max_element(extra.begin(), extra.end()) > 0) {
    fail("output_padding ", extra, " is only for a transposed convolution");
  }
}

/// `job` has the weight. A gradient that is not wanted has no data.
void differentiate(Job job, const Field& gradient, const Field& input, const Field& input_gradient,
                   const Field& weight_gradient, bool transposed) {
  if (transposed && input_gradient.data != nullptr) {
    apply_filters(job, input_gradient, gradient, false);
  }
  job.x = transposed ? gradient : input;
  job.y = transposed ? input : gradient;
  if (!transposed) job.dx = input_gradient;
  job.dw = weight_gradient;
  if (!job.wants_dw()) job.x = sizes_of(job.x);
  if (!job.wants_dx()) job.w = sizes_of(job.w);
  if (job.wants_dx() || job.wants_dw()) conv::run(job);
}

}  // namespace

void convolve_backward(Output& input_gradient, Output& weight_gradient, Output& bias_gradient,
                       const Operand& gradient, const Operand& input, const Operand& weight,
                       const ConvolutionRules& rules, const std::vector<bool>& mask,
                       const std::function<Tensor(const Dims& axes)>& sum_gradient) {
  if (mask.size() != 3) fail("output_mask must have 3 entries, not ", mask.size());
  const Geometry geometry = conv::check_geometry(input, weight, rules);
  check_backward(gradient, input, weight, rules, geometry);
  const Tensor& source = *input.tensor();
  const Tensor& filters = *weight.tensor();
  const bool is_empty = source.numel() == 0;
  const Operands inputs = {input, weight, gradient};
  expect_disjoint({&input_gradient, &weight_gradient, &bias_gradient});
  if (mask[0])
    prepare(input_gradient, source.shape(), geometry.strides_for(source.shape()), inputs);
  if (mask[1]) {
    const Dims strides = is_empty ? strides_like(filters, filters.shape(), MemoryFormat::preserve)
                                  : geometry.strides_for(filters.shape());
    prepare(weight_gradient, filters.shape(), strides, inputs);
  }
  if (mask[2] && (bias_gradient.tensor.defined() || is_empty)) {
    prepare(bias_gradient, {geometry.result_channels}, {1}, inputs);
  }
  if (is_empty) {
    if (mask[1]) fill(weight_gradient, {"zero", Scalar(0)});
    if (mask[2]) fill(bias_gradient, {"zero", Scalar(0)});
    return;
  }

  if (mask[2]) {
    Dims axes;
    for (std::int64_t axis = 0; axis < source.rank(); ++axis) {
      if (axis != (geometry.has_batch ? 1 : 0)) axes.push_back(axis);
    }
    const Tensor sums = sum_gradient(axes);
    if (bias_gradient.tensor.defined()) {
      copy(bias_gradient, {"the result", sums});
    } else {
      bias_gradient.tensor = sums;
    }
  }
  if (source.device().is_meta()) return;
  const Job job{.dtype = source.dtype(),
                .device = source.device(),
                .window = geometry.window,
                .w = field_of(filters)};
  differentiate(job, field_of(*gradient.tensor(), geometry.has_batch),
                field_of(source, geometry.has_batch),
                mask[0] ? field_of(input_gradient.tensor, geometry.has_batch) : Field{},
                mask[1] ? field_of(weight_gradient.tensor) : Field{}, rules.transposed);
}

}  // namespace ops::kernels
