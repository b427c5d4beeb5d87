#include "kernels/layout/index.h"

#include <algorithm>

#include "kernels/common/arithmetic.h"
#include "kernels/common/checks.h"
#include "kernels/common/cpu_runs.h"
#include "kernels/common/layouts.h"
#include "kernels/layout/cast.h"
#include "ops/runtime/detail/fail.h"
#include "ops/runtime/detail/geometry.h"
#include "ops/runtime/detail/gpu.h"
#include "ops/runtime/detail/parallel.h"

namespace ops::kernels {
namespace {

using detail::fail;

bool continues(const IndexAxis& inner, const IndexAxis& outer) {
  return inner.slot == IndexAxis::kPassesThrough && outer.slot == IndexAxis::kPassesThrough &&
         outer.output_stride == inner.output_stride * inner.size &&
         outer.input_stride == inner.input_stride * inner.size;
}

/// Follows the output's memory, and merges what passes through. A rule still applies to an axis of
/// size 1, which goes last.
void simplify(IndexJob& job) {
  const auto key = [](const IndexAxis& axis) {
    return axis.size == 1 ? INT64_MAX : axis.output_stride;
  };
  std::sort(job.axes.begin(), job.axes.end(),
            [&](const IndexAxis& a, const IndexAxis& b) { return key(a) < key(b); });
  decltype(job.axes) merged;
  for (const IndexAxis& axis : job.axes) {
    if (axis.size == 1 && axis.slot == IndexAxis::kPassesThrough) continue;
    if (!merged.empty() && continues(merged.back(), axis)) {
      merged.back().size *= axis.size;
    } else {
      merged.push_back(axis);
    }
  }
  if (merged.empty()) merged.push_back({1, 1, 1, 1, IndexAxis::kPassesThrough});
  job.axes = merged;
}

/// A job in which the input's first `count` axes pass through.
IndexJob passing_through(const Tensor& input, std::size_t count) {
  IndexJob job;
  for (std::size_t axis = 0; axis < count; ++axis) {
    const std::int64_t size = input.shape()[axis];
    job.axes.push_back({size, 0, size, input.strides()[axis], IndexAxis::kPassesThrough});
  }
  return job;
}

/// `job` has one axis per axis of the output, in its order, without their output strides.
void run(const IndexKernel& kernel, IndexJob& job, Output& out, const Operand& operand,
         const IndexRules& rules) {
  const Tensor& input = *operand.tensor();
  Dims shape;
  for (const IndexAxis& axis : job.axes) shape.push_back(axis.size);
  if (std::any_of(shape.begin(), shape.end(), [](std::int64_t size) { return size < 0; })) {
    fail(operand.name(), " of shape ", input.shape(), " would give a result of shape ", shape);
  }
  job.numel = detail::checked_numel(shape);
  expect_fits("the fill value", rules.fill, input.dtype());
  if (out.tensor.defined()) {
    expect_same_device(out.name, out.tensor, operand.name(), input.device());
    expect_writable(out, shape, input.dtype(), Casting::none);
    expect_disjoint(out, operand.name(), input);
  } else {
    const Dims strides = strides_like(input, shape, rules.format);
    out.tensor = Tensor::allocate(shape, strides, input.dtype(), input.device());
  }
  if (input.device().is_meta() || job.numel == 0) return;
  const auto is_ruled = [](const IndexAxis& axis) {
    return axis.slot != IndexAxis::kPassesThrough;
  };
  if (job.last_sizes.empty() && std::none_of(job.axes.begin(), job.axes.end(), is_ruled)) {
    return copy_on_device(out.tensor, input);
  }

  for (std::size_t axis = 0; axis < shape.size(); ++axis) {
    job.axes[axis].output_stride = out.tensor.strides()[axis];
  }
  simplify(job);
  job.output = static_cast<char*>(out.tensor.data());
  job.input = static_cast<const char*>(input.data());
  job.input_extent = detail::extent(input.shape(), input.strides());
  job.width = size_of(input.dtype());
  job.fill = repeated(rules.fill, input.dtype());

  if (input.device().is_cpu()) return kernel.cpu(job);
  const detail::GpuScope scope(input.device());
  job.gpu = GpuLaunch::in(scope, kernel.may_fault);
  kernel.cuda(job);
}

}  // namespace

void expect_rank_at_least(const Operand& input, std::int64_t rank) {
  if (input.tensor() == nullptr) fail(input.name(), " must be a tensor");
  if (input.tensor()->rank() < rank) {
    fail(input.name(), " needs at least ", rank, " dimensions, but has shape ",
         input.tensor()->shape());
  }
}

void run_each_axis(const IndexKernel& kernel, Output& out, const Operand& input,
                   std::span<const RuledAxis> axes, const IndexRules& rules) {
  expect_rank_at_least(input, 0);
  IndexJob job = passing_through(*input.tensor(), input.tensor()->shape().size());
  for (int slot = 0; const RuledAxis& ruled : axes) {
    expect_rank_at_least(input, ruled.axis + 1);
    job.axes[ruled.axis].size = ruled.size;
    job.axes[ruled.axis].slot = slot++;
    for (const std::int64_t parameter : ruled.parameters) job.parameters.push_back(parameter);
  }
  run(kernel, job, out, input, rules);
}

void run_last_axes(const IndexKernel& kernel, Output& out, const Operand& input, int input_axes,
                   const Dims& sizes, const Dims& parameters, const IndexRules& rules) {
  expect_rank_at_least(input, input_axes);
  const Tensor& tensor = *input.tensor();
  IndexJob job = passing_through(tensor, tensor.shape().size() - input_axes);
  for (std::size_t axis = job.axes.size(); axis < tensor.shape().size(); ++axis) {
    job.last_sizes.push_back(tensor.shape()[axis]);
    job.last_strides.push_back(tensor.strides()[axis]);
  }
  for (int slot = 0; const std::int64_t size : sizes) job.axes.push_back({size, 0, 0, 0, slot++});
  job.parameters = parameters;
  run(kernel, job, out, input, rules);
}

void for_index_rows(const IndexJob& job,
                    Fault (*rows)(const IndexJob&, std::int64_t, std::int64_t)) {
  const std::int64_t length = job.axes[0].size;
  detail::parallel_for(job.numel / length, ceil_div(kCpuGrain, length),
                       [&](std::int64_t begin, std::int64_t end) {
                         const Fault fault = rows(job, begin, end);
                         if (fault != Fault::none) detail::throw_fault(fault);
                       });
}

}  // namespace ops::kernels
