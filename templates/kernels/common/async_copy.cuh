#pragma once

#include "kernels/common/memory.cuh"

// Copies from global to shared memory that pass through no register.
namespace ops::kernels {

/// Starts a copy of 4, 8 or 16 aligned bytes to shared memory.
template <int Bytes>
__device__ __forceinline__ void copy_async(char* shared, const char* global) {
#ifdef __CUDA_ARCH__
  const auto to = static_cast<unsigned>(__cvta_generic_to_shared(shared));
  if constexpr (Bytes == kVectorBytes) {
    asm volatile("cp.async.cg.shared.global [%0], [%1], 16;" ::"r"(to), "l"(global) : "memory");
  } else {
    asm volatile("cp.async.ca.shared.global [%0], [%1], %2;" ::"r"(to), "l"(global), "n"(Bytes)
                 : "memory");
  }
#else
  store(shared, load<Bytes>(global));
#endif
}

/// Waits for this thread's own copies.
__device__ __forceinline__ void await_copies() {
#ifdef __CUDA_ARCH__
  asm volatile("cp.async.wait_all;" ::: "memory");
#endif
}

/// Ends a group of this thread's copies, which may be empty.
__device__ __forceinline__ void end_copy_group() {
#ifdef __CUDA_ARCH__
  asm volatile("cp.async.commit_group;" ::: "memory");
#endif
}

/// Waits for all but the last `Pending` groups.
template <int Pending>
__device__ __forceinline__ void await_copy_groups() {
#ifdef __CUDA_ARCH__
  asm volatile("cp.async.wait_group %0;" ::"n"(Pending) : "memory");
#endif
}

}  // namespace ops::kernels
