#include "ops/runtime/scalar.h"

#include <cmath>
#include <cstring>
#include <limits>

#include "ops/runtime/detail/fail.h"

namespace ops {
namespace {

template <class T>
constexpr double kLargest = static_cast<double>(std::numeric_limits<T>::max());
template <>
constexpr double kLargest<Half> = 65504.0;
template <>
constexpr double kLargest<BFloat16> = 0x1.fep127;

template <class T>
bool real_fits(double value) {
  if constexpr (std::is_integral_v<T>) {
    return value >= static_cast<double>(std::numeric_limits<T>::lowest()) && value <= kLargest<T>;
  } else {
    return !std::isfinite(value) || std::abs(value) <= kLargest<T>;
  }
}

template <class T>
bool scalar_fits(const Scalar& value) {
  const auto [real, imag] = value.to<Complex<double>>();
  if constexpr (std::is_same_v<T, bool>) {
    return true;
  } else if constexpr (detail::kIsComplex<T>) {
    // PyTorch holds complex half only to the range of complex float.
    using Part = std::conditional_t<std::is_same_v<T, Complex<double>>, double, float>;
    return real_fits<Part>(real) && real_fits<Part>(imag);
  } else {
    // A negative integer wraps into an unsigned type, so that `a + (-1)` works.
    const bool wraps = std::is_unsigned_v<T> && value.is_integer();
    return imag == 0 && real_fits<T>(wraps ? std::abs(real) : real);
  }
}

}  // namespace

bool Scalar::fits(DType dtype) const {
  return detail::visit(dtype, [this]<class T>(T) { return scalar_fits<T>(*this); });
}

void Scalar::store(DType dtype, void* element) const {
  detail::visit(dtype, [&]<class T>(T) {
    const T value = to<T>();
    std::memcpy(element, &value, sizeof(T));
  });
}

Scalar Scalar::load(DType dtype, const void* element) {
  return detail::visit(dtype, [element]<class T>(T value) -> Scalar {
    if constexpr (std::is_same_v<T, bool>) {
      // Borrowed memory may hold any byte where a bool should be.
      return *static_cast<const std::uint8_t*>(element) != 0;
    } else {
      std::memcpy(&value, element, sizeof(T));
      using Real = std::conditional_t<std::is_integral_v<T>, std::int64_t, double>;
      return detail::convert<std::conditional_t<detail::kIsComplex<T>, Complex<double>, Real>>(
          value);
    }
  });
}

std::string to_string(const Scalar& value) {
  if (value.is_bool()) return detail::describe(value.to<bool>());
  if (value.is_integer()) return detail::describe(value.to<std::int64_t>());
  const auto [real, imag] = value.to<Complex<double>>();
  if (value.is_floating()) return detail::format_double(real);
  return detail::format_double(real) + (std::signbit(imag) ? "-" : "+") +
         detail::format_double(std::abs(imag)) + "j";
}

}  // namespace ops
