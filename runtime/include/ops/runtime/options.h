#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "ops/runtime/device.h"
#include "ops/runtime/dtype.h"

namespace ops {

/// The order of a new tensor's strides. The numbers are PyTorch's, and cross the C interface.
enum class MemoryFormat : std::uint8_t { contiguous, preserve, channels_last, channels_last_3d };

std::string to_string(MemoryFormat format);

/// aten's `dtype`, `layout`, `device` and `pin_memory` arguments as one:
/// `ops::empty({2, 3}, {ops::DType::f16, ops::Device::cuda(0)})`. The layout is always strided.
struct TensorOptions {
  TensorOptions() = default;
  TensorOptions(DType dtype) : dtype(dtype) {}
  TensorOptions(Device device) : device(device) {}
  TensorOptions(std::optional<DType> dtype, std::optional<Device> device,
                std::optional<bool> pin_memory = std::nullopt)
      : dtype(dtype), device(device), pin_memory(pin_memory) {}

  std::optional<DType> dtype;
  std::optional<Device> device;
  std::optional<bool> pin_memory;
};

}  // namespace ops
