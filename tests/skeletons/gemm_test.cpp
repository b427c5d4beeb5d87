#include "kernels/matmul/gemm.h"

#include <cmath>
#include <optional>

#include "kernels/matmul/blas_call.h"
#include "kernels/matmul/blas_plan.h"
#include "kernels/matmul/matmul_tuning.h"
#include "kernels/matmul/multiply.h"
#include "kernels/matmul/tile_plan.h"
#include "ops/runtime/vendor.h"
#include "tests/skeletons/sample.h"

namespace ops::test {
namespace {

using kernels::matmul_tuning;

constexpr DType kDTypes[] = {DType::f16, DType::bf16, DType::f32, DType::f64, DType::i16};

struct Problem {
  View out, a, b;
  std::optional<View> addend = std::nullopt;
  /// The addend is `out`.
  bool accumulates = false;
  int alpha = 1;
  int beta = 1;
};

Dims joined(Dims front, const Dims& back) {
  for (const std::int64_t size : back) front.push_back(size);
  return front;
}

/// Its memory starts as NaN in every floating dtype.
class NanAllocator final : public Allocator {
 public:
  explicit NanAllocator(Device device) : inner_(current_allocator(device.type())) {}

  void* allocate(std::size_t bytes, Device device, const Stream& stream) override {
    void* data = inner_->allocate(bytes, device, stream);
    const std::vector<std::uint8_t> ones(bytes, 0xff);
    detail::copy_bytes(data, device, ones.data(), Device::cpu(), bytes);
    return data;
  }

  void deallocate(void* data, std::size_t bytes, Device device,
                  const Stream& stream) noexcept override {
    inner_->deallocate(data, bytes, device, stream);
  }

 private:
  std::shared_ptr<Allocator> inner_;
};

class GemmSkeleton : public SkeletonTest {
 protected:
  void TearDown() override {
    SkeletonTest::TearDown();
    matmul_tuning() = {};
  }

  /// The elements are small integers, so every sum is exact in any order and is rounded once.
  static void check(const Problem& problem, DType dtype, std::optional<DType> wider = {}) {
    SCOPED_TRACE(to_string(problem.a) + " times " + to_string(problem.b) +
                 (problem.addend ? " plus " + to_string(*problem.addend) : ""));
    const Sample a(problem.a, dtype, device());
    const Sample b(problem.b, dtype, device());
    Sample out(problem.out, wider.value_or(dtype), device());
    const Sample separate(problem.addend.value_or(View{}), wider.value_or(dtype), device());
    const Sample& addend = problem.accumulates ? out : separate;
    const bool adds = problem.accumulates || problem.addend;
    kernels::gemm(out.tensor(), a.tensor(), b.tensor(),
                  {adds ? addend.tensor() : Tensor(), problem.alpha, problem.beta});
    for_each_index(problem.out.shape, [&](const Dims& index) {
      Dims left = index;
      Dims right = index;
      double sum = 0;
      for (std::int64_t step = 0; step < problem.a.shape.back(); ++step) {
        left.back() = right[right.size() - 2] = step;
        sum += a.number(left) * b.number(right);
      }
      out.set(index, problem.alpha * sum + (adds ? problem.beta * addend.number(index) : 0));
    });
    // A tolerance, however small, lets zeros differ in sign.
    EXPECT_TRUE(out.matches(1e-30));
  }

  std::int64_t pick(const Dims& choices) { return choices[random_.below(std::ssize(choices))]; }

  Dims with_some_ones(Dims shape) {
    for (std::int64_t& size : shape) size = random_.below(3) == 0 ? 1 : size;
    return shape;
  }

