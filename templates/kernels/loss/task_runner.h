#pragma once

#include <optional>

#include "kernels/common/checks.h"
#include "kernels/loss/tasks.h"
#include "ops/runtime/detail/fail.h"
#include "ops/runtime/detail/gpu.h"
#include "ops/runtime/detail/parallel.h"

namespace ops::kernels {

/// Runs the stages of one call, on the device of its first operand, which is not `meta`.
class TaskRunner {
 public:
  explicit TaskRunner(const Operand& first) : first_(first) {
    if (!device().is_cuda()) return;
#if OPS_WITH_CUDA
    gpu_ = GpuLaunch::in(scope_.emplace(device()), true);
#endif
  }

  Device device() const { return first_.tensor()->device(); }
  Fault* fault() { return device().is_cpu() ? &fault_ : gpu_.fault; }

  template <class Stage>
  void run(const Stage& stage, std::int64_t count, std::int64_t grain = 1) const {
    if (count == 0) return;
    if (device().is_cpu()) {
      return detail::parallel_for(count, grain, [&](std::int64_t begin, std::int64_t end) {
        for (; begin < end; ++begin) stage(begin, Alone{});
      });
    }
#if OPS_WITH_CUDA
    tasks_cuda(stage, count, gpu_);
#endif
  }

  /// For a stage that reports to `fault()`. The CPU runs it on one thread, and throws `rule`.
  template <class Stage, class... Parts>
  void run_checking(const Stage& stage, std::int64_t count, const Parts&... rule) const {
    run(stage, count, count);
    if (fault_ != Fault::none) detail::fail("index out of range: ", rule...);
  }

 private:
  struct Alone {
    static int first() { return 0; }
    static int step() { return 1; }
    static void sync() {}
    static double sum(double value) { return value; }
    static double max(double value) { return value; }
  };

  const Operand& first_;
  std::optional<detail::GpuScope> scope_;
  GpuLaunch gpu_;
  Fault fault_ = Fault::none;
};

/// Checks that the tensor, of at most four axes, is on the device of `first`.
inline TaskInput task_input(const char* name, const Tensor& tensor, const Operand& first) {
  expect_same_device(name, tensor, first.name(), first.tensor()->device());
  TaskInput input{static_cast<const char*>(tensor.data()), tensor.dtype(), {}};
  for (std::int64_t axis = 0; axis < tensor.rank(); ++axis)
    input.strides[axis] = tensor.stride(axis);
  return input;
}

inline TaskInput task_input(const Operand& operand, const Operand& first) {
  return task_input(operand.name(), *operand.tensor(), first);
}

/// Allocates it like `first`.
inline TaskResult task_result(Output& out, const Dims& shape, const Operand& first) {
  out.tensor = Tensor::allocate(shape, first.dtype(), first.tensor()->device());
  return {static_cast<char*>(out.tensor.data()), first.dtype()};
}

}  // namespace ops::kernels
