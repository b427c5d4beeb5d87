#include "kernels/window/window_plan.h"

#include <algorithm>
#include <cmath>
#include <cstdlib>

namespace ops::kernels {
namespace {

using Narrow = Denominator<std::int32_t>;

/// More than a coordinate's rounding error, as a share of the axis' length.
constexpr double kCoordinateError = 0x1p-21;

std::int32_t narrow(std::int64_t value) { return static_cast<std::int32_t>(value); }

bool fits_narrow(const WideRule& rule) {
  const std::int64_t input = rule.input.value;
  const std::int64_t output = rule.output.value;
  std::int64_t largest = std::max(input, output);
  if (rule.footprint == Footprint::adaptive) {
    largest = (input + 1) * (output + 1);
  } else if (rule.footprint == Footprint::sliding) {
    largest = std::max(input + rule.padding_before + rule.padding_after,
                       output * rule.stride.value + rule.kernel * rule.dilation.value);
  }
  const std::int64_t limit = window_tuning().narrow_limit;
  return rule.has_f32_coordinates && largest < limit && rule.fixed_count < limit &&
         rule.fixed_count > -limit;
}

/// Whether offsets and the indices within a plane fit too.
bool fits_narrow(const WideProblem& problem) {
  std::int64_t sizes[3];
  for (int axis = 0; axis < 3; ++axis) {
    sizes[axis] = std::max(problem.rules[axis].input.value, problem.rules[axis].output.value) - 1;
  }
  const std::int64_t limit = window_tuning().narrow_limit;
  const auto fits = [&](const Planes<std::int64_t>& planes) {
    const std::int64_t widest = *std::max_element(planes.strides, planes.strides + 3);
    return widest < limit && planes.offset(problem.images - 1, problem.channels - 1, sizes[0],
                                           sizes[1], sizes[2]) < limit;
  };
  return problem.numel < limit && fits(problem.source) && fits(problem.result) &&
         fits(problem.indices);
}

Planes<std::int32_t> narrowed(const Planes<std::int64_t>& planes) {
  return {planes.data,
          narrow(planes.image_stride),
          narrow(planes.channel_stride),
          {narrow(planes.strides[0]), narrow(planes.strides[1]), narrow(planes.strides[2])}};
}

NarrowProblem narrowed(const WideProblem& wide) {
  NarrowProblem problem{};
  problem.numel = narrow(wide.numel);
  problem.images = narrow(wide.images);
  problem.channels = narrow(wide.channels);
  problem.inner_channels = Narrow::of(wide.inner_channels.value);
  problem.outer_channels = Narrow::of(wide.outer_channels.value);
  problem.dtype = wide.dtype;
  problem.has_depth = wide.has_depth;
  problem.averages = wide.averages;
  problem.is_weighted = wide.is_weighted;
  problem.has_holes = wide.has_holes;
  problem.has_narrow_indices = wide.has_narrow_indices;
  problem.zero = wide.zero;
  problem.source = narrowed(wide.source);
  problem.result = narrowed(wide.result);
  problem.indices = narrowed(wide.indices);
  for (int axis = 0; axis < 3; ++axis) {
    problem.result_sizes[axis] = Narrow::of(wide.result_sizes[axis].value);
    problem.rules[axis] = kernels::narrowed(wide.rules[axis]);
  }
  return problem;
}

/// How far the taps move from one result to the next.
double taps_per_result(const WideRule& rule) {
  const auto input = static_cast<double>(rule.input.value);
  const auto output = static_cast<double>(rule.output.value);
  if (rule.interpolates()) return rule.is_transposed ? rule.inverse_scale : rule.scale;
  const double forward = rule.footprint == Footprint::adaptive
                             ? input / output
                             : static_cast<double>(rule.stride.value);
  return rule.is_transposed ? 1 / forward : forward;
}

/// How far rounded coordinates can stretch a range of taps.
double rounding_slack(const WideRule& rule) {
  if (!rule.interpolates()) return 0;
  const double in_inputs = static_cast<double>(rule.input.value + 1) * kCoordinateError;
  return rule.is_transposed ? in_inputs * rule.inverse_scale : in_inputs;
}

std::int64_t at_most_source(const WideRule& rule, double positions) {
  return static_cast<std::int64_t>(std::min(positions, static_cast<double>(rule.source_size())));
}

}  // namespace

WindowTuning& window_tuning() {
  static WindowTuning values;
  return values;
}

NarrowRule narrowed(const WideRule& rule) {
  return {rule.footprint,
          rule.is_transposed,
          rule.counts_padding,
          rule.has_f32_coordinates,
          rule.weight_bits,
          Narrow::of(rule.input.value),
          Narrow::of(rule.output.value),
          narrow(rule.kernel),
          Narrow::of(rule.stride.value),
          Narrow::of(rule.dilation.value),
          narrow(rule.padding_before),
          narrow(rule.padding_after),
          narrow(rule.fixed_count),
          static_cast<float>(rule.scale),
          static_cast<float>(rule.inverse_scale),
          static_cast<float>(rule.output_shift),
          static_cast<float>(rule.input_shift)};
}

std::int64_t most_taps(const WideRule& rule) {
  const std::int64_t source = rule.source_size();
  const std::int64_t results = rule.result_size();
  if (rule.footprint == Footprint::sliding) {
    return std::min(rule.is_transposed ? rule.stride.divide_up(rule.kernel) : rule.kernel, source);
  }
  if (rule.footprint == Footprint::adaptive) {
    const bool is_even = source % results == 0 || results % source == 0;
    return std::min(ceil_div(source, results) + (is_even ? 0 : 1), source);
  }
  const int width = 1 << (static_cast<int>(rule.footprint) - static_cast<int>(Footprint::nearest));
  if (!rule.is_transposed) return std::min<std::int64_t>(width, source);
  std::int64_t most = at_most_source(rule, width * rule.inverse_scale + rounding_slack(rule) + 1);
  // These also collect the outputs that lie beyond the edges.
  for (const std::int64_t at : {std::min<std::int64_t>(1, results - 1), results - 1}) {
    const Taps<std::int64_t> taps = rule.taps(at);
    most = std::max(most, taps.end - taps.first);
  }
  return most;
}

std::int64_t reach(const WideRule& rule, std::int64_t taps, std::int64_t results) {
  if (results >= rule.result_size()) return rule.source_size();
  const double moved = static_cast<double>(results - 1) * taps_per_result(rule);
  return at_most_source(rule, std::ceil(moved + rounding_slack(rule)) + static_cast<double>(taps));
}

WindowPlan plan_window(const WideProblem& problem, Pooling pooling, int multiprocessors) {
  WindowPlan plan;
  double plane = 1;
  for (const WideRule& rule : problem.rules) {
    if (!fits_narrow(rule)) return plan;
    // A window in the padding has an index just past the input.
    plane *= static_cast<double>(rule.input.value + rule.dilation.value);
  }
  const auto limit = static_cast<double>(window_tuning().narrow_limit);
  if (!kFloatComputed.contains(problem.dtype) || (has_indices(pooling) && plane >= 2 * limit)) {
    return plan;
  }
  if (fits_narrow(problem)) plan.narrow = narrowed(problem);
  if (plan.narrow && problem.numel >= window_tuning().min_halved_results)
    plan.halving = plan_halving(*plan.narrow, pooling);
  if (!plan.halving) plan.tiles = plan_tiles(problem, pooling, multiprocessors);
  if (plan.halving || plan.tiles) plan.narrow.reset();
  return plan;
}

}  // namespace ops::kernels
