// C++'s operators on Tensor.
#include <cstdint>
#include <vector>

#include "ops/ops.h"
#include "tests/runtime/errors.h"

// Outside namespace ops, as a user's code is.
namespace {

using ops::DType;
using ops::Tensor;
using Values = std::vector<double>;

Tensor integers(const std::vector<std::int32_t>& values) {
  return ops::from_vector(values, {static_cast<std::int64_t>(values.size())});
}

Values values(const Tensor& tensor) { return tensor.to_vector<double>(); }

TEST(TensorSymbols, CombineTwoTensors) {
  const Tensor a = integers({7, -6});
  const Tensor b = integers({2, 4});
  EXPECT_EQ(values(a + b), (Values{9, -2}));
  EXPECT_EQ(values(a - b), (Values{5, -10}));
  EXPECT_EQ(values(a * b), (Values{14, -24}));
  EXPECT_EQ(values(a / b), (Values{3.5, -1.5}));
  EXPECT_EQ(values(a % b), (Values{1, 2}));
  EXPECT_EQ(values(a & b), (Values{2, 0}));
  EXPECT_EQ(values(a | b), (Values{7, -2}));
  EXPECT_EQ(values(a ^ b), (Values{5, -2}));
  EXPECT_EQ(values(-a), (Values{-7, 6}));
  EXPECT_EQ(values(~a), (Values{-8, 5}));
}

TEST(TensorSymbols, TakeANumberOnEitherSide) {
  const Tensor a = integers({4, -8});
  EXPECT_EQ(values(a - 1), (Values{3, -9}));
  EXPECT_EQ(values(1 - a), (Values{-3, 9}));
  EXPECT_EQ(values(a / 2), (Values{2, -4}));
  EXPECT_EQ(values(2 / a), (Values{0.5, -0.25}));
  EXPECT_EQ(values(a % 3), (Values{1, 1}));
  EXPECT_EQ(values(3 % a), (Values{3, -5}));
  EXPECT_EQ(values(0.5 * a + 0), (Values{2, -4}));
  EXPECT_EQ(values(1 | (a & 12)), (Values{5, 9}));
}

TEST(TensorSymbols, ANumberOnTheLeftChangesNeitherDtypeNorLayoutNorDevice) {
  const Tensor a = Tensor::allocate({2, 3}, {1, 2}, DType::f16, ops::Device::meta());
  const Tensor result = 1.5 - a;
  EXPECT_EQ(result.dtype(), DType::f16);
  EXPECT_EQ(result.strides(), a.strides());
  EXPECT_EQ(result.device(), a.device());
}

TEST(TensorSymbols, CompareEachElement) {
  const Tensor a = integers({1, 2, 3});
  const Tensor two = integers({2});
  const auto expect = [](const Values& expected, const std::vector<Tensor>& results) {
    for (const Tensor& result : results) {
      EXPECT_EQ(result.dtype(), DType::b8);
      EXPECT_EQ(values(result), expected);
    }
  };
  expect({0, 1, 0}, {a == two, a == 2, 2 == a});
  expect({1, 0, 1}, {a != two, a != 2, 2 != a});
  expect({1, 0, 0}, {(a < two), (a < 2), (2 > a)});
  expect({1, 1, 0}, {a <= two, a <= 2, 2 >= a});
  expect({0, 0, 1}, {(a > two), (a > 2), (2 < a)});
  expect({0, 1, 1}, {a >= two, a >= 2, 2 <= a});
  expect({1, 0, 1}, {~((a > 1) & (a < 3))});
}

TEST(TensorSymbols, AssignmentsWriteThroughAView) {
  const Tensor base = integers({0, 5});
  const Tensor last = base.as_strided({1}, {1}, 1);
  EXPECT_EQ(values(last += 2), Values{7});
  EXPECT_EQ(values(last -= integers({1})), Values{6});
  EXPECT_EQ(values(last *= 5), Values{30});
  EXPECT_EQ(values(last %= 16), Values{14});
  EXPECT_EQ(values(last &= 7), Values{6});
  EXPECT_EQ(values(last |= integers({3})), Values{7});
  EXPECT_EQ(values(last ^= 12), Values{11});
  EXPECT_EQ(values(base), (Values{0, 11}));
  EXPECT_ERROR(last /= 2, "cannot take a result of dtype f32");

  const Tensor real = base * 1.0;
  real /= 2;
  EXPECT_EQ(values(real), (Values{0, 5.5}));
}

}  // namespace
