#include "tools/ops/compare.h"

#include <gtest/gtest.h>

#include <cmath>

namespace ops::command {
namespace {

template <class T>
std::string difference(const std::vector<T>& actual, const std::vector<T>& expected,
                       Agreement agreement = Agreement::close) {
  const Dims shape{static_cast<std::int64_t>(actual.size())};
  return find_difference(from_vector(actual, shape), from_vector(expected, shape), agreement)
      .value_or("");
}

TEST(Compare, RoundingPassesOnlyWhereItIsAllowed) {
  const std::vector<float> rounded{1, std::nextafter(2.0F, 3.0F)};
  EXPECT_EQ(difference(rounded, {1, 2}), "");
  EXPECT_NE(difference(rounded, {1, 2}, Agreement::exact), "");
  EXPECT_NE(difference<float>({1, 2.001F}, {1, 2}), "");
  EXPECT_EQ(difference<float>({7, 8}, {1, 2}, Agreement::form), "");
}

TEST(Compare, TheToleranceFollowsTheScaleOfTheValues) {
  EXPECT_NE(difference<float>({1e-9F, 3e-9F}, {1e-9F, 2e-9F}), "");
  EXPECT_EQ(difference<float>({1000, 0.001F}, {1000, 0}), "");
}

TEST(Compare, OneWrongElementAtTheEndIsFound) {
  const std::vector<std::int64_t> expected(1001, std::int64_t{1} << 60);
  std::vector<std::int64_t> actual = expected;
  ++actual.back();
  EXPECT_EQ(difference(actual, expected),
            "element 1000 is 1152921504606846977, not 1152921504606846976");
}

TEST(Compare, NanAndInfinityMustMatch) {
  EXPECT_EQ(difference<float>({-NAN, INFINITY}, {NAN, INFINITY}), "");
  EXPECT_NE(difference<float>({NAN}, {1}), "");
  EXPECT_NE(difference<float>({1}, {NAN}), "");
  EXPECT_NE(difference<float>({-INFINITY}, {INFINITY}), "");
  EXPECT_NE(difference<float>({INFINITY, 5}, {INFINITY, 1}), "");
}

TEST(Compare, FormIsComparedFirst) {
  const Tensor x = Tensor::allocate({2, 2}, DType::f32, Device::cpu());
  EXPECT_EQ(
      find_difference(Tensor::allocate({2, 2}, DType::f16, Device::cpu()), x, Agreement::form),
      "the dtype is f16, not f32");
  EXPECT_EQ(find_difference(x.as_strided({4}, {1}, 0), x, Agreement::form),
            "the shape is [4], not [2, 2]");
  EXPECT_EQ(find_difference(x.as_strided({2, 2}, {1, 2}, 0), x, Agreement::form),
            "the strides are [1, 2], not [2, 1]");
}

}  // namespace
}  // namespace ops::command
