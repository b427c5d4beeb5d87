// Operators on tensors whose offsets or counts do not fit 32 bits. They need 12 GB.
#include <vector>

#include "ops/ops.h"
#include "tests/runtime/devices.h"

namespace ops::test {
namespace {

using Numbers = std::vector<std::int64_t>;

constexpr Device kGpu = Device::cuda();
constexpr std::int64_t kPastSigned = (std::int64_t{1} << 31) + 17;
constexpr std::int64_t kPastUnsigned = (std::int64_t{1} << 32) + 17;

Tensor bytes(std::int64_t count, int value) { return full({count}, value, {DType::u8, kGpu}); }
Tensor on_gpu(const Numbers& values) { return from_vector(values, {std::ssize(values)}, kGpu); }
Numbers values_of(const Tensor& tensor) { return tensor.to_vector<std::int64_t>(); }
std::int64_t total(const Tensor& tensor) { return sum(tensor).item().to<std::int64_t>(); }

/// Zeros, but for 1, 2, 3 and so on at `positions`.
Tensor marked(std::int64_t count, const Numbers& positions) {
  const Tensor tensor = bytes(count, 0);
  int mark = 0;
  for (const std::int64_t position : positions) fill_(select(tensor, 0, position), ++mark);
  return tensor;
}

class HugeCudaOperators : public CudaTest {};

TEST_F(HugeCudaOperators, AddCopyAndRearrange) {
  const Tensor x = marked(kPastSigned, {3, kPastSigned - 2});
  const Tensor out = bytes(kPastSigned, 9);
  const auto ends = [&] { return values_of(cat({slice(out, 0, 0, 4), slice(out, 0, -4)})); };
  add_out(out, x, x);
  EXPECT_EQ(ends(), (Numbers{0, 0, 0, 2, 0, 0, 4, 0}));
  EXPECT_EQ(total(out), 6);
  copy_(fill_(out, 9), x);
  EXPECT_EQ(ends(), (Numbers{0, 0, 0, 1, 0, 0, 2, 0}));
  EXPECT_EQ(total(out), 3);
  flip_out(fill_(out, 9), x, {0});
  EXPECT_EQ(ends(), (Numbers{0, 2, 0, 0, 1, 0, 0, 0}));
  EXPECT_EQ(total(out), 3);
  roll_out(fill_(out, 9), x, {-1}, {0});
  EXPECT_EQ(ends(), (Numbers{0, 0, 1, 0, 0, 2, 0, 0}));
  EXPECT_EQ(total(out), 3);
}

TEST_F(HugeCudaOperators, FillWritesEveryElementAndNoOther) {
  for (const std::int64_t count : {(std::int64_t{1} << 31) - 3, kPastUnsigned}) {
    const Tensor memory = bytes(count + 64, 0);
    fill_(slice(memory, 0, 0, count), 1);
    EXPECT_EQ(total(memory), count);
    EXPECT_EQ(values_of(slice(memory, 0, count - 1, count + 1)), (Numbers{1, 0}));
  }
}

TEST_F(HugeCudaOperators, Scan) {
  const Tensor x = marked(kPastUnsigned, {5, kPastSigned, kPastUnsigned - 2});
  const Tensor sums = cumsum_out(bytes(kPastUnsigned, 9), x, 0, DType::u8);
  EXPECT_EQ(values_of(slice(sums, 0, -3)), (Numbers{3, 6, 6}));
  EXPECT_EQ(total(sums), (kPastUnsigned - 5) + (2 * (kPastUnsigned - kPastSigned)) + (3 * 2));
}

TEST_F(HugeCudaOperators, FindElements) {
  const Numbers positions{5, kPastSigned - 2};
  const Tensor x = marked(kPastSigned, positions);
  EXPECT_EQ(values_of(nonzero(x)), positions);
  EXPECT_EQ(values_of(masked_select(x, gt(x, 0))), (Numbers{1, 2}));
  EXPECT_EQ(values_of(index(x, {on_gpu(positions)})), (Numbers{1, 2}));
}

TEST_F(HugeCudaOperators, ReadAndWriteTheLastRowOfATable) {
  constexpr std::int64_t kWidth = 131'072;
  const Tensor table = zeros({20'000, kWidth}, {DType::f16, kGpu});
  const Tensor last = on_gpu({19'999});
  const Tensor each_last = expand(last, {1, kWidth});
  const Tensor row = remainder(arange(0, kWidth, 1, {DType::i64, kGpu}), 251);
  const Tensor addend = copy_(empty({1, kWidth}, {DType::f16, kGpu}), row);
  index_put_(table, {last}, addend);
  index_add_(table, 0, last, addend);
  scatter_add_(table, 0, each_last, addend);

  const Numbers expected = values_of(mul(row, 3));
  EXPECT_EQ(values_of(select(table, 0, -1)), expected);
  EXPECT_EQ(values_of(amax(slice(table, 0, 0, -1))), Numbers{0});
  EXPECT_EQ(values_of(index_select(table, 0, last)), expected);
  EXPECT_EQ(values_of(embedding(table, last)), expected);
  EXPECT_EQ(values_of(index(table, {last})), expected);
  EXPECT_EQ(values_of(gather(table, 0, each_last)), expected);
}

TEST_F(HugeCudaOperators, ASmallViewThatReachesFar) {
  constexpr std::int64_t kStride = std::int64_t{1} << 30;
  const Tensor memory = marked(kPastSigned, {1, kStride, (2 * kStride) + 1});
  const Tensor x = memory.as_strided({3, 2}, {kStride, 1}, 0);
  EXPECT_EQ(values_of(add(x, 1)), (Numbers{1, 2, 3, 1, 1, 4}));
  EXPECT_EQ(values_of(sum(x, {1})), (Numbers{1, 2, 3}));
  EXPECT_EQ(values_of(cumsum(x, 0)), (Numbers{0, 1, 2, 1, 2, 4}));
  EXPECT_EQ(values_of(sort(x, 0).values), (Numbers{0, 0, 0, 1, 2, 3}));
  EXPECT_EQ(values_of(topk(x, 1).values), (Numbers{1, 2, 3}));
  EXPECT_EQ(values_of(tril(x)), (Numbers{0, 0, 2, 0, 0, 3}));
  EXPECT_EQ(values_of(index_select(x, 0, on_gpu({2}))), (Numbers{0, 3}));
}

TEST_F(HugeCudaOperators, OnlyTheOutputIsHuge) {
  constexpr std::int64_t kRows = 33'000;
  const Tensor row = view(marked(1 << 16, {(1 << 16) - 1}), {1, -1});
  const auto expect_rows = [&](const Tensor& rows) {
    EXPECT_EQ(total(rows), kRows);
    EXPECT_EQ(total(select(rows, 1, -1)), kRows);
  };
  expect_rows(repeat(row, {kRows, 1}));
  expect_rows(embedding(row, zeros({kRows}, {DType::i64, kGpu})));
}

}  // namespace
}  // namespace ops::test
