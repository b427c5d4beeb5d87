#include "kernels/common/gpu_launch.h"

#include "ops/runtime/detail/gpu.h"

namespace ops::kernels {

GpuLaunch GpuLaunch::in(const detail::GpuScope& scope, bool may_fault) {
  return {scope.stream(), scope.properties().multiprocessors,
          may_fault ? scope.fault_flag() : nullptr};
}

void check_launch_status(int status) { detail::check_launch(status); }

}  // namespace ops::kernels
