#include "kernels/window/window.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "kernels/window/window_plan.h"
#include "ops/runtime/detail/geometry.h"
#include "tests/skeletons/window_cases.h"
#include "tests/skeletons/window_functors.h"

namespace ops::test {
namespace {

using kernels::Output;
using kernels::window_tuning;

constexpr DTypeSet kAnyDType = kernels::BlendWindow::kDTypes;

double tolerance_of(DType dtype) {
  if (dtype == DType::f64) return 1e-12;
  return dtype == DType::f32 ? 1e-4 : dtype == DType::f16 ? 2e-3 : 1.6e-2;
}

/// Seeded windows of every kind.
class RandomWindows : public RandomViews {
 public:
  using RandomViews::RandomViews;

  std::int64_t among(const Dims& choices) { return choices[below(std::ssize(choices))]; }

  Dims image() {
    const std::int64_t axes = among({1, 2, 2, 2, 2, 2, 2, 2, 3});
    Dims shape{among({1, 1, 2, 3}), among({1, 3, 4, 6, 8, 13, 20, 42, 72})};
    std::int64_t room = std::max<std::int64_t>(3000 / (shape[0] * shape[1]), 30);
    for (int axis = 0; axis < axes; ++axis) {
      shape.push_back(std::min(room, axes == 1 ? 1 + below(300) : among({1, 2, 4, 7, 8, 14, 35})));
      room /= shape.back();
    }
    return shape;
  }

  /// With `may_be_empty`, some windows lie wholly in the padding.
  WindowCase pooling(bool may_be_empty) {
    const Dims shape = image();
    if (shape.size() == 4 && std::min(shape[2], shape[3]) > 2 && below(2) == 0) {
      return halving(shape);
    }
    if (below(5) == 0) return adaptive_case(shape, resized(shape));
    kernels::Sliding sliding{{}, {}, {}, {}, below(2) == 0, below(2) == 0};
    if (below(6) == 0) sliding.divisor = among({-2, 5});
    if (may_be_empty && below(4) == 0) sliding.size = resized(shape);
    const std::int64_t largest = among({1, 2, 2, 3, 3, 3, 5, 7});
    for (std::size_t axis = 2; axis < shape.size(); ++axis) {
      const std::int64_t kernel =
          std::min(below(3) == 0 ? 1 + below(largest) : largest, shape[axis]);
      sliding.kernel.push_back(kernel);
      sliding.stride.push_back(among({1, 1, 2, 2, 3}));
      sliding.dilation.push_back(below(8) == 0 && shape[axis] > 2 * kernel ? 2 : 1);
      sliding.padding.push_back(below(sliding.size ? 5 : kernel / 2 + 1));
      if (sliding.size) sliding.padding.push_back(below(5));
    }
    return sliding_case(shape, sliding);
  }

  WindowCase resampling(DType dtype) { return resampling(image(), dtype); }

  WindowCase resampling(const Dims& shape, DType dtype) {
    constexpr const char* kFilters[] = {"nearest", "linear", "linear", "cubic"};
    constexpr const char* kAligns[] = {"edges", "corners", "origins"};
    kernels::Resampling resampling{kFilters[below(4)], resized(shape), kAligns[below(3)]};
    // These need not agree with the sizes.
    for (std::int64_t axes = below(3) == 0 ? std::ssize(shape) - 2 : 0; axes > 0; --axes) {
      resampling.scales.push_back(static_cast<double>(3 + below(30)) / 10);
    }
    return resampling_case(shape, dtype, resampling);
  }

  /// Planes, channels-last or anything; mostly the same for all tensors of one call.
  View laid_out(const Dims& shape, std::int64_t style, bool is_read) {
    if (below(12) == 0) return layout(shape, is_read);
    Dims order = shape;
    std::iota(order.begin(), order.end(), 0);
    const bool has_channels_last = (style % 2 == 1) != (below(12) == 0);
    if (has_channels_last) std::rotate(order.begin() + 1, order.begin() + 2, order.end());
    if (style < 2) return permuted(shape, order);
    return permuted(shape, order, among({0, 0, 1, 4, 8}), below(9));
  }

 private:
  WindowCase halving(const Dims& shape) {
    kernels::Sliding sliding{{3, 3}, {2, 2},        {below(2), below(2)},
                             {1, 1}, below(2) == 0, below(2) == 0};
    if (below(2) == 0) {
      sliding.kernel = {among({1, 2, 2}), among({1, 2, 2})};
      sliding.padding = {0, 0};
    }
    return sliding_case(shape, sliding);
  }

  Dims resized(const Dims& shape) {
    Dims size;
    const bool doubles = below(6) == 0;
    for (std::size_t axis = 2; axis < shape.size(); ++axis) {
      const std::int64_t length = shape[axis];
      size.push_back(
          doubles ? 2 * length
                  : among({1, length, 2 * length, length / 2 + 1, 1 + below(2 * length + 3)}));
    }
    return size;
  }
};

class WindowSkeleton : public SkeletonTest {
 protected:
  static constexpr int kRounds = 240;

