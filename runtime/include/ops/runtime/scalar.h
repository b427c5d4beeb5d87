#pragma once

#include <concepts>
#include <cstdint>
#include <string>

#include "ops/runtime/detail/convert.h"
#include "ops/runtime/dtype.h"

namespace ops {

/// A plain number as an argument. It remembers whether it is a bool, an integer, a float or a
/// complex number, because promotion depends on that.
class Scalar {
 public:
  Scalar() = default;
  template <std::integral I>
  Scalar(I value)
      : dtype_(std::same_as<I, bool> ? DType::b8 : DType::i64),
        integer_(static_cast<std::int64_t>(value)) {}
  template <std::floating_point F>
  Scalar(F value) : dtype_(DType::f64), real_(static_cast<double>(value)) {}
  Scalar(Complex<double> value) : dtype_(DType::c128), real_(value.real), imag_(value.imag) {}

  /// b8, i64, f64 or c128.
  DType dtype() const { return dtype_; }
  bool is_bool() const { return dtype_ == DType::b8; }
  bool is_integer() const { return dtype_ == DType::i64; }
  bool is_floating() const { return dtype_ == DType::f64; }
  bool is_complex() const { return dtype_ == DType::c128; }

  /// Converts as a cast of a tensor would, without a range check.
  template <class T>
  T to() const {
    if (is_complex()) return detail::convert<T>(Complex<double>{real_, imag_});
    return is_floating() ? detail::convert<T>(real_) : detail::convert<T>(integer_);
  }

  /// Whether PyTorch converts it to `dtype` without its "cannot be converted without overflow".
  bool fits(DType dtype) const;

  /// Writes `size_of(dtype)` bytes of host memory.
  void store(DType dtype, void* element) const;
  static Scalar load(DType dtype, const void* element);

 private:
  DType dtype_ = DType::i64;
  std::int64_t integer_ = 0;
  double real_ = 0;
  double imag_ = 0;
};

std::string to_string(const Scalar& value);

}  // namespace ops
