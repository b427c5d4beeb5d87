#pragma once

#include <cstdint>

#include "kernels/common/gpu_launch.h"

namespace ops::kernels {

struct Grid {
  std::int64_t blocks;
  int threads;
  /// The kernel may start while the one before it ends; it calls `await_previous_kernel` first.
  bool starts_early = false;
};

/// Every kernel is launched here, which is what lets tests run kernels on the host.
template <class Parameters>
void launch(void (*kernel)(Parameters), const Grid& grid, [[maybe_unused]] const GpuLaunch& gpu,
            const Parameters& parameters) {
#ifdef OPS_EMULATED_GPU
  emulator::launch(static_cast<unsigned>(grid.blocks), grid.threads, [&] { kernel(parameters); });
#else
  cudaLaunchAttribute early{};
  early.id = cudaLaunchAttributeProgrammaticStreamSerialization;
  early.val.programmaticStreamSerializationAllowed = 1;
  cudaLaunchConfig_t config{};
  config.gridDim = dim3(static_cast<unsigned>(grid.blocks));
  config.blockDim = dim3(grid.threads);
  config.stream = gpu.stream;
  config.attrs = &early;
  // Code built for an older architecture has no wait in it, even when it runs on a newer GPU.
  constexpr int kBuiltFor[] = {__CUDA_ARCH_LIST__};
  config.numAttrs = grid.starts_early && kBuiltFor[0] >= 900 ? 1 : 0;
  void* arguments[] = {const_cast<Parameters*>(&parameters)};
  check_launch_status(cudaLaunchKernelExC(&config, reinterpret_cast<void*>(kernel), arguments));
#endif
}

__device__ __forceinline__ void await_previous_kernel() {
#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ >= 900
  asm volatile("griddepcontrol.wait;" ::: "memory");
#endif
}

/// Lets a following kernel that `starts_early` take its place on the GPU now.
__device__ __forceinline__ void admit_next_kernel() {
#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ >= 900
  asm volatile("griddepcontrol.launch_dependents;");
#endif
}

template <bool MayFault>
__device__ __forceinline__ void report(detail::Fault fault, detail::Fault* flag) {
  if (MayFault && fault != detail::Fault::none) *flag = fault;
}

}  // namespace ops::kernels
