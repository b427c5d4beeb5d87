#include "kernels/layout/index.h"

#include "kernels/layout/index_plan.h"
#include "tests/skeletons/functors.h"
#include "tests/skeletons/sample.h"

namespace ops::test {
namespace {

using kernels::IndexVariant;
using kernels::Output;
using kernels::RuledAxis;

constexpr DType kWidths[] = {DType::u8, DType::f16, DType::f32, DType::i64, DType::c128};
constexpr int kFill = 99;

Dims shape_after(Dims shape, const std::vector<RuledAxis>& axes) {
  for (const RuledAxis& ruled : axes) shape[ruled.axis] = ruled.size;
  return shape;
}

class IndexSkeleton : public SkeletonTest {
 protected:
  static void check(const View& in, const std::vector<RuledAxis>& axes, const View& out,
                    DType dtype) {
    SCOPED_TRACE(to_string(in));
    const Sample input(in, dtype, device());
    Sample output(out, dtype, device());
    Output result("out", output.tensor());
    kernels::index_each_axis<Affine>(result, {"x", input.tensor()}, axes, {.fill = kFill});
    for_each_index(out.shape, [&](const Dims& i) {
      Dims from = i;
      bool inside = true;
      for (const auto& [axis, size, parameters] : axes) {
        from[axis] = parameters[0] * i[axis] + parameters[1];
        inside = inside && from[axis] >= 0 && from[axis] < in.shape[axis];
      }
      output.set(i, inside ? input.at(from) : kFill);
    });
    EXPECT_TRUE(output.matches());
  }

  static void check(const View& in, const std::vector<RuledAxis>& axes) {
    for (const DType dtype : kWidths) check(in, axes, {shape_after(in.shape, axes)}, dtype);
  }
};

TEST_P(IndexSkeleton, FlipsAndPadsRowsAroundAVector) {
  // Only with the second do so few bytes go in packs.
  for (const int threads : {512, 1}) {
    kernels::tuning().index_threads_per_multiprocessor = threads;
    for (const std::int64_t length : {1, 3, 4, 7, 8, 9, 15, 16, 17, 40, 300}) {
      const View in{{3, 5, length}};
      check(in, {{2, length, {-1, length - 1}}});
      check(in, {{0, 3, {-1, 2}}});
      check(in, {{1, 8, {1, -1}}, {2, length + 3, {1, -2}}});
    }
  }
}

TEST_P(IndexSkeleton, ReusesTheRuleAlongAnAxisThatPassesThrough) {
  kernels::tuning().index_threads_per_multiprocessor = 1;
  for (const std::int64_t outer : {17, 64, 301}) {
    check({{outer, 5, 19}, {200, 20, 1}, 1}, {{1, 7, {1, -1}}, {2, 21, {1, -1}}});
    check({{outer, 67}}, {{1, 67, {-1, 66}}});
  }
}

TEST_P(IndexSkeleton, TransposedInputsGoInPatches) {
  kernels::tuning().index_threads_per_multiprocessor = 64;
  for (const Dims& shape : {Dims{4, 19, 4, 64}, Dims{1, 67, 5, 13}})
    check(permuted(shape, {0, 2, 3, 1}), {{2, shape[2], {-1, shape[2] - 1}}});
}

TEST_P(IndexSkeleton, AnEmptyInputGivesOnlyFill) { check({{2, 0}}, {{1, 20, {1, -3}}}); }

TEST_P(IndexSkeleton, CoordinatesPast32BitsAreOutside) {
  check({{2, 20}}, {{1, 20, {1, std::int64_t{1} << 32}}});
}

TEST_P(IndexSkeleton, ManyRuledAxes) {
  std::vector<RuledAxis> axes;
  axes.reserve(9);
  for (std::int64_t axis = 0; axis < 9; ++axis) axes.push_back({axis, 2, {-1, 1}});
  check({Dims::filled(9, 2)}, axes);
}

TEST_P(IndexSkeleton, RandomRulesAndLayouts) {
  RandomViews random(7);
  for (int round = 0; round < 200; ++round) {
    const Dims shape = random.shape(2000);
    std::vector<RuledAxis> axes;
    for (std::int64_t axis = 0; axis < static_cast<std::int64_t>(shape.size()); ++axis) {
      const std::int64_t slope = random.below(4) - 1;
      const std::int64_t shift = random.below(5) - 2 + (slope < 0 ? shape[axis] : 0);
      if (random.below(2) == 0)
        axes.push_back({axis, shape[axis] + random.below(3), {slope, shift}});
    }
    kernels::tuning().launch_limit = round % 7 == 0 ? 10 : kernels::Tuning{}.launch_limit;
    const Dims out = shape_after(shape, axes);
    const View in = random.layout(shape, true);
    check(in, axes, round % 2 == 0 ? View{out} : random.layout(out, false), kWidths[round % 5]);
  }
}

TEST_P(IndexSkeleton, ARuleOverTheLastAxesTogether) {
  for (const DType dtype : kWidths) {
    for (const Dims& order : {Dims{0, 1, 2}, Dims{2, 0, 1}, Dims{1, 2, 0}}) {
      const Sample input({{17, 20, 45}}, dtype, device());
      Sample output(permuted({17, 21, 37}, order), dtype, device());
      Output result("out", output.tensor());
      kernels::index_last_axes<Skew>(result, {"x", input.tensor()}, {21, 37}, {25},
                                     {.fill = kFill});
      for_each_index({17, 21, 37}, [&](const Dims& i) {
        const bool inside = i[2] - i[1] < 25 && i[1] < 20 && i[1] + i[2] < 45;
        output.set(i, inside ? input.at({i[0], i[1], i[1] + i[2]}) : kFill);
      });
      EXPECT_TRUE(output.matches());
    }
  }
}

OPS_TEST_ON_CPU_AND_CUDA(IndexSkeleton);

IndexVariant variant_for(const Dims& shape, const std::vector<RuledAxis>& axes) {
  static IndexVariant variant;
  const auto record = [](const kernels::IndexJob& job) { variant = plan_index(job); };
  Output out;
  run_each_axis({false, record, nullptr}, out,
                {"x", Tensor::allocate(shape, DType::f16, Device::cpu())}, axes, {});
  return variant;
}

TEST(IndexPlanner, MergesWhatPassesThroughIntoVectors) {
  EXPECT_EQ(variant_for({4, 3, 3}, {{0, 4, {-1, 3}}}), IndexVariant::packs);
  EXPECT_EQ(variant_for({4, 3, 3}, {{2, 3, {-1, 2}}}), IndexVariant::elements);
  EXPECT_EQ(variant_for(Dims::filled(7, 2), {{1, 2, {1, 0}}, {3, 2, {1, 0}}, {5, 2, {1, 0}}}),
            IndexVariant::wide_elements);
}

}  // namespace
}  // namespace ops::test
