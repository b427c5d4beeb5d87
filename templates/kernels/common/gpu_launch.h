#pragma once

#include <cstddef>
#include <cstdint>

#include "ops/runtime/detail/fault.h"

struct CUstream_st;

namespace ops::detail {
class GpuScope;
}

namespace ops::kernels {

/// The bytes of the widest load or store.
inline constexpr int kVectorBytes = 16;
inline constexpr int kWarpSize = 32;

/// Where a call's kernels go. It keeps the runtime's headers out of CUDA sources.
struct GpuLaunch {
  CUstream_st* stream = nullptr;
  int multiprocessors = 0;
  /// Null unless the functor may fault.
  detail::Fault* fault = nullptr;

  static GpuLaunch in(const detail::GpuScope& scope, bool may_fault = false);
};

/// Whether each call's plan is being logged.
bool logs_launches();
/// `kernel` is its mangled name, which tells the variant that the planner chose.
void log_launch(const char* kernel, std::int64_t blocks, int threads, int cluster_blocks,
                std::size_t shared_bytes);

/// Throws for a `cudaError_t` other than success.
void check_launch_status(int status);

}  // namespace ops::kernels
