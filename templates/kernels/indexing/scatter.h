#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string_view>

#include "kernels/indexing/selection.h"

namespace ops::kernels {

struct ScatterRules {
  /// How values that fall on one element join: "sum", "prod", "mean", "max" or "min" (also "amax"
  /// and "amin"). With none, the last of them replaces it.
  std::optional<std::string_view> combine = std::nullopt;
  /// Whether an element that values fall on is itself one of the terms.
  bool include_self = true;
  /// Multiplies each value that is combined.
  Scalar scale = 1;
  /// An index of a single index tensor whose values are left out.
  std::optional<std::int64_t> skip = std::nullopt;
  /// Of a result that the skeleton allocates.
  MemoryFormat format = MemoryFormat::contiguous;
  /// Of the zeros that are scattered into; by default that of the values.
  std::optional<DType> dtype = std::nullopt;
};

/// A copy of `table` with `values`, a tensor or a number, written to the picked elements. The
/// values have the selection's shape; they may be larger for `elements`, and broadcast for
/// `per_axis` and `last_axes`. The same arguments always give the same bits.
void scatter(Output& out, const Operand& table, const Picks& picks, const Operand& values,
             const ScatterRules& rules);

/// The same, but the picks are made in a view of the contiguous copy.
void scatter_into_region(Output& out, const Operand& table,
                         const std::function<Tensor(const Tensor&)>& region, const Picks& picks,
                         const Operand& values, const ScatterRules& rules);

/// The same into zeros of `shape`, with the dtype and device of `values`.
void scatter_into_zeros(Output& out, const Dims& shape, const Picks& picks, const Operand& values,
                        const ScatterRules& rules);

}  // namespace ops::kernels
