#include "kernels/reduction/reduce_plan.h"

#include <algorithm>

#include "kernels/common/arithmetic.h"
#include "kernels/common/tuning.h"

namespace ops::kernels {
namespace {

/// The loads that a thread has in flight.
constexpr std::int64_t kLoadsAtOnce = 4;

const char* first_element(const ReduceJob& job, const Iteration& kept, const Iteration& reduced,
                          int input) {
  return job.operands[input].at(kept.start[input] + reduced.start[input]);
}

/// The tuned kernels compute one offset for all inputs.
bool inputs_move_together(const ReduceJob& job, const Iteration& kept, const Iteration& reduced) {
  for (int i = 1; i < job.inputs; ++i) {
    const auto differs = [&](const Axis& axis) { return axis.strides[i] != axis.strides[0]; };
    if (std::any_of(kept.axes.begin(), kept.axes.end(), differs) ||
        std::any_of(reduced.axes.begin(), reduced.axes.end(), differs)) {
      return false;
    }
    const auto phase = [&](int input) {
      return reinterpret_cast<std::uintptr_t>(first_element(job, kept, reduced, input)) %
             kVectorBytes;
    };
    if (phase(i) != phase(0)) return false;
  }
  return true;
}

/// Whether every run along the first axis of `along` starts at an aligned address.
bool runs_align(const char* first, const Iteration& along, const Iteration& across, int vector) {
  return is_aligned(first, kVectorBytes) && along.rows_align(0, vector) &&
         across.rows_align(0, vector) && across.axes[0].strides[0] % vector == 0;
}

std::int64_t enough_threads(const ReduceJob& job) {
  return std::int64_t{job.gpu.multiprocessors} * tuning().split_threads_per_multiprocessor;
}

int team_for(std::int64_t items, std::int64_t loads, int limit) {
  return power_of_two_for(ceil_div(items, loads), limit);
}

/// Threads along a task's items. Short rows take part of a warp; long ones take a warp or more,
/// and more still while the GPU is not full.
Formation along_items(const ReduceJob& job, std::int64_t tasks, std::int64_t items) {
  const Tuning& tune = tuning();
  int team = std::max(team_for(items, tune.short_row_loads, kWarpSize),
                      team_for(items, tune.long_row_loads, tune.reduce_threads));
  const int widest = team_for(items, tune.short_row_loads, kMaxReduceThreads);
  while (team < widest && tasks * team < enough_threads(job)) team *= 2;
  return {std::max(team, tune.reduce_threads), 1, team};
}

/// Threads along neighbouring tasks, at least `lanes` of them so that their loads coalesce.
Formation along_tasks(const ReduceJob& job, std::int64_t tasks, std::int64_t items, int lanes) {
  const int least_abreast = power_of_two_for(tasks, lanes);
  const int widest = team_for(items, tuning().column_loads, kColumnThreads / least_abreast);
  int team = team_for(items, 4 * kLoadsAtOnce, widest);
  while (team < widest && tasks * team < enough_threads(job)) team *= 2;
  return {kColumnThreads, kColumnThreads / team, team};
}

/// Shares each task among blocks when there are too few threads, or when they would run so long
/// that the last blocks leave most of the GPU idle.
void split(ReducePlan& plan, const ReduceJob& job) {
  const std::int64_t team = plan.formation.team;
  const std::int64_t loads = ceil_div(plan.items, team);
  const std::int64_t threads = plan.formation.blocks_for(plan.tasks) * plan.formation.threads;
  std::int64_t splits = 1;
  if (loads > tuning().max_unsplit_loads) {
    const std::int64_t to_fill = std::min(enough_threads(job) / threads, loads / kLoadsAtOnce);
    const std::int64_t to_balance = std::min(16 * enough_threads(job) / threads, loads / 32);
    splits = std::max({splits, to_fill, to_balance});
  }
  plan.items_per_split = ceil_div(loads, splits) * team;
  plan.splits = plan.items == 0 ? 1 : ceil_div(plan.items, plan.items_per_split);
}

}  // namespace

std::int64_t Formation::blocks_for(std::int64_t tasks) const {
  return ceil_div<std::int64_t>(tasks, threads / team);
}

ReducePlan plan_reduce(const ReduceJob& job, const Iteration& kept, const Iteration& reduced,
                       int vector) {
  const Axis& row = reduced.axes[0];
  const Axis& across = kept.axes[0];
  const char* first = first_element(job, kept, reduced, 0);
  const bool tuned =
      vector != 0 && reduced.axes.size() <= 2 && inputs_move_together(job, kept, reduced);

  ReducePlan plan{ReduceVariant::casting, {}, kept.numel(), reduced.numel(), 1, false, 1, 0};
  if (tuned && row.strides[0] == 1) {
    // A row that starts anywhere in a vector can touch one more.
    const std::int64_t lead = runs_align(first, reduced, kept, vector) ? 0 : vector - 1;
    plan.variant = ReduceVariant::rows;
    plan.per_row = ceil_div<std::int64_t>(row.size + lead, vector);
    plan.items = plan.items / row.size * plan.per_row;
    plan.formation = along_items(job, plan.tasks, plan.items);
  } else if (tuned && row.size != 0 && across.strides[0] == 1) {
    plan.variant = ReduceVariant::columns;
    plan.per_row = ceil_div<std::int64_t>(across.size, vector);
    plan.tasks = plan.tasks / across.size * plan.per_row;
    plan.aligned = runs_align(first, kept, reduced, vector);
    plan.formation = along_tasks(job, plan.tasks, plan.items, tuning().column_lanes);
  } else if (across.strides[0] != 0 && across.strides[0] < row.strides[0]) {
    plan.formation = along_tasks(job, plan.tasks, plan.items, kWarpSize);
  } else {
    plan.formation = along_items(job, plan.tasks, plan.items);
  }
  split(plan, job);
  return plan;
}

Formation plan_merge(std::int64_t outputs, std::int64_t splits) {
  const int team = team_for(splits, 2, kMaxReduceThreads / power_of_two_for(outputs, 4));
  const int threads = std::max(team * power_of_two_for(outputs, 4), 128);
  return {threads, threads / team, team};
}

bool loads_plainly(const ReduceJob& job) {
  const DType stored = job.operands[0].dtype;
  for (int i = 0; i < job.inputs; ++i) {
    // Widening to f32 is what the kernels do anyway.
    const bool rounds = job.through[i] != stored && job.through[i] != DType::f32;
    if (job.operands[i].dtype != stored || rounds) return false;
  }
  return true;
}

}  // namespace ops::kernels
