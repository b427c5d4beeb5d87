#include "kernels/reduction/reduce.h"

#include <algorithm>
#include <cmath>

#include "kernels/reduction/panel_plan.h"
#include "tests/skeletons/byte_functors.h"
#include "tests/skeletons/sample.h"

namespace ops::test {
namespace {

using kernels::Output;
using kernels::ReduceVariant;

/// Calls `body` with each output's index, and the indices that it combines in row-major order.
void for_each_group(const Dims& shape, const Dims& axes,
                    const std::function<void(const Dims&, const std::vector<Dims>&)>& body) {
  Dims kept = shape;
  Dims reduced = Dims::filled(shape.size(), 1);
  for (const std::int64_t axis : axes) std::swap(kept[axis], reduced[axis]);
  for_each_index(kept, [&](const Dims& output) {
    std::vector<Dims> members;
    for_each_index(reduced, [&](Dims index) {
      for (std::size_t axis = 0; axis < shape.size(); ++axis) index[axis] += output[axis];
      members.push_back(index);
    });
    body(output, members);
  });
}

kernels::ReduceRules over(const Dims& axes, DType dtype) {
  return {.dtype = dtype, .axes = axes, .keepdim = true, .empty_is_all = false};
}

class ReduceSkeleton : public SkeletonTest {
 protected:
  /// With gaps, which must stay untouched.
  static View output_view(Dims shape, const Dims& axes) {
    Dims order;
    for (const std::int64_t axis : axes) shape[axis] = 1;
    for (std::size_t axis = 0; axis < shape.size(); ++axis)
      order.push_back(static_cast<std::int64_t>(axis));
    return permuted(shape, order, shape.size() % 2 == 0 ? 0 : 1, 1);
  }

  static void check_dot(const View& a, const View& b, const Dims& axes, DType stored, DType dtype) {
    SCOPED_TRACE(to_string(a) + " dot " + to_string(b) + " over " + ops::to_string(axes));
    const Sample x(a, stored, device());
    const Sample y(b, stored, device());
    Sample dot(output_view(a.shape, axes), dtype, device());
    Output out("out", dot.tensor());
    kernels::reduce<Dot>({{"x", x.tensor()}, {"y", y.tensor()}}, {}, {&out}, over(axes, dtype));
    for_each_group(a.shape, axes, [&](const Dims& output, const std::vector<Dims>& members) {
      double total = 0;
      for (const Dims& i : members) total += x.number(i) * y.number(i);
      dot.set(output, total);
    });
    EXPECT_TRUE(dot.matches());
  }

  /// Into a contiguous output of the inputs' dtype, and into one with gaps.
  static void check_panels(const View& view, const Dims& axes) {
    SCOPED_TRACE(to_string(view) + " over " + ops::to_string(axes));
    for (const DType dtype : {DType::f16, DType::f32}) {
      const Sample x(view, dtype, device());
      Sample signs(view, dtype, device());
      int count = 0;
      for_each_index(view.shape, [&](const Dims& i) { signs.set(i, ++count % 7 % 3 - 1); });
      signs.upload();
      const View gapped = output_view(view.shape, axes);
      Sample dots[] = {{{gapped.shape}, dtype, device()},
                       {{gapped.shape, gapped.strides, 3}, DType::f32, device()}};
      for (Sample& dot : dots) {
        Output out("out", dot.tensor());
        kernels::reduce<Dot>({{"x", x.tensor()}, {"y", signs.tensor()}}, {}, {&out},
                             over(axes, dot.tensor().dtype()));
      }
      for_each_group(view.shape, axes, [&](const Dims& output, const std::vector<Dims>& members) {
        double total = 0;
        for (const Dims& i : members) total += x.number(i) * signs.number(i);
        for (Sample& dot : dots) dot.set(output, total);
      });
      for (const Sample& dot : dots) EXPECT_TRUE(dot.matches());
    }
  }

