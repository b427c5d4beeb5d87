#include "kernels/attention/attention.h"

#include <cmath>

#include "kernels/attention/attention_job.h"
#include "kernels/common/checks.h"
#include "kernels/common/layouts.h"
#include "kernels/layout/move.h"
#include "kernels/matmul/operands.h"
#include "kernels/matmul/views.h"
#include "ops/runtime/detail/fail.h"
#include "ops/runtime/detail/geometry.h"

namespace ops::kernels {
namespace {

using detail::fail;

/// The batch shape of the key or the value, as if each head were repeated for its group.
Dims batch_shape_for(const Tensor& query, const Operand& shared, bool groups_heads) {
  Dims shape = batch_shape_of(*shared.tensor());
  if (!groups_heads) return shape;
  if (shape.empty() || query.rank() < 3) {
    fail("enable_gqa needs an axis of heads in query ", query.shape(), " and ", shared.name(), " ",
         shared.tensor()->shape());
  }
  const std::int64_t heads = query.size(-3);
  if (heads != shape.back() && (shape.back() == 0 || heads % shape.back() != 0)) {
    fail("the ", shape.back(), " heads of ", shared.name(), " must divide the ", heads,
         " heads of query");
  }
  shape.back() = heads;
  return shape;
}

}  // namespace

void check_attention_mask(const Tensor& mask, const Tensor& query, const Dims& scores_shape) {
  expect_same_device("attn_mask", mask, "query", query.device());
  if (mask.dtype() != DType::b8 && mask.dtype() != DType::f32 && mask.dtype() != query.dtype()) {
    fail("attn_mask must be bool, f32 or ", query.dtype(), " like query, not ", mask.dtype());
  }
  if (!broadcasts_to(mask.shape(), scores_shape)) {
    fail("attn_mask of shape ", mask.shape(), " does not broadcast to the scores' shape ",
         scores_shape);
  }
}

Dims attention_strides(const Dims& shape, const Tensor& model) {
  const bool interleaves_heads = shape.size() == 4 && model.rank() == 4 && model.stride(3) == 1 &&
                                 model.stride(1) > 0 && model.stride(1) < model.stride(2);
  return interleaves_heads ? strides_in_order(shape, {3, 1, 2, 0}) : detail::dense_strides(shape);
}

void attention(Output& out, const Operand& query, const Operand& key, const Operand& value,
               const std::optional<Tensor>& mask, double dropout, bool is_causal,
               std::optional<double> scale, bool groups_heads) {
  const Tensor& q = *query.tensor();
  const Tensor& k = *key.tensor();
  const Tensor& v = *value.tensor();
  expect_like(key.name(), k, query);
  expect_like(value.name(), v, query);
  const auto misfit = [&] {
    fail("query ", q.shape(), ", key ", k.shape(), " and value ", v.shape(),
         " must be [..., L, E], [..., S, E] and [..., S, V], with leading axes that broadcast");
  };
  if (q.rank() < 2 || k.rank() < 2 || v.rank() < 2) misfit();
  if (q.size(-1) != k.size(-1) || k.size(-2) != v.size(-2)) misfit();
  Dims batches = batch_shape_of(q);
  if (!broadcast_into(batches, batch_shape_for(q, key, groups_heads))) misfit();
  const Dims scores_shape = with_matrix_axes(batches, q.size(-2), k.size(-2));
  if (!broadcast_into(batches, batch_shape_for(q, value, groups_heads))) misfit();
  if (mask) check_attention_mask(*mask, q, scores_shape);

  const Dims shape = with_matrix_axes(batches, q.size(-2), v.size(-1));
  const Device device = q.device();
  if (out.tensor.defined()) {
    expect_same_device(out.name, out.tensor, query.name(), device);
    expect_writable(out, shape, q.dtype(), Casting::none);
    for (const Operand* input : {&query, &key, &value}) {
      expect_disjoint(out, input->name(), *input->tensor());
    }
    if (mask) expect_disjoint(out, "attn_mask", *mask);
  } else {
    out.tensor = Tensor::allocate(shape, attention_strides(shape, q), q.dtype(), device);
  }
  if (device.is_meta() || out.tensor.numel() == 0) return;
  if (k.size(-2) == 0) return run_fill(out.tensor, 0);

  const auto features = static_cast<double>(std::max<std::int64_t>(q.size(-1), 1));
  const double multiplications =
      static_cast<double>(out.tensor.numel()) * static_cast<double>(k.size(-2));
  const AttentionJob job{.out = out.tensor,
                         .query = q,
                         .key = k,
                         .value = v,
                         .mask = mask.value_or(Tensor()),
                         .scores_shape = scores_shape,
                         .scale = scale.value_or(1 / std::sqrt(features)),
                         .dropout = dropout,
                         .is_causal = is_causal,
                         .weights_dtype = factor_dtype(q.dtype(), device, multiplications)};
  if (!try_attend_fused(job)) attend_composed(job);
}

}  // namespace ops::kernels
