#pragma once

#include <cstddef>
#include <initializer_list>
#include <optional>
#include <vector>

#include "ops/runtime/by_name.h"

namespace ops::table {

/// What a generated row of the table sees of one call. It owns the converted arguments and the
/// results, so that a row has next to nothing to construct or destroy, and compiles quickly.
class RowCall {
 public:
  static std::vector<Value> run(const Arguments& arguments, void (*row)(RowCall&));

  /// As `Arguments::get`. The value lives until the row returns.
  template <class T>
  const T& get(std::size_t index);
  template <class T>
  const T& get(std::size_t index, const T& fallback);

  /// The first of these that is given, where several parameters stand for the attribute `name`.
  template <class T>
  const T& get_first(const char* name, std::initializer_list<std::size_t> indices) {
    for (const std::size_t index : indices) {
      if (const auto& value = get<std::optional<T>>(index)) return *value;
    }
    fail_for_lack_of(name);
  }

  /// Each adds the next result.
  void give(const Tensor& tensor);
  void give(const Scalar& number);
  void give_list(const std::vector<Tensor>& tensors);
  void give_list(const Dims& integers);
  void give_list(const Value& list);

 private:
  struct State;

  explicit RowCall(State& state) : state_(state) {}

  [[noreturn]] static void fail_for_lack_of(const char* name);

  State& state_;
};

template <void (*kRow)(RowCall&)>
std::vector<Value> invoke_row(const Arguments& arguments) {
  return RowCall::run(arguments, kRow);
}

}  // namespace ops::table
