#pragma once

#include <cmath>
#include <cstdint>

#include "kernels/common/functor.h"

// Matrices and their elements as the jobs see them. `T` is the real type of the elements.
namespace ops::kernels::linalg {

/// An element. Real ones stay real in arithmetic, even beside an infinity.
template <class T>
struct Number {
  T real = 0;
  T imag = 0;

  OPS_HD Number conjugate() const { return {real, -imag}; }
  OPS_HD bool is_zero() const { return real == 0 && imag == 0; }
  OPS_HD bool is_finite() const { return real - real == 0 && imag - imag == 0; }
  /// What LAPACK chooses pivots by.
  OPS_HD T size() const { return std::abs(real) + std::abs(imag); }

  OPS_HD Number operator+(Number other) const { return {real + other.real, imag + other.imag}; }
  OPS_HD Number operator-(Number other) const { return {real - other.real, imag - other.imag}; }

  OPS_HD Number operator*(Number other) const {
    if (imag == 0 && other.imag == 0) return {real * other.real, 0};
    return {real * other.real - imag * other.imag, real * other.imag + imag * other.real};
  }

  OPS_HD Number over(T divisor) const {
    return {real / divisor, imag == 0 ? imag : imag / divisor};
  }

  OPS_HD Number operator/(Number other) const {
    if (other.imag == 0) return over(other.real);
    const Number scaled = other.over(other.size());
    const T norm = scaled.real * scaled.real + scaled.imag * scaled.imag;
    return (over(other.size()) * scaled.conjugate()).over(norm);
  }
};

/// Matrices with one batch axis. Strides count elements.
struct Batch {
  struct Place {
    std::int64_t matrix, row, column;
  };

  char* data = nullptr;
  bool is_complex = false;
  std::int64_t rows = 0, columns = 0;
  std::int64_t batch_stride = 0, row_stride = 0, column_stride = 0;

  /// Of an element, from its position in column-major order.
  OPS_HD Place place_of(std::int64_t position) const {
    // A GPU divides 32 bits several times as fast.
    const auto split = [&]<class Int>(Int whole) {
      const Int line = whole / static_cast<Int>(rows);
      const Int matrix = line / static_cast<Int>(columns);
      return Place{matrix, whole - line * rows, line - matrix * columns};
    };
    const bool is_narrow = (position | rows | columns) >> 32 == 0;
    return is_narrow ? split(static_cast<std::uint32_t>(position)) : split(position);
  }

  template <class T>
  OPS_HD T* address(std::int64_t matrix, std::int64_t row, std::int64_t column) const {
    const std::int64_t at = matrix * batch_stride + row * row_stride + column * column_stride;
    return reinterpret_cast<T*>(data) + (is_complex ? 2 * at : at);
  }

  template <class T>
  OPS_HD Number<T> load(std::int64_t matrix, std::int64_t row, std::int64_t column) const {
    const T* parts = address<T>(matrix, row, column);
    return {parts[0], is_complex ? parts[1] : T{0}};
  }

  template <class T>
  OPS_HD void store(std::int64_t matrix, std::int64_t row, std::int64_t column,
                    Number<T> value) const {
    T* parts = address<T>(matrix, row, column);
    parts[0] = value.real;
    if (is_complex) parts[1] = value.imag;
  }
};

}  // namespace ops::kernels::linalg
