#include "tests/skeletons/convolution_cases.h"

#include <algorithm>
#include <numeric>

#include "ops/runtime/detail/fail.h"
#include "ops/runtime/detail/geometry.h"
#include "ops/runtime/vendor.h"

namespace ops::test {
namespace {

using kernels::ConvolutionRules;
using kernels::Output;
using Values = std::vector<int>;

const std::size_t kDefaultWorkspace = workspace_limit();

std::int64_t along(const Dims& list, std::size_t axis) { return list[list.size() == 1 ? 0 : axis]; }

Dims result_shape(const ConvolutionCase& c) {
  const ConvolutionRules& rules = c.rules;
  Dims shape{c.input[0], rules.transposed ? c.weight[1] * rules.groups : c.weight[0]};
  for (std::size_t a = 0; a + 2 < c.input.size(); ++a) {
    const std::int64_t margins =
        along(rules.padding, a) + along(rules.padding_after.value_or(rules.padding), a);
    const std::int64_t lost = (c.weight[2 + a] - 1) * along(rules.dilation, a) - margins;
    const std::int64_t stride = along(rules.stride, a);
    shape.push_back(rules.transposed
                        ? (c.input[2 + a] - 1) * stride + lost + along(rules.output_padding, a) + 1
                        : (c.input[2 + a] - 1 - lost + stride) / stride);
  }
  return shape;
}

std::int64_t plane_of(const Dims& shape) {
  return detail::checked_numel(shape) / shape[0] / shape[1];
}

/// Calls `body(x, w, y)` with the row-major positions of the factors and the sum of each product.
template <class Body>
void for_each_product(const Dims& x, const Dims& w, const Dims& y, const ConvolutionRules& rules,
                      const Body& body) {
  struct Meeting {
    std::int64_t x, w, y;
  };
  std::vector<Meeting> meetings{{0, 0, 0}};
  for (std::size_t a = 2; a < x.size(); ++a) {
    std::vector<Meeting> longer;
    for (const Meeting& m : meetings) {
      for (std::int64_t i = 0; i < y[a] * w[a]; ++i) {
        const std::int64_t at = i / w[a] * along(rules.stride, a - 2) +
                                i % w[a] * along(rules.dilation, a - 2) -
                                along(rules.padding, a - 2);
        if (at >= 0 && at < x[a])
          longer.push_back({m.x * x[a] + at, m.w * w[a] + i % w[a], m.y * y[a] + i / w[a]});
      }
    }
    meetings = longer;
  }
  const Meeting planes{plane_of(x), plane_of(w), plane_of(y)};
  for (std::int64_t n = 0; n < x[0]; ++n) {
    for (std::int64_t pair = 0; pair < w[0] * w[1]; ++pair) {
      const std::int64_t filter = pair / w[1];
      const std::int64_t channel = filter / (w[0] / rules.groups) * w[1] + pair % w[1];
      const Meeting first{(n * x[1] + channel) * planes.x, pair * planes.w,
                          (n * y[1] + filter) * planes.y};
      for (const Meeting& m : meetings) body(first.x + m.x, first.w + m.w, first.y + m.y);
    }
  }
}

View view_for(const Dims& shape, Storing storing, RandomViews& random) {
  if (storing == Storing::random) return random.layout(shape, false);
  Dims order = Dims::filled(shape.size(), 0);
  std::iota(order.begin(), order.end(), 0);
  const bool is_pixels = storing != Storing::planes && storing != Storing::sliced_planes;
  if (is_pixels && shape.size() > 1) std::rotate(order.begin() + 1, order.begin() + 2, order.end());
  if (storing == Storing::sliced_pixels) return permuted(shape, order, 3, 1);
  if (storing == Storing::shifted_pixels) return permuted(shape, order, 0, 5);
  View view = permuted(shape, order);
  if (storing == Storing::sliced_planes) {
    view.strides[0] += 1 + random.below(8);
    view.offset = 1 + random.below(7);
  }
  return view;
}

/// A sample with its values in row-major order. Those of an input are -1, 0 and 1.
struct Operand {
  Sample sample;
  Values values;

  Operand(const Dims& shape, const ConvolutionCase& c, Device device, RandomViews& random,
          bool is_input)
      : sample(view_for(shape, c.storing, random), c.dtype, device),
        values(detail::checked_numel(shape)) {
    if (!is_input) return;
    for (int& value : values) value = static_cast<int>(random.below(3)) - 1;
    mirror();
    sample.upload();
  }

  void mirror() {
    auto value = values.begin();
    for_each_index(sample.tensor().shape(),
                   [&](const Dims& index) { sample.set(index, *value++); });
  }

