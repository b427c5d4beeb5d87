#pragma once

#include <ATen/core/dispatch/Dispatcher.h>

#include <optional>
#include <string>
#include <utility>

#include "tools/torch/foreach.h"
#include "tools/torch/serve.h"
#include "tools/torch/tally.h"

namespace ops::torch_backend {

/// Where the calls of one operator on one kind of tensor go.
struct Destination {
  /// Null if they all go to PyTorch, for `reason`.
  const Operator* op = nullptr;
  std::string reason;
  /// Whether a call that would go to PyTorch raises instead.
  bool is_strict = false;
};

/// The kernel that stands in front of one of PyTorch's.
class Route final : public c10::OperatorKernel {
 public:
  Route(const c10::OperatorHandle& handle, c10::DispatchKey key, std::string name,
        Destination destination, Tally& tally)
      : original_(handle.getComputedKernelForDispatchKey(key)),
        name_(std::move(name)),
        destination_(std::move(destination)),
        tally_(tally),
        is_on_gpu_(key == c10::DispatchKey::CUDA),
        is_of_lists_(find_list_operator(name_) != nullptr),
        is_random_(handle.hasTag(at::Tag::nondeterministic_seeded)),
        may_transfer_(handle.schema().name() == "aten::copy_" ||
                      handle.schema().name() == "aten::_to_copy") {}

  bool is_random() const { return is_random_; }

  void operator()(const c10::OperatorHandle& handle, c10::DispatchKeySet keys,
                  torch::jit::Stack* stack) {
    // PyTorch's pinned memory is only safe to reuse if PyTorch makes the transfers.
    if (may_transfer_ &&
        spans_devices(torch::jit::last(*stack, handle.schema().arguments().size()))) {
      return original_.callBoxed(handle, keys, stack);
    }
    const std::optional<std::string> reason = try_to_serve(*stack);
    if (!reason) return tally_.count_served();
    TORCH_CHECK(!destination_.is_strict, "libops does not take this call of ", name_, ": ",
                *reason);
    // If the call is a mistake, the error is PyTorch's, as the program expects.
    original_.callBoxed(handle, keys, stack);
    tally_.count_passed_on(*reason);
  }

 private:
  static bool spans_devices(c10::ArrayRef<c10::IValue> arguments) {
    if (!arguments[0].toTensor().defined()) return false;
    const c10::Device first = arguments[0].toTensor().device();
    return std::ranges::any_of(arguments, [&](const c10::IValue& each) {
      if (each.isTensor()) return each.toTensor().defined() && each.toTensor().device() != first;
      if (!each.isDevice()) return false;
      return each.toDevice().type() != first.type() ||
             (first.is_cuda() && each.toDevice() != first);
    });
  }

  /// Gives the reason if it did not.
  std::optional<std::string> try_to_serve(torch::jit::Stack& stack) const {
    if (destination_.op == nullptr) return destination_.reason;
    try {
      if (is_of_lists_) {
        serve_list(*destination_.op, is_on_gpu_, stack);
      } else {
        serve(*destination_.op, is_random_, is_on_gpu_, stack);
      }
      return std::nullopt;
    } catch (const NotTaken& not_taken) {
      return not_taken.reason;
    } catch (const Refused& refused) {
      return "refused: " + refused.message.substr(refused.message.find(": ") + 2);
    }
  }

  c10::SafeKernelFunction original_;
  std::string name_;
  Destination destination_;
  Tally& tally_;
  bool is_on_gpu_;
  bool is_of_lists_;
  bool is_random_;
  bool may_transfer_;
};

}  // namespace ops::torch_backend
