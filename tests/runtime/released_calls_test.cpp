// Ways of calling that have compiled in a release, and so must go on compiling.
#include <gtest/gtest.h>

#include <array>
#include <span>

#include "ops/reduction/sum.h"

namespace ops::test {
namespace {

TEST(ReleasedCalls, AnIntArrayTakesAnyContiguousRange) {
  const Tensor x = from_vector<float>({1, 3, 5, 7}, {2, 2});
  const std::array<std::int64_t, 1> axes{1};
  EXPECT_EQ(phi::mean(x, axes).to_vector<float>(), (std::vector<float>{2, 6}));
  EXPECT_EQ(phi::mean(x, std::span(axes), true).shape(), (Dims{2, 1}));
}

}  // namespace
}  // namespace ops::test
