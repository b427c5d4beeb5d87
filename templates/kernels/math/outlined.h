#pragma once

// For a long function, of which a kernel would otherwise compile a copy for each of its elements.
#ifdef __CUDACC__
#define OPS_OUTLINED __host__ __device__ __noinline__ inline
#else
#define OPS_OUTLINED inline
#endif
