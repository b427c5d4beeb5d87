#include "kernels/scan/scan.h"

#include <vector>

#include "kernels/common/checks.h"
#include "kernels/layout/copy.h"
#include "ops/runtime/detail/fail.h"
#include "ops/runtime/detail/geometry.h"
#include "ops/runtime/detail/gpu.h"

namespace ops::kernels {
namespace {

/// Whether widening an element to its compute type is the same as casting it to `working`.
bool loads_as(DType stored, DType working) {
  return stored == working || (working == DType::f32 && kFloatComputed.contains(stored)) ||
         (working == DType::i64 && kIntegerComputed.contains(stored));
}

Device device_of_tensors(Operands inputs) {
  const Operand& first = *inputs.begin();
  for (const Operand& input : inputs) {
    if (input.tensor() == nullptr) detail::fail(input.name(), " must be a tensor");
    expect_role(input, Role::common);
    expect_same_device(input.name(), *input.tensor(), first.name(), first.tensor()->device());
  }
  return first.tensor()->device();
}

void turn_round(Lines& lines) {
  for (int i = 0; i < lines.starts.operands; ++i) {
    lines.operands[i].data = lines.operands[i].at((lines.length - 1) * lines.steps[i]);
    lines.steps[i] = -lines.steps[i];
  }
}

void run_on_gpu(const ScanKernel& kernel, const ScanJob& job, Device device) {
  const detail::GpuScope scope(device);
  const GpuLaunch gpu = GpuLaunch::in(scope);
  for_each_piece(job.lines.starts, [&](const Iteration& piece) {
    const ScanPlan plan = plan_scan(job, piece, gpu.multiprocessors);
    if (plan.splits == 1) return kernel.cuda(job, piece, plan, nullptr, gpu);
    const Storage totals(plan.splits * piece.numel() * sizeof(std::int64_t), device);
    kernel.cuda(job, piece, plan, totals.data(), gpu);
  });
}

}  // namespace

void run_scan(const ScanKernel& kernel, Operands inputs, Parameters parameters, Output& out,
              const ScanRules& rules) {
  expect_dtype_in(kernel.dtypes, rules.dtype, inputs);
  const Device device = device_of_tensors(inputs);
  const Dims shape = common_shape(inputs);
  const std::int64_t axis = detail::wrap_axis(rules.axis, std::ssize(shape));
  if (out.tensor.defined()) {
    expect_same_device(out.name, out.tensor, inputs.begin()->name(), device);
    expect_writable(out, shape, rules.dtype, Casting::none);
    for (const Operand& input : inputs) expect_disjoint_or_same(out, input.name(), *input.tensor());
  } else {
    out.tensor = Tensor::allocate(shape, rules.dtype, device);
  }
  if (device.is_meta() || out.tensor.numel() == 0) return;

  ScanJob job{Lines(shape, axis), static_cast<int>(inputs.size()), rules.exclusive,
              parameters.begin()};
  std::vector<Output> casts;
  for (const Operand& input : inputs) {
    const bool is_cast = !loads_as(input.dtype(), rules.dtype);
    if (is_cast) duplicate(casts.emplace_back(), input, rules.dtype);
    job.lines.add_operand(is_cast ? casts.back().tensor : *input.tensor());
  }
  job.lines.add_operand(out.tensor);
  job.lines.starts.simplify(job.inputs);
  if (rules.reverse) turn_round(job.lines);
  if (device.is_cpu()) return kernel.cpu(job);
  run_on_gpu(kernel, job, device);
}

}  // namespace ops::kernels
