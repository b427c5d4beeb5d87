#include "kernels/common/iteration.h"
#include "kernels/window/window_plan.h"

namespace ops::kernels {
namespace {

using NarrowPlanes = Planes<std::int32_t>;

bool halves(const NarrowRule& rule, bool is_wide) {
  if (rule.footprint != Footprint::sliding || rule.stride.value != 2 || rule.dilation.value != 1 ||
      rule.fixed_count != 0) {
    return false;
  }
  const bool fits = is_wide ? rule.kernel == 3 && rule.padding_before <= 1
                            : rule.kernel <= 2 && rule.padding_before == 0;
  const bool is_last_inside = 2 * (rule.output.value - 1) - rule.padding_before < rule.input.value;
  return fits && is_last_inside;
}

HalvingAxis axis_of(const NarrowRule& rule) {
  return {rule.input.value,
          rule.output.value,
          rule.kernel,
          rule.padding_before,
          rule.counts_padding ? -rule.padding_before : 0,
          rule.input.value + (rule.counts_padding ? rule.padding_after : 0)};
}

/// Whether every `count` elements from the start of a row, or of a pixel, are one aligned access.
bool has_aligned(const NarrowPlanes& planes, int count, std::int64_t width, std::int32_t step) {
  return is_aligned(planes.data, count * width) &&
         (planes.image_stride | planes.strides[1] | step) % count == 0;
}

/// Measured on an H200. What slows a gradient is writing part of a sector of memory.
bool beats_tiles(const HalvingPlan& plan, const NarrowProblem& problem, Pooling pooling) {
  constexpr std::int64_t kSectorBytes = 32;
  constexpr std::int64_t kLongRowBytes = 5 * kSectorBytes;
  // From here on a tile's start does not count, and it compares fewer elements.
  constexpr std::int64_t kManyMaxima = 1 << 24;
  if (plan.is_packed || problem.numel < window_tuning().min_tiled_results) return true;
  const std::int64_t width = size_of(problem.dtype);
  if (!plan.is_gradient) {
    return !(finds_indices(pooling) && plan.is_wide && width == 2 && problem.numel > kManyMaxima);
  }
  const std::int64_t row = plan.layout.across.input * width;
  // With indices to read, the writes are the smaller part of the traffic.
  return plan.layout.has_aligned_pairs &&
         (pooling == Pooling::route || row % kSectorBytes == 0 || row >= kLongRowBytes);
}

}  // namespace

std::optional<HalvingPlan> plan_halving(const NarrowProblem& problem, Pooling pooling) {
  const NarrowRule& rows = problem.rules[1];
  const NarrowRule& columns = problem.rules[2];
  const bool is_wide = rows.kernel == 3;
  if (problem.has_depth || !halves(rows, is_wide) || !halves(columns, is_wide)) return std::nullopt;

  const std::int64_t width = size_of(problem.dtype);
  const int packed = channels_per_access(pooling);
  const auto all = [&](const auto& test) {
    return test(problem.source, width) && test(problem.result, width) &&
           (!has_indices(pooling) || test(problem.indices, std::int64_t{problem.index_bytes()}));
  };
  const bool is_packed =
      problem.channels % packed == 0 && all([&](const NarrowPlanes& planes, std::int64_t bytes) {
        return planes.channel_stride == 1 && has_aligned(planes, packed, bytes, planes.strides[2]);
      });
  const auto is_planar = [&](const NarrowPlanes& planes, std::int64_t /*bytes*/) {
    const bool is_result =
        &planes == &problem.result || (&planes == &problem.indices && pooling != Pooling::route);
    return planes.strides[2] == 1 ||
           (is_result ? columns.result_size() : columns.source_size()) == 1;
  };
  if (!is_packed && !all(is_planar)) return std::nullopt;

  const bool is_gradient = rows.is_transposed;
  const std::int32_t pack = is_packed ? packed : 1;
  const std::int32_t groups =
      ceil_div(problem.channels, halving_lanes(pooling, is_wide ? 3 : 2, pack, is_gradient));
  const auto threads_along = [&](const NarrowRule& rule) {
    return is_gradient ? ceil_div(rule.input.value, 2) : rule.output.value;
  };
  const HalvingLayout layout{
      .threads = static_cast<std::uint32_t>(problem.images * groups * threads_along(rows) *
                                            threads_along(columns)),
      .inner_groups = Divisor::of(is_packed ? groups : 1),
      .columns = Divisor::of(threads_along(columns)),
      .rows = Divisor::of(threads_along(rows)),
      .outer_groups = Divisor::of(is_packed ? 1 : groups),
      .channels = problem.channels,
      .channel_step = groups * pack,
      .down = axis_of(rows),
      .across = axis_of(columns),
      .averages = problem.averages || problem.is_weighted,
      .has_aligned_pairs = columns.input.value % 2 == 0 &&
                           has_aligned(problem.result, 2, width, problem.result.channel_stride),
      .has_narrow_indices = problem.has_narrow_indices,
      .source = problem.source,
      .result = problem.result,
      .indices = problem.indices};
  const HalvingPlan plan{is_gradient, is_wide, is_packed, layout};
  return beats_tiles(plan, problem, pooling) ? std::optional(plan) : std::nullopt;
}

}  // namespace ops::kernels
