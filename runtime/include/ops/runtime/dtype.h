#pragma once

#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>

#include "ops/runtime/half.h"

namespace ops {

/// Element types. The numbers cross the C interface, so new types go at the end.
enum class DType : std::uint8_t { b8, u8, i8, i16, i32, i64, f16, bf16, f32, f64, c32, c64, c128 };

inline constexpr int kDTypeCount = 13;

/// The element of c32, c64 and c128; laid out like std::complex.
template <class T>
struct alignas(2 * sizeof(T)) Complex {
  T real;
  T imag;
};

OPS_HD constexpr int size_of(DType dtype) {
  switch (dtype) {
    case DType::b8:
    case DType::u8:
    case DType::i8: return 1;
    case DType::i16:
    case DType::f16:
    case DType::bf16: return 2;
    case DType::i32:
    case DType::f32:
    case DType::c32: return 4;
    case DType::i64:
    case DType::f64:
    case DType::c64: return 8;
    case DType::c128: return 16;
  }
  return 0;
}

/// Bool is not an integer here.
constexpr bool is_integer(DType dtype) { return dtype >= DType::u8 && dtype <= DType::i64; }
constexpr bool is_floating(DType dtype) { return dtype >= DType::f16 && dtype <= DType::f64; }
constexpr bool is_complex(DType dtype) { return dtype >= DType::c32 && dtype <= DType::c128; }

template <class T>
OPS_HD constexpr DType dtype_of() {
  using std::is_same_v;
  if (is_same_v<T, bool>) return DType::b8;
  if (is_same_v<T, std::uint8_t>) return DType::u8;
  if (is_same_v<T, Half>) return DType::f16;
  if (is_same_v<T, BFloat16>) return DType::bf16;
  if (is_same_v<T, float>) return DType::f32;
  if (is_same_v<T, double>) return DType::f64;
  if (is_same_v<T, Complex<Half>>) return DType::c32;
  if (is_same_v<T, Complex<float>>) return DType::c64;
  if (is_same_v<T, Complex<double>>) return DType::c128;
  static_assert(std::is_class_v<T> || std::is_signed_v<T> || sizeof(T) == 1, "not a dtype");
  if (sizeof(T) == 1) return DType::i8;
  if (sizeof(T) == 2) return DType::i16;
  return sizeof(T) == 4 ? DType::i32 : DType::i64;
}

class DTypeSet {
 public:
  constexpr DTypeSet() = default;
  constexpr DTypeSet(std::initializer_list<DType> members) {
    for (const DType dtype : members) bits_ |= 1U << static_cast<unsigned>(dtype);
  }
  constexpr bool contains(DType dtype) const {
    return ((bits_ >> static_cast<unsigned>(dtype)) & 1U) != 0;
  }
  constexpr bool intersects(DTypeSet other) const { return (bits_ & other.bits_) != 0; }

 private:
  std::uint32_t bits_ = 0;
};

/// "bool", "u8", ..., "f16", "c128".
std::string to_string(DType dtype);
/// "f16, bf16, f32"
std::string to_string(DTypeSet dtypes);
/// Takes our names and the usual others: "b8", "float16", "half", "torch.long".
std::optional<DType> parse_dtype(std::string_view name);

/// The smallest dtype that holds both, by PyTorch's table.
DType promote_types(DType a, DType b);
/// False where the kind would narrow: complex to real, floating to integer, anything to bool.
bool can_cast(DType from, DType to);

}  // namespace ops
