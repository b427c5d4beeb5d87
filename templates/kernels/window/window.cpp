#include "kernels/window/window.h"

#include <bit>
#include <limits>
#include <utility>

#include "kernels/common/checks.h"
#include "kernels/common/layouts.h"
#include "kernels/layout/copy.h"
#include "kernels/matmul/views.h"
#include "kernels/window/window_plan.h"
#include "ops/runtime/detail/fail.h"
#include "ops/runtime/detail/geometry.h"
#include "ops/runtime/detail/gpu.h"

namespace ops::kernels {

template void window_cpu<BlendWindow>(const WideProblem&, const Scalar*);
template void window_cpu<MaxWindow>(const WideProblem&, const Scalar*);
template void window_cpu<ArgMaxWindow>(const WideProblem&, const Scalar*);
template void window_cpu<RouteWindow>(const WideProblem&, const Scalar*);

namespace {

using detail::fail;
using Wide = Denominator<std::int64_t>;

void expect_shape(const Operand& input, const Dims& shape) {
  if (input.tensor() == nullptr) fail(input.name(), " must be a tensor");
  if (input.tensor()->shape() != shape) {
    fail(input.name(), " has shape ", input.tensor()->shape(), " but the windows need ", shape);
  }
}

void check_given(const Output& out, const Dims& shape, DType dtype, Operands inputs) {
  const Operand& source = *inputs.begin();
  expect_same_device(out.name, out.tensor, source.name(), source.tensor()->device());
  expect_writable(out, shape, dtype, Casting::none);
  for (const Operand& input : inputs) expect_disjoint(out, input.name(), *input.tensor());
}

Dims result_strides(const Dims& shape, int axes, bool channels_last) {
  if (!channels_last) return detail::dense_strides(shape);
  const std::int64_t channel = std::ssize(shape) - axes - 1;
  Dims order{channel};
  for (std::int64_t axis = std::ssize(shape) - 1; axis >= 0; --axis) {
    if (axis != channel) order.push_back(axis);
  }
  return strides_in_order(shape, order);
}

Planes<std::int64_t> planes_of(const Tensor& tensor, int axes) {
  const auto stride = [&](std::int64_t from_end) {
    return from_end > tensor.rank() || tensor.size(-from_end) == 1 ? 0 : tensor.stride(-from_end);
  };
  Planes<std::int64_t> planes{
      static_cast<char*>(tensor.data()), stride(axes + 2), stride(axes + 1), {}};
  for (int back = 1; back <= axes; ++back) planes.strides[kMaxWindowAxes - back] = stride(back);
  return planes;
}

bool has_channels_inside(const Planes<std::int64_t>& planes) {
  const std::int64_t pixel = planes.strides[2] != 0 ? planes.strides[2] : planes.strides[1];
  return planes.channel_stride != 0 && (pixel == 0 || planes.channel_stride < pixel);
}

/// Where every tensor steps from image to image as it does through channels, there is one image.
void merge_images(WideProblem& problem) {
  const auto every = {&problem.source, &problem.result, &problem.indices};
  for (const Planes<std::int64_t>* planes : every) {
    if (problem.channels > 1 && planes->image_stride != planes->channel_stride * problem.channels) {
      return;
    }
  }
  for (Planes<std::int64_t>* planes : every) {
    if (problem.channels == 1) planes->channel_stride = planes->image_stride;
    planes->image_stride = 0;
  }
  problem.channels *= problem.images;
  problem.images = 1;
}

/// Repeating each element 2^n times is the gradient of a sum pool, whose rule is far cheaper.
void simplify_repetition(WideRule& rule) {
  if (rule.footprint != Footprint::nearest || rule.input_shift != 0) return;
  const std::int64_t times = rule.output.value / rule.input.value;
  const bool is_exact = std::has_single_bit(static_cast<std::uint64_t>(times)) &&
                        rule.scale * static_cast<double>(times) == 1;
  if (!is_exact || times * rule.input.value != rule.output.value) return;
  rule.footprint = Footprint::sliding;
  rule.is_transposed = !rule.is_transposed;
  rule.has_f32_coordinates = true;
  rule.kernel = times;
  rule.stride = Wide::of(times);
  std::swap(rule.input, rule.output);
}

WideProblem describe(const Tensor& source, const Tensor& result, const Tensor* indices,
                     const Windows& windows, const WindowRules& rules) {
  const int axes = windows.axes;
  WideProblem problem{};
  problem.numel = result.numel();
  problem.images = result.rank() == axes + 2 ? result.size(0) : 1;
  problem.channels = result.size(-axes - 1);
  problem.dtype = result.dtype();
  problem.has_depth = axes == kMaxWindowAxes;
  problem.source = planes_of(source, axes);
  problem.result = planes_of(result, axes);
  if (indices != nullptr) problem.indices = planes_of(*indices, axes);
  problem.has_narrow_indices = indices != nullptr && indices->dtype() == DType::i32;
  merge_images(problem);
  const bool is_interleaved = has_channels_inside(problem.result);
  problem.inner_channels = Wide::of(is_interleaved ? problem.channels : 1);
  problem.outer_channels = Wide::of(is_interleaved ? 1 : problem.channels);
  for (int axis = 0; axis < kMaxWindowAxes; ++axis) {
    WideRule& rule = problem.rules[axis] = windows.rules[axis];
    rule.is_transposed = rules.is_gradient;
    problem.result_sizes[axis] = Wide::of(rule.result_size());
    problem.is_weighted |= rule.footprint > Footprint::nearest;
    problem.has_holes |= rule.is_transposed && rule.dilation.value != 1;
  }
  problem.averages = rules.averages && !rules.is_gradient;
  problem.is_weighted |= rules.averages && rules.is_gradient;
  problem.zero = problem.rules[2].interpolates() && !rules.is_gradient ? -0.0F : 0.0F;
  for (WideRule& rule : problem.rules) {
    if (!problem.is_weighted) simplify_repetition(rule);
  }
  return problem;
}

void check_index_dtype(const Windows& windows, DType dtype) {
  if (dtype == DType::i64) return;
  if (dtype != DType::i32) fail("indices must be i32 or i64, not ", dtype);
  double plane = 1;
  for (const WideRule& rule : windows.rules) plane *= static_cast<double>(rule.input.value);
  if (plane > std::numeric_limits<std::int32_t>::max()) {
    fail("i32 indices cannot number the planes of shape ", windows.input_shape);
  }
}

/// Windows that lie wholly in the padding are the first and the last ones along an axis.
void fill_empty_windows(const Tensor& result, const Windows& windows, const Scalar& value) {
  for (int back = 1; back <= windows.axes; ++back) {
    const WideRule& rule = windows.rules[kMaxWindowAxes - back];
    const auto is_empty = [&](std::int64_t o) {
      return rule.window(o).first >= rule.window(o).end;
    };
    const auto fill_between = [&](std::int64_t first, std::int64_t end) {
      if (first == end) return;
      const Tensor part = narrowed(result, result.rank() - back, first, end - first);
      fill({"the result", part}, {"empty", value});
    };
    std::int64_t first = 0;
    std::int64_t end = rule.output.value;
    while (first < end && is_empty(first)) ++first;
    while (first < end && is_empty(end - 1)) --end;
    fill_between(0, first);
    fill_between(end, rule.output.value);
  }
}

void compute(const WindowKernel& kernel, const WideProblem& problem, Parameters parameters,
             Device device) {
  if (device.is_cpu()) return kernel.cpu(problem, parameters.begin());
  const detail::GpuScope scope(device);
  const GpuLaunch gpu = GpuLaunch::in(scope);
  kernel.cuda(problem, plan_window(problem, kernel.pooling, gpu.multiprocessors),
              parameters.begin(), gpu);
}

}  // namespace

void run_window(const WindowKernel& kernel, Operands inputs, Parameters parameters, Outputs outputs,
                const Windows& windows, const WindowRules& rules) {
  const Operand& source = *inputs.begin();
  for (const Operand& input : inputs) {
    expect_shape(input, rules.is_gradient ? windows.output_shape : windows.input_shape);
    expect_same_device(input.name(), *input.tensor(), source.name(), source.tensor()->device());
  }
  expect_dtype_in(rules.dtypes, source.dtype(), {source});
  const Tensor* indices = nullptr;
  if (kernel.pooling == Pooling::route) {
    const Operand& given = inputs.begin()[1];
    if (given.dtype() != DType::i64) fail(given.name(), " must be i64, not ", given.dtype());
    indices = given.tensor();
  }

  check_index_dtype(windows, rules.index_dtype);
  if (rules.empty) expect_fits("empty", *rules.empty, source.dtype());

  const Device device = source.tensor()->device();
  const Dims& shape = rules.is_gradient ? windows.input_shape : windows.output_shape;
  Output& result = **outputs.begin();
  const auto dtype_of = [&](const Output* out) {
    return out == &result ? source.dtype() : rules.index_dtype;
  };
  for (const Output* out : outputs) {
    if (out->tensor.defined()) check_given(*out, shape, dtype_of(out), inputs);
  }
  expect_disjoint(outputs);
  for (Output* out : outputs) {
    if (!out->tensor.defined()) {
      const Dims strides = result_strides(shape, windows.axes, rules.channels_last);
      out->tensor = Tensor::allocate(shape, strides, dtype_of(out), device);
    }
    if (out != &result) indices = &out->tensor;
  }
  if (device.is_meta() || result.tensor.numel() == 0) return;
  if (source.tensor()->numel() == 0) {
    for (const Output* out : outputs) {
      fill(*out, {"empty", Scalar(out == &result ? rules.empty.value_or(0) : 0)});
    }
    return;
  }

  compute(kernel, describe(*source.tensor(), result.tensor, indices, windows, rules), parameters,
          device);
  if (!rules.empty) return;
  for (const Output* out : outputs) {
    fill_empty_windows(out->tensor, windows, out == &result ? *rules.empty : -1);
  }
}

void expect_gradient_of(const Operand& gradient, const Operand& input) {
  if (gradient.dtype() != input.dtype()) {
    fail(gradient.name(), " is ", gradient.dtype(), " but ", input.name(), " is ", input.dtype());
  }
  expect_same_device(gradient.name(), *gradient.tensor(), input.name(), input.tensor()->device());
}

void deliver_global(Output& out, const Operand& source, const Tensor& reduced,
                    const Windows& windows, const WindowRules& rules) {
  const Dims& shape = windows.output_shape;
  expect_dtype_in(rules.dtypes, source.dtype(), {source});
  if (reduced.shape() != shape) {
    fail("the global pooling has shape ", reduced.shape(), " but the windows need ", shape);
  }
  if (out.tensor.defined()) {
    check_given(out, shape, source.dtype(), {source});
    return copy(out, {"the reduction", reduced});
  }
  const Dims strides = result_strides(shape, windows.axes, rules.channels_last);
  if (reduced.dtype() == source.dtype() && steps_alike(shape, strides, reduced.strides())) {
    out.tensor = reduced.as_strided(shape, strides, reduced.offset());
  } else {
    out.tensor = Tensor::allocate(shape, strides, source.dtype(), source.tensor()->device());
    copy(out, {"the reduction", reduced});
  }
}

}  // namespace ops::kernels
