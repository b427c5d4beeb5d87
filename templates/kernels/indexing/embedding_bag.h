#pragma once

#include <cstdint>
#include <optional>

#include "kernels/common/operand.h"

// Embedding bags gather rows and reduce them in one pass. Their specs check ranks, sizes and the
// floating dtypes. Indices equal to `padding` are left out, unless it is negative.
namespace ops::kernels {

/// Bag b holds the indices from `offsets[b]` up to the next offset, and the last one all the rest.
/// `mode` is 0 for a sum, 1 for a mean and 2 for a maximum. The other results are each index's bag,
/// each bag's count without padding, and for a maximum the row that each element came from.
void embedding_bag(Output& out, Output& bags, Output& sizes, Output& sources, const Operand& weight,
                   const Operand& indices, const Operand& offsets, std::int64_t mode,
                   const std::optional<Tensor>& per_sample_weights, bool include_last_offset,
                   std::int64_t padding);

/// For each sample, the dot product of its bag's row of `grad` and its row of `weight`. An empty
/// `bags`, which PyTorch's CPU may give, is found from `offsets`.
void sample_weight_gradients(Output& out, const Operand& grad, const Operand& weight,
                             const Operand& indices, const Operand& offsets, const Operand& bags,
                             std::int64_t padding);

}  // namespace ops::kernels
