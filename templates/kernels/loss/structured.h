#pragma once

#include <cstdint>
#include <optional>

#include "kernels/common/operand.h"

// Losses over alignments and over trees. The specs check shapes and dtypes: scores are floating,
// and labels and lengths are i32 or i64. The results are always allocated here.
namespace ops::kernels {

/// `logits` is `[frames, batch, classes]`, and the gradient is with respect to it. A sequence too
/// short for its labels has loss and gradient 0.
void ctc_loss(Output& loss, Output& gradient, const Operand& logits, const Operand& labels,
              const Operand& frame_counts, const Operand& label_counts, std::int64_t blank);

/// `scores` holds log-probabilities, `[batch, frames, labels + 1, classes]`. The gradient of
/// emitting a label is scaled by `1 + fast_emit`.
void transducer_loss(Output& loss, Output& gradient, const Operand& scores, const Operand& labels,
                     const Operand& frame_counts, const Operand& label_counts, std::int64_t blank,
                     double fast_emit);

/// `path` and `code` list each sample's nodes and turns. Without them the tree is complete.
void tree_loss(Output& loss, Output& softplus, const Operand& features, const Operand& labels,
               const Operand& weights, const std::optional<Tensor>& bias,
               const std::optional<Tensor>& path, const std::optional<Tensor>& code,
               std::int64_t classes);

}  // namespace ops::kernels