  static void check_largest(const Sample& x, const Dims& axes) {
    const Tensor& input = x.tensor();
    const DType dtype = input.dtype();
    Sample value(output_view(input.shape(), axes), dtype, device());
    Sample position(output_view(input.shape(), axes), DType::i64, device());
    Output outs[] = {{"value", value.tensor()}, {"position", position.tensor()}};
    kernels::reduce<Largest>({{"x", input}}, {}, {&outs[0], &outs[1]}, over(axes, dtype));
    for_each_group(input.shape(), axes, [&](const Dims& output, const std::vector<Dims>& members) {
      const auto best =
          std::max_element(members.begin(), members.end(),
                           [&](const Dims& a, const Dims& b) { return x.number(a) < x.number(b); });
      value.set(output, x.at(*best));
      position.set(output, best - members.begin());
    });
    EXPECT_TRUE(value.matches());
    EXPECT_TRUE(position.matches());
  }

  static void check_moments(const Sample& x, const Dims& axes, double tolerance) {
    const Tensor& input = x.tensor();
    Sample mean(output_view(input.shape(), axes), DType::f32, device());
    Sample variance(output_view(input.shape(), axes), DType::f32, device());
    Output outs[] = {{"mean", mean.tensor()}, {"variance", variance.tensor()}};
    kernels::reduce<Moments>({{"x", input}}, {}, {&outs[0], &outs[1]}, over(axes, DType::f32));
    for_each_group(input.shape(), axes, [&](const Dims& output, const std::vector<Dims>& members) {
      const auto count = static_cast<double>(members.size());
      double centre = 0;
      double squares = 0;
      for (const Dims& i : members) centre += x.number(i) / count;
      for (const Dims& i : members) squares += std::pow(x.number(i) - centre, 2);
      mean.set(output, centre);
      variance.set(output, squares / count);
    });
    EXPECT_TRUE(mean.matches(tolerance));
    EXPECT_TRUE(variance.matches(tolerance));
  }

