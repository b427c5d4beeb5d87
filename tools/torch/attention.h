#pragma once

#include <ATen/ExpandUtils.h>
#include <ATen/core/dispatch/Dispatcher.h>
#include <ATen/ops/constant_pad_nd.h>
#include <ATen/ops/empty.h>
#include <ATen/ops/from_blob.h>
#include <ops/runtime/vendor.h>

#include <array>
#include <atomic>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "tools/torch/route.h"

// PyTorch chooses among its fused attention kernels above autograd. One pair of operators stands in
// for all of them. Their arguments and results differ mostly in order, so those go by name.
namespace ops::torch_backend {

enum class AttentionKind : std::uint8_t { flash, efficient, cudnn, cpu };

struct AttentionVariant {
  AttentionKind kind;
  /// Of the forward operator.
  const char* name;
  c10::DispatchKey key;
};

inline constexpr std::array<AttentionVariant, 4> kAttentionVariants{{
    {AttentionKind::flash, "_scaled_dot_product_flash_attention", c10::DispatchKey::CUDA},
    {AttentionKind::efficient, "_scaled_dot_product_efficient_attention", c10::DispatchKey::CUDA},
    {AttentionKind::cudnn, "_scaled_dot_product_cudnn_attention", c10::DispatchKey::CUDA},
    {AttentionKind::cpu, "_scaled_dot_product_flash_attention_for_cpu", c10::DispatchKey::CPU},
}};

/// The forward passes on a GPU whose state autograd still holds. Only libops can read that state.
inline std::atomic<std::int64_t> awaited_backward_passes = 0;

/// One call of a forward or backward operator.
class AttentionCall {
 public:
  AttentionCall(AttentionKind kind, const c10::FunctionSchema& schema,
                c10::ArrayRef<c10::IValue> arguments)
      : kind_(kind),
        schema_(schema),
        arguments_(arguments),
        query_(tensor("query")),
        mask_(tensor(kind == AttentionKind::cpu ? "attn_mask" : "attn_bias")),
        dropout_(argument("dropout_p").toDouble()) {}

  torch::jit::Stack forward(const Operator& op) const {
    const bool mask_requires_grad =
        kind_ == AttentionKind::efficient && mask_.defined() && mask_.requires_grad();
    expect_taken(mask_requires_grad);
    const std::int64_t seed = dropout_ > 0 ? draw_seed() : 0;
    const torch::jit::Stack given = run(op, {}, seed, mask_requires_grad);
    const at::Tensor& logsumexp = given[1].toTensor();
    if (kind_ == AttentionKind::cpu) return {given[0], logsumexp};

    const at::Tensor state = state_tensor(seed, mask_requires_grad);
    const at::Tensor unused = at::empty({}, state.options());
    if (kind_ == AttentionKind::efficient) return {given[0], padded(logsumexp), state, unused};
    const at::Tensor none;
    return {given[0],
            kind_ == AttentionKind::cudnn ? logsumexp.unsqueeze(-1) : logsumexp,
            none,
            none,
            query_.size(2),
            tensor("key").size(2),
            state,
            unused,
            at::empty({0}, query_.options())};
  }

  torch::jit::Stack backward(const Operator& op) const {
    const at::Tensor state = tensor("philox_seed");
    const bool is_ours =
        state.defined() && state.is_cpu() && state.sizes() == c10::IntArrayRef(kStateShape);
    const bool wants_mask = kind_ == AttentionKind::efficient && mask_.defined() &&
                            argument("grad_input_mask").toBoolList()[3];
    // On the CPU nothing tells whose the forward was, and without dropout it does not matter.
    if (kind_ == AttentionKind::cpu) {
      expect_taken(false);
    } else if (!is_ours) {
      throw NotTaken{"PyTorch ran the forward pass"};
    }
    const std::int64_t* saved = is_ours ? state.const_data_ptr<std::int64_t>() : nullptr;
    const bool mask_requires_grad = is_ours && (dropout_ > 0 ? saved[1] != 0 : wants_mask);
    TORCH_CHECK(mask_requires_grad || !wants_mask,
                "libops cannot give the gradient of an attention mask that required none in the "
                "forward pass");
    at::Tensor logsumexp = tensor("logsumexp");
    if (logsumexp.dim() == 4) logsumexp = logsumexp.squeeze(-1);
    if (kind_ == AttentionKind::efficient) logsumexp = logsumexp.narrow(2, 0, query_.size(2));
    torch::jit::Stack given = run(op, {arguments_[0], tensor("out"), logsumexp},
                                  is_ours ? saved[0] : 0, mask_requires_grad);
    given[3] = wants_mask ? at::sum_to(given[3].toTensor(), mask_.sizes()) : at::Tensor();
    given.resize(schema_.returns().size());
    return given;
  }

  /// Whether PyTorch's backward would drop other weights than the forward did.
  bool is_bound_to_libops() const {
    const at::Tensor state = tensor("philox_seed");
    return dropout_ > 0 && state.defined() && state.sizes() == c10::IntArrayRef(kStateShape);
  }

 private:
  /// No seed tensor of PyTorch's has it.
  static constexpr std::array<std::int64_t, 2> kStateShape{1, 2};

  /// None if this operator has no such argument.
  c10::IValue argument(std::string_view name) const {
    const std::optional<int> position = schema_.argumentIndexWithName(name);
    return position ? arguments_[*position] : c10::IValue();
  }

