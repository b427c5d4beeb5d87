#pragma once

#include <ATen/core/Generator.h>
#include <ATen/core/ivalue.h>
#include <ops/runtime/by_name.h>

#include <array>
#include <optional>
#include <string>
#include <utility>

#include "tools/torch/call_memory.h"

// Between PyTorch's boxed values and those of a call by name.
namespace ops::torch_backend {

/// Thrown for a call that libops cannot be given. The reason must not depend on sizes or values.
struct NotTaken {
  std::string reason;
};

inline constexpr std::array<std::pair<DType, c10::ScalarType>, 13> kDTypes{{
    {DType::f16, c10::kHalf},
    {DType::f32, c10::kFloat},
    {DType::bf16, c10::kBFloat16},
    {DType::i64, c10::kLong},
    {DType::b8, c10::kBool},
    {DType::f64, c10::kDouble},
    {DType::u8, c10::kByte},
    {DType::i8, c10::kChar},
    {DType::i16, c10::kShort},
    {DType::i32, c10::kInt},
    {DType::c32, c10::kComplexHalf},
    {DType::c64, c10::kComplexFloat},
    {DType::c128, c10::kComplexDouble},
}};

inline DType our_dtype(c10::ScalarType dtype) {
  for (const auto& [ours, theirs] : kDTypes) {
    if (theirs == dtype) return ours;
  }
  throw NotTaken{std::string("the dtype ") + c10::toString(dtype)};
}

inline c10::ScalarType their_dtype(DType dtype) {
  return std::ranges::find(kDTypes, dtype, &decltype(kDTypes)::value_type::first)->second;
}

inline Scalar our_number(const c10::Scalar& number) {
  if (number.isBoolean()) return number.toBool();
  if (number.isFloatingPoint()) return number.toDouble();
  if (number.type() == c10::kLong) return number.toLong();
  if (!number.isComplex()) throw NotTaken{"an integer beyond 64 signed bits"};
  return Complex<double>{number.toComplexDouble().real(), number.toComplexDouble().imag()};
}

class ArgumentReader {
 public:
  /// `device` is the call's, which stands for any GPU that an argument leaves open.
  ArgumentReader(CallMemory& memory, c10::Device device) : memory_(memory), device_(device) {}

  Value read(const c10::IValue& value, const Parameter& parameter) {
    if (value.isNone()) return {};
    if (!value.isList()) return read_one(value, parameter);
    std::vector<Value> elements;
    elements.reserve(value.toListRef().size());
    for (const c10::IValue& element : value.toListRef()) {
      elements.push_back(read(element, parameter));
    }
    return elements;
  }

  Tensor read_tensor(const at::Tensor& tensor, bool is_written) {
    if (!tensor.defined()) return {};
    if (tensor.is_conj() || tensor.is_neg() || tensor._is_zerotensor()) {
      throw NotTaken{"a lazily conjugated, negated or zero tensor"};
    }
    const DType dtype = our_dtype(tensor.scalar_type());
    if (tensor.unsafeGetTensorImpl()->is_wrapped_number() && !is_written) {
      return Tensor::wrap_number(Scalar::load(dtype, tensor.const_data_ptr()));
    }
    has_floating_argument_ |= tensor.is_floating_point();
    return {memory_.borrow(tensor.storage(), our_device(tensor.device())), dtype, tensor.sizes(),
            tensor.strides(), tensor.storage_offset()};
  }

  const std::optional<at::Generator>& generator() const { return generator_; }
  /// Without one, a floating result would have PyTorch's default dtype.
  bool has_floating_argument() const { return has_floating_argument_; }

 private:
  Value read_one(const c10::IValue& value, const Parameter& parameter) {
    if (value.isTensor()) return read_tensor(value.toTensor(), parameter.is_written);
    switch (parameter.type) {
      case ValueType::string: return value.toStringRef();
      case ValueType::dtype: has_floating_argument_ = true; return our_dtype(value.toScalarType());
      case ValueType::device: return our_device(value.toDevice());
      case ValueType::layout:
        if (value.toLayout() != c10::kStrided) throw NotTaken{"a sparse tensor"};
        return Strided();
      case ValueType::memory_format: return static_cast<MemoryFormat>(value.toMemoryFormat());
      case ValueType::generator: generator_ = value.toGenerator(); return {};
      default: return our_number(value.toScalar());
    }
  }

  Device our_device(c10::Device device) const {
    if (device.is_cpu()) return Device::cpu();
    if (!device.is_cuda()) throw NotTaken{"another kind of device"};
    return Device::cuda(device.has_index() ? device.index() : device_.index());
  }

  CallMemory& memory_;
  c10::Device device_;
  std::optional<at::Generator> generator_;
  bool has_floating_argument_ = false;
};

inline at::Tensor their_tensor(const Tensor& tensor, const CallMemory& memory) {
  if (!tensor.defined()) return {};
  const c10::DispatchKeySet keys(tensor.device().is_cuda() ? c10::DispatchKey::CUDA
                                                           : c10::DispatchKey::CPU);
  at::Tensor result = at::detail::make_tensor<c10::TensorImpl>(
      memory.owner_of(*tensor.storage()), keys,
      c10::scalarTypeToTypeMeta(their_dtype(tensor.dtype())));
  const auto sizes = [](const Dims& dims) { return c10::IntArrayRef(dims.data(), dims.size()); };
  result.unsafeGetTensorImpl()->set_sizes_and_strides(sizes(tensor.shape()),
                                                      sizes(tensor.strides()), tensor.offset());
  return result;
}

inline at::Tensor their_tensor(const Value& value, const CallMemory& memory) {
  const auto* tensor = std::get_if<Tensor>(&value);
  return tensor != nullptr ? their_tensor(*tensor, memory) : at::Tensor();
}

/// A tensor, a list of tensors or a bool.
inline c10::IValue their_result(const Value& value, const CallMemory& memory) {
  if (const auto* number = std::get_if<Scalar>(&value)) return number->to<bool>();
  const auto* list = std::get_if<std::vector<Value>>(&value);
  if (list == nullptr) return their_tensor(value, memory);
  c10::List<at::Tensor> tensors;
  for (const Value& element : *list) tensors.push_back(their_tensor(element, memory));
  return tensors;
}

}  // namespace ops::torch_backend
