#include "kernels/scan/scan.h"

#include <algorithm>
#include <cmath>

#include "tests/skeletons/lines.h"
#include "tests/skeletons/scan_functors.h"

namespace ops::test {
namespace {

using kernels::Output;
using kernels::ScanRules;

/// The running sum of `x`, whose elements may all be one in memory.
Tensor running_sum(const Tensor& x, const ScanRules& rules, Output out = {}) {
  const Tensor one = from_vector<float>({1}, {}, x.device());
  kernels::scan<RunningSum>({{"x", x}, {"one", one}}, {0}, out, rules);
  return out.tensor;
}

class ScanSkeleton : public SkeletonTest {
 protected:
  /// The elements are small integers, so that every order of adding them is exact.
  template <class Op = RunningSum>
  static void check(const View& in, const View& out, DType stored, const ScanRules& rules) {
    SCOPED_TRACE(to_string(in) + " along " + std::to_string(rules.axis));
    constexpr bool kSums = std::is_same_v<Op, RunningSum>;
    const std::int64_t length = in.shape[rules.axis];
    const Sample a(in, stored, device());
    const Sample b({in.shape}, stored, device());
    Sample result(out, rules.dtype, device());
    Output given("out", result.tensor());
    kernels::scan<Op>({{"a", a.tensor()}, {"b", b.tensor()}}, {-1}, given, rules);
    for_each_line(in.shape, rules.axis, [&](const LineIndex& at) {
      double total = kSums ? 0 : -HUGE_VAL;
      for (std::int64_t step = 0; step < length; ++step) {
        const Dims index = at(rules.reverse ? length - 1 - step : step);
        const double before = total;
        const double value = a.number(index) * b.number(index) - 1;
        total = kSums ? total + value : std::max(total, value);
        const double wanted = rules.exclusive ? before : total;
        result.set(index, is_floating(rules.dtype) ? Scalar(wanted) : Scalar(std::llround(wanted)));
      }
    });
    EXPECT_TRUE(result.matches());
  }

  static void check_dense(const Dims& shape, std::int64_t axis, DType dtype) {
    check({shape}, {shape}, dtype, {dtype, axis});
  }
};

OPS_TEST_ON_CPU_AND_CUDA(ScanSkeleton);

TEST_P(ScanSkeleton, RowsAroundEveryThreshold) {
  for (const DType dtype : {DType::f16, DType::f32, DType::i64}) {
    for (const std::int64_t length :
         {1, 3, 4, 8, 9, 63, 64, 65, 256, 257, 1024, 1025, 2047, 2049}) {
      check_dense({3, length}, 1, dtype);
      // The kernel for short lines takes no exclusive scan.
      check({{3, length}}, {{3, length}}, dtype, {dtype, 1, true});
    }
  }
}

TEST_P(ScanSkeleton, LongLinesAreSplit) {
  check_dense({40001}, 0, DType::f32);
  check_dense({3, 15001}, 1, DType::bf16);
  check_dense({2, 7001}, 1, DType::f64);
  check_dense({9001, 3}, 0, DType::i32);
  check_dense({700, 40}, 0, DType::f32);
  check({{20001}}, {{20001}}, DType::i8, {DType::i64, 0, true, true});
  check<RunningMax>({{20001}}, {{20001}}, DType::f32, {DType::f32, 0, true});
}

TEST_P(ScanSkeleton, ColumnsOfEveryWidth) {
  for (const std::int64_t width : {2, 5, 16, 33, 300}) {
    for (const std::int64_t length : {2, 17, 70}) check_dense({2, length, width}, 1, DType::f32);
  }
}

TEST_P(ScanSkeleton, RandomLayoutsDTypesAndDirections) {
  const std::pair<DType, DType> dtypes[] = {{DType::b8, DType::i64},  {DType::u8, DType::u8},
                                            {DType::i16, DType::i32}, {DType::i32, DType::f32},
                                            {DType::f16, DType::f32}, {DType::f64, DType::f64}};
  RandomViews random(7);
  for (int round = 0; round < 90; ++round) {
    kernels::tuning().launch_limit = round % 5 == 0 ? 200 : 1 << 20;
    const Dims shape = random.shape(1500);
    if (shape.empty()) continue;
    const auto [stored, working] = dtypes[round % 6];
    check(random.layout(shape, true), random.layout(shape, false), stored,
          {working, random.below(std::ssize(shape)), random.below(2) == 0, random.below(2) == 0});
  }
}

TEST_P(ScanSkeleton, WritesInPlaceButNotOverPartOfItsInput) {
  const Tensor x = from_vector(std::vector<float>(20000, 1), {20000}, device());
  EXPECT_ERROR(
      running_sum(x.as_strided({9}, {1}, 0), {DType::f32}, {"out", x.as_strided({9}, {1}, 1)}),
      "out overlaps x");
  const std::vector<float> sums = running_sum(x, {DType::f32}, {"x", x}).to_vector<float>();
  for (std::size_t i = 0; i < sums.size(); ++i) ASSERT_EQ(sums[i], i + 1);
}

TEST_P(ScanSkeleton, HalvesAccumulateInFloat) {
  const Tensor ones = from_vector<Half>({kernels::convert<Half>(1.0F)}, {}, device());
  const Tensor sums = running_sum(ones.as_strided({30000}, {0}, 0), {DType::f16});
  EXPECT_EQ(sums.to_vector<float>().back(), 30000);
}

TEST_P(ScanSkeleton, GivesTheSameBitsAgain) {
  std::vector<float> values(50000);
  for (std::size_t i = 0; i < values.size(); ++i) values[i] = std::sin(static_cast<float>(i));
  const Tensor x = from_vector(values, {std::ssize(values)}, device());
  EXPECT_EQ(running_sum(x, {DType::f32}).to_vector<float>(),
            running_sum(x, {DType::f32}).to_vector<float>());
}

#ifndef OPS_EMULATED_GPU
using HugeCudaScan = CudaTest;

TEST_F(HugeCudaScan, GoesPastFourBillionElements) {
  constexpr std::int64_t kCount = (std::int64_t{1} << 32) + 17;
  const Tensor three = from_vector<std::uint8_t>({3}, {}, Device::cuda());
  const Tensor sums = running_sum(three.as_strided({kCount}, {0}, 0), {DType::u8});
  for (const std::int64_t at : {kCount / 2, kCount - 18, kCount - 17, kCount - 1}) {
    EXPECT_EQ(sums.as_strided({}, {}, at).item().to<std::int64_t>(), 3 * (at + 1) % 256);
  }
}
#endif

}  // namespace
}  // namespace ops::test
