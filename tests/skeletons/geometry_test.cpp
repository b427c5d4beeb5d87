#include <algorithm>
#include <set>

#include "kernels/common/arithmetic.h"
#include "kernels/common/iteration.h"
#include "kernels/common/overlap.h"
#include "tests/skeletons/sample.h"

namespace ops::test {
namespace {

using kernels::Iteration;

TEST(Divisor, AgreesWithDivisionAtTheEdges) {
  for (const std::uint32_t size :
       {1U, 2U, 3U, 7U, 49U, 513U, 65537U, (1U << 30) - 1, (1U << 30) + 1}) {
    const std::uint32_t top = (1U << 31) - 1;
    for (const std::uint32_t number :
         {0U, size - 1, size, top - top % size - 1, top - top % size, top}) {
      std::uint32_t quotient = number;
      EXPECT_EQ(kernels::Divisor::of(size).take(quotient), number % size);
      EXPECT_EQ(quotient, number / size);
    }
  }
}

Iteration iteration_of(const Dims& shape, const Dims& strides) {
  Iteration iteration(shape);
  iteration.add_operand(&strides);
  iteration.simplify(0);
  return iteration;
}

TEST(Iteration, MergesAxesInAnyOrder) {
  EXPECT_EQ(iteration_of({2, 3, 1, 5}, {15, 1, 99, 3}).axes.size(), 1);
  EXPECT_EQ(iteration_of({2, 3, 5}, {16, 5, 1}).axes.size(), 2);
}

TEST(Iteration, PiecesOfHugeTensorsFit32BitsAndCoverThem) {
  constexpr std::int64_t kBig = std::int64_t{1} << 31;
  for (const Iteration& whole :
       {iteration_of({kBig + 17}, {1}), iteration_of({3, 8}, {kBig / 2, 1}),
        iteration_of({3}, {4 * kBig}), iteration_of({kBig, 5}, {0, 1})}) {
    std::int64_t covered = 0;
    std::int64_t end = 0;
    for_each_piece(whole, [&](const Iteration& piece) {
      EXPECT_LT(std::max(piece.numel(), piece.extent(0)), kBig / 2);
      covered += piece.numel();
      end = std::max(end, piece.start[0] + piece.extent(0));
    });
    EXPECT_EQ(covered, whole.numel());
    EXPECT_EQ(end, whole.extent(0));
  }
}

std::multiset<std::int64_t> bytes_of(const Tensor& tensor) {
  std::multiset<std::int64_t> bytes;
  const int width = size_of(tensor.dtype());
  for_each_index(tensor.shape(), [&](const Dims& index) {
    std::int64_t offset = tensor.offset();
    for (std::size_t axis = 0; axis < index.size(); ++axis)
      offset += index[axis] * tensor.strides()[axis];
    for (int byte = 0; byte < width; ++byte) bytes.insert(offset * width + byte);
  });
  return bytes;
}

TEST(Overlap, AgreesWithCountingBytes) {
  const auto storage = Tensor::allocate({4096}, DType::u8, Device::cpu()).storage();
  RandomViews random(8);
  const auto any_view = [&] {
    Dims shape;
    Dims strides;
    for (std::int64_t rank = random.below(4); rank > 0; --rank) {
      shape.push_back(1 + random.below(4));
      strides.push_back(random.below(14));
    }
    const DType dtype = random.below(3) == 0 ? DType::f32 : DType::f16;
    return Tensor(storage, dtype, shape, strides, random.below(20));
  };
  for (int round = 0; round < 3000; ++round) {
    const Tensor a = any_view();
    const Tensor b = any_view();
    const auto in_a = bytes_of(a);
    const auto in_b = bytes_of(b);
    const bool shared =
        std::any_of(in_a.begin(), in_a.end(), [&](auto byte) { return in_b.contains(byte); });
    ASSERT_EQ(kernels::overlaps(a, b), shared) << "round " << round;
    ASSERT_EQ(kernels::overlaps_itself(a),
              std::adjacent_find(in_a.begin(), in_a.end()) != in_a.end())
        << "round " << round;
  }
}

}  // namespace
}  // namespace ops::test
