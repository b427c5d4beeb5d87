#pragma once

#include <ATen/ops/empty.h>
#include <ATen/ops/native_batch_norm.h>
#include <ATen/ops/native_batch_norm_backward.h>

#include <optional>
#include <tuple>

// PyTorch chooses cuDNN's batch norm above autograd. These stand in for it by calling the native
// one, which has a route. Both save the mean and the inverse of the standard deviation.
namespace ops::torch_backend {

using OptionalTensor = std::optional<at::Tensor>;

inline std::tuple<at::Tensor, at::Tensor, at::Tensor, at::Tensor> batch_norm_for_cudnn(
    const at::Tensor& input, const at::Tensor& weight, const OptionalTensor& bias,
    const OptionalTensor& running_mean, const OptionalTensor& running_var, bool training,
    double momentum, double eps) {
  const at::Tensor no_reserve = at::empty({0}, input.options().dtype(c10::kByte));
  return std::tuple_cat(at::native_batch_norm(input, weight, bias, running_mean, running_var,
                                              training, momentum, eps),
                        std::tuple(no_reserve));
}

inline std::tuple<at::Tensor, at::Tensor, at::Tensor> batch_norm_backward_for_cudnn(
    const at::Tensor& input, const at::Tensor& grad_output, const at::Tensor& weight,
    const OptionalTensor& running_mean, const OptionalTensor& running_var,
    const OptionalTensor& save_mean, const OptionalTensor& save_invstd, double eps,
    const at::Tensor& /*reserve*/) {
  return at::native_batch_norm_backward(grad_output, input, weight, running_mean, running_var,
                                        save_mean, save_invstd, /*train=*/true, eps,
                                        {true, true, true});
}

}  // namespace ops::torch_backend
