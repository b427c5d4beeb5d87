#pragma once

#include <cstddef>
#include <optional>

#include "ops/runtime/storage.h"

namespace ops::kernels {

/// Room for a launch's partial results. Each request gives the last one's back, in stream order.
class PartialsMemory {
 public:
  explicit PartialsMemory(Device device) : device_(device) {}

  void* allocate(std::size_t bytes) { return storage_.emplace(bytes, device_).data(); }

 private:
  Device device_;
  std::optional<Storage> storage_;
};

}  // namespace ops::kernels
