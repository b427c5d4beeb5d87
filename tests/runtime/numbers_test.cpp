// Which overload a call with plain numbers takes. tests/python/test_numbers.py checks the values.
#include <cmath>
#include <cstdint>
#include <limits>
#include <type_traits>
#include <vector>

#include "ops/ops.h"
#include "tests/runtime/errors.h"

namespace {

template <class Expected, class Found>
constexpr bool kIs = std::is_same_v<Expected, Found>;

TEST(PlainNumbers, TakeTheOverloadOfTheirKind) {
  static_assert(kIs<std::int64_t, decltype(ops::add(1, 2U))>);
  static_assert(kIs<double, decltype(ops::add(1.0F, 2.0))>);
  static_assert(kIs<ops::Scalar, decltype(ops::add(1, 2.5))>);
  static_assert(kIs<std::int64_t, decltype(ops::floor(2.5))>);
  EXPECT_EQ(ops::remainder(-7, 3), 2);
  EXPECT_EQ(ops::div(1, 2), 0.5);
  EXPECT_EQ(ops::add(1, 2.5).to<double>(), 3.5);
  EXPECT_TRUE(ops::mul(ops::Scalar(2), 3).is_integer());
  EXPECT_EQ(ops::sum(ops::Dims{1, 2, 3}), 6);
  EXPECT_TRUE(ops::any(std::vector{0.0, 0.5}));
}

TEST(PlainNumbers, LeaveOtherCallsAlone) {
  using namespace ops;
  static_assert(kIs<Tensor, decltype(add(Tensor(), 2))>);
  static_assert(kIs<Tensor, decltype(pow(2, Tensor()))>);
  static_assert(kIs<Tensor, decltype(sqrt(Tensor()))>);
  static_assert(kIs<double, decltype(floor(2.5))>);
  EXPECT_EQ(round(2.5), 3) << "C's function rounds ties away from zero";
  EXPECT_EQ(ops::round(2.5), 2);
}

TEST(PlainNumbers, NeverTrapOrOverflow) {
  constexpr std::int64_t kLowest = std::numeric_limits<std::int64_t>::min();
  EXPECT_EQ(ops::sub(kLowest, 1), std::numeric_limits<std::int64_t>::max());
  EXPECT_EQ(ops::neg(kLowest), kLowest);
  EXPECT_EQ(ops::remainder(kLowest, -1), 0);
  EXPECT_EQ(ops::floor(kLowest + 1), kLowest + 1);
  EXPECT_EQ(ops::floor(ops::Scalar(0x1p40)).to<double>(), 0x1p40);
  EXPECT_EQ(ops::sum(ops::Dims{kLowest, 1}), kLowest + 1);
  EXPECT_ERROR(ops::remainder(1, 0), "division by zero");
  EXPECT_ERROR(ops::floor(0x1p63), "to an integer");
}

}  // namespace
