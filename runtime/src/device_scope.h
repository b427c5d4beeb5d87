#pragma once

#include "ops/runtime/device.h"

namespace ops::detail {

/// Throws, saying why, unless `device` is a GPU that this process can use.
void expect_gpu(Device device);

/// Makes a GPU current, and gives the one that was.
int enter_device(Device device);
void leave_device(Device device, int previous) noexcept;

/// Makes a GPU current while it lives.
class DeviceScope {
 public:
  explicit DeviceScope(Device device) : device_(device), previous_(enter_device(device)) {}
  ~DeviceScope() { leave_device(device_, previous_); }
  DeviceScope(const DeviceScope&) = delete;
  DeviceScope& operator=(const DeviceScope&) = delete;

 private:
  Device device_;
  int previous_;
};

}  // namespace ops::detail
