#include "memory_ledger.h"

#include <algorithm>
#include <vector>

#include "device_scope.h"
#include "driver/driver.h"
#include "ops/runtime/memory_stats.h"

namespace ops {
namespace detail {
namespace {

void raise_to(std::atomic<std::size_t>& peak, std::size_t value) {
  std::size_t known = peak;
  while (known < value && !peak.compare_exchange_weak(known, value)) {
  }
}

}  // namespace

void MemoryLedger::count_allocation(std::size_t bytes) {
  ++allocations;
  raise_to(peak_in_use, in_use += bytes);
}

std::size_t MemoryLedger::measure_reserved() {
  // On a GPU without pools, blocks come straight from the system.
  const std::size_t reserved = std::max(driver::pool_bytes(), from_pool.load()) + outside_pool;
  raise_to(peak_reserved, reserved);
  return reserved;
}

MemoryLedger& ledger_of(Device device) {
  static constinit MemoryLedger cpu;
  if (!device.is_cuda()) return cpu;
  static auto& gpus = *new std::vector<MemoryLedger>(static_cast<std::size_t>(cuda_device_count()));
  return gpus[static_cast<std::size_t>(device.index())];
}

}  // namespace detail

MemoryStats memory_stats(Device device) {
  if (device.is_meta()) return {};
  if (device.is_cuda()) detail::expect_gpu(device);
  detail::MemoryLedger& ledger = detail::ledger_of(device);
  MemoryStats stats;
  stats.allocations = ledger.allocations;
  stats.reserved = stats.in_use = ledger.in_use;
  stats.peak_reserved = stats.peak_in_use = std::max(ledger.peak_in_use.load(), stats.in_use);
  if (device.is_cuda()) {
    const detail::DeviceScope scope(device);
    stats.reserved = ledger.measure_reserved();
    stats.peak_reserved = ledger.peak_reserved;
  }
  return stats;
}

void reset_peak_memory(Device device) {
  if (device.is_meta()) return;
  const MemoryStats now = memory_stats(device);
  detail::ledger_of(device).peak_in_use = now.in_use;
  detail::ledger_of(device).peak_reserved = now.reserved;
}

}  // namespace ops
