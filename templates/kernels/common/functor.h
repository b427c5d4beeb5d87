#pragma once

#include <cstdint>
#include <type_traits>

#include "ops/runtime/detail/convert.h"
#include "ops/runtime/detail/fault.h"
#include "ops/runtime/dtype.h"
#include "ops/runtime/scalar.h"

// What generated functors are written against. Functors compute in one of three types: float for
// f16, bf16 and f32; double for f64; std::int64_t for bool and the integers.
namespace ops::kernels {

using detail::convert;
using detail::Fault;

/// The dtype of one input or output of a functor.
enum class Role : std::uint8_t {
  /// The dtype that the call works in.
  common,
  /// Always bool; a functor sees 0 or 1.
  boolean,
  /// Always i64; only a reduction's output.
  index,
};

template <Role... Members>
struct Roles {
  static constexpr int kCount = sizeof...(Members);

  OPS_HD static constexpr Role at(int position) {
    const Role members[] = {Members...};
    return members[position];
  }
};

inline constexpr DTypeSet kFloatComputed{DType::f16, DType::bf16, DType::f32};
inline constexpr DTypeSet kIntegerComputed{DType::b8,  DType::u8,  DType::i8,
                                           DType::i16, DType::i32, DType::i64};

/// One of the compute types that `Op` needs, for asking what they all have in common.
template <class Op>
using AnyComputeType =
    std::conditional_t<Op::kDTypes.intersects(kIntegerComputed), std::int64_t, double>;

/// Calls `body(T{})` with the compute type of `dtype`. Only those that `Op` needs are compiled.
template <class Op, class Body>
void visit_compute_type(DType dtype, const Body& body) {
  if constexpr (Op::kDTypes.intersects(kFloatComputed)) {
    if (kFloatComputed.contains(dtype)) body(float{});
  }
  if constexpr (Op::kDTypes.contains(DType::f64)) {
    if (dtype == DType::f64) body(double{});
  }
  if constexpr (Op::kDTypes.intersects(kIntegerComputed)) {
    if (kIntegerComputed.contains(dtype)) body(std::int64_t{});
  }
}

/// An `Op` that declares `kUntuned` has only its skeleton's general kernels.
template <class Op>
inline constexpr bool kIsTuned = !requires { Op::kUntuned; };

/// Calls `body(S{})` with the element type of `dtype`, for those that get tuned kernels.
template <class Op, class Body>
void visit_tuned_type(DType dtype, const Body& body) {
  if constexpr (kIsTuned<Op> && Op::kDTypes.contains(DType::f16)) {
    if (dtype == DType::f16) body(Half{});
  }
  if constexpr (kIsTuned<Op> && Op::kDTypes.contains(DType::bf16)) {
    if (dtype == DType::bf16) body(BFloat16{});
  }
  if constexpr (kIsTuned<Op> && Op::kDTypes.contains(DType::f32)) {
    if (dtype == DType::f32) body(float{});
  }
}

}  // namespace ops::kernels

// A skeleton's CUDA entry point, or null in a build without CUDA.
#if OPS_WITH_CUDA
#define OPS_IF_CUDA(entry) entry
#else
#define OPS_IF_CUDA(entry) nullptr
#endif

#ifdef __CUDA_ARCH__
#define OPS_UNROLL _Pragma("unroll")
#define OPS_NO_UNROLL _Pragma("unroll 1")
#else
#define OPS_UNROLL
#define OPS_NO_UNROLL
#endif
