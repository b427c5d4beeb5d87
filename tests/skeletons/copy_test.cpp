#include "kernels/layout/copy.h"

#include "kernels/layout/move.h"
#include "kernels/layout/transpose_plan.h"
#include "tests/skeletons/sample.h"

namespace ops::test {
namespace {

using kernels::MoveVariant;

constexpr DType kWidths[] = {DType::u8, DType::f16, DType::f32, DType::i64, DType::c128};

class CopySkeleton : public SkeletonTest {
 protected:
  static void check(const View& to, const View& from, DType to_dtype, DType from_dtype,
                    Device to_device = device(), Device from_device = device()) {
    SCOPED_TRACE("from " + ops::to_string(from_dtype) + " " + to_string(from));
    const Sample source(from, from_dtype, from_device);
    Sample destination(to, to_dtype, to_device);
    kernels::copy({"self", destination.tensor()}, {"src", source.tensor()});
    for_each_index(to.shape, [&](const Dims& i) { destination.set(i, source.at(i)); });
    EXPECT_TRUE(destination.matches());
  }

  static void check(const View& to, const View& from) {
    for (const DType dtype : kWidths) check(to, from, dtype, dtype);
  }
};

TEST_P(CopySkeleton, RunsAroundVectorsAndBlocks) {
  for (const std::int64_t edge : {1, 16, 64, 4096}) {
    for (const std::int64_t size : {edge - 1, edge, edge + 1, edge + 4}) check({{size}}, {{size}});
  }
}

TEST_P(CopySkeleton, EveryPairOfMisalignments) {
  for (std::int64_t to = 0; to < 16; ++to) {
    for (std::int64_t from = 0; from < 16; ++from) {
      check({{2, 67}, {69, 1}, to}, {{2, 67}, {70, 1}, from}, kWidths[from % 3], kWidths[from % 3]);
      check({{70}, {1}, to}, {{70}, {1}, from}, DType::u8, DType::u8);
    }
  }
}

TEST_P(CopySkeleton, TransposesPlanesOfManyShapes) {
  for (const Dims& plane :
       {Dims{64, 64}, Dims{80, 144}, Dims{65, 131}, Dims{4, 1040}, Dims{3, 1408}, Dims{49, 96},
        Dims{197, 48}, Dims{32, 32}, Dims{31, 33}, Dims{601, 16}}) {
    const Dims shape{2, plane[0], plane[1]};
    check({shape}, permuted(shape, {0, 2, 1}));
    check(permuted(shape, {0, 2, 1}), {shape});
  }
  const Dims shape{48, 3, 80};
  check(permuted(shape, {0, 1, 2}, 16), permuted(shape, {2, 1, 0}, 0, 1));
  check(permuted(shape, {0, 1, 2}, 1), permuted(shape, {2, 1, 0}, 16));
}

TEST_P(CopySkeleton, TransposesWholeVectorsInRowsThatStartBetweenThem) {
  const Dims shape{64, 80};
  check({shape, {81, 1}}, {shape, {1, 64}});
  check({shape}, {shape, {1, 65}});
}

TEST_P(CopySkeleton, ShortOddRowsAreGatheredAsWords) {
  for (const std::int64_t planes : {1, 4, 12, 36, 132}) {
    check({{planes, 5, 7}}, {{planes, 5, 7}, {81, 9, 1}, 10});
    check({{planes, 21}}, {{planes, 21}, {23, 1}, 1});
  }
  const Dims few_channels{4, 11, 196};
  check({few_channels}, permuted(few_channels, {0, 2, 1}));
}

TEST_P(CopySkeleton, RandomLayouts) {
  RandomViews random(3);
  for (int round = 0; round < 300; ++round) {
    const Dims shape = random.shape(5000);
    kernels::tuning().launch_limit = round % 4 == 0 ? 700 : kernels::Tuning{}.launch_limit;

    kernels::tuning().min_transposed_plane = round % 2 == 0 ? 4 : 1024;
    const View to = random.layout(shape, false);
    check(to, random.layout(shape, true), kWidths[round % 5], kWidths[round % 5]);
  }
}

TEST_P(CopySkeleton, CastsBetweenAllDTypes) {
  for (int to = 0; to < kDTypeCount; ++to) {
    for (int from = 0; from < kDTypeCount; ++from) {
      check({{3, 23}}, {{3, 23}}, static_cast<DType>(to), static_cast<DType>(from));
      check({{3, 24}, {32, 1}}, {{24}, {1}, 1}, static_cast<DType>(to), static_cast<DType>(from));
    }
  }
}

TEST_P(CopySkeleton, CrossesDevicesInAnyLayout) {
  RandomViews random(4);
  for (int round = 0; round < 40; ++round) {
    const Dims shape = random.shape(500);
    const View to = random.layout(shape, false);
    const View from = random.layout(shape, true);
    check(to, from, DType::f32, kWidths[round % 3], device(), Device::cpu());
    check(to, from, DType::f32, kWidths[round % 3], Device::cpu(), device());
  }
}

TEST_P(CopySkeleton, FillsARunUpToItsLastByte) {
  for (const DType dtype : kWidths) {
    for (const std::int64_t length : {1, 3, 15, 16, 17, 4095, 4097}) {
      Sample filled(View{{length}}, dtype, device());
      kernels::fill({"self", filled.tensor()}, {"value", Scalar(99)});
      for_each_index({length}, [&](const Dims& i) { filled.set(i, 99); });
      EXPECT_TRUE(filled.matches());
    }
  }
}

TEST_P(CopySkeleton, FillsAnyLayout) {
  RandomViews random(5);
  for (int round = 0; round < 150; ++round) {
    const View view = random.layout(random.shape(5000), true);
    Sample filled(view, kWidths[round % 5], device());
    kernels::fill({"self", filled.tensor()}, {"value", Scalar(99)});
    for_each_index(view.shape, [&](const Dims& i) { filled.set(i, 99); });
    EXPECT_TRUE(filled.matches());
  }
}

TEST_P(CopySkeleton, InterleavedViewsWorkAndShiftedOnesAreRefused) {
  Sample x({{4, 40}}, DType::f16, device());
  const auto columns = [&](std::int64_t first, std::int64_t step) {
    return x.tensor().as_strided({4, 20}, {40, step}, first);
  };
  EXPECT_ERROR(kernels::copy({"self", columns(1, 1)}, {"src", columns(0, 1)}), "self overlaps src");
  kernels::copy({"self", columns(0, 2)}, {"src", columns(1, 2)});
  for_each_index({4, 20},
                 [&](const Dims& i) { x.set({i[0], 2 * i[1]}, x.at({i[0], 2 * i[1] + 1})); });
  EXPECT_TRUE(x.matches());
}

OPS_TEST_ON_CPU_AND_CUDA(CopySkeleton);

kernels::Move move_of(const View& to, const View& from) {
  return kernels::move_between(Sample(to, DType::f16, Device::cpu()).tensor(),
                               Sample(from, DType::f16, Device::cpu()).tensor());
}

TEST(CopyPlanner, ChoosesTheWidestWay) {
  const auto plan = [](const View& from) { return plan_move(move_of({from.shape}, from)); };
  EXPECT_EQ(plan({{7, 8}}).unit_bytes, 16);
  EXPECT_EQ(plan({{7, 64}, {68, 1}}).unit_bytes, 8);
  EXPECT_EQ(plan({{7, 6}, {8, 1}}).unit_bytes, 4);
  EXPECT_EQ(plan({{7, 64}, {65, 1}}).variant, MoveVariant::realigned);
  EXPECT_EQ(plan({{7, 64}, {1, 0}}).variant, MoveVariant::gathered);
  EXPECT_TRUE(plan_transpose(move_of({{64, 64}}, {{64, 64}, {1, 64}})).has_value());
}

TEST(CopyPlanner, KeepsVectorsForOddImagesAndFewChannels) {
  for (const Dims& shape : {Dims{2, 96, 49}, Dims{2, 3, 1408}, Dims{2, 197, 768}}) {
    const View last = permuted(shape, {0, 2, 1});
    for (const auto& plan :
         {plan_transpose(move_of({shape}, last)), plan_transpose(move_of(last, {shape}))}) {
      EXPECT_TRUE(plan && plan->source.vectorized && plan->destination.vectorized)
          << to_string(last);
    }
  }
}

}  // namespace
}  // namespace ops::test
