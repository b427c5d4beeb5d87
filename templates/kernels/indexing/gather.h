#pragma once

#include <cstdint>
#include <optional>

#include "kernels/indexing/selection.h"

namespace ops::kernels {

/// Both are for a single index tensor.
struct GatherRules {
  /// An index whose elements are zeros. It need not be in range.
  std::optional<std::int64_t> skip = std::nullopt;
  /// Makes the table a shard of a larger one: its first index, and zeros for those outside it.
  std::optional<std::int64_t> shard_start = std::nullopt;
};

/// Copies the picked elements of `table` into a tensor of the selection's shape.
void gather(Output& out, const Operand& table, const Picks& picks, const GatherRules& rules = {});

}  // namespace ops::kernels
