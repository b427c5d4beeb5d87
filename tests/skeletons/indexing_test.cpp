#include <algorithm>
#include <cmath>
#include <limits>
#include <map>
#include <numeric>
#include <optional>
#include <utility>
#include <vector>

#include "kernels/indexing/gather.h"
#include "kernels/indexing/scatter.h"
#include "kernels/layout/copy.h"
#include "tests/skeletons/indexing_samples.h"

namespace ops::test {
namespace {

using kernels::Output;
using kernels::Picks;
using kernels::ScatterRules;

/// Index tensors for a table, and by plain arithmetic the element that each position picks.
struct Indexing {
  Dims shape;
  std::function<Dims(const Dims&)> target;
  std::function<Picks()> picks;
};

Indexing by_elements(const Sample& index, std::int64_t axis) {
  return {index.tensor().shape(),
          [&index, axis](Dims at) {
            at[axis] = index.at(at).to<std::int64_t>();
            return at;
          },
          [&index, axis] { return Picks::elements({"index", index.tensor()}, axis); }};
}

/// For an index that is a vector.
Indexing by_slices(const Sample& index, std::int64_t axis, Dims table) {
  table[axis] = index.tensor().numel();
  return {table,
          [&index, axis](Dims at) {
            at[axis] = index.at({at[axis]}).to<std::int64_t>();
            return at;
          },
          [&index, axis] { return Picks::slices({"index", index.tensor()}, axis); }};
}

double combined(std::string_view combine, const std::vector<double>& terms, DType dtype) {
  if (combine == "max") return std::ranges::max(terms);
  if (combine == "min") return std::ranges::min(terms);
  double total = 0;
  for (const double term : terms) total += term;
  if (combine == "sum") return total;
  const double mean = total / static_cast<double>(terms.size());
  return is_floating(dtype) ? mean : std::floor(mean);
}

class Indexed : public SkeletonTest {
 protected:
  static void check_gather(const Sample& table, const Indexing& indexing, const View& out_view) {
    Sample out(out_view, table.tensor().dtype(), device());
    for_each_index(indexing.shape,
                   [&](const Dims& at) { out.set(at, table.at(indexing.target(at))); });
    Output given("out", out.tensor());
    kernels::gather(given, {"table", table.tensor()}, indexing.picks());
    EXPECT_TRUE(out.matches()) << "gather into " << to_string(out_view);
  }

  /// The samples hold small integers, so every order of adding them gives the same sum.
  static void check_scatter(Sample& table, const Indexing& indexing, const View& values_view,
                            const ScatterRules& rules) {
    const DType dtype = table.tensor().dtype();
    const Sample values(values_view, dtype, device());
    std::map<std::vector<std::int64_t>, std::vector<double>> groups;
    for_each_index(indexing.shape, [&](const Dims& at) {
      const Dims target = indexing.target(at);
      if (!rules.combine) return table.set(target, values.at(at));
      std::vector<double>& terms = groups[{target.begin(), target.end()}];
      if (terms.empty() && rules.include_self) terms.push_back(table.number(target));
      terms.push_back(values.number(at) * rules.scale.to<double>());
    });
    for (const auto& [target, terms] : groups)
      table.set(target, combined(*rules.combine, terms, dtype));
    Output in_place("table", table.tensor());
    kernels::scatter(in_place, {"table", table.tensor()}, indexing.picks(),
                     {"values", values.tensor()}, rules);
    EXPECT_TRUE(table.matches()) << rules.combine.value_or("replace") << " of "
                                 << ops::to_string(dtype) << " " << to_string(values_view)
                                 << " into " << ops::to_string(table.tensor().shape());
  }

  static void check_rows(std::int64_t rows, std::int64_t columns, std::int64_t count,
                         std::int64_t rows_used, DType dtype, const ScatterRules& rules) {
    RandomViews random(count);
    Sample table({{rows, columns}}, dtype, device());
    const Sample index = random_index(random, {{count}}, 0, rows_used, device());
    check_scatter(table, by_slices(index, 0, {rows, columns}), {{count, columns}}, rules);
  }

