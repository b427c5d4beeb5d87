// Faults that the small generated cases cannot show, through the public operators.
#include <algorithm>
#include <cmath>
#include <vector>

#include "ops/ops.h"
#include "tests/runtime/devices.h"
#include "tests/runtime/errors.h"
#include "tests/runtime/tensors.h"

namespace ops::test {
namespace {

/// Whether element `i` in row-major order is `expected(i)`.
template <class Rule>
testing::AssertionResult follows(const Tensor& tensor, const Rule& expected) {
  const auto values = tensor.to_vector<int>();
  for (int index = 0; index < std::ssize(values); ++index) {
    if (values[index] == expected(index)) continue;
    return testing::AssertionFailure()
           << "element " << index << " is " << values[index] << ", not " << expected(index);
  }
  return testing::AssertionSuccess();
}

class Hazards : public DeviceTest {
 protected:
  static Tensor counting(const Dims& shape) { return iota(shape, device()); }
  static Tensor indices(const std::vector<std::int64_t>& values) {
    return from_vector(values, {std::ssize(values)}, device());
  }
  /// Waits, since the GPU reports a bad index only then.
  static void finish(const Tensor& result) { synchronize(result.device()); }
};

TEST_P(Hazards, PositionsPastTheReachOfAFloatAreExact) {
  constexpr std::int64_t kLength = (1 << 24) + 3;
  const Tensor row = zeros({1, kLength}, {DType::f32, device()});
  fill_(select(row, 1, kLength - 2), 1);
  const Tensor joined = cat({row, row}, 1);
  EXPECT_EQ(nonzero(joined).to_vector<std::int64_t>(),
            (std::vector<std::int64_t>{0, kLength - 2, 0, 2 * kLength - 2}));
  EXPECT_EQ(argmax(row).item().to<std::int64_t>(), kLength - 2);
  EXPECT_EQ(topk(row, 1).indices.item().to<std::int64_t>(), kLength - 2);
  const Tensor counted = arange(0, kLength, 1, {DType::i32, device()});
  EXPECT_EQ(select(counted, 0, -2).item().to<std::int64_t>(), kLength - 2);
}

TEST_P(Hazards, PadsMorePlanesThanAGridHasRows) {
  for (const Dims& shape : {Dims{70'000, 2, 4, 4}, Dims{2, 70'000, 4, 4}}) {
    const Tensor planes = counting(shape);
    const auto padded = [](const auto& source) {
      return [=](int i) { return (i / 36 * 16) + (source(i / 6 % 6) * 4) + source(i % 6); };
    };
    const auto mirrored = [](int at) { return at == 5 ? 2 : std::abs(at - 1); };
    const auto clamped = [](int at) { return std::clamp(at - 1, 0, 3); };
    EXPECT_TRUE(follows(reflection_pad2d(planes, {1, 1, 1, 1}), padded(mirrored)));
    EXPECT_TRUE(follows(replication_pad2d(planes, {1, 1, 1, 1}), padded(clamped)));
    EXPECT_TRUE(follows(constant_pad_nd(planes, {0, 0, 0, 1}, -1),
                        [](int i) { return i % 20 < 16 ? (i / 20 * 16) + (i % 20) : -1; }));
  }
}

TEST_P(Hazards, WorksOnMoreRowsThanAGridHas) {
  const Tensor rows = counting({600'000, 3});
  const auto mirrored = [](int i) { return i + 2 - (2 * (i % 3)); };
  EXPECT_TRUE(follows(sum(rows, {1}), [](int i) { return (9 * i) + 3; }));
  EXPECT_TRUE(follows(cumsum(rows, 1), [](int i) { return (i % 3 + 1) * (2 * i - i % 3) / 2; }));
  const auto sorted = sort(rows, 1, true);
  EXPECT_TRUE(follows(sorted.values, mirrored));
  EXPECT_TRUE(follows(topk(rows, 1).values, [](int i) { return (3 * i) + 2; }));
  EXPECT_TRUE(follows(gather(rows, 1, sorted.indices), mirrored));
  EXPECT_TRUE(follows(scatter(rows, 1, sorted.indices, rows), mirrored));
  EXPECT_TRUE(follows(index_select(rows, 1, indices({2, 1, 0})), mirrored));
}

TEST_P(Hazards, RowsOfEveryWidthAndAlignment) {
  constexpr int kWidest = 4100;
  // Steps between small levels, so that every partial sum is exact even in bf16.
  const auto level = [](int at) { return at * 7 % 61; };
  std::vector<int> steps((3 * kWidest) + 8);
  for (int at = 0; at < std::ssize(steps); ++at) steps[at] = level(at + 1) - level(at);
  const Tensor source = from_vector(steps, {std::ssize(steps)}, device());
  // The CPU has one way for all widths.
  const int width_step = device().is_cuda() ? 1 : 97;
  for (const DType dtype : {DType::f16, DType::bf16, DType::f32, DType::f64}) {
    const Tensor memory = copy_(empty(source.shape(), {dtype, device()}), source);
    for (int width = 1; width <= kWidest; width += width_step) {
      const int offset = (width + width / 8) % 8;
      const Tensor rows = memory.as_strided({3, width}, {width, 1}, offset);
      const auto through = [&](int i) {
        return level(offset + i + 1) - level(offset + (i / width * width));
      };
      SCOPED_TRACE(testing::Message() << to_string(dtype) << " of width " << width);
      ASSERT_TRUE(follows(cumsum(rows, 1), through));
      ASSERT_TRUE(follows(sum(rows, {1}), [&](int i) { return through((i + 1) * width - 1); }));
    }
  }
}

TEST_P(Hazards, RefusesAnOutputThatPartlyOverlapsAnInput) {
  const Tensor x = counting({2048, 2048});
  const Tensor left = slice(x, 1, 0, -1);
  const Tensor right = slice(x, 1, 1);
  EXPECT_ERROR(add_(x, transpose(x, 0, 1)), "overlap");
  EXPECT_ERROR(copy_(right, left), "overlap");
  EXPECT_ERROR(cumsum_out(right, left, 1), "overlap");
  EXPECT_ERROR(index_add_(x, 0, indices({1, 2}), slice(x, 0, 0, 2)), "overlap");
  EXPECT_ERROR(index_select_out(slice(x, 0, 0, 2), x, 0, indices({1, 0})), "overlap");
  EXPECT_ERROR(flip_out(x, x, {0}), "overlap");
  EXPECT_ERROR(mm_out(x, x, x), "overlap");
  EXPECT_TRUE(follows(x, [](int i) { return i; }));
}

TEST_P(Hazards, TakesIdenticalAndInterleavedViews) {
  const Tensor x = counting({2048, 2048});
  add_(x, x);
  EXPECT_TRUE(follows(x, [](int i) { return 2 * i; }));
  copy_(slice(x, 1, 0, std::nullopt, 2), slice(x, 1, 1, std::nullopt, 2));
  EXPECT_TRUE(follows(x, [](int i) { return 2 * (i | 1); }));
  cumsum_(fill_(x, 1), 1);
  EXPECT_TRUE(follows(x, [](int i) { return (i % 2048) + 1; }));
}

TEST_P(Hazards, AddingToALastHalfLeavesItsNeighbourAlone) {
  for (const DType dtype : {DType::f16, DType::bf16}) {
    const Tensor memory = full({8}, -0.0, {dtype, device()});
    const Tensor view = slice(memory, 0, 0, 7);
    const Tensor addends = ones({3}, {dtype, device()});
    scatter_add_(view, 0, indices({6, 6, 6}), addends);
    index_add_(view, 0, indices({6, 6, 6}), addends);
    index_put_(view, {indices({6, 6, 6})}, addends, true);
    const auto values = memory.to_vector<double>();
    EXPECT_EQ(values[6], 9);
    // Adding a zero to it, as a paired update does, would change its sign.
    EXPECT_TRUE(values[7] == 0 && std::signbit(values[7]));
  }
}

TEST_P(Hazards, AnIndexOutOfRangeThrowsAndTouchesNothingElse) {
  const Tensor memory = counting({12, 4});
  const Tensor rows = slice(memory, 0, 1, 11);
  const Tensor row = ones({1, 4}, {DType::i32, device()});
  for (const std::int64_t bad : {std::int64_t{10}, std::int64_t{-11}, std::int64_t{1} << 32}) {
    const Tensor position = indices({bad});
    const Tensor positions = expand(position, {1, 4});
    EXPECT_ERROR(finish(gather(rows, 0, positions)), "range");
    EXPECT_ERROR(finish(index_select(rows, 0, position)), "range");
    EXPECT_ERROR(finish(embedding(rows, position)), "range");
    EXPECT_ERROR(finish(index(rows, {position})), "range");
    EXPECT_ERROR(finish(scatter_(rows, 0, positions, row)), "range");
    EXPECT_ERROR(finish(scatter_add_(rows, 0, positions, row)), "range");
    EXPECT_ERROR(finish(index_add_(rows, 0, position, row)), "range");
    EXPECT_ERROR(finish(index_put_(rows, {position}, row)), "range");
  }
  EXPECT_TRUE(follows(memory, [](int i) { return i; }));
}

OPS_TEST_ON_CPU_AND_CUDA(Hazards);

}  // namespace
}  // namespace ops::test