  at::Tensor tensor(std::string_view name) const {
    const c10::IValue value = argument(name);
    return value.isTensor() ? value.toTensor() : at::Tensor();
  }

  void expect_taken(bool mask_requires_grad) const {
    const at::Tensor key = tensor("key");
    const at::Tensor value = tensor("value");
    if (query_.dim() != 4 || key.dim() != 4 || value.dim() != 4) throw NotTaken{"not four axes"};
    if (argument("return_debug_mask") == true) throw NotTaken{"a debug mask"};
    if (kind_ == AttentionKind::cpu && dropout_ != 0) throw NotTaken{"dropout on the CPU"};
    if (kind_ == AttentionKind::flash && argument("is_causal").toBool() &&
        query_.size(2) != key.size(2)) {
      throw NotTaken{"a causal mask that starts at the last key"};
    }
    if (query_.is_cpu() || query_.element_size() != 2) return;
    // libops would store the scores in f32, which only small calls can afford.
    constexpr std::int64_t kFewScores = std::int64_t{1} << 20;
    const std::int64_t scores = query_.size(0) * query_.size(1) * query_.size(2) * key.size(2);
    const auto fits = [](std::int64_t features) { return features % 8 == 0 && features <= 128; };
    const bool is_fused = !mask_requires_grad && fits(query_.size(3)) && fits(value.size(3)) &&
                          query_.size(2) >= 16 &&
                          std::cmp_less(2 * scores, workspace_limit() / 4 * 3);
    if (scores > kFewScores && !is_fused) throw NotTaken{"no fused kernel for it in libops"};
  }

  std::int64_t draw_seed() const {
    const Generator::State state = take_sequences(std::nullopt, query_.device()).state();
    constexpr std::uint64_t kGoldenRatio = 0x9e3779b97f4a7c15;
    return static_cast<std::int64_t>(state.seed + (state.offset + 1) * kGoldenRatio);
  }

  /// What the backward needs again. It stays on the host, so reading it waits for nothing.
  static at::Tensor state_tensor(std::int64_t seed, bool mask_requires_grad) {
    using Words = std::array<std::int64_t, 2>;
    const auto words = std::make_shared<Words>(Words{seed, mask_requires_grad ? 1 : 0});
    ++awaited_backward_passes;
    return at::from_blob(
        words->data(), kStateShape, [words](void* /*data*/) { --awaited_backward_passes; },
        at::TensorOptions(c10::kLong));
  }

  /// The efficient kernels keep rows in multiples of 32.
  static at::Tensor padded(const at::Tensor& logsumexp) {
    const std::int64_t missing = -logsumexp.size(2) & 31;
    return missing == 0 ? logsumexp : at::constant_pad_nd(logsumexp, {0, missing}, INFINITY);
  }

  /// Appends the arguments that both passes take, and gives the results.
  torch::jit::Stack run(const Operator& op, torch::jit::Stack stack, std::int64_t seed,
                        bool mask_requires_grad) const {
    torch::jit::push(stack, query_, tensor("key"), tensor("value"), mask_, dropout_,
                     argument("is_causal"), argument("scale"), seed, mask_requires_grad);
    serve(op, /*is_random=*/false, query_.is_cuda(), stack);
    return stack;
  }

  AttentionKind kind_;
  const c10::FunctionSchema& schema_;
  c10::ArrayRef<c10::IValue> arguments_;
  at::Tensor query_;
  at::Tensor mask_;
  double dropout_;
};

/// As `Route`, for one of these operators.
class AttentionRoute final : public c10::OperatorKernel {
 public:
  AttentionRoute(const c10::OperatorHandle& handle, const AttentionVariant& variant,
                 std::string name, Destination destination, Tally& tally)
      : original_(handle.getComputedKernelForDispatchKey(variant.key)),
        kind_(variant.kind),
        name_(std::move(name)),
        destination_(std::move(destination)),
        tally_(tally),
        is_backward_(handle.schema().name().ends_with("_backward")) {}

  void operator()(const c10::OperatorHandle& handle, c10::DispatchKeySet keys,
                  torch::jit::Stack* stack) {
    const std::size_t count = handle.schema().arguments().size();
    const AttentionCall call(kind_, handle.schema(), torch::jit::last(*stack, count));
    std::string reason = destination_.reason;
    try {
      if (destination_.op != nullptr) {
        torch::jit::Stack results =
            is_backward_ ? call.backward(*destination_.op) : call.forward(*destination_.op);
        torch::jit::drop(*stack, count);
        std::ranges::move(results, std::back_inserter(*stack));
        return tally_.count_served();
      }
    } catch (const NotTaken& not_taken) {
      reason = not_taken.reason;
    } catch (const Refused& refused) {
      reason = "refused: " + refused.message.substr(refused.message.find(": ") + 2);
    }
    TORCH_CHECK(!destination_.is_strict && !call.is_bound_to_libops(),
                "libops does not take this call of ", name_, ": ", reason);
    original_.callBoxed(handle, keys, stack);
    tally_.count_passed_on(reason);
  }

 private:
  c10::SafeKernelFunction original_;
  AttentionKind kind_;
  std::string name_;
  Destination destination_;
  Tally& tally_;
  bool is_backward_;
};

}  // namespace ops::torch_backend