  void TearDown() override { window_tuning() = {}; }

  /// Takes each kernel in turn: mostly tiles, of many sizes.
  void next_round(int round) {
    kernels::WindowTuning& tuning = window_tuning() = {};
    if (round % 8 == 0) tuning.narrow_limit = 2;
    if (round % 4 != 1 && round % 8 != 6) tuning.min_tiled_results = 0;
    tuning.most_shrinking = static_cast<int>(random_.among({1, 8, 20, 50}));
    tuning.fewest_tiles_per_block = static_cast<int>(random_.among({1, 3}));
    if (round % 8 > 2) tuning.min_halved_results = 0;
    style_ = random_.below(4);
  }

  DType any_dtype() {
    constexpr DType kDTypes[] = {DType::f16, DType::f16, DType::f16,  DType::f32,
                                 DType::f32, DType::f64, DType::bf16, DType::bf16};
    return kDTypes[random_.below(8)];
  }

  Sample input(const Dims& shape, DType dtype) {
    return {random_.laid_out(shape, style_, true), dtype, device()};
  }

  Sample output(const Dims& shape, DType dtype) {
    return {random_.laid_out(shape, style_, false), dtype, device()};
  }

  /// Makes a few elements this value.
  void sprinkle(Sample& sample, double value) {
    for_each_index(sample.tensor().shape(), [&](const Dims& index) {
      if (random_.below(25) == 0) sample.set(index, value);
    });
    sample.upload();
  }

  template <class Op>
  void check_sum(const WindowCase& of, DType dtype, bool averages, bool has_infinities,
                 const Dims& strides = {}) {
    SCOPED_TRACE(of.text);
    constexpr bool kIsScaled = std::is_same_v<Op, ScaledSum>;
    const Dims& shape = of.windows.input_shape;
    Sample source =
        strides.empty() ? input(shape, dtype) : Sample({shape, strides}, dtype, device());
    if (has_infinities) sprinkle(source, HUGE_VAL);
    Sample result = output(of.windows.output_shape, dtype);
    Output out("out", result.tensor());
    kernels::window<Op>({{"x", source.tensor()}}, {-2}, {&out}, of.windows,
                        {.dtypes = kAnyDType, .averages = averages});
    for_each_index(of.windows.output_shape, [&](const Dims& at) {
      double total = 0;
      of.for_each_tap(at,
                      [&](const Dims& i, double weight) { total += weight * source.number(i); });
      if (averages) total /= of.count(at);
      result.set(at, kIsScaled ? -2 * total + of.count(at) : total);
    });
    ASSERT_TRUE(result.matches(tolerance_of(dtype)));
  }

  /// `shares(at, add)` calls `add(input, weight)` for where the gradient of one output goes.
  template <class Shares>
  static void expect_scattered(const WindowCase& of, const Sample& gradient, Sample& result,
                               const Shares& shares) {
    const Dims& shape = of.windows.input_shape;
    const Dims strides = detail::dense_strides(shape);
    std::vector<double> totals(result.tensor().numel());
    const auto total_at = [&](const Dims& i) -> double& {
      return totals[std::inner_product(i.begin(), i.end(), strides.begin(), std::int64_t{0})];
    };
    for_each_index(of.windows.output_shape, [&](const Dims& at) {
      shares(at,
             [&](const Dims& i, double weight) { total_at(i) += weight * gradient.number(at); });
    });
    for_each_index(shape, [&](const Dims& i) { result.set(i, total_at(i)); });
    ASSERT_TRUE(result.matches(tolerance_of(result.tensor().dtype())));
  }

  void check_sum_gradient(const WindowCase& of, DType dtype, bool averages) {
    SCOPED_TRACE(of.text);
    const Sample gradient = input(of.windows.output_shape, dtype);
    Sample result = output(of.windows.input_shape, dtype);
    Output out("out", result.tensor());
    kernels::window<kernels::BlendWindow>(
        {{"gradient", gradient.tensor()}}, {}, {&out}, of.windows,
        {.dtypes = kAnyDType, .averages = averages, .is_gradient = true});
    expect_scattered(of, gradient, result, [&](const Dims& at, const auto& add) {
      const double count = averages ? of.count(at) : 1;
      of.for_each_tap(at, [&](const Dims& i, double weight) { add(i, weight / count); });
    });
  }

