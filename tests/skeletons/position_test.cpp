#include "kernels/creation/position.h"

#include "kernels/common/host_lists.h"
#include "tests/skeletons/coordinate_functors.h"
#include "tests/skeletons/sample.h"

namespace ops::test {
namespace {

using kernels::host::at;

class PositionSkeleton : public SkeletonTest {
 protected:
  static void check(const View& view, DType dtype, std::int64_t start = 1) {
    SCOPED_TRACE(to_string(view));
    Sample output(view, dtype, device());
    kernels::fill_by_position<Ramp>({"out", output.tensor()}, {start});
    for_each_index(view.shape,
                   [&](const Dims& i) { output.set(i, start + 3 * at(i, -2) + at(i, -1)); });
    EXPECT_TRUE(output.matches());
  }
};

TEST_P(PositionSkeleton, WritesEveryWidthAroundABlock) {
  for (const std::int64_t length : {0, 1, 255, 257, 1023, 1024, 1025}) {
    for (const DType dtype : {DType::u8, DType::f16, DType::i32, DType::f64, DType::c128}) {
      check({{1, length}}, dtype);
    }
  }
}

TEST_P(PositionSkeleton, LargeValuesAreRoundedOnlyOnce) {
  check({{2, 9}}, DType::f32, (1 << 24) + 1);
  check({{2, 9}}, DType::i64, (std::int64_t{1} << 62) + 1);
}

TEST_P(PositionSkeleton, RandomLayoutsInOneLaunchOrMany) {
  RandomViews random(5);
  for (int round = 0; round < 60; ++round) {
    const Dims shape = kernels::host::joined(random.shape(100), {1 + random.below(4), 3});
    kernels::tuning().launch_limit = round % 3 == 0 ? 40 : kernels::Tuning{}.launch_limit;
    check(random.layout(shape, false), DType::f32);
  }
}

TEST_P(PositionSkeleton, RefusesTooFewAxesAndRepeatedElements) {
  const Sample row({{4}}, DType::f32, device());
  const Tensor repeated = row.tensor().as_strided({2, 4}, {0, 1}, 0);
  EXPECT_ERROR(kernels::fill_by_position<Ramp>({"out", row.tensor()}, {0}), "2 dimensions");
  EXPECT_ERROR(kernels::fill_by_position<Ramp>({"out", repeated}, {0}), "out");
}

OPS_TEST_ON_CPU_AND_CUDA(PositionSkeleton);

}  // namespace
}  // namespace ops::test
