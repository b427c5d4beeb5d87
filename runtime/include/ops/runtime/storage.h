#pragma once

#include <cstddef>
#include <functional>
#include <memory>

#include "ops/runtime/allocator.h"
#include "ops/runtime/device.h"
#include "ops/runtime/stream.h"

namespace ops {

using Deleter = std::function<void(void*)>;

/// A block of memory that tensors share.
class Storage {
 public:
  /// From the current allocator, on the current stream. `pinned` is for host memory.
  Storage(std::size_t bytes, Device device, bool pinned = false);
  /// Someone else's memory. The deleter, if any, runs when the last tensor lets go.
  Storage(void* data, std::size_t bytes, Device device, Deleter deleter);
  ~Storage();
  Storage(const Storage&) = delete;
  Storage& operator=(const Storage&) = delete;

  /// Null on `meta`, and maybe when `bytes()` is 0.
  void* data() const { return data_; }
  std::size_t bytes() const { return bytes_; }
  Device device() const { return device_; }

 private:
  void* data_ = nullptr;
  std::size_t bytes_;
  Device device_;
  std::shared_ptr<Allocator> allocator_;
  Stream stream_;
  std::shared_ptr<void> pinned_;
  Deleter deleter_;
};

}  // namespace ops
