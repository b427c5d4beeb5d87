#include "kernels/attention/attention_job.h"
#include "kernels/attention/fused_graph.h"

#if OPS_WITH_CUDNN

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <optional>
#include <vector>

#include "kernels/common/arithmetic.h"
#include "kernels/common/iteration.h"
#include "kernels/layout/cast.h"
#include "kernels/layout/move.h"
#include "kernels/matmul/matmul_tuning.h"
#include "kernels/matmul/views.h"
#include "kernels/random/keep_mask.h"
#include "ops/runtime/detail/geometry.h"

namespace ops::kernels {
namespace {

/// Earlier versions give NaN for a row that may attend to nothing, or have known faults here.
constexpr std::size_t kOldestCudnn = 91002;
constexpr std::int64_t kHalvesInAVector = 8;
constexpr std::int64_t kMostFeatures = 256;
/// Batches and heads go on a grid's y and z axes, and offsets have 32 bits.
constexpr std::int64_t kMostMatrices = 65535;
constexpr std::int64_t kMostElements = std::int64_t{1} << 30;

bool is_modest(const Dims& shape) { return detail::checked_numel(shape) <= kMostElements; }

bool applies(const AttentionJob& job) {
  const auto fits = [](std::int64_t features) {
    return features > 0 && features <= kMostFeatures && features % kHalvesInAVector == 0;
  };
  const Dims batches = batch_shape_of(job.out);
  const bool takes_mask = !job.mask.defined() || job.mask.dtype() != DType::f32;
  // The kernels take the maximum before they scale.
  const bool takes_scale = std::isnormal(static_cast<float>(job.scale)) && job.scale > 0;
  // cuDNN draws its own dropout, which only its own backward pass can repeat.
  const bool takes_dropout =
      job.dropout == 0 || (job.logsumexp.defined() && job.dropout < 1 && !job.mask_requires_grad);
  return size_of(job.weights_dtype) == 2 && takes_dropout && takes_mask && takes_scale &&
         batches.size() <= 2 &&
         std::ranges::all_of(batches, [](std::int64_t size) { return size <= kMostMatrices; }) &&
         job.out.size(-2) >= matmul_tuning().min_fused_queries && job.key.size(-2) > 1 &&
         fits(job.query.size(-1)) && fits(job.value.size(-1)) && detail::has_cudnn() &&
         detail::cudnn_version() >= kOldestCudnn;
}

Dims with_four_axes(Dims shape) {
  while (shape.size() < 4) shape.insert_at(0, 1);
  return shape;
}

/// Rows are padded to multiples of 16 bytes.
Tensor allocate_aligned(Dims shape, DType dtype, Device device) {
  const std::int64_t length = shape.back();
  shape.back() = round_up(length, kHalvesInAVector);
  return narrowed(Tensor::allocate(shape, dtype, device), 3, 0, length);
}

/// The tensor as cuDNN takes it, if it can be: even an axis of size 1 has a proper stride.
std::optional<Tensor> addressable(const Tensor& tensor) {
  Dims strides = tensor.strides();
  const std::int64_t extent = detail::extent(tensor.shape(), strides);
  if (strides[3] != 1 || !is_aligned(tensor.data(), 16) || extent > kMostElements) return {};
  for (int axis = 0; axis < 3; ++axis) {
    if (tensor.size(axis) == 1) strides[axis] = round_up(extent, kHalvesInAVector);
    if (strides[axis] == 0 || strides[axis] % kHalvesInAVector != 0) return {};
  }
  return tensor.as_strided(tensor.shape(), strides, tensor.offset());
}

Tensor prepared(const Tensor& input, const Dims& shape) {
  if (auto direct = addressable(expanded(input, shape))) return *std::move(direct);
  Tensor copy = allocate_aligned(shape, input.dtype(), input.device());
  copy_on_device(copy, input);
  return copy;
}

/// The mask as terms to add.
Tensor prepared_bias(const Tensor& mask, const Dims& shape, DType dtype) {
  if (mask.dtype() == dtype) return prepared(mask, shape);
  Tensor bias = allocate_aligned(shape, dtype, mask.device());
  scale_kept(bias, {"zero", Scalar(0)}, expanded(mask, shape), 1, -HUGE_VAL);
  return bias;
}

Tensor without_repeats(const Tensor& mask) {
  Tensor once = expanded(mask, with_four_axes(mask.shape()));
  for (const std::size_t axis : {0, 1}) {
    if (once.strides()[axis] == 0) once = narrowed(once, axis, 0, 1);
  }
  return once;
}

/// Where cuDNN writes `result`: there, if it can.
Tensor destination(const Tensor& result) {
  if (auto direct = addressable(result)) return *std::move(direct);
  return allocate_aligned(result.shape(), result.dtype(), result.device());
}

void deliver(const Tensor& result, const Tensor& written) {
  if (written.data() != result.data()) copy_on_device(result, written);
}

/// With the inputs, but neither `out` nor `logsumexp`. None where they are too large.
std::optional<FusedAttention> with_inputs(const AttentionJob& job) {
  const Dims shape = with_four_axes(job.out.shape());
  const auto in_every_batch = [&](const Tensor& input) {
    Dims each = with_four_axes(input.shape());
    each[0] = shape[0];
    return each;
  };
  const Dims query_shape{shape[0], shape[1], shape[2], job.query.size(-1)};
  const Dims key_shape = in_every_batch(job.key);
  const Dims value_shape = in_every_batch(job.value);
  const Tensor mask = job.mask.defined() ? without_repeats(job.mask) : Tensor();
  const Dims bias_shape =
      mask.defined() ? Dims{mask.size(0), mask.size(1), shape[2], key_shape[2]} : Dims{};
  if (!std::ranges::all_of(std::array{shape, query_shape, key_shape, value_shape, bias_shape},
                           is_modest)) {
    return std::nullopt;
  }
  return FusedAttention{
      .out = {},
      .query = prepared(job.query, query_shape),
      .key = prepared(job.key, key_shape),
      .value = prepared(job.value, value_shape),
      .bias = mask.defined() ? prepared_bias(mask, bias_shape, job.out.dtype()) : Tensor(),
      .logsumexp = {},
      .is_causal = job.is_causal,
      .dropout = job.dropout};
}

/// The column itself if it is contiguous and aligned, and otherwise new memory like it.
Tensor dense_column(const Tensor& rows) {
  const Dims shape{rows.size(0), rows.size(1), rows.size(2), 1};
  if (!rows.is_contiguous() || !is_aligned(rows.data(), 16)) {
    return Tensor::allocate(shape, rows.dtype(), rows.device());
  }
  return rows.as_strided(shape, detail::dense_strides(shape), rows.offset());
}

/// As the backward pass will usually have it, for planning only.
FusedAttention with_gradients(FusedAttention attention) {
  const auto like = [](const Tensor& model) {
    const Dims strides = attention_strides(model.shape(), model);
    return *addressable(Tensor::allocate(model.shape(), strides, model.dtype(), Device::meta()));
  };
  attention.of_out = attention.out;
  attention.of_query = like(attention.query);
  attention.of_key = like(attention.key);
  attention.of_value = like(attention.value);
  return attention;
}

FusedAttention without_gradients(FusedAttention attention) {
  attention.of_out = attention.of_query = attention.of_key = attention.of_value = Tensor();
  return attention;
}

auto tensors_of(const FusedAttention& of) {
  using Id = FusedAttention::Id;
  return std::to_array<std::pair<Id, const Tensor*>>({{Id::kOut, &of.out},
                                                      {Id::kQuery, &of.query},
                                                      {Id::kKey, &of.key},
                                                      {Id::kValue, &of.value},
                                                      {Id::kBias, &of.bias},
                                                      {Id::kLogsumexp, &of.logsumexp},
                                                      {Id::kOfOut, &of.of_out},
                                                      {Id::kOfQuery, &of.of_query},
                                                      {Id::kOfKey, &of.of_key},
                                                      {Id::kOfValue, &of.of_value}});
}

std::shared_ptr<detail::CudnnPlan> plan_for(detail::CudnnCall& call,
                                            const FusedAttention& attention) {
  std::vector<std::int64_t> key{static_cast<std::int64_t>(attention.out.dtype()),
                                attention.is_causal,
                                std::bit_cast<std::int64_t>(attention.dropout)};
  for (const auto& [id, tensor] : tensors_of(attention)) {
    key.push_back(tensor->rank());
    key.insert(key.end(), tensor->shape().begin(), tensor->shape().end());
    key.insert(key.end(), tensor->strides().begin(), tensor->strides().end());
  }
  const auto graph = attention.of_out.defined() ? attention_backward_graph : attention_graph;
  return call.plan("attention", key, [&] { return graph(attention); });
}

bool run(const FusedAttention& attention, const AttentionJob& job) {
  using Id = FusedAttention::Id;
  const Device device = attention.out.device();
  const bool is_backward = attention.of_out.defined();
  const detail::GpuScope gpu(device);
  detail::CudnnCall call(gpu);
  const auto plan = plan_for(call, attention);
  if (plan == nullptr) return false;
  if (job.dropout > 0) {
    const auto other_pass = is_backward ? without_gradients : with_gradients;
    if (plan_for(call, other_pass(attention)) == nullptr) return false;
  }

  const auto scale = static_cast<float>(job.scale);
  const auto kept_share = static_cast<float>(1 - job.dropout);
  const float boost = 1 / kept_share;
  const float hidden = -INFINITY;
  std::vector<detail::CudnnCall::Binding> bindings{{Id::kScale, &scale}};
  if (attention.is_causal) bindings.push_back({Id::kHidden, &hidden});
  for (const auto& [id, tensor] : tensors_of(attention)) {
    if (tensor->defined()) bindings.push_back({id, tensor->data()});
  }
  Tensor seed;
  if (job.dropout > 0) {
    // Filled by a kernel, since a copy from the host would need pinned memory. Any offset will do
    // that both passes agree on, so the same word serves as that.
    seed = Tensor::allocate({1}, DType::i64, device);
    run_fill(seed, job.seed);
    bindings.push_back({Id::kSeed, seed.data()});
    bindings.push_back({Id::kOffset, seed.data()});
    bindings.push_back({Id::kDropoutScale, &boost});
  }
  Tensor row_sums;
  if (is_backward) {
    row_sums = Tensor::allocate(attention.logsumexp.shape(), DType::f32, device);
    bindings.push_back({Id::kRowSums, row_sums.data()});
    bindings.push_back({Id::kKeptShare, &kept_share});
  }
  call.run(plan, bindings);
  return true;
}

}  // namespace

bool try_attend_fused(const AttentionJob& job) {
  std::optional<FusedAttention> attention = applies(job) ? with_inputs(job) : std::nullopt;
  if (!attention) return false;
  const Tensor out = expanded(job.out, with_four_axes(job.out.shape()));
  attention->out = destination(out);
  if (job.logsumexp.defined()) attention->logsumexp = dense_column(job.logsumexp);
  if (!run(*attention, job)) return false;
  deliver(out, attention->out);
  if (job.logsumexp.defined()) deliver(with_axis(job.logsumexp, 3), attention->logsumexp);
  return true;
}

bool try_differentiate_fused(const AttentionJob& job, const AttentionGradients& gradients) {
  const bool is_taken = applies(job) && !job.mask_requires_grad;
  std::optional<FusedAttention> attention = is_taken ? with_inputs(job) : std::nullopt;
  if (!attention) return false;
  attention->out = prepared(job.out, job.out.shape());
  attention->logsumexp = dense_column(job.logsumexp);
  deliver(attention->logsumexp, with_axis(job.logsumexp, 3));
  // Some of cuDNN's kernels take the result's strides for its gradient too.
  const Tensor& out = attention->out;
  const std::optional<Tensor> direct = addressable(gradients.out);
  attention->of_out = direct && direct->strides() == out.strides()
                          ? *direct
                          : Tensor::allocate(out.shape(), out.strides(), out.dtype(), out.device());
  deliver(attention->of_out, gradients.out);
  attention->of_query = destination(gradients.query);
  attention->of_key = destination(gradients.key);
  attention->of_value = destination(gradients.value);
  if (!run(*attention, job)) return false;
  deliver(gradients.query, attention->of_query);
  deliver(gradients.key, attention->of_key);
  deliver(gradients.value, attention->of_value);
  return true;
}

}  // namespace ops::kernels

#else

bool ops::kernels::try_attend_fused(const AttentionJob& /*job*/) { return false; }

bool ops::kernels::try_differentiate_fused(const AttentionJob& /*job*/,
                                           const AttentionGradients& /*gradients*/) {
  return false;
}

#endif
