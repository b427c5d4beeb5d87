#pragma once

#include <cstddef>
#include <cstdint>

#include "ops/runtime/detail/fault.h"
#include "ops/runtime/device.h"
#include "ops/runtime/stream.h"

// What kernels' host code needs from the runtime.
namespace ops::detail {

/// Surrounds one call's GPU work: makes the device current, restores the previous one afterwards,
/// and throws at once a fault that an earlier kernel on the current stream has reported.
class GpuScope {
 public:
  explicit GpuScope(Device device);
  ~GpuScope();
  GpuScope(const GpuScope&) = delete;
  GpuScope& operator=(const GpuScope&) = delete;

  Device device() const { return device_; }
  CUstream_st* stream() const { return stream_; }
  const GpuProperties& properties() const { return *properties_; }
  /// The stream's host-visible flag, for a kernel to store a fault in. Safe during capture.
  Fault* fault_flag() const;
  /// Null unless the stream is being captured. Then a new counter on the GPU, which is 0 before
  /// the graph's first replay and lives as long as the graph, for a kernel to tell replays apart.
  std::uint64_t* new_graph_counter() const;

 private:
  Device device_;
  CUstream_st* stream_;
  const GpuProperties* properties_;
  int previous_device_;
};

/// Throws for a launch's `cudaError_t` other than success.
void check_launch(int status);

/// Copies bytes between any two of the CPU and the GPUs on the current stream. A copy to the host
/// is a host read: it waits, and refuses capture. With `non_blocking`, a copy to or from pinned
/// memory returns at once; otherwise host memory is free for reuse on return.
void copy_bytes(void* destination, Device to, const void* source, Device from, std::size_t bytes,
                bool non_blocking = false);

}  // namespace ops::detail
