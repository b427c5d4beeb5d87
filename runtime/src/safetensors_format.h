#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "ops/runtime/dtype.h"

// A file is the header's length in 8 bytes, the header in JSON, and every tensor's elements.
namespace ops::detail::safetensors {

/// The format's own limit.
inline constexpr std::uint64_t kMaxHeaderBytes = 100'000'000;
inline constexpr std::string_view kMetadataKey = "__metadata__";

struct ElementType {
  std::string_view name;
  int bits;
  std::optional<DType> dtype = std::nullopt;
};

inline constexpr auto kElementTypes = std::to_array<ElementType>({
    {"BOOL", 8, DType::b8},
    {"U8", 8, DType::u8},
    {"I8", 8, DType::i8},
    {"I16", 16, DType::i16},
    {"I32", 32, DType::i32},
    {"I64", 64, DType::i64},
    {"F16", 16, DType::f16},
    {"BF16", 16, DType::bf16},
    {"F32", 32, DType::f32},
    {"F64", 64, DType::f64},
    {"C64", 64, DType::c64},
    {"U16", 16},
    {"U32", 32},
    {"U64", 64},
    {"F8_E4M3", 8},
    {"F8_E5M2", 8},
    {"F8_E8M0", 8},
    {"F6_E2M3", 6},
    {"F6_E3M2", 6},
    {"F4", 4},
});

}  // namespace ops::detail::safetensors