  /// The elements are small integers, so most windows have ties.
  template <class Op>
  void check_extreme(const WindowCase& of, DType dtype, DType index_dtype = DType::i64) {
    SCOPED_TRACE(of.text);
    constexpr bool kIsScaled = std::is_same_v<Op, ScaledArgMin>;
    Sample source = input(of.windows.input_shape, dtype);
    if (is_floating(dtype)) sprinkle(source, random_.below(2) == 0 ? -HUGE_VAL : std::nan(""));
    Sample result = output(of.windows.output_shape, dtype);
    Sample indices = output(of.windows.output_shape, index_dtype);
    Output out("out", result.tensor());
    Output found("indices", indices.tensor());
    if constexpr (kernels::finds_indices(Op::kPooling)) {
      kernels::window<Op>({{"x", source.tensor()}}, {-2}, {&out, &found}, of.windows,
                          {.dtypes = kAnyDType, .index_dtype = index_dtype});
    } else {
      kernels::window<Op>({{"x", source.tensor()}}, {}, {&out}, of.windows, {kAnyDType});
    }
    // A NaN's bits are not compared.
    const std::vector<double> values = result.tensor().to_vector<double>();
    std::size_t position = 0;
    for_each_index(of.windows.output_shape, [&](const Dims& at) {
      double best = 0;
      std::int64_t where = -1;
      of.for_each_tap(at, [&](const Dims& i, double /*weight*/) {
        const double value = source.number(i);
        if (where >= 0 && value <= best) return;
        if (std::isnan(best) && !std::isnan(value)) return;
        best = value;
        where = of.flat_index(i);
      });
      const double expected = kIsScaled ? -2 * best + of.count(at) : best;
      const double got = values[position++];
      ASSERT_TRUE(got == expected || (std::isnan(got) && std::isnan(expected)))
          << got << " is not " << expected << " at " << ops::to_string(at);
      if (kernels::finds_indices(Op::kPooling)) indices.set(at, where);
    });
    ASSERT_TRUE(indices.matches());
  }

  void check_route(const WindowCase& of, DType dtype) {
    SCOPED_TRACE(of.text);
    const Sample gradient = input(of.windows.output_shape, dtype);
    Sample indices = output(of.windows.output_shape, DType::i64);
    for_each_index(of.windows.output_shape, [&](const Dims& at) {
      std::int64_t seen = 0;
      indices.set(at, -1);
      of.for_each_tap(at, [&](const Dims& i, double /*weight*/) {
        const std::int64_t stray = random_.below(30) == 0 ? 1 << 20 : 0;
        if (random_.below(++seen) == 0) indices.set(at, of.flat_index(i) + stray);
      });
    });
    indices.upload();
    Sample result = output(of.windows.input_shape, dtype);
    Output out("out", result.tensor());
    kernels::window<kernels::RouteWindow>(
        {{"gradient", gradient.tensor()}, {"indices", indices.tensor()}}, {}, {&out}, of.windows,
        {.dtypes = kAnyDType, .is_gradient = true});
    expect_scattered(of, gradient, result, [&](const Dims& at, const auto& add) {
      of.for_each_tap(at, [&](const Dims& i, double /*weight*/) {
        if (of.flat_index(i) == indices.at(at).to<std::int64_t>()) add(i, 1);
      });
    });
  }

  template <class Check>
  void repeat(int rounds, const Check& check) {
    for (int round = 0; round < rounds && !HasFailure(); ++round) {
      SCOPED_TRACE("round " + std::to_string(round));
      next_round(round);
      check(any_dtype());
    }
  }

  RandomWindows& random() { return random_; }

