#include "kernels/reduction/tally.h"

#include <limits>

#include "tests/skeletons/sample.h"

namespace ops::test {
namespace {

class Tally : public SkeletonTest {};

TEST_P(Tally, CountsAroundABlockAndAroundTheSharedBins) {
  constexpr int kLow = -3;
  for (const int bins : {1, 8192, 8193}) {
    for (const int length : {0, 1, 4096, 4097, 20000}) {
      std::vector<int> values(length);
      std::vector<std::int64_t> expected(bins);
      for (int at = 0; at < length; ++at) {
        const int bin = at * 11 % (bins + 2) - 1;
        values[at] = kLow + bin;
        if (bin >= 0 && bin < bins) ++expected[bin];
      }
      const Tensor counts =
          kernels::tally(from_vector(values, {length}, device()), kLow, kLow + bins);
      EXPECT_EQ(counts.to_vector<std::int64_t>(), expected) << bins << " bins of " << length;
    }
  }
}

TEST_P(Tally, ExtremeValuesDoNotWrapIntoTheRange) {
  using Limits = std::numeric_limits<std::int64_t>;
  const Tensor values =
      from_vector(std::vector<std::int64_t>{Limits::min(), 1, Limits::max()}, {3}, device());
  EXPECT_EQ(kernels::tally(values, -1, 2).to_vector<std::int64_t>(),
            (std::vector<std::int64_t>{0, 0, 1}));
  EXPECT_ERROR(kernels::tally(values, Limits::min(), 2), "cannot count");
}

OPS_TEST_ON_CPU_AND_CUDA(Tally);

}  // namespace
}  // namespace ops::test
