#pragma once

#include <cstddef>

#include "ops/runtime/device.h"

namespace ops {

/// What the default allocator of one device holds, in bytes.
struct MemoryStats {
  /// By tensors and by the scratch memory of calls, as they asked for it.
  std::size_t in_use = 0;
  std::size_t peak_in_use = 0;
  /// Taken from the system: that, and what is kept for reuse or for CUDA graphs.
  std::size_t reserved = 0;
  std::size_t peak_reserved = 0;
  /// How many allocations there have been.
  std::size_t allocations = 0;
};

/// Never waits. All is 0 for `meta`.
MemoryStats memory_stats(Device device = Device::cuda());

/// Lowers both peaks to what is held now.
void reset_peak_memory(Device device = Device::cuda());

}  // namespace ops
