#include <gtest/gtest.h>

#include <array>
#include <cmath>
#include <limits>
#include <sstream>

#include "ops/runtime.h"

namespace ops {
namespace {

constexpr double kInfinity = std::numeric_limits<double>::infinity();
constexpr double kNaN = std::numeric_limits<double>::quiet_NaN();

DType dtype_at(int index) { return static_cast<DType>(index); }

/// A 'y' or a '.' for each dtype.
template <class Predicate>
std::string row_of(const Predicate& predicate) {
  std::string row;
  for (int index = 0; index < kDTypeCount; ++index) row += predicate(dtype_at(index)) ? 'y' : '.';
  return row;
}

TEST(DTypes, NamesReadBack) {
  for (int index = 0; index < kDTypeCount; ++index) {
    EXPECT_EQ(parse_dtype(to_string(dtype_at(index))), dtype_at(index));
  }
  EXPECT_EQ(parse_dtype("b8"), DType::b8);
  EXPECT_EQ(parse_dtype("half"), DType::f16);
  EXPECT_EQ(parse_dtype("torch.long"), DType::i64);
  EXPECT_EQ(parse_dtype("paddle.bfloat16"), DType::bf16);
  for (const char* name : {"", "torch.", "f8", "F32"}) EXPECT_FALSE(parse_dtype(name)) << name;
  EXPECT_EQ(to_string(DTypeSet{DType::f32, DType::b8}), "bool, f32");
}

TEST(DTypes, ElementTypesMatch) {
  for (int index = 0; index < kDTypeCount; ++index) {
    detail::visit(dtype_at(index), [index]<class T>(T) {
      EXPECT_EQ(dtype_of<T>(), dtype_at(index));
      EXPECT_EQ(static_cast<int>(sizeof(T)), size_of(dtype_at(index)));
    });
  }
}

TEST(DTypes, PromoteAsPyTorchDoes) {
  // torch.promote_types, 2.13
  std::istringstream table(R"(
      bool u8   i8   i16  i32  i64  f16  bf16 f32  f64  c32  c64  c128
      u8   u8   i16  i16  i32  i64  f16  bf16 f32  f64  c32  c64  c128
      i8   i16  i8   i16  i32  i64  f16  bf16 f32  f64  c32  c64  c128
      i16  i16  i16  i16  i32  i64  f16  bf16 f32  f64  c32  c64  c128
      i32  i32  i32  i32  i32  i64  f16  bf16 f32  f64  c32  c64  c128
      i64  i64  i64  i64  i64  i64  f16  bf16 f32  f64  c32  c64  c128
      f16  f16  f16  f16  f16  f16  f16  f32  f32  f64  c32  c64  c128
      bf16 bf16 bf16 bf16 bf16 bf16 f32  bf16 f32  f64  c64  c64  c128
      f32  f32  f32  f32  f32  f32  f32  f32  f32  f64  c64  c64  c128
      f64  f64  f64  f64  f64  f64  f64  f64  f64  f64  c128 c128 c128
      c32  c32  c32  c32  c32  c32  c32  c64  c64  c128 c32  c64  c128
      c64  c64  c64  c64  c64  c64  c64  c64  c64  c128 c64  c64  c128
      c128 c128 c128 c128 c128 c128 c128 c128 c128 c128 c128 c128 c128)");
  for (int a = 0; a < kDTypeCount; ++a) {
    for (int b = 0; b < kDTypeCount; ++b) {
      std::string expected;
      table >> expected;
      EXPECT_EQ(to_string(promote_types(dtype_at(a), dtype_at(b))), expected) << a << ", " << b;
    }
  }
}

TEST(DTypes, CastOnlyToAKindAtLeastAsWide) {
  const auto targets = [](DType from) {
    return row_of([from](DType to) { return can_cast(from, to); });
  };
  EXPECT_EQ(targets(DType::b8), "yyyyyyyyyyyyy");
  EXPECT_EQ(targets(DType::i64), ".yyyyyyyyyyyy");
  EXPECT_EQ(targets(DType::f64), "......yyyyyyy");
  EXPECT_EQ(targets(DType::c128), "..........yyy");
}

/// The value of a positive bit pattern, from the format's definition. Infinity's pattern gives the
/// next power of two, which is where rounding puts it.
double decode(int bits, int fraction_bits) {
  const int bias = (1 << (14 - fraction_bits)) - 1;
  const int exponent = bits >> fraction_bits;
  const int fraction = bits & ((1 << fraction_bits) - 1);
  const int significand = exponent == 0 ? fraction : fraction + (1 << fraction_bits);
  return std::ldexp(significand, std::max(exponent, 1) - bias - fraction_bits);
}

template <class T>
void expect_exact_conversions(int fraction_bits) {
  const int infinity = 0x7fff >> fraction_bits << fraction_bits;
  const auto widen = [](int bits) {
    return static_cast<float>(detail::bit_cast<T>(static_cast<std::uint16_t>(bits)));
  };
  for (const int sign_bit : {0, 0x8000}) {
    const float sign = sign_bit == 0 ? 1.0F : -1.0F;
    for (int bits = 0; bits < infinity; ++bits) {
      const double value = decode(bits, fraction_bits);
      const auto tie = static_cast<float>((value + decode(bits + 1, fraction_bits)) / 2);
      ASSERT_EQ(widen(sign_bit | bits), sign * value) << bits;
      ASSERT_EQ(T(widen(sign_bit | bits)).bits, sign_bit | bits);
      ASSERT_EQ(T(sign * std::nextafter(tie, 0.0F)).bits, sign_bit | bits);
      ASSERT_EQ(T(sign * tie).bits, sign_bit | (bits + (bits & 1)));
      ASSERT_EQ(T(sign * std::nextafter(tie, 2 * tie)).bits, sign_bit | (bits + 1));
    }
    EXPECT_EQ(widen(sign_bit | infinity), sign * kInfinity);
    EXPECT_EQ(T(widen(sign_bit | infinity)).bits, sign_bit | infinity);
    EXPECT_EQ(T(sign * std::numeric_limits<float>::max()).bits, sign_bit | infinity);
    for (int bits = infinity + 1; bits < 0x8000; ++bits) {
      ASSERT_TRUE(std::isnan(static_cast<float>(T(widen(sign_bit | bits))))) << bits;
    }
  }
  // A NaN whose payload lies wholly in the bits that are dropped.
  EXPECT_TRUE(std::isnan(static_cast<float>(T(detail::bit_cast<float>(0x7f800001U)))));
}

TEST(Halves, EveryF16AndEveryTieConvertsExactly) { expect_exact_conversions<Half>(10); }

TEST(Halves, EveryBF16AndEveryTieConvertsExactly) { expect_exact_conversions<BFloat16>(7); }

TEST(Scalars, RememberTheirKind) {
  EXPECT_EQ(to_string(Scalar(true)), "true");
  EXPECT_EQ(to_string(Scalar(2)), "2");
  EXPECT_EQ(to_string(Scalar(2.0)), "2.0");
  EXPECT_EQ(to_string(Scalar(-0.0)), "-0.0");
  EXPECT_EQ(to_string(Scalar(1e300)), "1e+300");
  EXPECT_EQ(to_string(Scalar(-kNaN)), "nan");
  EXPECT_EQ(to_string(Scalar(Complex<double>{1, -0.5})), "1.0-0.5j");
}

TEST(Scalars, StoreAndLoadEveryDType) {
  const std::array expected{"true", "3",   "3",   "3",        "3",        "3",       "3.5",
                            "3.5",  "3.5", "3.5", "3.5+0.0j", "3.5+0.0j", "3.5+0.0j"};
  for (int index = 0; index < kDTypeCount; ++index) {
    std::array<char, 18> bytes{};
    bytes.fill('?');
    Scalar(3.5).store(dtype_at(index), &bytes[1]);
    EXPECT_EQ(to_string(Scalar::load(dtype_at(index), &bytes[1])), expected.at(index));
    EXPECT_EQ(bytes.at(1 + size_of(dtype_at(index))), '?');
  }
  const std::int64_t beyond_double = (std::int64_t{1} << 62) + 1;
  EXPECT_EQ(Scalar::load(DType::i64, &beyond_double).to<std::int64_t>(), beyond_double);
  EXPECT_EQ(Scalar::load(DType::b8, "\x02").to<int>(), 1);
}

TEST(Scalars, FitWhereTheyDoInPyTorch) {
  // Where torch.empty(2, dtype=...).fill_(value) succeeds, in 2.13.
  const std::vector<std::pair<Scalar, const char*>> cases{
      {true, "yyyyyyyyyyyyy"},
      {-1, "yyyyyyyyyyyyy"},
      {127, "yyyyyyyyyyyyy"},
      {128, "yy.yyyyyyyyyy"},
      {-128, "yyyyyyyyyyyyy"},
      {-129, "yy.yyyyyyyyyy"},
      {255, "yy.yyyyyyyyyy"},
      {256, "y..yyyyyyyyyy"},
      {-255, "yy.yyyyyyyyyy"},
      {-256, "y..yyyyyyyyyy"},
      {32768, "y...yyyyyyyyy"},
      {65504, "y...yyyyyyyyy"},
      {65505, "y...yy.yyyyyy"},
      {INT32_MAX, "y...yy.yyyyyy"},
      {2147483648, "y....y.yyyyyy"},
      {INT32_MIN, "y...yy.yyyyyy"},
      {INT64_MAX, "y....y.yyyyyy"},
      {INT64_MIN, "y....y.yyyyyy"},
      {-0.5, "y.yyyyyyyyyyy"},
      {127.5, "yy.yyyyyyyyyy"},
      {255.0, "yy.yyyyyyyyyy"},
      {255.5, "y..yyyyyyyyyy"},
      {65505.0, "y...yy.yyyyyy"},
      {0x1p31, "y....y.yyyyyy"},
      {0x1p63, "y....y.yyyyyy"},
      {-0x1p63, "y....y.yyyyyy"},
      {1e19, "y......yyyyyy"},
      {3.39e38, "y.......yyyyy"},
      {3.5e38, "y........y..y"},
      {kInfinity, "y.....yyyyyyy"},
      {kNaN, "y.....yyyyyyy"},
      {Complex<double>{1, 0}, "yyyyyyyyyyyyy"},
      {Complex<double>{-1, 0}, "y.yyyyyyyyyyy"},
      {Complex<double>{1, 1e5}, "y.........yyy"},
      {Complex<double>{1, 1e39}, "y...........y"},
  };
  for (const auto& [value, expected] : cases) {
    EXPECT_EQ(row_of([&](DType dtype) { return value.fits(dtype); }), expected) << to_string(value);
  }
}

}  // namespace
}  // namespace ops
