// The approximations of kernel functions, more densely than an operator's cases try them.
#include "kernels/common/math.h"

#include <gtest/gtest.h>

#include <cmath>
#include <limits>

namespace ops::kernels {
namespace {

TEST(NormalCdf, IsAccurateInTheMiddleAndInTheLowerTail) {
  for (int step = -12000; step <= 12000; ++step) {
    const float x = static_cast<float>(step) / 1000;
    const double expected = 0.5 * std::erfc(-x / std::sqrt(2.0));
    const double allowed = std::fmin(1.5e-7, (3e-5 * expected) + 6e-11);
    ASSERT_NEAR(math::normal_cdf(x), expected, allowed) << x;
  }
}

TEST(NormalCdf, ReachesItsLimits) {
  for (const float far : {20.0F, 1e4F, 1e30F, std::numeric_limits<float>::infinity()}) {
    EXPECT_EQ(math::normal_cdf(-far), 0) << far;
    EXPECT_EQ(math::normal_cdf(far), 1) << far;
  }
}

}  // namespace
}  // namespace ops::kernels