  testing::AssertionResult holds_values() {
    mirror();
    // A sum of negative zeros differs in its bits.
    return sample.matches(1e-12);
  }
};

std::string to_string(const ConvolutionCase& c) {
  using detail::describe;
  const ConvolutionRules& rules = c.rules;
  return describe(c.dtype) + " input " + describe(c.input) + " weight " + describe(c.weight) +
         " stride " + describe(rules.stride) + " padding " + describe(rules.padding) +
         (rules.padding_after ? " and " + describe(*rules.padding_after) : "") + " dilation " +
         describe(rules.dilation) +
         (rules.transposed ? " transposed " + describe(rules.output_padding) : "") + " groups " +
         describe(rules.groups) + " storing " + describe(static_cast<int>(c.storing));
}

}  // namespace

void ConvolutionTest::TearDown() {
  SkeletonTest::TearDown();
  choices() = {};
  set_workspace_limit(kDefaultWorkspace);
}

void ConvolutionTest::check(const ConvolutionCase& problem) {
  SCOPED_TRACE(to_string(problem));
  RandomViews random(detail::checked_numel(problem.input) + detail::checked_numel(problem.weight));
  const Dims shape = result_shape(problem);
  const auto make = [&](const Dims& of, bool is_input) {
    return Operand(of, problem, device(), random, is_input);
  };
  const Operand input = make(problem.input, true);
  const Operand weight = make(problem.weight, true);
  const Operand bias = make({shape[1]}, true);
  const Operand gradient = make(shape, true);
  Operand result = make(shape, false);
  Operand input_gradient = make(problem.input, false);
  Operand weight_gradient = make(problem.weight, false);

  Output out("out", result.sample.tensor());
  kernels::convolve(out, {"input", input.sample.tensor()}, {"weight", weight.sample.tensor()},
                    problem.has_bias ? std::optional(bias.sample.tensor()) : std::nullopt,
                    problem.rules);
  Output outs[] = {
      {"out0", input_gradient.sample.tensor()}, {"out1", weight_gradient.sample.tensor()}, {}};
  kernels::convolve_backward(
      outs[0], outs[1], outs[2], {"gradient", gradient.sample.tensor()},
      {"input", input.sample.tensor()}, {"weight", weight.sample.tensor()}, problem.rules,
      {problem.wants_input_gradient, problem.wants_weight_gradient, false}, nullptr);

  for (std::size_t i = 0; problem.has_bias && i < result.values.size(); ++i) {
    result.values[i] = bias.values[i / plane_of(shape) % shape[1]];
  }
  const bool transposed = problem.rules.transposed;
  for_each_product(transposed ? shape : problem.input, problem.weight,
                   transposed ? problem.input : shape, problem.rules,
                   [&](std::int64_t x, std::int64_t w, std::int64_t y) {
                     if (transposed) std::swap(x, y);
                     result.values[y] += input.values[x] * weight.values[w];
                     input_gradient.values[x] += gradient.values[y] * weight.values[w];
                     weight_gradient.values[w] += gradient.values[y] * input.values[x];
                   });
  EXPECT_TRUE(result.holds_values());
  EXPECT_TRUE(problem.wants_input_gradient ? input_gradient.holds_values()
                                           : input_gradient.sample.matches());
  EXPECT_TRUE(problem.wants_weight_gradient ? weight_gradient.holds_values()
                                            : weight_gradient.sample.matches());
}

ConvolutionCase ConvolutionTest::random_case(RandomViews& random) {
  const auto pick = [&](const Dims& among) { return among[random.below(std::ssize(among))]; };
  const std::int64_t axes = pick({1, 2, 2, 2, 3});
  const std::int64_t groups = pick({1, 1, 1, 2, 4});
  const std::int64_t filters = groups * pick({1, 2, 3, 8});
  const std::int64_t channels = pick({1, 2, 3, 8});
  const bool transposed = random.below(4) == 0;
  constexpr DType kDTypes[] = {DType::f16, DType::f16, DType::bf16, DType::f32, DType::f64};
  ConvolutionCase c{.input = {pick({1, 2, 3}), transposed ? filters : groups * channels},
                    .weight = {filters, channels},
                    .rules = {{}, {}, {}, transposed, {}, groups},
                    .dtype = kDTypes[random.below(std::ssize(kDTypes))],
                    .storing = static_cast<Storing>(random.below(6)),
                    .has_bias = random.below(2) == 0,
                    .wants_input_gradient = random.below(5) > 0,
                    .wants_weight_gradient = random.below(5) > 0};
  const bool is_pointwise = random.below(5) == 0;
  for (std::int64_t a = 0; a < axes; ++a) {
    const std::int64_t filter = is_pointwise ? 1 : pick({1, 2, 3, 3, axes == 1 ? 11 : 2});
    const std::int64_t stride = is_pointwise ? 1 : pick({1, 1, 2, 3});
    const std::int64_t dilation = pick({1, 1, 1, 2});
    const std::int64_t padding = is_pointwise ? 0 : pick({0, 0, 1, 3});
    const std::int64_t lost = (filter - 1) * dilation - 2 * padding;
    const std::int64_t least = std::max<std::int64_t>(1, transposed ? 1 - lost : 1 + lost);
    c.input.push_back(least + random.below(axes == 1 ? 40 : 10 / axes));
    c.weight.push_back(filter);
    c.rules.stride.push_back(stride);
    c.rules.padding.push_back(padding);
    c.rules.dilation.push_back(dilation);
    c.rules.output_padding.push_back(transposed ? random.below(std::max(stride, dilation)) : 0);
  }
  return c;
}

}  // namespace ops::test
