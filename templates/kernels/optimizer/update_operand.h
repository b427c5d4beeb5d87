#pragma once

#include <optional>
#include <string>
#include <vector>

#include "ops/runtime/tensor.h"

namespace ops::kernels {

/// An argument of an update: one tensor or number, a list with one for each parameter, or None. It
/// refers to its tensors, which must outlive it.
class UpdateOperand {
 public:
  UpdateOperand(const char* name, std::nullopt_t) : name_(name) {}
  UpdateOperand(const char* name, const Tensor& tensor) : name_(name), tensors_(&tensor, 1) {}
  UpdateOperand(const char* name, TensorList tensors)
      : name_(name), tensors_(tensors), is_list_(true) {}
  UpdateOperand(const char* name, double number) : name_(name), numbers_{number} {}
  UpdateOperand(const char* name, std::vector<double> numbers)
      : name_(name), numbers_(std::move(numbers)), is_list_(true) {}
  UpdateOperand(const char* name, const Dims& numbers)
      : name_(name), numbers_(numbers.begin(), numbers.end()), is_list_(true) {}

  template <class T>
  static UpdateOperand of_optional(const char* name, const std::optional<T>& value) {
    return value ? UpdateOperand(name, *value) : UpdateOperand(name, std::nullopt);
  }

  /// It must be given where this holds, and is ignored elsewhere.
  UpdateOperand used_if(bool condition) &&;
  /// It is not written where this holds.
  UpdateOperand kept_if(bool condition) &&;

  const char* name() const { return name_; }
  /// "moment1[2]", or only the name where it is no list.
  std::string name_at(std::size_t row) const;
  std::size_t size() const { return tensors_.size() + numbers_.size(); }
  bool is_list() const { return is_list_; }
  bool is_required() const { return is_required_; }
  bool is_kept() const { return is_kept_; }

  /// A single one serves every row. Null where there is no tensor.
  const Tensor* tensor(std::size_t row) const {
    return tensors_.empty() ? nullptr : &tensors_[tensors_.size() > 1 ? row : 0];
  }
  /// 0 where there is no number.
  double number(std::size_t row) const {
    return numbers_.empty() ? 0 : numbers_[numbers_.size() > 1 ? row : 0];
  }

  /// Of the first tensor, which must exist.
  DType dtype() const;

 private:
  const char* name_;
  std::span<const Tensor> tensors_;
  std::vector<double> numbers_;
  bool is_list_ = false;
  bool is_required_ = false;
  bool is_kept_ = false;
};

}  // namespace ops::kernels
