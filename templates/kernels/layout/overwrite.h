#pragma once

#include <functional>
#include <optional>

#include "kernels/common/operand.h"

namespace ops::kernels {

/// Gives a view of part of its argument.
using Region = std::function<Tensor(const Tensor&)>;

struct OverwriteRules {
  /// By default the result has the strides of `whole`, gaps included.
  std::optional<MemoryFormat> memory_format = std::nullopt;
  /// Whether `part` need only broadcast to the region.
  bool broadcast = false;
};

/// A copy of `whole` in which the region holds `part`, cast as needed.
void overwrite(Output& out, const Operand& whole, const Region& region, const Operand& part,
               const OverwriteRules& rules = {});

/// A contiguous tensor with the dtype and device of `part`, which holds that in the region and
/// `value` everywhere else.
void embed(Output& out, const Dims& shape, const Scalar& value, const Region& region,
           const Operand& part);

}  // namespace ops::kernels
