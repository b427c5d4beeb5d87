#include "kernels/random/random_plan.h"

#include <algorithm>

#include "kernels/common/arithmetic.h"

namespace ops::kernels {
namespace {

/// An item of a strip draws one group more than it uses, so it is long while that leaves enough
/// threads.
constexpr std::int64_t kFewestStripGroups = 2;
constexpr std::int64_t kMostStripGroups = 16;
constexpr std::int64_t kStripsPerMultiprocessor = 2048;

template <class Test>
bool all_tensors(const RandomJob& job, std::int64_t aligned_elements, const Test& test) {
  for (int i = 0; i < job.tensors(); ++i) {
    if (job.map.is_constant(i)) continue;
    const Elements& elements = job.map.operands[i];
    if (!is_aligned(elements.data, aligned_elements * size_of(elements.dtype)) || !test(i)) {
      return false;
    }
  }
  return true;
}

void step_by(Axis& axis, std::int64_t step, std::int64_t size) {
  axis.size = size;
  for (std::int64_t& stride : axis.strides) stride *= step;
}

/// The job's iteration with the column as one more operand, and each row cut into `count` items.
Iteration cut_rows(const RandomJob& job, std::int64_t length, std::int64_t count) {
  Iteration items = job.map.iteration;
  items.add_operand(nullptr);
  items.axes[0].strides[items.operands - 1] = 1;
  step_by(items.axes[0], length, count);
  return items;
}

}  // namespace

bool is_dense_and_aligned(const RandomJob& job, std::int64_t count) {
  return all_tensors(job, count, [&](int i) { return job.map.iteration.is_dense(i); });
}

RandomPlan plan_rows(const RandomJob& job, int group_size) {
  const auto& axes = job.map.iteration.axes;
  const bool rows_align = axes.size() == 1 || axes[0].size % group_size == 0;
  const std::int64_t reach = axes[0].size + (rows_align ? 0 : group_size - 1);
  RandomPlan plan{cut_rows(job, group_size, ceil_div<std::int64_t>(reach, group_size)), group_size};
  plan.items.simplify(0);
  return plan;
}

std::optional<RandomPlan> plan_strips(const RandomJob& job) {
  const auto& axes = job.map.iteration.axes;
  const auto* across = std::find_if(axes.begin() + 1, axes.end(),
                                    [](const Axis& axis) { return axis.strides[0] == 1; });
  if (across == axes.end() || across->size % kStripRows != 0) return std::nullopt;
  const auto interleaves = [&](int i) {
    return std::ranges::all_of(axes, [&](const Axis& axis) {
      return &axis == across ? axis.strides[i] == 1 : axis.strides[i] % kStripRows == 0;
    });
  };
  if (!all_tensors(job, kStripRows, interleaves)) return std::nullopt;

  constexpr std::int64_t kGroup = kGroupSize<float>;
  const std::int64_t threads = job.map.gpu.multiprocessors * kStripsPerMultiprocessor;
  const std::int64_t most = std::clamp(job.map.iteration.numel() / (kStripRows * kGroup * threads),
                                       kFewestStripGroups, kMostStripGroups);
  const std::int64_t groups = ceil_div(axes[0].size, kGroup);
  const std::int64_t length = ceil_div(groups, ceil_div(groups, most)) * kGroup;
  RandomPlan plan{cut_rows(job, length, ceil_div(axes[0].size, length)), static_cast<int>(length),
                  across->strides[job.tensors()]};
  step_by(plan.items.axes[across - axes.begin()], kStripRows, across->size / kStripRows);
  plan.items.simplify(0);
  return plan;
}

}  // namespace ops::kernels