  static void check_all(const View& view, const Dims& axes) {
    SCOPED_TRACE(to_string(view) + " over " + ops::to_string(axes));
    check_dot(view, view, axes, DType::f16, DType::f32);
    // Few values repeat, so the first of the largest must be found; distinct ones move it about.
    Sample x(view, view.offset % 2 == 0 ? DType::f32 : DType::f16, device());
    check_largest(x, axes);
    int count = 0;
    for_each_index(view.shape, [&](const Dims& i) { x.set(i, ++count % 1999 * 61 % 1999 - 2000); });
    x.upload();
    check_largest(x, axes);
    check_moments(Sample(view, DType::bf16, device()), axes, 2e-6);
  }
};

TEST_P(ReduceSkeleton, RowsOfEveryShortLength) {
  // As if there were enough of them to fill the GPU.
  kernels::tuning().row_threads_per_multiprocessor = 0;
  for (std::int64_t length = 1; length <= 67; ++length) {
    check_all({{8, length}}, {1});
    check_all({{5, length}, {length, 1}, length % 3}, {1});
  }
}

TEST_P(ReduceSkeleton, RowsAroundEachTeamSize) {
  for (const std::int64_t edge : {128, 256, 512, 1024, 2048, 4096, 16384}) {
    for (const std::int64_t length : {edge - 1, edge, edge + 1})
      check_all({{edge <= 2048 ? 8 : 2, length}}, {1});
  }
  check_all({{704, 49}}, {1});
}

TEST_P(ReduceSkeleton, ColumnsOfManyWidthsAndHeights) {
  for (const std::int64_t width : {2, 7, 8, 9, 64, 70, 260}) {
    for (const std::int64_t height : {1, 2, 5, 17, 130}) check_all({{height, width}}, {0});
  }
  check_all({{3, 2100}}, {0});
  check_all({{1500, 16}}, {0});
  check_all({{3, 20, 24}, {500, 24, 1}, 3}, {1});
}

TEST_P(ReduceSkeleton, PanelsOfEveryDepth) {
  for (const std::int64_t height : {5, 32, 49, 65, 130, 257, 1030})
    check_panels({{height, 40}}, {0});
  check_panels({{3, 49, 136}}, {1});
  check_panels({{70, 9, 72}}, {1});
  check_panels({{5, 300, 16}, {7200, 24, 1}, 8}, {1});
}

TEST_P(ReduceSkeleton, PanelsWithRowsAtEveryMisalignment) {
  for (const std::int64_t width : {2, 3, 12, 22, 29, 129, 134}) {
    for (const std::int64_t height : {8, 72, 264}) check_panels({{height, width}}, {0});
    check_panels({{8, 13, width}}, {1});
  }
  check_panels({{8, 11, 16}, {195, 16, 1}}, {1});
  check_panels({{6, 20}, {20, 1}}, {0});
  check_panels({{5, 12}, {23, 1}}, {0});
}

TEST_P(ReduceSkeleton, PanelsWhoseColumnsFormGroups) {
  for (const std::int64_t group : {2, 3, 7, 14, 56, 64}) {
    check_panels({{9, 24, group}}, {0, 2});
    check_panels({{2, 70, 8, group}}, {1, 3});
  }
}

TEST_P(ReduceSkeleton, PanelsSplitAcrossLaunches) {
  kernels::tuning().max_unsplit_loads = 1;
  kernels::tuning().split_threads_per_multiprocessor = 256;
  for (const std::int64_t width : {8, 21, 56}) check_panels({{136, width}}, {0});
  check_panels({{48, 261}}, {0});
  check_panels({{200, 8, 7}}, {0, 2});
}

TEST_P(ReduceSkeleton, AClusterSharesAFewLongRows) {
  kernels::tuning().split_threads_per_multiprocessor = 2048;
  check_all({{2, 17001}}, {1});
  check_all({{40001}}, {0});
}

TEST_P(ReduceSkeleton, BytesAreReadAsVectors) {
  for (const DType dtype : {DType::b8, DType::u8}) {
    for (const View& view : {View{{3, 15}}, View{{5, 67}, {70, 1}, 3}, View{{1, 40003}, {1, 1}, 1},
                             View{{4, 33}, {1, 4}}}) {
      const Sample x(view, dtype, device());
      Sample odd(output_view(view.shape, {1}), DType::i64, device());
      Output out("out", odd.tensor());
      kernels::reduce<CountOdd>({{"x", x.tensor()}}, {}, {&out}, over({1}, dtype));
      for_each_group(view.shape, {1}, [&](const Dims& output, const std::vector<Dims>& members) {
        std::int64_t count = 0;
        for (const Dims& i : members) count += x.at(i).to<std::int64_t>() % 2;
        odd.set(output, count);
      });
      EXPECT_TRUE(odd.matches()) << to_string(view);
    }
  }
}

TEST_P(ReduceSkeleton, FewRowsAreStoredAsVectors) {
  for (const std::int64_t height : {2, 4, 9}) {
    const Sample x({{3, height, 2104}}, DType::f16, device());
    Sample dot({{3, 1, 2104}}, DType::f16, device());
    Output out("out", dot.tensor());
    kernels::reduce<Dot>({{"x", x.tensor()}, {"y", x.tensor()}}, {}, {&out}, over({1}, DType::f16));
    for_each_group(x.tensor().shape(), {1},
                   [&](const Dims& output, const std::vector<Dims>& members) {
                     double total = 0;
                     for (const Dims& i : members) total += x.number(i) * x.number(i);
                     dot.set(output, total);
                   });
    EXPECT_TRUE(dot.matches());
  }
}

TEST_P(ReduceSkeleton, RepeatedElementsCountEachTime) {
  check_all({{11, 5, 40}, {0, 40, 1}}, {0, 2});
  check_all({{6, 37}, {0, 0}}, {0});
}

TEST_P(ReduceSkeleton, SeveralAxes) {
  for (const View& view : {View{{6, 5, 7, 7}}, permuted({6, 16, 3, 4}, {0, 2, 3, 1}),
                           permuted({4, 3, 5, 16}, {0, 1, 2, 3}, 8)}) {
    for (const Dims& axes :
         {Dims{0, 2, 3}, Dims{2, 3}, Dims{0, 2}, Dims{1}, Dims{0, 1, 2, 3}, Dims{}}) {
      check_all(view, axes);
    }
  }
}

TEST_P(ReduceSkeleton, FewOutputsSplitAcrossBlocks) {
  check_all({{70001}}, {0});
  kernels::tuning().max_unsplit_loads = 1;
  check_all({{2, 33001}}, {1});
  check_all({{2100, 19}}, {0});
  check_all({{9000}, {2}}, {0});
  check_all({{300, 2, 130}}, {0, 2});
}

TEST_P(ReduceSkeleton, RandomLayoutsAndDTypes) {
  const DType choices[][2] = {{DType::f16, DType::f16},
                              {DType::f32, DType::f32},
                              {DType::i8, DType::i64},
                              {DType::f64, DType::f64},
                              {DType::b8, DType::f32}};
  RandomViews random(2);
  for (int round = 0; round < 150; ++round) {
    const Dims shape = random.shape(3000);
    Dims axes;
    for (std::int64_t axis = 0; axis < static_cast<std::int64_t>(shape.size()); ++axis) {
      if (random.below(2) == 0) axes.push_back(axis);
    }
    kernels::tuning().launch_limit = round % 4 == 0 ? 500 : kernels::Tuning{}.launch_limit;
    const View view = random.layout(shape, true);
    const auto [stored, dtype] = choices[round % 5];
    check_dot(view, round % 3 == 0 ? random.layout(shape, true) : view, axes, stored, dtype);
    check_largest(Sample(view, dtype, device()), axes);
    check_moments(Sample(view, stored, device()), axes, 2e-6);
  }
}

TEST_P(ReduceSkeleton, VarianceSurvivesALargeMean) {
  Sample x({{300, 40}}, DType::f32, device());
  for_each_index({300, 40}, [&](const Dims& i) { x.set(i, x.number(i) + 1e5); });
  x.upload();
  for (const Dims& axes : {Dims{0}, Dims{1}, Dims{0, 1}}) check_moments(x, axes, 2e-3);
}

TEST_P(ReduceSkeleton, TheFirstNanIsTheLargest) {
  std::vector<float> values(5000, -INFINITY);
  const auto position = [&] {
    Output value;
    Output index;
    kernels::reduce<Largest>({{"x", from_vector(values, {5000}, device())}}, {}, {&value, &index},
                             over({0}, DType::f32));
    return index.tensor.item().to<int>();
  };
  EXPECT_EQ(position(), 0);
  values[7] = INFINITY;
  values[3001] = values[3002] = values[4999] = NAN;
  EXPECT_EQ(position(), 3001);
}

TEST_P(ReduceSkeleton, NothingToReduce) {
  check_dot({{3, 0}}, {{3, 0}}, {1}, DType::f32, DType::f32);
  EXPECT_ERROR(check_largest(Sample({{3, 0}}, DType::f32, device()), {1}), "nothing to reduce");
}

OPS_TEST_ON_CPU_AND_CUDA(ReduceSkeleton);

constexpr kernels::TunedKernels kForHalves{
    .vector = 8, .has_plain_panels = true, .most_clustered = 8};

/// A job of f16 on a GPU of 132 multiprocessors.
kernels::ReduceJob job_for(const Dims& shape, const Dims& strides, const Dims& axes) {
  static kernels::ReduceJob job;
  const auto record = [](const kernels::ReduceJob& given) { job = given; };
  const kernels::ReduceKernel kernel{Dot::kDTypes,      true,   false,  &Dot::Inputs::at,
                                     &Dot::Outputs::at, record, nullptr};
  Output out;
  run_reduce(kernel, {{"x", Tensor::allocate(shape, strides, DType::f16, Device::cpu())}}, {},
             {&out}, over(axes, DType::f16));
  job.gpu.multiprocessors = 132;
  return job;
}

kernels::ReducePlan plan_for(const Dims& shape, const Dims& strides, const Dims& axes) {
  const kernels::ReduceJob job = job_for(shape, strides, axes);
  return plan_reduce(job, job.kept, job.reduced, kForHalves);
}

kernels::PanelPlan panels_for(std::int64_t planes, std::int64_t rows, std::int64_t width) {
  const kernels::ReduceJob job = job_for({planes, rows, width}, {rows * width, width, 1}, {1});
  EXPECT_TRUE(suits_panels(job, job.kept, 8));
  return plan_panels(job, job.kept, kForHalves);
}

TEST(ReducePlanner, PanelsTakeASecondLaunchOnlyForFewLongColumns) {
  const auto images = panels_for(128, 49, 960);
  EXPECT_TRUE(images.is_plain && images.splits == 1 && images.team == 8);
  const auto tokens = panels_for(1, 2048, 768);
  EXPECT_TRUE(tokens.is_plain && tokens.is_clustered);
  const auto narrow = panels_for(1, 100352, 64);
  EXPECT_TRUE(narrow.splits > 8 && !narrow.is_clustered);
  EXPECT_FALSE(panels_for(1, 401536, 512).is_clustered);
  const auto odd = panels_for(1, 512, 30522);
  EXPECT_TRUE(!odd.is_plain && odd.lanes == 32 && odd.advance == 31);
}

TEST(ReducePlanner, FollowsTheContiguousAxis) {
  EXPECT_EQ(plan_for({64, 49}, {49, 1}, {1}).variant, ReduceVariant::rows);
  EXPECT_EQ(plan_for({64, 49}, {1, 64}, {0}).variant, ReduceVariant::rows);
  EXPECT_EQ(plan_for({63, 49}, {49, 1}, {1}).variant, ReduceVariant::stretches);
  EXPECT_EQ(plan_for({4, 8, 64}, {512, 64, 1}, {0, 2}).variant, ReduceVariant::stretches);
  EXPECT_EQ(plan_for({64, 49}, {49, 1}, {0}).variant, ReduceVariant::columns);
  EXPECT_FALSE(plan_for({64, 49}, {49, 1}, {0}).aligned);
  EXPECT_TRUE(plan_for({64, 48}, {56, 1}, {0}).aligned);
  EXPECT_TRUE(plan_for({2, 64}, {64, 1}, {0}).stores_vectors);
  EXPECT_EQ(plan_for({64, 49}, {98, 2}, {0}).variant, ReduceVariant::casting);
}

TEST(ReducePlanner, GivesEachOutputOfManyTinyOddPlanesAThread) {
  EXPECT_EQ(plan_for({100000, 7, 7}, {49, 7, 1}, {1}).variant, ReduceVariant::casting);
  EXPECT_EQ(plan_for({100, 7, 7}, {49, 7, 1}, {1}).variant, ReduceVariant::columns);
  EXPECT_EQ(plan_for({100000, 7, 8}, {56, 8, 1}, {1}).variant, ReduceVariant::columns);
}

TEST(ReducePlanner, SharesShortRowsWithinAWarpAndSplitsOnlyFewLongOnes) {
  const auto short_rows = plan_for({100000, 49}, {49, 1}, {1});
  EXPECT_LT(short_rows.formation.team, kernels::kWarpSize);
  EXPECT_EQ(short_rows.splits, 1);
  EXPECT_EQ(plan_for({4096, 4096}, {4096, 1}, {1}).splits, 1);
  EXPECT_EQ(plan_for({4096}, {1}, {0}).splits, 1);
  EXPECT_TRUE(plan_for({32000}, {1}, {0}).is_clustered);
  EXPECT_GE(plan_for({1 << 24}, {1}, {0}).splits, 132);
  EXPECT_GT(plan_for({1 << 14, 768}, {768, 1}, {0}).splits, 1);
}

}  // namespace
}  // namespace ops::test
