#include "kernels/phi/arguments.h"

#include "kernels/common/host.h"

namespace ops::kernels::host {
namespace {

bool mixes_at_any_rank(DType x, DType y) {
  return x == y || (is_floating(x) && is_floating(y)) || is_complex(x) || is_complex(y);
}

[[noreturn]] void fail_to_mix(const char* x_name, DType x, const char* y_name, DType y) {
  detail::fail(x_name, " is ", x, " and ", y_name, " is ", y, "; cast one of them");
}

bool is_same_view(const Tensor& a, const Tensor& b) {
  return a.storage() == b.storage() && a.dtype() == b.dtype() && a.offset() == b.offset() &&
         a.shape() == b.shape() && a.strides() == b.strides();
}

}  // namespace

double single_precision(double value) { return static_cast<float>(value); }

std::vector<double> single_precision(std::vector<double> values) {
  for (double& value : values) value = single_precision(value);
  return values;
}

std::string_view text_at(const std::vector<std::string>& texts, std::int64_t index) {
  return texts[checked_index(index, texts.size())];
}

void expect_arithmetic_promotion(const char* x_name, const Tensor& x, const char* y_name,
                                 const Tensor& y) {
  if (!phi_promotes({x_name, x}, {y_name, y})) fail_to_mix(x_name, x.dtype(), y_name, y.dtype());
}

void expect_floating_promotion(const char* x_name, const Tensor& x, const char* y_name,
                               const Tensor& y) {
  if (Operand(x_name, x).is_number() || Operand(y_name, y).is_number()) return;
  if (!mixes_at_any_rank(x.dtype(), y.dtype())) fail_to_mix(x_name, x.dtype(), y_name, y.dtype());
}

Tensor ranked_with(const Tensor& tensor, const Tensor& other) {
  const bool would_yield = tensor.rank() == 0 && other.rank() > 0 && !tensor.is_wrapped_number() &&
                           promote_types(tensor.dtype(), other.dtype()) != other.dtype();
  return would_yield ? tensor.as_strided({1}, {1}, tensor.offset()) : tensor;
}

void OneDType::expect(const char* name, const Tensor& tensor) {
  if (Operand(name, tensor).is_number()) return;
  if (name_ == nullptr) {
    name_ = name;
    dtype_ = tensor.dtype();
  }
  if (tensor.dtype() != dtype_) fail_to_mix(name_, dtype_, name, tensor.dtype());
}

void OneDType::expect(const char* name, TensorList tensors) {
  for (const Tensor& tensor : tensors) expect(name, tensor);
}

std::vector<Tensor> as_result(TensorList tensors) { return {tensors.begin(), tensors.end()}; }

std::vector<Tensor> as_result(const std::optional<TensorList>& tensors) {
  return tensors ? as_result(*tensors) : std::vector<Tensor>();
}

Output written_output(const char* name, const std::optional<Tensor>& input) {
  return input ? Output(name, *input) : Output();
}

std::vector<Tensor> written_output(const char* name, TensorList inputs) {
  for (const Tensor& input : inputs) kernels::expect_defined(name, input);
  return as_result(inputs);
}

std::vector<Tensor> written_output(const char* name, const std::optional<TensorList>& inputs) {
  return inputs ? written_output(name, *inputs) : std::vector<Tensor>();
}

void write_back(const char* name, const Tensor& input, const Tensor& result) {
  if (!result.defined() || is_same_view(input, result)) return;
  Output out(name, input);
  deliver(out, result);
}

void write_back(const char* name, TensorList inputs, TensorList results) {
  if (results.empty()) return;
  if (inputs.size() != results.size()) {
    detail::fail(name, " has ", length(inputs), " tensors for ", length(results), " results");
  }
  for (std::size_t at = 0; at < inputs.size(); ++at) write_back(name, inputs[at], results[at]);
}

}  // namespace ops::kernels::host
