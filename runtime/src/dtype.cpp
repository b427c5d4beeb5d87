#include "ops/runtime/dtype.h"

#include <algorithm>
#include <array>

namespace ops {
namespace {

/// In the order of `DType`, our own name first.
constexpr std::array<std::array<std::string_view, 3>, kDTypeCount> kNames{{
    {"bool", "b8"},
    {"u8", "uint8"},
    {"i8", "int8"},
    {"i16", "int16", "short"},
    {"i32", "int32", "int"},
    {"i64", "int64", "long"},
    {"f16", "float16", "half"},
    {"bf16", "bfloat16"},
    {"f32", "float32", "float"},
    {"f64", "float64", "double"},
    {"c32", "complex32", "chalf"},
    {"c64", "complex64", "cfloat"},
    {"c128", "complex128", "cdouble"},
}};

DType real_part(DType dtype) {
  switch (dtype) {
    case DType::c32: return DType::f16;
    case DType::c64: return DType::f32;
    case DType::c128: return DType::f64;
    default: return dtype;
  }
}

DType promote_reals(DType a, DType b) {
  const DType low = std::min(a, b);
  const DType high = std::max(a, b);
  // Neither of these pairs' members holds the other; elsewhere `DType` is ordered by width.
  if (low == DType::u8 && high == DType::i8) return DType::i16;
  if (low == DType::f16 && high == DType::bf16) return DType::f32;
  return high;
}

int kind_of(DType dtype) {
  if (is_complex(dtype)) return 3;
  if (is_floating(dtype)) return 2;
  return is_integer(dtype) ? 1 : 0;
}

}  // namespace

std::string to_string(DType dtype) {
  const auto index = static_cast<std::size_t>(dtype);
  return index < kNames.size() ? std::string(kNames[index][0]) : "dtype " + std::to_string(index);
}

std::string to_string(DTypeSet dtypes) {
  std::string text;
  for (int index = 0; index < kDTypeCount; ++index) {
    const auto dtype = static_cast<DType>(index);
    if (dtypes.contains(dtype)) text += (text.empty() ? "" : ", ") + to_string(dtype);
  }
  return text;
}

std::optional<DType> parse_dtype(std::string_view name) {
  for (const std::string_view prefix : {"torch.", "paddle."}) {
    if (name.starts_with(prefix)) name.remove_prefix(prefix.size());
  }
  if (name.empty()) return std::nullopt;
  for (std::size_t index = 0; index < kNames.size(); ++index) {
    if (std::ranges::count(kNames[index], name) != 0) return static_cast<DType>(index);
  }
  return std::nullopt;
}

DType promote_types(DType a, DType b) {
  const DType real = promote_reals(real_part(a), real_part(b));
  if (!is_complex(a) && !is_complex(b)) return real;
  if (real == DType::f16) return DType::c32;
  return real == DType::f32 ? DType::c64 : DType::c128;
}

bool can_cast(DType from, DType to) { return kind_of(from) <= kind_of(to); }

}  // namespace ops
