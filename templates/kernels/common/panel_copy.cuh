#pragma once

#include "kernels/common/async_copy.cuh"
#include "kernels/common/memory.cuh"

// Asynchronous copies that may fill with zeros, and what keeps the loops around them short.
namespace ops::kernels {

/// Stops the compiler from computing a value anew at each use in a loop, which it thinks cheap. The
/// whole warp calls it.
__device__ __forceinline__ int kept_in_register(int value) {
#ifdef __CUDA_ARCH__
  return __shfl_xor_sync(~0U, value, 0);
#else
  return value;
#endif
}

__device__ __forceinline__ char* kept_in_register(char* shared) {
#ifdef __CUDA_ARCH__
  const auto address = static_cast<int>(__cvta_generic_to_shared(shared));
  return static_cast<char*>(
      __cvta_shared_to_generic(static_cast<std::uint32_t>(kept_in_register(address))));
#else
  return shared;
#endif
}

/// Starts copying 4, 8 or 16 aligned bytes. Unless `is_inside`, it reads nothing and writes zeros.
template <int Bytes>
__device__ __forceinline__ void start_copy(char* shared, const char* global,
                                           bool is_inside = true) {
#ifdef __CUDA_ARCH__
  const auto address = static_cast<std::uint32_t>(__cvta_generic_to_shared(shared));
  const int read = is_inside ? Bytes : 0;
  if constexpr (Bytes == kVectorBytes) {
    asm volatile("cp.async.cg.shared.global.L2::128B [%0], [%1], 16, %2;" ::"r"(address),
                 "l"(global), "r"(read)
                 : "memory");
  } else {
    asm volatile("cp.async.ca.shared.global.L2::128B [%0], [%1], %2, %3;" ::"r"(address),
                 "l"(global), "n"(Bytes), "r"(read)
                 : "memory");
  }
#else
  store(shared, is_inside ? load<Bytes>(global) : Unit<Bytes>{});
#endif
}

}  // namespace ops::kernels