 private:
  RandomWindows random_{1};
  std::int64_t style_ = 0;
};

TEST_P(WindowSkeleton, SumsAndMeans) {
  repeat(kRounds, [&](DType dtype) {
    const bool averages = random().below(3) != 0;
    const bool has_infinities = random().below(3) == 0;
    check_sum<kernels::BlendWindow>(random().pooling(true), dtype, averages, has_infinities);
  });
}

/// Elements then repeat, as in a view that `unfold` makes.
TEST_P(WindowSkeleton, InputsWithSeveralAxesOfUnitStride) {
  const WindowCase of = sliding_case({2, 8, 9, 12}, {{3, 3}, {1, 1}, {1, 1}, {1, 1}});
  const Dims layouts[] = {{256, 24, 1, 1}, {256, 1, 24, 1}, {256, 1, 1, 16}, {256, 1, 1, 1}};
  repeat(48, [&](DType dtype) {
    for (const Dims& strides : layouts) {
      check_sum<kernels::BlendWindow>(of, dtype, false, false, strides);
    }
  });
}

TEST_P(WindowSkeleton, GradientsOfSumsAndMeans) {
  repeat(kRounds, [&](DType dtype) {
    const bool averages = random().below(3) != 0;
    check_sum_gradient(random().pooling(true), dtype, averages);
  });
}

TEST_P(WindowSkeleton, Resampling) {
  repeat(kRounds, [&](DType dtype) {
    check_sum<kernels::BlendWindow>(random().resampling(dtype), dtype, false, false);
  });
}

TEST_P(WindowSkeleton, GradientsOfResampling) {
  repeat(kRounds,
         [&](DType dtype) { check_sum_gradient(random().resampling(dtype), dtype, false); });
}

TEST_P(WindowSkeleton, Maxima) {
  repeat(kRounds / 2, [&](DType dtype) {
    const DType stored = dtype == DType::f64 ? DType::i16 : dtype;
    check_extreme<kernels::MaxWindow>(random().pooling(false), stored);
  });
}

TEST_P(WindowSkeleton, MaximaWithIndices) {
  repeat(kRounds, [&](DType dtype) {
    check_extreme<kernels::ArgMaxWindow>(random().pooling(false), dtype);
  });
}

TEST_P(WindowSkeleton, MaximaWithNarrowIndices) {
  repeat(kRounds, [&](DType dtype) {
    check_extreme<kernels::ArgMaxWindow>(random().pooling(false), dtype, DType::i32);
  });
}

TEST_P(WindowSkeleton, GradientsByIndices) {
  repeat(kRounds, [&](DType dtype) { check_route(random().pooling(true), dtype); });
}

TEST_P(WindowSkeleton, FunctorsMapAndFinish) {
  repeat(kRounds / 2, [&](DType any) {
    const DType dtype = any == DType::f64 ? any : DType::f16;
    const bool averages = random().below(2) == 0;
    check_sum<ScaledSum>(random().pooling(true), dtype, averages, false);
    check_extreme<ScaledArgMin>(random().pooling(false), dtype);
  });
}

TEST_P(WindowSkeleton, RefusesBeforeWriting) {
  const kernels::Windows windows = kernels::sliding_windows({2, 3, 4, 4}, 2, {.kernel = {2}});
  const Sample source({{2, 3, 4, 4}}, DType::f32, device());
  const Sample result({{2, 3, 2, 2}}, DType::f32, device());
  const auto pool = [&](const Tensor& values, const Tensor& indices) {
    Output out("out", values);
    Output found("indices", indices);
    kernels::window<kernels::ArgMaxWindow>({{"x", source.tensor()}}, {}, {&out, &found}, windows,
                                           {kAnyDType});
  };
  const Tensor indices = Tensor::allocate({2, 3, 2, 2}, DType::i64, device());
  const Tensor corner = source.tensor().as_strided({2, 3, 2, 2}, {48, 16, 4, 1}, 0);
  EXPECT_ERROR(pool(result.tensor(), result.tensor()), "indices has dtype f32");
  EXPECT_ERROR(pool(source.tensor(), indices), "out has shape");
  EXPECT_ERROR(pool(corner, indices), "out overlaps x");
  EXPECT_ERROR(kernels::sliding_windows({3, 4, 4}, 2, {.kernel = {5}}), "no window");
  EXPECT_ERROR(kernels::sliding_windows({3, 4, 4}, 2, {.kernel = {1LL << 40}}), "below 2^31");
  EXPECT_ERROR(kernels::adaptive_windows({3, 4, 4}, 2, {1LL << 62, 1}), "too large");
  EXPECT_TRUE(result.matches());
  EXPECT_TRUE(source.matches());
}

OPS_TEST_ON_CPU_AND_CUDA(WindowSkeleton);

/// Shared memory is sized by these bounds.
void expect_bounds_hold(const kernels::WideRule& rule, std::int64_t neighbours) {
  const std::int64_t taps = kernels::most_taps(rule);
  const std::int64_t reach = kernels::reach(rule, taps, neighbours);
  const kernels::NarrowRule narrow = kernels::narrowed(rule);
  for (std::int32_t at = 0; at < narrow.result_size(); ++at) {
    const auto own = narrow.taps(at);
    ASSERT_LE(own.end - own.first, taps) << at;
    if (at % neighbours != 0) continue;
    const auto last = std::min<std::int64_t>(at + neighbours, narrow.result_size()) - 1;
    ASSERT_LE(narrow.taps(static_cast<std::int32_t>(last)).end - own.first, reach) << at;
  }
}

TEST(WindowPlan, BoundsCoverEveryResult) {
  RandomWindows random(2);
  for (int round = 0; round < 3000; ++round) {
    const Dims line{1, 1, 1 + random.below(round % 300 == 0 ? 300'000 : 200)};
    const WindowCase of =
        round % 3 == 1 ? random.pooling(true) : random.resampling(line, DType::f32);
    SCOPED_TRACE(of.text);
    kernels::WideRule rule = of.windows.rules[2];
    rule.is_transposed = random.below(2) == 0;
    if (rule.dilation.value != 1) continue;
    ASSERT_NO_FATAL_FAILURE(expect_bounds_hold(rule, 1 + random.below(20)));
  }
}

}  // namespace
}  // namespace ops::test
