#include "kernels/creation/position.h"

#include "kernels/common/checks.h"
#include "kernels/common/coordinates.h"
#include "ops/runtime/detail/fail.h"
#include "ops/runtime/detail/gpu.h"

namespace ops::kernels {

void run_position(const PositionKernel& kernel, const Output& out, Parameters parameters) {
  const Tensor& tensor = out.tensor;
  if (tensor.rank() < kernel.axes) {
    detail::fail("the result needs at least ", kernel.axes, " dimensions, but has shape ",
                 tensor.shape());
  }
  expect_writable(out, tensor.shape(), tensor.dtype(), Casting::none);
  if (tensor.device().is_meta() || tensor.numel() == 0) return;

  PositionJob job;
  job.iteration = Iteration(tensor.shape());
  job.iteration.add_operand(&tensor.strides());
  for (std::int64_t axis = tensor.rank() - kernel.axes; axis < tensor.rank(); ++axis) {
    add_coordinate(job.iteration, axis);
  }
  job.iteration.simplify(0);
  job.output = {static_cast<char*>(tensor.data()), tensor.dtype()};
  job.parameters = parameters.begin();

  if (tensor.device().is_cpu()) return for_ranges(job, kernel.cpu);
  const detail::GpuScope scope(tensor.device());
  job.gpu = GpuLaunch::in(scope, kernel.may_fault);
  kernel.cuda(job);
}

}  // namespace ops::kernels
