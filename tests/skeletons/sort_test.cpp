#include "kernels/sort/sort.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "kernels/sort/sort_keys.h"
#include "kernels/sort/sort_tuning.h"
#include "tests/skeletons/lines.h"

namespace ops::test {
namespace {

using kernels::Output;
using kernels::sort_tuning;
using kernels::SortRules;
using Positions = std::vector<std::int64_t>;

constexpr DType kEachWidth[] = {DType::i8, DType::f16, DType::f32, DType::f64};

/// Positions in the stable order of their keys.
template <class Key, class Before = std::less<>>
Positions order_of(const std::vector<Key>& keys, Before before = {}) {
  Positions order(keys.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, before, [&](std::int64_t at) { return keys[at]; });
  return order;
}

bool is_less(double a, double b) { return std::isnan(b) ? !std::isnan(a) : a < b; }

class SortSkeleton : public SkeletonTest {
 protected:
  void TearDown() override {
    SkeletonTest::TearDown();
    sort_tuning() = {};
  }

  /// Spread over every byte of the dtype, with ties, and the values whose order is special.
  Scalar draw(DType dtype) {
    constexpr double kSpecial[] = {0.0, -0.0, NAN, -NAN, HUGE_VAL, -HUGE_VAL, 1, 1, -1, 6e-8};
    const std::int64_t number = random_.below(20001) - 10000;
    if (dtype == DType::i64) return number * 900'000'000'000'007;
    if (!is_floating(dtype)) return dtype == DType::b8 ? number % 2 : number * 200'003;
    return number % 16 == 0 ? kSpecial[random_.below(10)] : static_cast<double>(number) / 7;
  }

  void check(const View& view, DType dtype, const SortRules& rules) {
    SCOPED_TRACE(to_string(view) + " along " + std::to_string(rules.axis));
    Sample x(view, dtype, device());
    for_each_index(view.shape, [&](const Dims& index) { x.set(index, draw(dtype)); });
    x.upload();
    Dims shape = view.shape;
    shape[rules.axis] = rules.count.value_or(shape[rules.axis]);
    Sample values(random_.layout(shape, false), dtype, device());
    Sample indices(random_.layout(shape, false), DType::i64, device());
    Output out[] = {{"values", values.tensor()}, {"indices", indices.tensor()}};
    kernels::sort(out[0], out[1], {"x", x.tensor()}, rules);
    for_each_line(shape, rules.axis, [&](const LineIndex& at) {
      std::vector<double> line(view.shape[rules.axis]);
      for (std::int64_t i = 0; i < std::ssize(line); ++i) line[i] = x.number(at(i));
      const Positions order = order_of(line, [&](double a, double b) {
        return rules.descending ? is_less(b, a) : is_less(a, b);
      });
      for (std::int64_t i = 0; i < shape[rules.axis]; ++i) {
        values.set(at(i), x.at(at(order[i])));
        indices.set(at(i), order[i]);
      }
    });
    EXPECT_TRUE(values.matches());
    EXPECT_TRUE(indices.matches());
  }

  RandomViews random_{11};
};

OPS_TEST_ON_CPU_AND_CUDA(SortSkeleton);

TEST_P(SortSkeleton, ByRanking) {
  sort_tuning().ranking_blocks = 1000;
  for (const DType dtype : kEachWidth) {
    for (const std::int64_t length : {1, 31, 33, 513})
      check({{2, length}}, dtype, {1, length < 32});
  }
  check({{2049}}, DType::i64, {0});
  check({{4097}}, DType::bf16, {0, true});
}

TEST_P(SortSkeleton, ByNetwork) {
  sort_tuning().ranking_blocks = 0;
  for (const DType dtype : kEachWidth) {
    for (const std::int64_t length : {1, 8, 9, 100, 256, 257, 1024, 1025, 4096}) {
      check({{length < 200 ? 19 : 3, length}}, dtype, {1, length % 2 == 0});
    }
  }
}

TEST_P(SortSkeleton, ByRadix) {
  sort_tuning().ranking_blocks = 0;
  for (const DType dtype : kEachWidth) {
    check({{8193}}, dtype, {0, true});
    check({{4097, 3}}, dtype, {0});
  }
  sort_tuning().max_radix_pairs = 1 << 14;
  check({{5, 4100}}, DType::i32, {1, false, 4000});
}

TEST_P(SortSkeleton, SelectsBeforeSorting) {
  for (const DType dtype : kEachWidth) {
    check({{2, 1025}}, dtype, {1, true, 1});
    check({{8193}}, dtype, {0, false, 1000});
  }
  check({{9000, 2}}, DType::b8, {0, true, 4500});
  sort_tuning().max_unshared_selection = 0;
  check({{17, 2100}}, DType::f32, {1, true, 5});
  check({{2, 16385}}, DType::bf16, {1, true, 50});
  check({{40000}}, DType::i8, {0, false, 9000});
  check({{17000}}, DType::i64, {0, true, 300});
}

TEST_P(SortSkeleton, SelectsInSmallBlocksFromManyLines) {
  sort_tuning().min_selected_length = 0;
  sort_tuning().ranking_blocks = 0;
  check({{device().is_cuda() ? 4 * gpu_properties(device()).multiprocessors : 4, 300}}, DType::f16,
        {1, false, 7});
}

TEST_P(SortSkeleton, RandomLayoutsInEveryDType) {
  for (int round = 0; round < 60; ++round) {
    kernels::tuning().launch_limit = round % 7 == 0 ? 300 : 1 << 20;
    const Dims shape = random_.shape(600);
    if (shape.empty()) continue;
    SortRules rules{random_.below(std::ssize(shape)), random_.below(2) == 0};
    if (round % 3 == 0) rules.count = random_.below(shape[rules.axis] + 1);
    check(random_.layout(shape, true), static_cast<DType>(round % 10), rules);
  }
}

TEST_P(SortSkeleton, WritesOverItsSourceAndRefusesTooMany) {
  const Tensor x = from_vector<float>({3, 0, -1, 2}, {4}, device());
  Output values("values", x);
  Output indices;
  EXPECT_ERROR(kernels::sort(values, indices, {"x", x}, {.count = 5}), "cannot take 5 elements");
  kernels::sort(values, indices, {"x", x}, {});
  EXPECT_EQ(x.to_vector<float>(), (std::vector<float>{-1, 0, 2, 3}));
  EXPECT_EQ(indices.tensor.to_vector<std::int64_t>(), (Positions{2, 1, 3, 0}));
}

TEST_P(SortSkeleton, KeysOutOfBoundsComeLast) {
  for (const std::int64_t bound : {0LL, 7LL, 1LL << 19, 1LL << 40, 1LL << 60}) {
    for (const std::int64_t count : {0, 200, 1000, 9000}) {
      Positions keys(count);
      for (std::int64_t& key : keys) key = (random_.below(40) - 4) * (bound / 32 + 1);
      const auto sorted = kernels::sort_keys(from_vector(keys, {count}, device()), bound);
      for (std::int64_t& key : keys) key = key < 0 ? bound : std::min(key, bound);
      EXPECT_EQ(sorted.positions.to_vector<std::int64_t>(), order_of(keys));
      std::ranges::sort(keys);
      EXPECT_EQ(sorted.keys.to_vector<std::int64_t>(), keys);
    }
  }
}

}  // namespace
}  // namespace ops::test