  void check_random_problems(int count) {
    const Dims sizes{1, 1, 2, 5, 8, 13, 16, 24, 35};
    for (int i = 0; i < count && !HasFailure(); ++i) {
      Dims batches;
      for (std::int64_t axes = random_.below(3); axes > 0; --axes) batches.push_back(pick({2, 5}));
      const std::int64_t m = pick(sizes);
      const std::int64_t n = pick(sizes);
      const std::int64_t k = random_.below(12) == 0 ? 0 : pick(sizes);
      const Dims shape = joined(batches, {m, n});
      Problem problem{random_.layout(shape, false),
                      random_.layout(joined(with_some_ones(batches), {m, k}), true),
                      random_.layout(joined(with_some_ones(batches), {k, n}), true)};
      const std::int64_t kind = random_.below(5);
      if (kind == 0) problem.addend = random_.layout(with_some_ones(shape), true);
      if (kind == 1) problem.addend = View{{n}};
      if (kind == 2) problem.addend = View{shape};
      problem.accumulates = kind == 3;
      problem.alpha = pick({1, 1, 1, 2, -1, 0});
      problem.beta = pick({1, 1, 1, 2, -1, 0});
      const DType dtype = kDTypes[i % std::size(kDTypes)];
      const bool widens = is_floating(dtype) && size_of(dtype) == 2 && random_.below(4) == 0;
      check(problem, dtype, widens ? DType::f32 : dtype);
    }
  }

