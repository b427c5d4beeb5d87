// Sums that go wrong when they are kept in too narrow a type.
#include <cmath>
#include <vector>

#include "ops/ops.h"
#include "tests/runtime/devices.h"

namespace ops::test {
namespace {

class Accuracy : public DeviceTest {
 protected:
  static Tensor filled(const Dims& shape, double value, DType dtype) {
    return full(shape, value, {dtype, device()});
  }
};

TEST_P(Accuracy, ASumOfManyOnesIsExact) {
  EXPECT_EQ(sum(filled({1 << 25}, 1, DType::f32)).item().to<double>(), 1 << 25);
}

TEST_P(Accuracy, ALongHalfScanKeepsGrowing) {
  // Added up in f16, sixteenths stop counting at 128.
  const auto sums = cumsum(filled({500'000}, 0.0625, DType::f16), 0).to_vector<double>();
  for (std::size_t index = 0; index < sums.size(); ++index) {
    const double exact = static_cast<double>(index + 1) / 16;
    ASSERT_NEAR(sums[index], exact, exact * 0x1p-11) << "at " << index;
  }
}

TEST_P(Accuracy, ManyHalfValuesAddUpInOneRow) {
  constexpr std::int64_t kCount = 3 << 15;
  const Tensor values = filled({kCount, 2}, 1, DType::bf16);
  const Tensor rows = filled({kCount}, 1, DType::i64);
  const Tensor table = filled({2, 2}, 0, DType::bf16);
  const std::vector<double> expected{0, 0, kCount, kCount};
  EXPECT_EQ(embedding_dense_backward(values, rows, 2, -1, false).to_vector<double>(), expected);
  EXPECT_EQ(index_add(table, 0, rows, values).to_vector<double>(), expected);
  EXPECT_EQ(index_put(table, {rows}, values, true).to_vector<double>(), expected);
  EXPECT_EQ(scatter_add(table, 0, filled({kCount, 2}, 1, DType::i64), values).to_vector<double>(),
            expected);
}

// PyTorch's CUDA does so for both. Its CPU does for sum, and for mean rounds only the result.
TEST_P(Accuracy, ANarrowerDTypeRoundsTheInputFirst) {
  const Tensor values = from_vector(std::vector<float>{2049, -2046}, {2}, device());
  EXPECT_EQ(sum(values, DType::f16).dtype(), DType::f16);
  EXPECT_EQ(sum(values, DType::f16).item().to<double>(), 2);
  EXPECT_EQ(mean(values, DType::f16).item().to<double>(), 1);
  EXPECT_EQ(mean(values).item().to<double>(), 1.5);
}

TEST_P(Accuracy, AHalfMeanSurvivesASumBeyondItsRange) {
  EXPECT_EQ(mean(filled({4096}, 1000, DType::f32), DType::f16).item().to<double>(), 1000);
}

OPS_TEST_ON_CPU_AND_CUDA(Accuracy);

// One thread takes a whole row there. Added in one chain, these would lose four digits.
TEST(CpuAccuracy, LongSumsOfDoublesKeepTheirDigits) {
  constexpr std::int64_t kHalf = 1 << 19;
  constexpr double kCount = 2 * kHalf;
  const auto expect_first = [](const Tensor& found, double exact) {
    EXPECT_NEAR(found.to_vector<double>()[0], exact, std::abs(exact) * 0x1p-48);
  };
  const Tensor ones = full({2 * kHalf}, 1, {DType::f64});
  const Tensor tenths = mul(ones, 0.1);
  const Tensor steps = cat({full({kHalf}, 1, {DType::f64}), full({kHalf}, 0, {DType::f64})}, 0);
  const Tensor labels = full({2 * kHalf}, 0, {DType::i64});

  expect_first(softmax(steps, 0), 1 / (kHalf * (1 + std::exp(-1.0))));
  expect_first(_softmax_backward_data(tenths, ones, 0, DType::f64), 0.1 * (1 - kCount));
  expect_first(layer_norm(mul(steps, 0.1), {2 * kHalf}, std::nullopt, std::nullopt, 0), 1);
  expect_first(nll_loss(view(tenths, {2 * kHalf, 1}), labels), -0.1);
}

// Past 2^20, f32 has no sixteenths, so one chain would round at every step.
TEST(CpuAccuracy, ALongProductKeepsItsDigits) {
  constexpr std::int64_t kTerms = 1 << 22;
  std::vector<float> quarters(kTerms);
  double exact = 0;
  for (std::int64_t index = 0; index < kTerms; ++index) {
    quarters[index] = static_cast<float>(index % 13) / 4;
    exact += quarters[index] * quarters[index];
  }
  const Tensor row = from_vector(quarters, {1, kTerms});
  const Tensor column = view(row, {kTerms, 1});
  EXPECT_EQ(mm(row, column).item().to<float>(), static_cast<float>(exact));
  EXPECT_EQ(addmm(full({1}, 3, {DType::f32}), row, column).item().to<float>(),
            static_cast<float>(exact + 3));
}

}  // namespace
}  // namespace ops::test
