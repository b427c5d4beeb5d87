#pragma once

#include "kernels/common/cluster.h"
#include "kernels/common/launch.cuh"

#ifdef OPS_EMULATED_GPU
#include "tests/emulator/groups.h"
#endif

namespace ops::kernels {

#ifndef OPS_EMULATED_GPU

/// Always asks for the most, since another thread may be launching the same kernel.
inline void allow_most_shared_memory(void* kernel) {
  cudaFuncAttributes attributes{};
  check_launch_status(cudaFuncGetAttributes(&attributes, kernel));
  const int most =
      block_limits().shared_bytes_per_block - static_cast<int>(attributes.sharedSizeBytes);
  if (attributes.maxDynamicSharedSizeBytes == most) return;
  check_launch_status(
      cudaFuncSetAttribute(kernel, cudaFuncAttributeMaxDynamicSharedMemorySize, most));
}

inline void launch_untyped(void* kernel, const ClusterGrid& grid, const GpuLaunch& gpu,
                           const void* parameters) {
  constexpr int kSharedBytesUnasked = 48 << 10;
  if (grid.shared_bytes > kSharedBytesUnasked) allow_most_shared_memory(kernel);
  cudaLaunchAttribute together{};
  if (grid.is_resident) {
    together.id = cudaLaunchAttributeCooperative;
    together.val.cooperative = 1;
  } else if (grid.starts_early) {
    together.id = cudaLaunchAttributeProgrammaticStreamSerialization;
    together.val.programmaticStreamSerializationAllowed = can_start_early() ? 1 : 0;
  } else {
    together.id = cudaLaunchAttributeClusterDimension;
    together.val.clusterDim = {static_cast<unsigned>(grid.cluster_blocks), 1, 1};
  }
  cudaLaunchConfig_t config{};
  config.gridDim = dim3(static_cast<unsigned>(grid.blocks));
  config.blockDim = dim3(grid.threads);
  config.dynamicSmemBytes = grid.shared_bytes;
  config.stream = gpu.stream;
  config.attrs = &together;
  config.numAttrs = grid.is_resident || grid.starts_early || grid.cluster_blocks > 1 ? 1 : 0;
  start_kernel(kernel, config, parameters, grid.cluster_blocks);
}

#endif

/// Blocks that work together keep all that they share in `shared_memory()`: tests on the host
/// have one copy of a `__shared__` variable for all blocks.
template <class Parameters>
void launch_clusters(void (*kernel)(Parameters), const ClusterGrid& grid,
                     [[maybe_unused]] const GpuLaunch& gpu, const Parameters& parameters) {
#ifdef OPS_EMULATED_GPU
  const auto blocks = static_cast<unsigned>(grid.blocks);
  emulator::launch_groups(blocks, grid.threads, grid.is_resident ? blocks : grid.cluster_blocks,
                          grid.shared_bytes, [&] { kernel(parameters); });
#else
  launch_untyped(reinterpret_cast<void*>(kernel), grid, gpu, &parameters);
#endif
}

/// Aligned to 16 bytes.
__device__ __forceinline__ char* shared_memory() {
#ifdef OPS_EMULATED_GPU
  return emulator::shared_memory(blockIdx.x);
#else
  extern __shared__ __align__(16) char shared_bytes[];
  return shared_bytes;
#endif
}

/// The same place in the shared memory of the cluster's block number `rank`. That block must have
/// started, which a meeting proves, and must not have ended.
template <class T>
__device__ __forceinline__ T* in_peer(T* shared, [[maybe_unused]] unsigned rank) {
#ifdef OPS_EMULATED_GPU
  return reinterpret_cast<T*>(emulator::in_peer(reinterpret_cast<char*>(shared), rank));
#else
#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ >= 900
  asm("mapa.u64 %0, %0, %1;" : "+l"(shared) : "r"(rank));
#endif
  return shared;
#endif
}

/// The first half of a meeting that only tells the others that this block has started.
__device__ __forceinline__ void announce_to_cluster() {
#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ >= 900
  asm volatile("barrier.cluster.arrive.relaxed;" ::: "memory");
#endif
}

/// Its second half.
__device__ __forceinline__ void await_cluster() {
#ifdef OPS_EMULATED_GPU
  emulator::meet_group();
#elif defined(__CUDA_ARCH__) && __CUDA_ARCH__ >= 900
  asm volatile("barrier.cluster.wait;" ::: "memory");
#endif
}

/// Waits for every thread of the cluster, and sees what they have written.
__device__ __forceinline__ void meet_cluster() {
#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ >= 900
  asm volatile("barrier.cluster.arrive;" ::: "memory");
#endif
  await_cluster();
}

}  // namespace ops::kernels
