#pragma once

#include <cstdint>
#include <type_traits>

#include "kernels/common/functor.h"

// Between compute types and dtypes that are known only at run time, the same on CPU and GPU.
namespace ops::kernels {

/// Calls `body(S{})` with the element type of `dtype`, one of those that compute in `T`.
#ifdef __CUDACC__
#pragma nv_exec_check_disable
#endif
template <class T, class Body>
OPS_HD auto visit_computed_in(DType dtype, const Body& body) {
  if constexpr (std::is_same_v<T, float>) {
    if (dtype == DType::f16) return body(Half{});
    if (dtype == DType::bf16) return body(BFloat16{});
  } else if constexpr (std::is_integral_v<T>) {
    if (dtype == DType::b8) return body(bool{});
    if (dtype == DType::u8) return body(std::uint8_t{});
    if (dtype == DType::i8) return body(std::int8_t{});
    if (dtype == DType::i16) return body(std::int16_t{});
    if (dtype == DType::i32) return body(std::int32_t{});
  }
  return body(T{});
}

/// Rounds or wraps each value to what `dtype`, which is bool or computes in `T`, can hold.
template <class T>
OPS_HD void round_to(DType dtype, T* values, int count) {
  const auto round = [&](auto element) {
    for (int k = 0; k < count; ++k) values[k] = convert<T>(convert<decltype(element)>(values[k]));
  };
  if (dtype == DType::b8) {
    round(bool{});
  } else {
    visit_computed_in<T>(dtype, round);
  }
}

/// Stores a reduction's result in the dtype that its role gives it.
template <class T, class Value>
OPS_HD void store_result(char* data, std::int64_t offset, Role role, DType dtype, Value value) {
  const auto store = [&](auto element) {
    reinterpret_cast<decltype(element)*>(data)[offset] = convert<decltype(element)>(value);
  };
  if (role == Role::common) {
    visit_computed_in<T>(dtype, store);
  } else if (role == Role::boolean) {
    store(bool{});
  } else {
    store(std::int64_t{});
  }
}

constexpr DType dtype_in_role(Role role, DType common) {
  if (role == Role::common) return common;
  return role == Role::boolean ? DType::b8 : DType::i64;
}

}  // namespace ops::kernels
