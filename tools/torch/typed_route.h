#pragma once

#include <ATen/core/boxing/BoxedKernel.h>
#include <ATen/core/boxing/impl/boxing.h>
#include <torch/library.h>

#include <array>
#include <memory>
#include <optional>
#include <string_view>
#include <tuple>
#include <utility>
#include <vector>

#include "tools/torch/route.h"

// A route that hands PyTorch's arguments straight to a C++ function of libops. Boxing them and
// calling by name costs over a microsecond, which a step of small kernels pays hundreds of times.
namespace ops::torch_backend {

/// Converts each kind of argument that an unboxed kernel gets.
class TypedReader {
 public:
  explicit TypedReader(CallScope& scope) : reader_(scope.memory(), scope.device()) {}

  Tensor operator()(const at::Tensor& tensor) { return reader_.read_tensor(tensor, false); }
  Tensor operator()(at::Tensor& written) { return reader_.read_tensor(written, true); }

  std::optional<Tensor> operator()(const std::optional<at::Tensor>& tensor) {
    if (!tensor || !tensor->defined()) return std::nullopt;
    return (*this)(*tensor);
  }

  Scalar operator()(const at::Scalar& number) const { return our_number(number); }
  std::int64_t operator()(const c10::SymInt& number) const { return number.expect_int(); }
  DType operator()(c10::ScalarType dtype) const { return our_dtype(dtype); }
  std::string_view operator()(std::string_view text) const { return text; }
  Dims operator()(c10::IntArrayRef sizes) const { return sizes; }
  Dims operator()(c10::SymIntArrayRef sizes) const { return C10_AS_INTARRAYREF_SLOW(sizes); }

  template <class T>
    requires std::is_arithmetic_v<T>
  T operator()(T number) const {
    return number;
  }

  template <class T>
    requires std::is_scalar_v<T>
  auto operator()(std::optional<T> value) const {
    return value ? std::optional((*this)(*value)) : std::nullopt;
  }

  template <class T>
  OptionalInts operator()(c10::OptionalArrayRef<T> sizes) const {
    return sizes ? OptionalInts((*this)(*sizes)) : OptionalInts(std::nullopt);
  }

  template <std::size_t Count>
  std::vector<bool> operator()(std::array<bool, Count> mask) const {
    return std::vector<bool>(mask.begin(), mask.end());
  }

 private:
  ArgumentReader reader_;
};

template <class Signature, class Function>
class TypedRoute;

/// Whatever it cannot serve goes to the operator's `Route`, which finds out why.
template <class Result, class First, class... Rest, class Function>
class TypedRoute<Result(First, Rest...), Function> {
 public:
  TypedRoute(const c10::OperatorHandle& handle, std::unique_ptr<Route> route, Tally& tally)
      : handle_(handle),
        is_random_(route->is_random()),
        boxed_(c10::BoxedKernel::makeFromFunctor(std::move(route))),
        tally_(tally) {}

  // NOLINTNEXTLINE(performance-unnecessary-value-param): the dispatcher wants this very signature.
  Result operator()(c10::DispatchKeySet keys, First first, Rest... rest) const {
    // The first tensor may be a number on the CPU, beside a tensor on a GPU.
    const bool leads = first.defined() && first.is_cuda() == keys.has(c10::DispatchKey::CUDA);
    if (leads && c10::get_default_dtype_as_scalartype() == c10::kFloat) {
      try {
        return serve(first, rest...);
      } catch (const KernelFault&) {
        throw;
      } catch (const Error&) {     // NOLINT(bugprone-empty-catch)
      } catch (const NotTaken&) {  // NOLINT(bugprone-empty-catch)
      }
    }
    return c10::impl::BoxedKernelWrapper<Result(First, Rest...)>::call(boxed_, handle_, keys, first,
                                                                       rest...);
  }

 private:
  Result serve(First first, const Rest&... rest) const {
    CallScope scope(first.device());
    TypedReader read(scope);
    std::optional<GeneratorGuard> drawing;
    if (is_random_) drawing.emplace(take_sequences(std::nullopt, scope.device()));
    const auto results = Function()(read(first), read(rest)...);
    tally_.count_served();
    const auto theirs = [&](const Tensor& ours) { return their_tensor(ours, scope.memory()); };
    if constexpr (std::is_reference_v<Result>) {
      return first;
    } else if constexpr (std::is_same_v<Result, at::Tensor>) {
      return theirs(results);
    } else if constexpr (std::tuple_size_v<Result> == 2) {
      const auto& [one, two] = results;
      return {theirs(one), theirs(two)};
    } else {
      const auto& [one, two, three] = results;
      return {theirs(one), theirs(two), theirs(three)};
    }
  }

  c10::OperatorHandle handle_;
  bool is_random_;
  c10::BoxedKernel boxed_;
  Tally& tally_;
};

}  // namespace ops::torch_backend
