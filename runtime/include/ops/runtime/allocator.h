#pragma once

#include <cstddef>
#include <memory>

#include "ops/runtime/device.h"
#include "ops/runtime/stream.h"

namespace ops {

/// Where tensors' memory comes from. Memory is ordered on a stream: work queued on `stream` after
/// `allocate` may use it, and work queued before `deallocate` may still be using it.
class Allocator {
 public:
  virtual ~Allocator() = default;
  /// At least 16-byte aligned. Throws or returns null when memory is exhausted. `bytes` is not 0.
  virtual void* allocate(std::size_t bytes, Device device, const Stream& stream) = 0;
  /// Gets the arguments that `allocate` got.
  virtual void deallocate(void* data, std::size_t bytes, Device device,
                          const Stream& stream) noexcept = 0;
};

/// Replaces the allocator of a kind of device for the whole process; null restores the default.
/// Tensors keep the allocator that made them alive.
void set_allocator(DeviceType type, std::shared_ptr<Allocator> allocator);
std::shared_ptr<Allocator> current_allocator(DeviceType type);

/// Replaces the allocator of a kind of device for this thread while it lives; null is the default.
class AllocatorGuard {
 public:
  AllocatorGuard(DeviceType type, std::shared_ptr<Allocator> allocator);
  ~AllocatorGuard();
  AllocatorGuard(const AllocatorGuard&) = delete;
  AllocatorGuard& operator=(const AllocatorGuard&) = delete;

 private:
  std::size_t slot_;
  std::shared_ptr<Allocator> allocator_;
  const std::shared_ptr<Allocator>* previous_;
};

/// Waits for a GPU, and returns to the system the memory that the default allocator has kept for
/// reuse. Does nothing where there is no GPU, or for another kind of device.
void release_cached_memory(Device device = Device::cuda());

}  // namespace ops
