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

#ifndef OPS_EMULATED_GPU

/// Code built for an older architecture has no wait in it, even when it runs on a newer GPU.
constexpr bool can_start_early() {
  constexpr int kBuiltFor[] = {__CUDA_ARCH_LIST__};
  return kBuiltFor[0] >= 900;
}

/// Inline, since only the CUDA runtime inside the kernel's own binary knows the kernel.
[[gnu::noinline]] inline void start_kernel(const void* kernel, const cudaLaunchConfig_t& config,
                                           const void* parameters, int cluster_blocks = 1) {
  void* arguments[] = {const_cast<void*>(parameters)};
  check_launch_status(cudaLaunchKernelExC(&config, kernel, arguments));
  if (!logs_launches()) return;
  const char* name = nullptr;
  check_launch_status(cudaFuncGetName(&name, kernel));
  log_launch(name, config.gridDim.x, static_cast<int>(config.blockDim.x), cluster_blocks,
             config.dynamicSmemBytes);
}

#endif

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
  config.numAttrs = grid.starts_early && can_start_early() ? 1 : 0;
  start_kernel(reinterpret_cast<void*>(kernel), config, &parameters);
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
