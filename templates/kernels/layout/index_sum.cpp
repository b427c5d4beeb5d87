#include "kernels/layout/index_sum.h"

#include <algorithm>

#include "kernels/common/arithmetic.h"
#include "kernels/common/checks.h"
#include "kernels/common/coordinates.h"
#include "kernels/common/host_lists.h"
#include "kernels/layout/index.h"
#include "ops/runtime/detail/geometry.h"
#include "ops/runtime/detail/gpu.h"

namespace ops::kernels {
namespace {

std::int64_t first_ruled_axis(std::int64_t passing, const IndexSumRules& rules) {
  return detail::wrap_axis(rules.axis.value_or(passing), passing + 1);
}

/// Of the input's sizes or strides, those that pass through, around `ruled`.
Dims around(const Dims& values, std::int64_t passing, std::int64_t axis, const Dims& ruled) {
  return host::joined(host::joined(host::slice(values, 0, axis, 1), ruled),
                      host::slice(values, axis, passing, 1));
}

/// Groups the planes of the longest axis that passes through, if any does.
void group_planes(IndexSumJob& job) {
  const auto length = [&](const Axis& axis) {
    const auto* coordinates = axis.strides.data() + IndexSumJob::kCoordinate;
    const bool is_ruled = std::any_of(coordinates, axis.strides.data() + job.iteration.operands,
                                      [](std::int64_t step) { return step != 0; });
    return is_ruled ? 0 : axis.size;
  };
  Axis& axis = *std::ranges::max_element(job.iteration.axes, {}, length);
  if (length(axis) == 0) return;
  job.planes = {axis.size, axis.strides[IndexSumJob::kOutput], axis.strides[IndexSumJob::kInput]};
  axis.size = ceil_div<std::int64_t>(axis.size, kSummedPlanes);
  axis.strides[IndexSumJob::kOutput] *= kSummedPlanes;
  axis.strides[IndexSumJob::kInput] *= kSummedPlanes;
  axis.strides[IndexSumJob::kFirstPlane] = kSummedPlanes;
}

IndexSumJob plan(const Tensor& output, const Tensor& input, std::int64_t passing,
                 const IndexSumRules& rules) {
  const std::int64_t axis = first_ruled_axis(passing, rules);
  const std::int64_t ruled = host::length(rules.sizes);
  const Dims input_strides = around(input.strides(), passing, axis, host::filled(ruled, 0));
  IndexSumJob job;
  job.iteration = Iteration(output.shape());
  job.iteration.add_operand(&output.strides());
  job.iteration.add_operand(&input_strides);
  job.iteration.add_operand(nullptr);
  for (std::int64_t d = 0; d < ruled; ++d) add_coordinate(job.iteration, axis + d);
  job.iteration.simplify(IndexSumJob::kOutput);
  group_planes(job);
  job.sizes = host::slice(input.shape(), passing, input.rank(), 1);
  job.strides = host::slice(input.strides(), passing, input.rank(), 1);
  job.output = output.data();
  job.input = input.data();
  job.dtype = input.dtype();
  return job;
}

}  // namespace

Dims index_sum_shape(const Operand& input, std::int64_t input_axes, const IndexSumRules& rules) {
  expect_rank_at_least(input, input_axes);
  const std::int64_t passing = input.tensor()->rank() - input_axes;
  return around(input.tensor()->shape(), passing, first_ruled_axis(passing, rules), rules.sizes);
}

void run_index_sum(const IndexSumKernel& kernel, Output& out, const Operand& input,
                   const Dims& parameters, const IndexSumRules& rules) {
  const Dims shape = index_sum_shape(input, kernel.input_axes, rules);
  const Tensor& tensor = *input.tensor();
  expect_dtype_in(kernel.dtypes, tensor.dtype(), {input});
  if (out.tensor.defined()) {
    expect_same_device(out.name, out.tensor, input.name(), tensor.device());
    expect_writable(out, shape, tensor.dtype(), Casting::none);
    expect_disjoint(out, input.name(), tensor);
  } else {
    out.tensor = Tensor::allocate(shape, tensor.dtype(), tensor.device());
  }
  if (tensor.device().is_meta() || out.tensor.numel() == 0) return;

  IndexSumJob job = plan(out.tensor, tensor, tensor.rank() - kernel.input_axes, rules);
  job.parameters = parameters;
  if (tensor.device().is_cpu()) return for_ranges(job, kernel.cpu, kCpuGrain / kSummedPlanes);
  const detail::GpuScope scope(tensor.device());
  job.gpu = GpuLaunch::in(scope, kernel.may_fault);
  kernel.cuda(job);
}

}  // namespace ops::kernels
