#include "kernels/random/random.h"

#include <limits>

#include "kernels/random/categories.h"
#include "tests/skeletons/random_functors.h"
#include "tests/skeletons/sample.h"

namespace ops::test {
namespace {

using kernels::Output;

constexpr Generator::State kState{0x1234'5678'9ABC'DEF0, (std::uint64_t{1} << 40) + 3};

Generator fresh_generator() {
  const Generator generator;
  generator.set_state(kState);
  return generator;
}

template <class T>
T drawn_at(std::uint64_t position, Draw kind, int index) {
  T values[kernels::kGroupSize<T>];
  kernels::draw_group(kernels::Philox(kState.seed), kState.offset, kind, index,
                      position / kernels::kGroupSize<T>, values);
  return values[position % kernels::kGroupSize<T>];
}

class RandomSkeleton : public SkeletonTest {
 protected:
  struct DTypes {
    DType x;
    DType working;
    DType out;
  };

  /// Each element must hold, bit for bit, what the host draws for its row-major position.
  static void check(const View& out, const View& x, const View& mask, DTypes dtypes) {
    SCOPED_TRACE(to_string(out) + " and " + to_string(mask) + " from " + to_string(x));
    const Sample input(x, dtypes.x, device());
    Sample shifted(out, dtypes.out, device());
    Sample below(mask, DType::b8, device());
    Output results[] = {{"shifted", shifted.tensor()}, {"below", below.tensor()}};
    kernels::random<Noise>({{"x", input.tensor()}}, {0.25}, {&results[0], &results[1]},
                           {dtypes.working, fresh_generator()});
    kernels::visit_compute_type<Noise>(dtypes.working, [&]<class T>(T) {
      std::uint64_t position = 0;
      for_each_index(out.shape, [&](const Dims& i) {
        shifted.set(i, input.at(i).to<T>() + drawn_at<T>(position, Draw::normal, 1));
        below.set(i, drawn_at<T>(position++, Draw::uniform, 0) < T{0.25});
      });
    });
    EXPECT_TRUE(shifted.matches());
    EXPECT_TRUE(below.matches());
  }

  static void check(const View& view, DType dtype) {
    check(view, view, view, {dtype, dtype, dtype});
  }
};

TEST_P(RandomSkeleton, FlatSizesAroundGroupsVectorsAndBlocks) {
  for (const DType dtype : {DType::f16, DType::f32, DType::f64}) {
    for (const std::int64_t edge : {1, 4, 8, 256, 1024, 2048}) {
      for (const std::int64_t size : {edge - 1, edge, edge + 1}) check({{size}}, dtype);
    }
    check({{}}, dtype);
  }
}

TEST_P(RandomSkeleton, MisalignedAndChannelsLast) {
  for (const DType dtype : {DType::f16, DType::f32}) {
    for (std::int64_t offset = 1; offset < 8; ++offset) check({{37}, {1}, offset}, dtype);
    for (std::int64_t width = 1; width < 10; ++width) {
      check(permuted({2, 5, 3, width}, {0, 2, 3, 1}), dtype);
    }
  }
}

TEST_P(RandomSkeleton, StripsOfRowsThatStartAnywhereInAGroup) {
  for (const DType dtype : {DType::f16, DType::f32}) {
    for (const std::int64_t length : {2, 3, 4, 7, 8, 9, 14, 49, 64}) {
      kernels::tuning() = {};
      check(permuted({3, 8, length}, {0, 2, 1}), dtype);
      check(permuted({3, 4, 5, length}, {2, 0, 3, 1}, 4, 4), dtype);
      kernels::tuning().launch_limit = 60;
      check(permuted({2, 12, length}, {0, 2, 1}), dtype);
    }
  }
}

TEST_P(RandomSkeleton, AnyLayoutsAndDTypesInAnyPieces) {
  const DTypes choices[] = {{DType::f16, DType::f16, DType::f16},
                            {DType::f32, DType::f32, DType::f32},
                            {DType::i32, DType::f32, DType::bf16},
                            {DType::f32, DType::f64, DType::f64}};
  RandomViews views(11);
  for (int trial = 0; trial < 80; ++trial) {
    kernels::tuning() = {};
    if (trial % 5 == 0) kernels::tuning().launch_limit = 100;
    const Dims shape = views.shape(600);
    check(views.layout(shape, false), views.layout(shape, true), views.layout(shape, false),
          choices[trial % 4]);
  }
}

TEST_P(RandomSkeleton, MoreElementsThanOneGridHolds) {
  constexpr std::int64_t kCount = 2'200'003;
  const Tensor bits = Tensor::allocate({kCount}, DType::i64, device());
  Output out("out", bits);
  kernels::random<RandomBits>({}, {}, {&out}, {DType::i64, fresh_generator()});
  const auto values = bits.to_vector<std::int64_t>();
  for (std::int64_t i = kCount - 1; i >= 0; i -= 997) {
    ASSERT_EQ(values[i], drawn_at<std::int64_t>(i, Draw::bits, 0));
    ASSERT_GE(values[i], 0);
  }
}

TEST_P(RandomSkeleton, ACallTakesOneSequenceUnlessItDrawsNothing) {
  const Generator generator(5);
  for (const Tensor& tensor :
       {Tensor::allocate({900}, DType::f16, device()), Tensor::allocate({0}, DType::f16, device()),
        Tensor::allocate({900}, DType::f16, Device::meta())}) {
    Output out("out", tensor);
    kernels::random<Uniform>({}, {}, {&out}, {DType::f16, generator});
    EXPECT_EQ(generator.state().offset, 1U);
  }
}

TEST_P(RandomSkeleton, ABadParameterIsAFault) {
  Sample x({{700}}, DType::f32, device());
  x.set({699}, std::numeric_limits<double>::quiet_NaN());
  x.upload();
  const Sample shifted({{700}}, DType::f32, device());
  const auto call = [&] {
    Output results[] = {{"shifted", shifted.tensor()}, {}};
    kernels::random<Noise>({{"x", x.tensor()}}, {0}, {&results[0], &results[1]}, {DType::f32});
    synchronize();
  };
  EXPECT_ERROR(call(), "out of range");
  EXPECT_TRUE(device().is_cuda() || shifted.matches());
}

TEST_P(RandomSkeleton, PicksSkipCategoriesWithoutWeight) {
  const std::vector<std::int64_t> running{0, 2, 2, 4, 4, 1, 1, 1, 1, std::int64_t{1} << 62};
  const double last = 1 - 0x1p-53;
  const std::vector<double> fractions{0, 0.49, 0.5, last, 0, 0x1p-62, 0.5, last};
  const Tensor picks = kernels::pick_categories(from_vector(running, {2, 5}, device()),
                                                from_vector(fractions, {2, 4}, device()));
  EXPECT_EQ(picks.to_vector<int>(), (std::vector{1, 1, 3, 3, 0, 4, 4, 4}));
}

OPS_TEST_ON_CPU_AND_CUDA(RandomSkeleton);

// Only a real GPU gets through this in good time.
#ifndef OPS_EMULATED_GPU
using HugeRandomCuda = CudaTest;

TEST_F(HugeRandomCuda, PositionsPastTwoToThe32) {
  constexpr std::int64_t kRow = (std::int64_t{1} << 30) + 17;
  const Tensor memory = Tensor::allocate({4 * kRow + 3}, DType::f16, Device::cuda());
  for (const Dims& strides : {Dims{kRow, 1}, Dims{1, 4}, Dims{kRow + 1, 1}}) {
    Output out("out", memory.as_strided({4, kRow}, strides, 0));
    kernels::random<Uniform>({}, {}, {&out}, {DType::f16, fresh_generator()});
    const std::int64_t start = 3 * strides[0] + (kRow - 40) * strides[1];
    const auto tail = memory.as_strided({40}, {strides[1]}, start).to_vector<float>();
    for (int i = 0; i < 40; ++i) {
      const Half expected(drawn_at<float>(4 * kRow - 40 + i, Draw::uniform, 0));
      EXPECT_EQ(tail[i], static_cast<float>(expected));
    }
  }
}
#endif

}  // namespace
}  // namespace ops::test
