#pragma once

#include <ATen/ops/_softmax_backward_data_ops.h>
#include <ATen/ops/_softmax_ops.h>
#include <ATen/ops/add_ops.h>
#include <ATen/ops/addmm_ops.h>
#include <ATen/ops/bmm_ops.h>
#include <ATen/ops/convolution_backward_ops.h>
#include <ATen/ops/convolution_ops.h>
#include <ATen/ops/div_ops.h>
#include <ATen/ops/gelu_backward_ops.h>
#include <ATen/ops/gelu_ops.h>
#include <ATen/ops/hardtanh_backward_ops.h>
#include <ATen/ops/hardtanh_ops.h>
#include <ATen/ops/mm_ops.h>
#include <ATen/ops/mul_ops.h>
#include <ATen/ops/native_batch_norm_backward_ops.h>
#include <ATen/ops/native_batch_norm_ops.h>
#include <ATen/ops/native_dropout_backward_ops.h>
#include <ATen/ops/native_dropout_ops.h>
#include <ATen/ops/native_layer_norm_backward_ops.h>
#include <ATen/ops/native_layer_norm_ops.h>
#include <ATen/ops/pow_ops.h>
#include <ATen/ops/relu_ops.h>
#include <ATen/ops/sub_ops.h>
#include <ATen/ops/sum_ops.h>
#include <ATen/ops/tanh_backward_ops.h>
#include <ATen/ops/tanh_ops.h>
#include <ATen/ops/threshold_backward_ops.h>
#include <ops/ops.h>

#include <memory>
#include <optional>
#include <string_view>

#include "tools/torch/typed_route.h"

// The operators that make up nearly all of a training step's calls. Each takes a second to compile,
// so the others go by name.
namespace ops::torch_backend {

struct TypedOperator {
  const char* name;
  const char* overload;
  torch::CppFunction (*make)(const c10::OperatorHandle&, std::unique_ptr<Route>, Tally&);

  template <class Theirs, class Function>
  static constexpr TypedOperator of(Function /*function*/) {
    return {Theirs::name, Theirs::overload_name,
            [](const c10::OperatorHandle& handle, std::unique_ptr<Route> route, Tally& tally) {
              using Typed = TypedRoute<typename Theirs::schema, Function>;
              return torch::CppFunction(Typed(handle, std::move(route), tally));
            }};
  }
};

#define OPS_TYPED(ours, theirs) \
  TypedOperator::of<at::_ops::theirs>([](const auto&... each) { return ops::ours(each...); })

/// Null for an operator that goes by name.
inline const TypedOperator* find_typed(const c10::OperatorName& wanted) {
  static constexpr std::array kAll{
      OPS_TYPED(add, add_Tensor),
      OPS_TYPED(add_, add__Tensor),
      OPS_TYPED(sub, sub_Tensor),
      OPS_TYPED(mul, mul_Tensor),
      OPS_TYPED(mul_, mul__Tensor),
      OPS_TYPED(mul, mul_Scalar),
      OPS_TYPED(div, div_Tensor),
      OPS_TYPED(div, div_Scalar),
      OPS_TYPED(pow, pow_Tensor_Scalar),
      OPS_TYPED(tanh, tanh),
      OPS_TYPED(tanh_backward, tanh_backward),
      OPS_TYPED(relu, relu),
      OPS_TYPED(relu_, relu_),
      OPS_TYPED(threshold_backward, threshold_backward),
      OPS_TYPED(hardtanh_, hardtanh_),
      OPS_TYPED(hardtanh_backward, hardtanh_backward),
      OPS_TYPED(gelu, gelu),
      OPS_TYPED(gelu_backward, gelu_backward),
      OPS_TYPED(native_dropout, native_dropout),
      OPS_TYPED(native_dropout_backward, native_dropout_backward),
      OPS_TYPED(sum, sum_dim_IntList),
      OPS_TYPED(_softmax, _softmax),
      OPS_TYPED(_softmax_backward_data, _softmax_backward_data),
      OPS_TYPED(native_layer_norm, native_layer_norm),
      OPS_TYPED(native_layer_norm_backward, native_layer_norm_backward),
      OPS_TYPED(native_batch_norm, native_batch_norm),
      OPS_TYPED(native_batch_norm_backward, native_batch_norm_backward),
      OPS_TYPED(mm, mm),
      OPS_TYPED(addmm, addmm),
      OPS_TYPED(bmm, bmm),
      OPS_TYPED(convolution, convolution),
      OPS_TYPED(convolution_backward, convolution_backward),
  };
  const auto* found = std::ranges::find_if(kAll, [&](const TypedOperator& each) {
    return wanted.name == each.name && wanted.overload_name == each.overload;
  });
  return found != kAll.end() ? found : nullptr;
}

#undef OPS_TYPED

}  // namespace ops::torch_backend
