#pragma once

#include <cstdint>
#include <utility>

#include "ops/runtime/tensor.h"

// The host functions for viewing memory as another dtype.
namespace ops::kernels::host {

/// A view of the tensor's storage, whose strides and offset count elements of `dtype`.
inline Tensor reinterpreted(const Tensor& tensor, Dims shape, Dims strides, std::int64_t offset,
                            DType dtype) {
  return {tensor.storage(), dtype, std::move(shape), std::move(strides), offset};
}

constexpr std::int64_t element_size(DType dtype) { return size_of(dtype); }

/// The dtype of a complex number's parts; any other dtype itself.
constexpr DType to_real(DType dtype) {
  switch (dtype) {
    case DType::c32: return DType::f16;
    case DType::c64: return DType::f32;
    case DType::c128: return DType::f64;
    default: return dtype;
  }
}

/// The complex dtype with such parts; c64 where there is none.
constexpr DType to_complex(DType dtype) {
  switch (to_real(dtype)) {
    case DType::f16: return DType::c32;
    case DType::f64: return DType::c128;
    default: return DType::c64;
  }
}

}  // namespace ops::kernels::host
