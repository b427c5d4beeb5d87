#include "kernels/attention/training.h"

#include <algorithm>
#include <cmath>

#include "kernels/attention/attention_job.h"
#include "kernels/common/checks.h"
#include "kernels/layout/move.h"
#include "kernels/matmul/operands.h"
#include "kernels/matmul/views.h"
#include "ops/runtime/detail/fail.h"
#include "ops/runtime/detail/geometry.h"
#include "ops/runtime/generator.h"

namespace ops::kernels {
namespace {

using detail::fail;

/// Without the results.
AttentionJob checked_job(const Operand& query, const Operand& key, const Operand& value,
                         const std::optional<Tensor>& mask, double dropout, bool is_causal,
                         std::optional<double> scale, std::int64_t seed, bool mask_requires_grad) {
  const Tensor& q = *query.tensor();
  const Tensor& k = *key.tensor();
  const Tensor& v = *value.tensor();
  expect_like(key.name(), k, query);
  expect_like(value.name(), v, query);
  const bool fits = q.rank() == 4 && k.rank() == 4 && v.rank() == 4 && k.size(0) == q.size(0) &&
                    k.size(3) == q.size(3) && batch_shape_of(v) == batch_shape_of(k) &&
                    v.size(2) == k.size(2) &&
                    (k.size(1) > 0 ? q.size(1) % k.size(1) : q.size(1)) == 0;
  if (!fits) {
    fail("query ", q.shape(), ", key ", k.shape(), " and value ", v.shape(),
         " must be [B, H, L, E], [B, G, S, E] and [B, G, S, V], where G divides H");
  }
  if (std::isnan(dropout) || dropout < 0 || dropout > 1) {
    fail("dropout_p must be in [0, 1], but is ", dropout);
  }
  const Dims scores_shape = with_matrix_axes(batch_shape_of(q), q.size(2), k.size(2));
  if (mask) check_attention_mask(*mask, q, scores_shape);
  if (mask_requires_grad && (!mask || mask->dtype() == DType::b8)) {
    fail("mask_requires_grad needs a floating attn_mask");
  }
  const auto features = static_cast<double>(std::max<std::int64_t>(q.size(3), 1));
  const double multiplications =
      static_cast<double>(detail::checked_numel(scores_shape)) * static_cast<double>(v.size(3));
  return {.out = {},
          .query = q,
          .key = k,
          .value = v,
          .mask = mask.value_or(Tensor()),
          .scores_shape = scores_shape,
          .scale = scale.value_or(1 / std::sqrt(features)),
          .dropout = dropout,
          .is_causal = is_causal,
          .weights_dtype = factor_dtype(q.dtype(), q.device(), multiplications),
          .seed = seed,
          .mask_requires_grad = mask_requires_grad};
}

Dims out_shape(const AttentionJob& job) {
  return with_matrix_axes(batch_shape_of(job.query), job.query.size(2), job.value.size(3));
}

Dims rows_shape(const AttentionJob& job) {
  return {job.query.size(0), job.query.size(1), job.query.size(2)};
}

/// Allocates a result whose heads interleave if those of `model` do, or checks a given one.
void prepare(Output& out, const Dims& shape, DType dtype, const Tensor& model,
             const AttentionJob& job, Operands more_inputs) {
  const Device device = job.query.device();
  if (!out.tensor.defined()) {
    out.tensor = Tensor::allocate(shape, attention_strides(shape, model), dtype, device);
    return;
  }
  expect_same_device(out.name, out.tensor, "query", device);
  expect_writable(out, shape, dtype, Casting::none);
  expect_disjoint(out, "query", job.query);
  expect_disjoint(out, "key", job.key);
  expect_disjoint(out, "value", job.value);
  if (job.mask.defined()) expect_disjoint(out, "attn_mask", job.mask);
  for (const Operand& input : more_inputs) expect_disjoint(out, input.name(), *input.tensor());
}

void fill_any(const Tensor& tensor, double value) {
  if (tensor.numel() > 0) run_fill(tensor, value);
}

}  // namespace

void attention_forward(Output& out, Output& logsumexp, const Operand& query, const Operand& key,
                       const Operand& value, const std::optional<Tensor>& mask, double dropout,
                       bool is_causal, std::optional<double> scale, std::int64_t seed,
                       bool mask_requires_grad) {
  AttentionJob job =
      checked_job(query, key, value, mask, dropout, is_causal, scale, seed, mask_requires_grad);
  expect_disjoint({&out, &logsumexp});
  prepare(out, out_shape(job), query.dtype(), job.query, job, {});
  prepare(logsumexp, rows_shape(job), summed_in(query.dtype()), job.query, job, {});
  job.out = out.tensor;
  job.logsumexp = logsumexp.tensor;
  if (job.out.device().is_meta() || job.logsumexp.numel() == 0) return;
  if (job.key.size(2) == 0) {
    fill_any(job.out, 0);
    return fill_any(job.logsumexp, -HUGE_VAL);
  }
  if (try_attend_fused(job)) return;
  const GeneratorGuard drawing{Generator(seed)};
  attend_composed(job);
}

void attention_backward(Output& grad_query, Output& grad_key, Output& grad_value, Output& grad_mask,
                        const Operand& grad_out, const Operand& out, const Operand& logsumexp,
                        const Operand& query, const Operand& key, const Operand& value,
                        const std::optional<Tensor>& mask, double dropout, bool is_causal,
                        std::optional<double> scale, std::int64_t seed, bool mask_requires_grad) {
  AttentionJob job =
      checked_job(query, key, value, mask, dropout, is_causal, scale, seed, mask_requires_grad);
  job.out = *out.tensor();
  job.logsumexp = *logsumexp.tensor();
  expect_like(grad_out.name(), *grad_out.tensor(), query, out_shape(job));
  expect_like(out.name(), job.out, query, out_shape(job));
  expect_same_device(logsumexp.name(), job.logsumexp, query.name(), job.query.device());
  if (job.logsumexp.shape() != rows_shape(job) || logsumexp.dtype() != summed_in(query.dtype())) {
    fail("logsumexp must be ", summed_in(query.dtype()), " of shape ", rows_shape(job), ", not ",
         logsumexp.dtype(), " of shape ", job.logsumexp.shape());
  }
  Output no_gradient;
  Output& of_mask = mask_requires_grad ? grad_mask : no_gradient;
  expect_disjoint({&grad_query, &grad_key, &grad_value, &of_mask});
  const Operands saved{grad_out, out, logsumexp};
  prepare(grad_query, job.query.shape(), query.dtype(), job.query, job, saved);
  prepare(grad_key, job.key.shape(), query.dtype(), job.key, job, saved);
  prepare(grad_value, job.value.shape(), query.dtype(), job.value, job, saved);
  if (mask_requires_grad) prepare(of_mask, job.scores_shape, job.mask.dtype(), {}, job, saved);
  if (job.out.device().is_meta()) return;

  const AttentionGradients gradients{*grad_out.tensor(), grad_query.tensor, grad_key.tensor,
                                     grad_value.tensor, of_mask.tensor};
  if (job.out.numel() == 0 || job.key.size(2) == 0) {
    for (const Tensor& each : {gradients.query, gradients.key, gradients.value, gradients.mask}) {
      fill_any(each, 0);
    }
    return;
  }
  if (try_differentiate_fused(job, gradients)) return;
  const GeneratorGuard drawing{Generator(seed)};
  differentiate_composed(job, gradients);
}

}  // namespace ops::kernels
