#include "ops/runtime/allocator.h"

#include <array>
#include <atomic>
#include <cstdlib>
#include <mutex>
#include <utility>

#include "gpu_allocator.h"
#include "memory_ledger.h"
#include "ops/runtime/detail/fail.h"

namespace ops {
namespace {

class CpuAllocator final : public Allocator {
 public:
  void* allocate(std::size_t bytes, Device /*device*/, const Stream& /*stream*/) override {
    void* data = nullptr;
    if (posix_memalign(&data, kCacheLine, bytes) != 0) return nullptr;
    detail::ledger_of(Device::cpu()).count_allocation(bytes);
    return data;
  }

  void deallocate(void* data, std::size_t bytes, Device /*device*/,
                  const Stream& /*stream*/) noexcept override {
    std::free(data);
    detail::ledger_of(Device::cpu()).count_deallocation(bytes);
  }

 private:
  static constexpr std::size_t kCacheLine = 64;
};

/// The process-wide choice for one kind of device.
struct Replacement {
  /// Lets the usual case skip the mutex.
  std::atomic<bool> present = false;
  std::mutex mutex;
  std::shared_ptr<Allocator> allocator;
};

/// What this thread's innermost guards hold.
thread_local std::array<const std::shared_ptr<Allocator>*, 2> guarded{};

std::size_t slot_of(DeviceType type) {
  if (type != DeviceType::cpu && type != DeviceType::cuda) {
    detail::fail("only the cpu and cuda devices have allocators");
  }
  return static_cast<std::size_t>(type);
}

Replacement& replacement_of(DeviceType type) {
  static auto& replacements = *new std::array<Replacement, 2>;
  return replacements[slot_of(type)];
}

/// The defaults live for ever, so their pointers own nothing and copy without counting.
std::shared_ptr<Allocator> default_allocator(DeviceType type) {
  static Allocator* const cpu = new CpuAllocator;
  return {std::shared_ptr<void>(), type == DeviceType::cpu ? cpu : &detail::gpu_allocator()};
}

}  // namespace

void set_allocator(DeviceType type, std::shared_ptr<Allocator> allocator) {
  Replacement& replacement = replacement_of(type);
  const std::scoped_lock lock(replacement.mutex);
  replacement.present = allocator != nullptr;
  replacement.allocator.swap(allocator);
}

std::shared_ptr<Allocator> current_allocator(DeviceType type) {
  if (const auto* allocator = guarded[slot_of(type)]) return *allocator;
  if (Replacement& replacement = replacement_of(type); replacement.present) {
    const std::scoped_lock lock(replacement.mutex);
    if (replacement.allocator != nullptr) return replacement.allocator;
  }
  return default_allocator(type);
}

AllocatorGuard::AllocatorGuard(DeviceType type, std::shared_ptr<Allocator> allocator)
    : slot_(slot_of(type)),
      allocator_(allocator != nullptr ? std::move(allocator) : default_allocator(type)),
      previous_(std::exchange(guarded[slot_], &allocator_)) {}

AllocatorGuard::~AllocatorGuard() { guarded[slot_] = previous_; }

}  // namespace ops
