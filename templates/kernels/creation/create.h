#pragma once

#include <optional>

#include "kernels/common/operand.h"

// New tensors. An output that the caller gave is only checked, and keeps its strides.
namespace ops::kernels {

struct CreateRules {
  DType dtype;
  std::optional<Device> device = std::nullopt;
  std::optional<bool> pin_memory = std::nullopt;
  std::optional<MemoryFormat> memory_format = std::nullopt;
};

/// On the CPU and contiguous, unless the rules say otherwise.
void create(Output& out, const Dims& shape, const CreateRules& rules);

/// With these strides in place of a memory format.
void create_strided(Output& out, const Dims& shape, const Dims& strides, const CreateRules& rules);

/// With the shape of `like`, and its device and order of axes unless the rules say otherwise.
void create_like(Output& out, const Operand& like, const CreateRules& rules);

}  // namespace ops::kernels
