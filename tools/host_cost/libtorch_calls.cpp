// The calls of main.cpp in libtorch, as a module, so that only this file needs PyTorch.
#include <ATen/core/Tensor.h>
#include <ATen/ops/add.h>
#include <ATen/ops/mul.h>
#include <ATen/ops/ones.h>
#include <ATen/ops/sum.h>
#include <c10/core/InferenceMode.h>

#include <string_view>

/// Makes the named call `count` times on the default stream.
extern "C" void repeat_call(const char* call, int side, int count) {
  // libtorch's cheapest mode.
  const c10::InferenceMode no_autograd;
  static const auto& a = *new at::Tensor(at::ones({side, side}, at::kCUDA));
  static const auto& b = *new at::Tensor(at::ones({side, side}, at::kCUDA));
  static auto& out = *new at::Tensor(at::ones({side, side}, at::kCUDA));
  static auto& sums = *new at::Tensor(at::ones({side}, at::kCUDA));
  const auto repeat = [&](std::string_view name, const auto& once) {
    if (name != call) return;
    for (int done = 0; done < count; ++done) once();
  };
  repeat("add_out", [] { at::add_out(out, a, b); });
  repeat("add", [] { at::add(a, b); });
  repeat("mul by a number", [] { at::mul(a, 2.0); });
  repeat("sum_out", [] { at::sum_out(sums, a, at::IntArrayRef{1}); });
  repeat("sum", [] { at::sum(a, at::IntArrayRef{1}); });
  repeat("copy_", [] { out.copy_(a.transpose(0, 1)); });
}
