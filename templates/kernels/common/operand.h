#pragma once

#include <initializer_list>
#include <span>

#include "ops/runtime/tensor.h"

namespace ops::kernels {

void expect_defined(const char* name, const Tensor& tensor);

/// An input of a skeleton, with the name that errors give it: a tensor or a plain number. It
/// refers to its argument, which must outlive it.
class Operand {
 public:
  /// Throws for an undefined tensor.
  Operand(const char* name, const Tensor& tensor);
  Operand(const char* name, const Scalar& number) : name_(name), number_(&number) {}

  const char* name() const { return name_; }
  /// Null for a Scalar.
  const Tensor* tensor() const { return tensor_; }
  DType dtype() const { return tensor_ != nullptr ? tensor_->dtype() : number_->dtype(); }
  /// A Scalar or a wrapped number: it promotes only when its kind is wider than the tensors'.
  bool is_number() const { return tensor_ == nullptr || tensor_->is_wrapped_number(); }
  /// A number or a 0-dim CPU tensor: its value can go to any device as a kernel argument.
  bool is_on_host() const {
    return tensor_ == nullptr || (tensor_->rank() == 0 && tensor_->device().is_cpu());
  }
  /// Only when `is_on_host()`.
  Scalar value() const {
    return tensor_ != nullptr ? Scalar::load(tensor_->dtype(), tensor_->data()) : *number_;
  }

 private:
  const char* name_;
  const Tensor* tensor_ = nullptr;
  const Scalar* number_ = nullptr;
};

/// A result. `Output out;` is allocated by the skeleton. `Output out("self", self)` is the
/// caller's tensor, which must have the exact shape, and is never reallocated.
struct Output {
  Output() = default;
  /// Throws for an undefined tensor.
  Output(const char* name, const Tensor& given);

  const char* name = "out";
  Tensor tensor;
};

using Operands = std::initializer_list<Operand>;
using Outputs = std::initializer_list<Output*>;
using Parameters = std::initializer_list<Scalar>;

/// PyTorch's `result_type`: tensors with dimensions outrank 0-dim tensors, which outrank numbers,
/// unless the lower rank has the wider kind.
DType result_dtype(Operands operands);

/// The dtype itself when it is floating or complex; otherwise f32.
constexpr DType to_floating(DType dtype) {
  return is_floating(dtype) || is_complex(dtype) ? dtype : DType::f32;
}

}  // namespace ops::kernels
