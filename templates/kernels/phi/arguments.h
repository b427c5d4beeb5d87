#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "kernels/common/operand.h"

// What generated code calls around an entry's body to give it Paddle's calling conventions.
namespace ops::kernels::host {

/// Paddle keeps most attributes in a float, also for f64 tensors.
double single_precision(double value);
std::vector<double> single_precision(std::vector<double> values);

inline std::optional<TensorList> unless_empty(const std::optional<TensorList>& tensors) {
  return tensors && tensors->empty() ? std::nullopt : tensors;
}

std::string_view text_at(const std::vector<std::string>& texts, std::int64_t index);

/// Two floating dtypes mix, and a tensor with no dimensions mixes with anything.
void expect_arithmetic_promotion(const char* x_name, const Tensor& x, const char* y_name,
                                 const Tensor& y);
/// Only two floating dtypes mix.
void expect_floating_promotion(const char* x_name, const Tensor& x, const char* y_name,
                               const Tensor& y);
/// `tensor`, with one axis if it has none and would otherwise yield to the dtype of `other`.
Tensor ranked_with(const Tensor& tensor, const Tensor& other);

/// The dtype of the first tensor that it is shown, which all later ones must have.
class OneDType {
 public:
  void expect(const char* name, const Tensor& tensor);
  void expect(const char* name, TensorList tensors);
  template <class T>
  void expect(const char* name, const std::optional<T>& value) {
    if (value) expect(name, *value);
  }

  template <class First, class... Rest>
  void expect_each(const char* name, const First& first, const Rest&... rest) {
    expect(name, first);
    if constexpr (sizeof...(rest) > 0) expect_each(rest...);
  }

 private:
  const char* name_ = nullptr;
  DType dtype_ = DType::f32;
};

/// Takes a name and a tensor, or a list of them, in turn.
template <class... Named>
void expect_one_dtype(const Named&... named) {
  OneDType().expect_each(named...);
}

/// A result that is None is an undefined tensor, or an empty list.
inline Tensor as_result(const std::optional<Tensor>& tensor) { return tensor.value_or(Tensor()); }
std::vector<Tensor> as_result(TensorList tensors);
std::vector<Tensor> as_result(const std::optional<TensorList>& tensors);

/// The output for a result that goes into this input. It is empty where the input is None.
inline Output written_output(const char* name, const Tensor& input) { return {name, input}; }
Output written_output(const char* name, const std::optional<Tensor>& input);
std::vector<Tensor> written_output(const char* name, TensorList inputs);
std::vector<Tensor> written_output(const char* name, const std::optional<TensorList>& inputs);

/// Copies a result into its input, unless it is None or is there already.
void write_back(const char* name, const Tensor& input, const Tensor& result);
void write_back(const char* name, TensorList inputs, TensorList results);

template <class Input, class Result>
void write_back(const char* name, const std::optional<Input>& input, const Result& result) {
  if (input) write_back(name, *input, result);
}

}  // namespace ops::kernels::host