  static void check_random_layouts(std::uint64_t seed, int trials) {
    const ScatterRules kRules[] = {{},
                                   {.combine = "sum", .scale = 2},
                                   {.combine = "max", .include_self = false},
                                   {.combine = "min"}};
    const DType kDTypes[] = {DType::f16, DType::f32, DType::f64, DType::i16, DType::i64};
    RandomViews random(seed);
    for (int trial = 0; trial < trials; ++trial) {
      Dims shape = random.shape(150);
      if (shape.empty() || std::ranges::min(shape) == 0) shape = {3, 8};
      const std::int64_t axis = random.below(std::ssize(shape));
      Dims picked = shape;
      picked[axis] = 1 + random.below(20);
      const bool whole = trial % 2 == 0;
      const View index_view = random.layout(whole ? Dims{picked[axis]} : picked, true);
      const Sample index = random_index(random, index_view, 0, shape[axis], device());
      const Indexing indexing = whole ? by_slices(index, axis, shape) : by_elements(index, axis);
      Sample table(random.layout(shape, false), kDTypes[trial % 5], device());
      check_gather(table, indexing, random.layout(picked, false));
      check_scatter(table, indexing, random.layout(picked, true), kRules[random.below(4)]);
    }
  }
};

TEST_P(Indexed, MovesSlicesOfEveryWidthAndAlignment) {
  RandomViews random(1);
  for (const DType dtype : {DType::u8, DType::f16, DType::f32, DType::i64, DType::c128}) {
    for (const std::int64_t columns : {1, 2, 6, 16, 48}) {
      for (const std::int64_t offset : {0, 1, 4}) {
        Sample table({{7, columns}, {}, offset}, dtype, device());
        const Sample index = random_index(random, {{11 - offset}}, 0, 7, device());
        const Indexing indexing = by_slices(index, 0, {7, columns});
        check_gather(table, indexing, {indexing.shape});
        check_scatter(table, indexing, {indexing.shape}, {});
      }
    }
  }
}

TEST_P(Indexed, GathersSeveralUnitsPerThread) {
  RandomViews random(2);
  const Sample table({{5, 1001}}, DType::u8, device());
  const Sample index = random_index(random, {{301}}, 0, 5, device());
  check_gather(table, by_slices(index, 0, {5, 1001}), {{301, 1001}});
}

TEST_P(Indexed, TakesRandomLayouts) { check_random_layouts(3, 120); }

TEST_P(Indexed, SplitsWhatOneLaunchCannotIndex) {
  kernels::tuning().launch_limit = 40;
  check_random_layouts(4, 30);
  check_rows(3, 2, 100, 3, DType::i32, {});
  check_rows(3, 2, 100, 3, DType::i32, {.combine = "sum"});
}

TEST_P(Indexed, TakesWholeGroupsThatOneLaunchCannotIndex) {
  kernels::tuning().launch_limit = 40;
  for (const DType dtype : {DType::f16, DType::f32, DType::f64, DType::i32}) {
    check_rows(4, 3, 100, 3, dtype, {.combine = "mean"});
    for (const char* combine : {"mean", "sum", "max", "min"}) {
      check_rows(4, 3, 100, 3, dtype, {.combine = combine, .include_self = false});
    }
  }
}

TEST_P(Indexed, AveragesComplexValuesInStages) {
  kernels::tuning().launch_limit = 40;
  const Tensor index = from_vector<std::int64_t>({1}, {1}, device()).as_strided({99}, {0}, 0);
  const Tensor table = Tensor::allocate({2}, DType::c32, device());
  kernels::fill({"table", table}, {"old", Scalar(Complex<double>{103, -99})});
  Output out;
  kernels::scatter(out, {"table", table}, Picks::slices({"index", index}, 0),
                   {"value", Scalar(Complex<double>{3, 1})}, {.combine = "mean"});
  Half parts[4];
  out.tensor.copy_to_host(parts, DType::c32);
  EXPECT_EQ(std::vector<float>(parts, parts + 4), (std::vector<float>{103, -99, 4, 0}));
}

TEST_P(Indexed, PicksAllOrNothingByAMaskWithNoDimensions) {
  for (const std::int64_t count : {0, 1}) {
    const std::optional<Tensor> indices[] = {
        std::nullopt, from_vector<std::uint8_t>({static_cast<std::uint8_t>(count)}, {}, device())};
    const Indexing indexing{{3, count, 4},
                            [](const Dims& at) { return Dims{at[0], at[2]}; },
                            [&] { return Picks::per_axis("indices", indices); }};
    Sample table({{3, 4}}, DType::f32, device());
    check_gather(table, indexing, {indexing.shape});
    check_scatter(table, indexing, {indexing.shape}, {.combine = "sum"});
  }
}

TEST_P(Indexed, MergesManyIndexTensors) {
  RandomViews random(5);
  const Dims shape{3, 4, 2, 5, 8};
  const std::vector<Sample> indices{random_index(random, {{6, 1}}, -3, 3, device()),
                                    random_index(random, {{5}}, -4, 4, device()),
                                    random_index(random, {{1}}, -2, 2, device()),
                                    random_index(random, {{6, 5}}, -5, 5, device())};
  std::vector<std::optional<Tensor>> tensors;
  tensors.reserve(indices.size());
  for (const Sample& index : indices) tensors.emplace_back(index.tensor());
  const auto target = [&](const Dims& at) {
    Dims picked;
    for (std::size_t axis = 0; axis < indices.size(); ++axis) {
      picked.push_back((indices[axis].at({at[0], at[1]}).to<std::int64_t>() + shape[axis]) %
                       shape[axis]);
    }
    picked.push_back(at[2]);
    return picked;
  };
  const Indexing indexing{{6, 5, 8}, target, [&] { return Picks::per_axis("indices", tensors); }};
  Sample table({shape}, DType::f16, device());
  check_gather(table, indexing, {indexing.shape});
  check_scatter(table, indexing, {indexing.shape}, {});
  check_scatter(table, indexing, {indexing.shape}, {.combine = "sum"});
}

TEST_P(Indexed, AccumulatesGroupsOfEveryLength) {
  for (const std::int64_t count : {1, 8, 9, 33, 255, 256, 700}) {
    for (const auto& [rows, rows_used] : {std::pair{1, 1}, {3, 3}, {200, 2}, {200, 200}}) {
      check_rows(rows, 24, count, rows_used, DType::bf16, {.combine = "sum"});
      check_rows(rows, 5, count, rows_used, DType::i32,
                 {.combine = "mean", .include_self = count % 2 == 0});
    }
  }
}

TEST_P(Indexed, SumsElementsIntoSmallTables) {
  for (const auto& [rows, count] : {std::pair{1, 70}, {965, 1025}, {1536, 2100}, {1537, 300}}) {
    check_rows(rows, 1, count, rows, DType::f16, {.combine = "sum", .scale = -1});
  }
}

TEST_P(Indexed, SumsManyElementsIntoLargeTables) {
  for (const DType dtype : {DType::f16, DType::bf16, DType::f32}) {
    check_rows(3000, 1, 9001, 2900, dtype, {.combine = "sum", .scale = -2});
  }
  check_rows(2000, 1, 8192, 2, DType::f32, {.combine = "sum"});
}

TEST_P(Indexed, SumsManyElementsOfEveryMagnitude) {
  constexpr float kTiny = std::numeric_limits<float>::denorm_min();
  constexpr float kHuge = std::numeric_limits<float>::max();
  const std::vector<std::vector<float>> groups{{kTiny, 3 * kTiny},
                                               {kHuge, -kHuge / 2},
                                               {1, 0x1p-23F},
                                               {1e-30F, 1e-30F},
                                               {1, -1},
                                               {0},
                                               {-0.0F},
                                               {INFINITY, 1, INFINITY},
                                               {2, -INFINITY},
                                               {INFINITY, -INFINITY},
                                               {NAN, INFINITY},
                                               {kHuge, kHuge}};
  std::vector<std::int64_t> keys(9000, 1999);
  std::vector<float> values(keys.size(), 1);
  std::size_t next = 0;
  for (std::size_t key = 0; key < groups.size(); ++key) {
    for (const float value : groups[key]) {
      keys[next] = static_cast<std::int64_t>(key);
      values[next++] = value;
    }
  }
  const Tensor table = from_vector(std::vector<float>(2000, -0.0F), {2000}, device());
  const Tensor index = from_vector(keys, {9000}, device());
  Output out("table", table);
  kernels::scatter(out, {"table", table}, Picks::slices({"index", index}, 0),
                   {"values", from_vector(values, {9000}, device())}, {.combine = "sum"});
  const std::vector<float> sums = table.to_vector<float>();
  for (std::size_t key = 0; key < groups.size(); ++key) {
    const float expected = std::accumulate(groups[key].begin(), groups[key].end(), -0.0F);
    const bool is_same = sums[key] == expected && std::signbit(sums[key]) == std::signbit(expected);
    EXPECT_TRUE(std::isnan(expected) ? std::isnan(sums[key]) : is_same) << key << ": " << sums[key];
  }
  EXPECT_EQ(sums.back(), static_cast<float>(keys.size() - next));
}

TEST_P(Indexed, AccumulatesALongGroupInF32) {
  constexpr std::int64_t kCount = 100000;
  for (const std::int64_t columns : {1, 8}) {
    const Tensor index = from_vector<std::int64_t>({1}, {1}, device()).as_strided({kCount}, {0}, 0);
    const Tensor ones = Tensor::allocate({kCount, columns}, DType::bf16, device());
    kernels::fill({"ones", ones}, {"one", Scalar(1)});
    Output out;
    kernels::scatter_into_zeros(out, {2, columns}, Picks::slices({"index", index}, 0),
                                {"ones", ones}, {.combine = "sum"});
    const std::vector<float> sums = out.tensor.to_vector<float>();
    EXPECT_EQ(sums.front(), 0);
    EXPECT_EQ(sums.back(), static_cast<float>(BFloat16(static_cast<float>(kCount))));
  }
}

TEST_P(Indexed, ReportsAnIndexOutOfRange) {
  for (const std::int64_t wrong : {std::int64_t{4}, std::int64_t{-1}, INT64_MAX, INT64_MIN}) {
    for (const auto& [count, columns] : {std::pair{2, 8}, {20, 8}, {20, 1}}) {
      std::vector<std::int64_t> picked(count, 3);
      picked.back() = wrong;
      const Tensor index = from_vector(picked, {count}, device());
      const Picks picks = Picks::slices({"index", index}, 0);
      const Sample table({{4, columns}}, DType::f16, device());
      const Sample values({{count, columns}}, DType::f16, device());
      Output out("out", values.tensor());
      EXPECT_ERROR((kernels::gather(out, {"table", table.tensor()}, picks), synchronize(device())),
                   "out of range");
      for (const ScatterRules& rules : {ScatterRules{}, ScatterRules{.combine = "sum"}}) {
        Output in_place("table", table.tensor());
        EXPECT_ERROR((kernels::scatter(in_place, {"table", table.tensor()}, picks,
                                       {"values", values.tensor()}, rules),
                      synchronize(device())),
                     "out of range");
      }
      if (device().is_cpu()) {
        EXPECT_TRUE(table.matches() && values.matches());
      }
    }
  }
}

OPS_TEST_ON_CPU_AND_CUDA(Indexed);

#ifndef OPS_EMULATED_GPU
class HugeIndexingCuda : public CudaTest {};

TEST_F(HugeIndexingCuda, ReachesTheLastRow) {
  constexpr std::int64_t kColumns = 131072;
  const Tensor table = Tensor::allocate({20000, kColumns}, DType::f16, Device::cuda());
  kernels::fill({"table", table}, {"one", Scalar(1)});
  const Tensor index = from_vector(std::vector<std::int64_t>(9, 19999), {9}, Device::cuda());
  const Picks picks = Picks::slices({"index", index}, 0);
  Output in_place("table", table);
  kernels::scatter(in_place, {"table", table}, picks, {"two", Scalar(2)}, {});
  Output rows;
  kernels::gather(rows, {"table", table}, picks);
  kernels::scatter(in_place, {"table", table}, picks, {"rows", rows.tensor}, {.combine = "sum"});
  const Tensor last_two = table.as_strided({2}, {kColumns}, table.numel() - 1 - kColumns);
  EXPECT_EQ(last_two.to_vector<float>(), (std::vector<float>{1, 20}));
}

TEST_F(HugeIndexingCuda, AveragesMoreValuesThanOneLaunchTakes) {
  constexpr std::int64_t kHalf = (1 << 29) + 1024;
  const auto repeated = [](const Tensor& pair) { return pair.as_strided({2, kHalf}, {1, 0}, 0); };
  const Tensor index = repeated(from_vector<std::int64_t>({1, 1}, {2}, Device::cuda()));
  const Tensor values = repeated(from_vector<double>({2, 5}, {2}, Device::cuda()));
  const Tensor table = from_vector<double>({7, 9}, {2}, Device::cuda());
  Output out;
  kernels::scatter(out, {"table", table}, Picks::slices({"index", index}, 0), {"values", values},
                   {.combine = "mean", .include_self = false});
  EXPECT_EQ(out.tensor.to_vector<double>(), (std::vector<double>{7, 3.5}));
}
#endif

}  // namespace
}  // namespace ops::test
