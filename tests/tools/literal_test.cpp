#include "tools/ops/literal.h"

#include <gtest/gtest.h>

#include <cmath>

namespace ops::command {
namespace {

Literal parse_value(const std::string& text) {
  return parse_call("((" + text + ",), {})").positional.at(0);
}

Scalar parse_number(const std::string& text) { return std::get<Scalar>(parse_value(text)); }

void expect_refusal(const std::string& text, const std::string& cause) {
  try {
    parse_call(text);
    ADD_FAILURE() << "accepted " << text.substr(0, 80);
  } catch (const Error& error) {
    EXPECT_NE(std::string(error.what()).find(cause), std::string::npos) << error.what();
  }
}

TEST(Literal, NumbersKeepTheirKind) {
  EXPECT_TRUE(parse_number("2").is_integer());
  EXPECT_TRUE(parse_number("2.0").is_floating());
  EXPECT_TRUE(parse_number("True").is_bool());
  EXPECT_EQ(parse_number("-9223372036854775808").to<std::int64_t>(), INT64_MIN);
  EXPECT_EQ(parse_number("1e-05").to<double>(), 1e-5);
  EXPECT_EQ(parse_number("-3.4028234663852886e+38").to<double>(), -3.4028234663852886e+38);
  EXPECT_EQ(parse_number("-inf").to<double>(), -INFINITY);
  EXPECT_TRUE(std::isnan(parse_number("nan").to<double>()));
}

TEST(Literal, TensorsInEverySpelling) {
  for (const char* text :
       {"T([2, 3], f16, stride=(1, 2))", "T((2,3),float16,(1,2))", "T([2, 3], half, [1, 2])",
        "T( [2, 3,] , dtype = torch.float16 , stride = (1, 2,) )", "T([2, 3], 'f16', (1, 2))"}) {
    const auto tensor = std::get<TensorLiteral>(parse_value(text));
    EXPECT_EQ(tensor.shape, (Dims{2, 3})) << text;
    EXPECT_EQ(tensor.dtype, DType::f16) << text;
    EXPECT_EQ(tensor.strides, (Dims{1, 2})) << text;
  }
  EXPECT_FALSE(std::get<TensorLiteral>(parse_value("T([], b8)")).strides);
  EXPECT_FALSE(std::get<TensorLiteral>(parse_value("T([4], i64, stride=None)")).strides);
}

TEST(Literal, Keywords) {
  const Call call = parse_call(
      "((), {'dtype': torch.uint8, 'layout': torch.strided, 'device': \"torch.device('cpu')\", "
      "'pin_memory': None, 'memory_format': torch.channels_last, 'approximate': 'cuda'})");
  ASSERT_EQ(call.keywords.size(), 6U);
  EXPECT_EQ(std::get<DType>(call.keywords[0].second), DType::u8);
  EXPECT_EQ(std::get<LayoutLiteral>(call.keywords[1].second).name, "strided");
  EXPECT_EQ(std::get<Device>(call.keywords[2].second), Device::cpu());
  EXPECT_TRUE(std::holds_alternative<std::monostate>(call.keywords[3].second));
  EXPECT_EQ(std::get<MemoryFormat>(call.keywords[4].second), MemoryFormat::channels_last);
  EXPECT_EQ(std::get<std::string>(call.keywords[5].second), "cuda");
}

TEST(Literal, CodeIsRefused) {
  expect_refusal("((print('x'),), {})", "cannot call `print`");
  expect_refusal("((2 * 3,), {})", "expected ',' or ')' at `* 3");
  expect_refusal("((T([2**40], f16),), {})", "expected ',' or ']'");
  expect_refusal("((x,), {})", "`x` is not a number");
}

TEST(Literal, MistakesAreNamed) {
  expect_refusal("((T([2], f17),), {})", "unknown dtype `f17`");
  expect_refusal("((T([2]),), {})", "the tensor's dtype");
  expect_refusal("((T([-2], f16),), {})", "a size must be an integer of at least 0, not `-2`");
  expect_refusal("((T([2.5], f16),), {})", "not `2.5`");
  expect_refusal("((T([2], f16, stride=(1, 1)),), {})", "do not match the shape [2]");
  expect_refusal("((9223372036854775808,), {})", "out of range");
  expect_refusal("((), {'a': 1, 'a': 2})", "`a` is given twice");
  expect_refusal("((), {'device': 'tpu'})", "unknown device `tpu`");
  expect_refusal("((), {'a: 1})", "never ends");
  expect_refusal("((), {}) and more", "expected the end of the row");
}

TEST(Literal, EveryTruncationIsRefused) {
  const std::string text = "(([T([2, 3], f16, stride=(3, 1))], -1.5), {'mode': 'floor'})";
  EXPECT_NO_THROW(parse_call(text));
  for (std::size_t length = 0; length < text.size(); ++length) {
    EXPECT_THROW(parse_call(text.substr(0, length)), Error) << length;
  }
}

TEST(Literal, Limits) {
  expect_refusal("((" + std::string(100000, '['), "nested more than 16 deep");
  expect_refusal(std::string(kMaxCallBytes + 1, ' '), "longer than");
  std::string sizes;
  for (int i = 0; i <= kMaxRank; ++i) sizes += "1,";
  expect_refusal("((T([" + sizes + "], f16),), {})", "more than 64 dimensions");
}

}  // namespace
}  // namespace ops::command
