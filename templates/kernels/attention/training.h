#pragma once

#include <cstdint>
#include <optional>

#include "kernels/common/operand.h"

// Attention in two passes, for query [B, H, L, E], key [B, G, S, E] and value [B, G, S, V]. Both
// passes take the same arguments from `query` on, and then drop the same weights.
namespace ops::kernels {

void attention_forward(Output& out, Output& logsumexp, const Operand& query, const Operand& key,
                       const Operand& value, const std::optional<Tensor>& mask, double dropout,
                       bool is_causal, std::optional<double> scale, std::int64_t seed,
                       bool mask_requires_grad);

void attention_backward(Output& grad_query, Output& grad_key, Output& grad_value, Output& grad_mask,
                        const Operand& grad_out, const Operand& out, const Operand& logsumexp,
                        const Operand& query, const Operand& key, const Operand& value,
                        const std::optional<Tensor>& mask, double dropout, bool is_causal,
                        std::optional<double> scale, std::int64_t seed, bool mask_requires_grad);

}  // namespace ops::kernels
