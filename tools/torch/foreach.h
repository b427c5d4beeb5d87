#pragma once

#include <ATen/core/dispatch/Dispatcher.h>

#include <algorithm>
#include <array>
#include <string>
#include <string_view>

#include "tools/torch/serve.h"

// PyTorch's optimizers step through `_foreach` operators that return nothing. libops' have their
// arguments in the same order, return the list, and take a list wherever a number may be one.
namespace ops::torch_backend {

struct ListOperator {
  std::string_view theirs;
  const char* ours;
  /// The same on one tensor. Leaving that out leaves this out.
  const char* single;
};

/// Null for any other operator.
inline const ListOperator* find_list_operator(std::string_view name) {
  static constexpr auto kAll = std::to_array<ListOperator>({
      {"aten._foreach_add_.List", "ops.foreach_add_", "aten.add_.Tensor"},
      {"aten._foreach_add_.Scalar", "ops.foreach_shift_", "aten.add_.Scalar"},
      {"aten._foreach_add_.ScalarList", "ops.foreach_shift_", "aten.add_.Scalar"},
      {"aten._foreach_mul_.Scalar", "ops.foreach_mul_", "aten.mul_.Scalar"},
      {"aten._foreach_mul_.ScalarList", "ops.foreach_mul_", "aten.mul_.Scalar"},
      {"aten._foreach_div_.Scalar", "ops.foreach_div_", "aten.div_.Scalar"},
      {"aten._foreach_div_.ScalarList", "ops.foreach_div_", "aten.div_.Scalar"},
      {"aten._foreach_lerp_.Scalar", "ops.foreach_lerp_", "aten.lerp_.Scalar"},
      {"aten._foreach_addcmul_.Scalar", "ops.foreach_addcmul_", "aten.addcmul_.default"},
      {"aten._foreach_addcmul_.ScalarList", "ops.foreach_addcmul_", "aten.addcmul_.default"},
      {"aten._foreach_addcdiv_.Scalar", "ops.foreach_addcdiv_", "aten.addcdiv_.default"},
      {"aten._foreach_addcdiv_.ScalarList", "ops.foreach_addcdiv_", "aten.addcdiv_.default"},
  });
  const auto* found = std::ranges::find(kAll, name, &ListOperator::theirs);
  return found != kAll.end() ? found : nullptr;
}

/// As `serve`, for one of those.
inline void serve_list(const Operator& op, bool is_on_gpu, torch::jit::Stack& stack) {
  const std::size_t count = op.parameters.size();
  torch::jit::Stack own(stack.end() - static_cast<std::ptrdiff_t>(count), stack.end());
  c10::IValue& last = own.back();
  if (last.isList() && last.toListRef().size() != own.front().toListRef().size()) {
    throw NotTaken{"lists of different lengths"};
  }
  if (op.parameters.back().is_list && !last.isList()) last = c10::List<at::Scalar>{last.toScalar()};
  serve(op, /*is_random=*/false, is_on_gpu, own);
  // For lists, PyTorch leaves this to the kernel.
  for (const c10::IValue& written : own.back().toListRef()) {
    written.toTensor().unsafeGetTensorImpl()->bump_version();
  }
  torch::jit::drop(stack, count);
}

}  // namespace ops::torch_backend
