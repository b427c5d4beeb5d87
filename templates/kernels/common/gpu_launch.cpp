#include "kernels/common/gpu_launch.h"

#include <cstdlib>
#include <iostream>

#include "ops/runtime/detail/gpu.h"

namespace ops::kernels {

GpuLaunch GpuLaunch::in(const detail::GpuScope& scope, bool may_fault) {
  return {scope.stream(), scope.properties().multiprocessors,
          may_fault ? scope.fault_flag() : nullptr};
}

bool logs_launches() {
  static const bool is_on = std::getenv("OPS_LOG_PLANS") != nullptr;
  return is_on;
}

void log_launch(const char* kernel, std::int64_t blocks, int threads, int cluster_blocks,
                std::size_t shared_bytes) {
  std::cerr << kernel << ": " << blocks << " blocks of " << threads << ", clusters of "
            << cluster_blocks << ", " << shared_bytes << " shared bytes\n";
}

void check_launch_status(int status) { detail::check_launch(status); }

}  // namespace ops::kernels