  RandomViews random_{5};
};

TEST_P(GemmSkeleton, EachOperandTransposedOrSliced) {
  for (const DType dtype : kDTypes) {
    for (int choice = 0; choice < 16; ++choice) {
      const auto view = [choice](int bit, const Dims& shape) {
        const std::int64_t gap = choice / 8 * 8;
        return permuted(shape, (choice >> bit) % 2 == 0 ? Dims{0, 1} : Dims{1, 0}, gap, gap);
      };
      check({view(0, {40, 24}), view(1, {40, 16}), view(2, {16, 24}), View{{24}}}, dtype);
    }
  }
}

TEST_P(GemmSkeleton, RandomLayouts) { check_random_problems(200); }

TEST_P(GemmSkeleton, RandomLayoutsOnEachTile) {
  for (const auto tile : {kernels::Tile::large, kernels::Tile::wide, kernels::Tile::small}) {
    matmul_tuning().tile = tile;
    for (int choice = 0; choice < 8; ++choice) {
      const auto view = [choice](int bit, const Dims& shape) {
        return permuted(shape, (choice >> bit) % 2 == 0 ? Dims{0, 1, 2} : Dims{0, 2, 1});
      };
      const std::int64_t odd = 65 + choice % 4;
      check({view(0, {2, odd, 24}), view(1, {2, odd, odd}), view(2, {2, odd, 24})}, DType::f16);
      check({view(0, {3, 9, odd}), view(1, {3, 9, 16}), view(2, {3, 16, odd}), View{{odd}}},
            DType::bf16);
    }
    check_random_problems(60);
  }
}

/// In bf16 the sums pass 256, so one that is rounded before the addend joins it comes out wrong.
TEST_P(GemmSkeleton, ASmallMisalignedProductIsRoundedOnce) {
  for (const std::int64_t k : {385, 2049, 9001}) {
    check({{{48, 3}}, {{48, k}}, {{k, 3}}, View{{3}}}, DType::bf16);
    check({{{7, 2}}, {{7, k}}, permuted({k, 2}, {1, 0}), View{{2}}}, DType::bf16);
    check({{{11, 1}}, permuted({11, k}, {1, 0}), {{k, 1}}, View{{11, 1}}}, DType::bf16);
  }
}

TEST_P(GemmSkeleton, RandomLayoutsPaddedAndThroughBlas) {
  matmul_tuning().min_padding_gain = 0;
  matmul_tuning().uses_own_kernels = false;
  matmul_tuning().min_openblas_multiplications = 0;
  matmul_tuning().min_packed_calls = 2;
  check_random_problems(200);
}

TEST_P(GemmSkeleton, PaddingAddsNothingToTheSums) {
  matmul_tuning().min_padding_gain = 0;
  matmul_tuning().uses_own_kernels = false;
  const AllocatorGuard poisoned(device().type(), std::make_shared<NanAllocator>(device()));
  for (int choice = 0; choice < 8; ++choice) {
    const auto view = [choice](int bit, const Dims& shape) {
      return permuted(shape, (choice >> bit) % 2 == 0 ? Dims{0, 1, 2} : Dims{0, 2, 1});
    };
    check({view(0, {2, 21, 19}), view(1, {2, 21, 27}), view(2, {2, 27, 19}), View{{19}}},
          DType::f16);
  }
}

TEST_P(GemmSkeleton, CutAtTheLibrariesLimits) {
  matmul_tuning().min_openblas_multiplications = 0;
  matmul_tuning().uses_own_kernels = false;
  matmul_tuning().max_blas_size = 16;
  matmul_tuning().max_blas_side = 16;
  matmul_tuning().max_blas_batch = 3;
  check_random_problems(100);
}

TEST_P(GemmSkeleton, TheCpuCutsLongSums) {
  if (!device().is_cpu()) GTEST_SKIP() << "only the CPU does";
  matmul_tuning().max_cpu_terms = 7;
  const AllocatorGuard poisoned(device().type(), std::make_shared<NanAllocator>(device()));
  check_random_problems(100);
  matmul_tuning().min_openblas_multiplications = 0;
  check_random_problems(100);
  // Results of several blocks.
  check({{{1030, 3}}, {{1030, 9}}, {{9, 3}}, View{{1030, 1}}}, DType::f32);
  check({{{3, 1030}}, {{3, 9}}, {{9, 1030}}, View{{1030}}}, DType::f32);
  check({{{3, 600, 600}}, {{3, 600, 8}}, {{3, 8, 600}}}, DType::f32);
}

TEST_P(GemmSkeleton, ABatchThatSharesAFactor) {
  for (const DType dtype : {DType::f16, DType::f64}) {
    check({{{3, 20, 24}}, {{3, 20, 16}}, {{16, 24}}, View{{24}}}, dtype);
    check({{{3, 20, 24}}, {{3, 20, 16}}, {{16, 24}}, View{{20, 1}}}, dtype);
    check({{{9, 1, 24}}, {{9, 1, 16}}, {{16, 24}}, View{{9, 1, 1}}}, dtype);
    check({permuted({3, 20, 24}, {0, 2, 1}), {{20, 16}}, permuted({3, 16, 24}, {0, 2, 1})}, dtype);
  }
}

TEST_P(GemmSkeleton, MisalignedColumnsThatShareAFactorAreStacked) {
  matmul_tuning().min_padding_gain = 0;
  matmul_tuning().uses_own_kernels = false;
  for (const std::int64_t rows : {1, 7, 20}) {
    const View columns = permuted({3, rows, 16}, {0, 2, 1}, 0, 1);
    check({{{3, rows, 24}}, columns, {{16, 24}}, View{{24}}}, DType::f16);
  }
}

TEST_P(GemmSkeleton, AFactorOfZeroKeepsNanOut) {
  matmul_tuning().min_openblas_multiplications = 0;
  const auto filled = [](float value) {
    return from_vector(std::vector<float>(64, value), {8, 8}, device());
  };
  const Tensor out = filled(NAN);
  kernels::gemm(out, filled(1), filled(2), {.addend = out, .beta = 0});
  EXPECT_EQ(out.to_vector<float>(), std::vector<float>(64, 16));
  kernels::gemm(out, filled(NAN), filled(2), {.addend = out, .alpha = 0, .beta = 2});
  EXPECT_EQ(out.to_vector<float>(), std::vector<float>(64, 32));
}

TEST_P(GemmSkeleton, RefusesBeforeWriting) {
  const Sample x({{4, 4}}, DType::f32, device());
  const Sample y({{4, 4}}, DType::f32, device());
  const Sample other({{4, 4}}, DType::f64, device());
  const auto multiply = [&](const Tensor& right, const kernels::MultiplyRules& rules) {
    kernels::Output out("out", y.tensor());
    kernels::multiply(out, {"left", x.tensor()}, {"right", right}, rules);
  };
  const Tensor turned = y.tensor().as_strided({4, 4}, {1, 4}, 0);
  EXPECT_ERROR(multiply(turned, {}), "out overlaps right");
  EXPECT_ERROR(multiply(x.tensor(), {.addend = turned}), "out overlaps the addend");
  EXPECT_ERROR(multiply(other.tensor(), {}), "right has dtype f64 but left has dtype f32");
  EXPECT_ERROR(multiply(x.tensor().as_strided({3, 4}, {4, 1}, 0), {}),
               "cannot multiply left of shape [4, 4] by right of shape [3, 4]");
  EXPECT_TRUE(y.matches());
}

OPS_TEST_ON_CPU_AND_CUDA(GemmSkeleton);

/// x [m, k] times the transpose of w [n, k], in f16.
kernels::Staging staging_of_linear(std::int64_t m, std::int64_t n, std::int64_t k) {
  alignas(16) static char memory[16];
  const kernels::Elements first{memory, DType::f16};
  return plan_staging(
      kernels::Product{1, m, n, k, {first, 0, n, 1}, {first, 0, k, 1}, {first, 0, 1, k}, {}}, true);
}

TEST(GemmPlan, PadsOnlyWhatIsMisalignedInALargeProduct) {
  const kernels::Staging vocabulary = staging_of_linear(4096, 30522, 768);
  EXPECT_TRUE(vocabulary.out && vocabulary.b && !vocabulary.a);
  EXPECT_EQ((Dims{vocabulary.m, vocabulary.n, vocabulary.k}), (Dims{4096, 30528, 768}));
  const kernels::Staging aligned = staging_of_linear(4096, 30528, 768);
  EXPECT_FALSE(aligned.out || aligned.a || aligned.b);
  const kernels::Staging small = staging_of_linear(16, 50, 34);
  EXPECT_FALSE(small.out || small.a || small.b);
}

TEST(GemmPlan, StacksOnlyMisalignedColumnsOfALargeProduct) {
  alignas(16) static char memory[16];
  const kernels::Elements first{memory, DType::f16};
  const auto stacks = [&](std::int64_t m, std::int64_t n) {
    constexpr std::int64_t k = 384;
    return pays_to_stack_rows(kernels::Product{
        128, m, n, k, {first, m * n, n, 1}, {first, m * k, 1, m}, {first, 0, 1, k}, {}});
  };
  EXPECT_TRUE(stacks(196, 1536));
  EXPECT_FALSE(stacks(192, 1536));
  EXPECT_FALSE(stacks(196, 16));
}

TEST(GemmPlan, TilesTakeOnlySmallMisalignedMatrices) {
  alignas(16) static char memory[16];
  const kernels::Elements first{memory, DType::f16};
  const auto takes = [&](std::int64_t batch, std::int64_t m, std::int64_t n, std::int64_t k) {
    const kernels::Product product{
        batch, m, n, k, {first, m * n, n, 1}, {first, m * k, k, 1}, {first, k * n, n, 1}, {}};
    return plan_tile_product(product, 132).has_value();
  };
  EXPECT_TRUE(takes(768, 197, 197, 64));
  EXPECT_TRUE(takes(768, 197, 64, 197));
  EXPECT_FALSE(takes(768, 192, 192, 64));
  EXPECT_FALSE(takes(50000, 16, 6, 16));
  EXPECT_FALSE(takes(1, 31, 64, 65535));
  EXPECT_FALSE(takes(1, 2048, 30522, 768));
}

TEST(GemmPlan, PaddingKeepsToTheWorkspaceLimit) {
  const std::size_t limit = workspace_limit();
  set_workspace_limit(1 << 20);
  EXPECT_FALSE(staging_of_linear(4096, 30522, 768).out);
  set_workspace_limit(limit);
}

}  // namespace
}  // namespace ops::test
