#pragma once

#include "ops/runtime/tensor.h"

namespace ops::kernels {

/// A checked call whose result is neither empty nor on `meta`, with at least one key.
struct AttentionJob {
  Tensor out, query, key, value;
  /// Undefined for none. It broadcasts to the scores.
  Tensor mask;
  /// [..., L, S]
  Dims scores_shape;
  double scale;
  double dropout;
  bool is_causal;
  /// The dtype to which the probabilities are rounded before they weigh the values.
  DType weights_dtype;

  /// [B, H, L]. It is defined only in training, where the tensors have four axes.
  Tensor logsumexp = {};
  std::int64_t seed = 0;
  bool mask_requires_grad = false;
};

/// That of `out` is given, and the others are written. That of the mask may be undefined.
struct AttentionGradients {
  Tensor out, query, key, value, mask;
};

void check_attention_mask(const Tensor& mask, const Tensor& query, const Dims& scores_shape);

/// As PyTorch's fused kernels do, keeps the order of a `model` that is a view of [B, L, H, E].
Dims attention_strides(const Dims& shape, const Tensor& model);

/// As two matrix products around a softmax, a tile of queries at a time.
void attend_composed(const AttentionJob& job);

/// As one cuDNN kernel. False, with `out` untouched, where that does not apply.
bool try_attend_fused(const AttentionJob& job);

/// It computes the weights again, so it reads neither `job.out` nor `job.logsumexp`.
void differentiate_composed(const AttentionJob& job, const AttentionGradients& gradients);

/// With dropout, which cuDNN draws in its own way, it applies exactly where the fused forward does.
bool try_differentiate_fused(const AttentionJob& job, const AttentionGradients& gradients);

}  // namespace ops::kernels
