#include "kernels/layout/index_sum.h"

#include "kernels/common/host_lists.h"
#include "tests/skeletons/coordinate_functors.h"
#include "tests/skeletons/sample.h"

namespace ops::test {
namespace {

using kernels::Output;
using kernels::host::joined;
using kernels::host::removed;

class IndexSumSkeleton : public SkeletonTest {
 protected:
  /// The expected sums try every element of every window.
  static void check(const View& in, const View& out, std::int64_t axis, std::int64_t step,
                    DType dtype) {
    SCOPED_TRACE(to_string(in) + " into " + to_string(out));
    const Sample input(in, dtype, device());
    Sample output(out, dtype, device());
    const std::int64_t windows = input.tensor().size(-2);
    const std::int64_t size = input.tensor().size(-1);
    Output result("out", output.tensor());
    kernels::index_sum<Overlap>(result, {"x", input.tensor()}, {step, size / step + 1},
                                {.sizes = {out.shape[axis]}, .axis = axis});
    for_each_index(out.shape, [&](const Dims& i) {
      double total = 0;
      for_each_index({windows, size}, [&](const Dims& tap) {
        if (tap[0] * step + tap[1] == i[axis]) total += input.number(joined(removed(i, axis), tap));
      });
      output.set(i, total);
    });
    EXPECT_TRUE(output.matches());
  }
};

TEST_P(IndexSumSkeleton, AddsEveryNumberOfPlanesAroundAGroup) {
  for (const std::int64_t planes : {1, 2, 7, 8, 9, 16, 23}) {
    for (const DType dtype : {DType::b8, DType::i8, DType::f16, DType::f32, DType::f64}) {
      check({{planes, 9, 5}}, {{planes, 23}}, 1, 2, dtype);
    }
  }
}

TEST_P(IndexSumSkeleton, AnEmptyInputGivesZeros) { check({{3, 0, 4}}, {{3, 5}}, 1, 2, DType::f32); }

TEST_P(IndexSumSkeleton, RandomLayoutsInOneLaunchOrMany) {
  RandomViews random(3);
  for (int round = 0; round < 60; ++round) {
    const Dims passing = random.shape(60);
    const std::int64_t axis = random.below(kernels::host::length(passing) + 1);
    const Dims in = joined(passing, {1 + random.below(4), 1 + random.below(5)});
    const Dims out = kernels::host::inserted(passing, axis, 1 + random.below(12));
    kernels::tuning().launch_limit = round % 3 == 0 ? 20 : kernels::Tuning{}.launch_limit;
    check(random.layout(in, true), random.layout(out, false), axis, 1 + random.below(3),
          DType::f32);
  }
}

TEST_P(IndexSumSkeleton, ARuleOverTwoAxes) {
  for (const Dims& order : {Dims{0, 1, 2}, Dims{2, 0, 1}, Dims{1, 2, 0}}) {
    const Sample input({{11, 6, 30}}, DType::f32, device());
    Sample output(permuted({11, 7, 30}, order), DType::f32, device());
    Output result("out", output.tensor());
    kernels::index_sum<Neighbours>(result, {"x", input.tensor()}, {}, {.sizes = {7, 30}});
    for_each_index({11, 7, 30}, [&](const Dims& i) {
      const double above = i[1] > 0 ? input.number({i[0], i[1] - 1, i[2]}) : 0;
      const double right = i[1] < 6 && i[2] < 29 ? input.number({i[0], i[1], i[2] + 1}) : 0;
      output.set(i, above + right);
    });
    EXPECT_TRUE(output.matches());
  }
}

// A sum in f16 would stop growing at 2048.
TEST_P(IndexSumSkeleton, AccumulatesHalvesInF32) {
  const Tensor one = from_vector<Half>({Half(1.0F)}, {}, device());
  Output out;
  kernels::index_sum<Overlap>(out, {"x", one.as_strided({3000, 3000}, {0, 0}, 0)}, {1, 3000},
                              {.sizes = {3000}});
  EXPECT_EQ(out.tensor.to_vector<float>().back(), 3000);
}

TEST_P(IndexSumSkeleton, ReportsAFault) {
  const Sample input({{2, 2}}, DType::f32, device());
  const auto divide_by_zero = [&] {
    Output out;
    kernels::index_sum<Overlap>(out, {"x", input.tensor()}, {0, 1}, {.sizes = {3}});
    out.tensor.to_vector<float>();
  };
  EXPECT_ERROR(divide_by_zero(), "zero");
}

TEST_P(IndexSumSkeleton, RefusesToWriteOverItsInput) {
  const Sample input({{4, 4}}, DType::f32, device());
  Output out("out", input.tensor());
  const kernels::IndexSumRules rules{.sizes = {4, 4}};
  EXPECT_ERROR(kernels::index_sum<Neighbours>(out, {"x", input.tensor()}, {}, rules), "overlap");
}

OPS_TEST_ON_CPU_AND_CUDA(IndexSumSkeleton);

}  // namespace
}  // namespace ops::test
