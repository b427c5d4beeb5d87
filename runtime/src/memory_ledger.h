#pragma once

#include <atomic>
#include <cstddef>

#include "ops/runtime/device.h"

namespace ops::detail {

/// The default allocator's account of one device, in bytes.
struct MemoryLedger {
  void count_allocation(std::size_t bytes);
  void count_deallocation(std::size_t bytes) { in_use -= bytes; }
  /// For a GPU, which is current. Also raises the peak, so call it after taking more memory.
  std::size_t measure_reserved();

  std::atomic<std::size_t> allocations = 0;
  std::atomic<std::size_t> in_use = 0;
  std::atomic<std::size_t> peak_in_use = 0;
  /// A GPU's blocks, whether in use or not.
  std::atomic<std::size_t> from_pool = 0;
  std::atomic<std::size_t> outside_pool = 0;
  std::atomic<std::size_t> peak_reserved = 0;
};

/// For the CPU, or a GPU that is there.
MemoryLedger& ledger_of(Device device);

}  // namespace ops::detail
