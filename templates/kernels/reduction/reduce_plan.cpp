#include "kernels/reduction/reduce_plan.h"

#include <algorithm>
#include <numeric>

#include "kernels/common/arithmetic.h"
#include "kernels/common/tuning.h"
#include "kernels/reduction/tiny_planes.h"

namespace ops::kernels {
namespace {

/// With fewer waves of blocks than this, the last leaves more of the GPU idle than one wave does.
constexpr std::int64_t kFewestBalancedWaves = 6;
/// A block merges its warps one by one, so a split task is given to small teams: the smallest while
/// there are fewer items than this in all.
constexpr std::int64_t kFewItems = 1 << 15;

const char* first_element(const ReduceJob& job, const Iteration& kept, const Iteration& reduced,
                          int input) {
  return job.operands[input].at(kept.start[input] + reduced.start[input]);
}

/// The most elements by which a run along the first axis of `along` starts past an aligned address.
int most_lead(const char* first, const Iteration& along, const Iteration& across, int vector) {
  const auto start =
      static_cast<std::int64_t>(reinterpret_cast<std::uintptr_t>(first)) / (kVectorBytes / vector);
  std::int64_t step = vector;
  for (const Axis& axis : across.axes) step = std::gcd(step, axis.strides[0]);
  for (std::size_t d = 1; d < along.axes.size(); ++d)
    step = std::gcd(step, along.axes[d].strides[0]);
  return static_cast<int>(vector - step + start % step);
}

std::int64_t enough_threads(const ReduceJob& job) {
  return std::int64_t{job.gpu.multiprocessors} * tuning().split_threads_per_multiprocessor;
}

/// Among how many blocks to share each task: when there are too few threads, or when they would
/// run so long that the last blocks leave most of the GPU idle.
std::int64_t count_splits(const ReduceJob& job, std::int64_t threads, std::int64_t loads) {
  if (loads <= tuning().max_unsplit_loads) return 1;
  const std::int64_t to_fill = std::min(enough_threads(job) / threads, loads / kLoadsAtOnce);
  const std::int64_t to_balance = std::min(16 * enough_threads(job) / threads, loads / 32);
  const bool balances = to_balance * threads >= kFewestBalancedWaves * enough_threads(job);
  return std::max({std::int64_t{1}, to_fill, balances ? to_balance : 1});
}

int team_for(std::int64_t items, std::int64_t loads, int limit) {
  return power_of_two_for(ceil_div(items, loads), limit);
}

/// Threads along a task's items, `per_thread` each or as few as `least` while the GPU is not full.
Formation along_items(const ReduceJob& job, const ReducePlan& plan, int per_thread, int least) {
  int team = std::max(plan.lanes, team_for(plan.items, per_thread, tuning().reduce_threads));
  const int widest = team_for(plan.items, least, kMaxReduceThreads);
  while (team < widest && plan.tasks * team < enough_threads(job)) team *= 2;
  return {std::max(team, tuning().reduce_threads), 1, team};
}

/// How many lanes of a warp take a row: enough to load it at once, and more while the GPU is idle.
int lanes_for(const ReduceJob& job, std::int64_t rows, std::int64_t vectors) {
  const int widest = power_of_two_for(vectors, kWarpSize);
  const int busy = job.gpu.multiprocessors * tuning().row_threads_per_multiprocessor;
  int lanes = std::max(team_for(vectors, kLoadsAtOnce, kWarpSize),
                       std::min(widest, tuning().min_row_lanes));
  while (lanes < widest && rows * lanes < busy) lanes *= 2;
  return lanes;
}

/// The team for `rows`, or 0 where that kernel cannot serve or would leave the GPU half empty.
int team_for_plain_rows(const ReduceJob& job, const Iteration& kept, const char* first, int vector,
                        std::int64_t vectors) {
  const Iteration& reduced = job.reduced;
  const bool plain = reduced.axes.size() == 1 && reduced.fits_launch() && job.repeats == 1 &&
                     kept.axes.size() == 1 && is_aligned(first, kVectorBytes) &&
                     (kept.extent(0) + reduced.numel() - 1) % vector == 0;
  if (!plain) return 0;
  const std::int64_t rows = kept.numel();
  int team = std::max(lanes_for(job, rows, vectors),
                      team_for(vectors, kLoadsAtOnce * tuning().row_rounds, kRowThreads));
  // Rows a whole cache line apart share the L1 cache's banks, so fewer may be read side by side.
  if (kept.axes[0].strides[0] % (8 * vector) == 0)
    team = std::max(team, power_of_two_for(vectors, 4));
  const int widest = team_for(vectors, kLoadsAtOnce, kRowThreads);
  while (team < widest && rows * team < enough_threads(job)) team *= 2;
  const std::int64_t loads = ceil_div<std::int64_t>(vectors, team);
  const bool fills =
      rows * team >= enough_threads(job) && count_splits(job, rows * team, loads) == 1;
  return fills || loads <= 2 * kLoadsAtOnce ? team : 0;
}

/// Cuts rows of `vectors` into even stretches, each for at most a warp.
void cut_rows(ReducePlan& plan, const ReduceJob& job, std::int64_t rows, std::int64_t vectors) {
  plan.lanes = lanes_for(job, plan.tasks * rows, vectors);
  plan.per_row = ceil_div<std::int64_t>(vectors, plan.lanes * kLoadsAtOnce);
  plan.loads = static_cast<int>(ceil_div(vectors, plan.lanes * plan.per_row));
  plan.items = rows * plan.per_row * plan.lanes;
}

/// Threads along neighbouring tasks, at least `lanes` of them so that their loads coalesce.
Formation along_tasks(const ReduceJob& job, std::int64_t tasks, std::int64_t items, int lanes) {
  // A few tasks make more blocks, and need less splitting, with fewer abreast.
  while (lanes > 2 && tasks < std::int64_t{job.gpu.multiprocessors} * lanes &&
         tasks * items < tuning().narrow_column_loads)
    lanes /= 2;
  const int most = kColumnThreads / power_of_two_for(tasks, lanes);
  // Members without a row still help to finish the task's outputs.
  const int widest = std::max(team_for(items, tuning().column_loads, most), 8);
  int team = team_for(items, 4 * kLoadsAtOnce, widest);
  while (team < widest && tasks * team < enough_threads(job)) team *= 2;
  return {kColumnThreads, kColumnThreads / team, team};
}

/// Whether the outputs are like the input: of its dtype, and in aligned rows.
bool can_store_vectors(const ReduceJob& job, const Iteration& kept, int vector) {
  for (int i = job.inputs; i < kept.operands; ++i) {
    const Elements& output = job.operands[i];
    if (output.dtype != job.operands[0].dtype || kept.axes[0].strides[i] != 1 ||
        !kept.rows_align(i, vector) || !is_aligned(output.at(kept.start[i]), kVectorBytes)) {
      return false;
    }
  }
  return job.repeats == 1 && job.reduced.fits_launch();
}

/// While the GPU is not full, larger teams save rounds of loads, and often a second launch.
void enlarge_blocks(ReducePlan& plan, const ReduceJob& job, int most_threads) {
  Formation& formation = plan.formation;
  const std::int64_t loads = plan.items * plan.loads;
  const std::int64_t largest_team = most_threads / formation.abreast;
  if (formation.abreast > 8 || loads > largest_team * tuning().max_large_block_loads) return;
  while (formation.threads < most_threads && loads > formation.team * kLoadsAtOnce &&
         2 * plan.tasks * formation.team <= enough_threads(job)) {
    formation.threads *= 2;
    formation.team *= 2;
  }
}

void split(ReducePlan& plan, const ReduceJob& job) {
  const std::int64_t team = plan.formation.team;
  const std::int64_t rounds = ceil_div(plan.items, team);
  const std::int64_t threads = plan.formation.blocks_for(plan.tasks) * plan.formation.threads;
  const std::int64_t splits =
      plan.is_clustered ? rounds : count_splits(job, threads, rounds * plan.loads);
  plan.items_per_split = ceil_div(rounds, splits) * team;
  plan.splits = plan.items == 0 ? 1 : ceil_div(plan.items, plan.items_per_split);
}

/// Where a cluster can load all of a task at once, it needs neither rounds nor a second launch.
void split_stretches(ReducePlan& plan, const ReduceJob& job, int most_clustered) {
  const int least = tuning().reduce_threads;
  const int team = std::max(least, team_for(plan.items, most_clustered, kMaxReduceThreads));
  plan.is_clustered = plan.items > kMaxReduceThreads && plan.items <= team * most_clustered &&
                      plan.tasks * plan.items <= enough_threads(job) && job.reduced.fits_launch();
  if (plan.is_clustered) plan.formation = {team, 1, team};
  split(plan, job);
  const int smaller_team = plan.tasks * plan.items < kFewItems ? least : 2 * least;
  if (plan.is_clustered || plan.splits == 1 || plan.formation.team <= smaller_team) return;
  plan.formation = {smaller_team, 1, smaller_team};
  split(plan, job);
}

}  // namespace

std::int64_t Formation::blocks_for(std::int64_t tasks) const {
  return ceil_div<std::int64_t>(tasks, threads / team);
}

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

ReducePlan plan_reduce(const ReduceJob& job, const Iteration& kept, const Iteration& reduced,
                       TunedKernels kernels) {
  const int vector = kernels.vector;
  const Axis& row = reduced.axes[0];
  const Axis& across = kept.axes[0];
  const char* first = first_element(job, kept, reduced, 0);
  const bool tuned =
      vector != 0 && reduced.axes.size() <= 2 && inputs_move_together(job, kept, reduced);

  ReducePlan plan{ReduceVariant::casting, {}, kept.numel(), reduced.numel()};
  if (tuned && row.strides[0] == 1) {
    const auto vectors =
        ceil_div<std::int64_t>(row.size + most_lead(first, reduced, kept, vector), vector);
    const int team =
        kernels.only_stretches ? 0 : team_for_plain_rows(job, kept, first, vector, vectors);
    if (team != 0) return {ReduceVariant::rows, {kRowThreads, 1, team}, plan.tasks, vectors};
    plan.variant = ReduceVariant::stretches;
    cut_rows(plan, job, plan.items / row.size, vectors);
    plan.formation = along_items(job, plan, tuning().row_rounds, 1);
    split_stretches(plan, job, kernels.most_clustered);
    return plan;
  }
  if (tuned && !kernels.only_stretches && row.size != 0 && across.strides[0] == 1 &&
      4 * across.size > vector && !has_many_tiny_planes(job, kept, vector)) {
    plan.variant = ReduceVariant::columns;
    plan.per_row = ceil_div<std::int64_t>(across.size, vector);
    plan.tasks = plan.tasks / across.size * plan.per_row;
    plan.aligned = across.size % vector == 0 && most_lead(first, kept, reduced, vector) == 0;
    plan.loads = plan.aligned ? 1 : 2;
    plan.formation = along_tasks(job, plan.tasks, plan.items, tuning().column_lanes);
    if (plan.aligned && can_store_vectors(job, kept, vector) &&
        (plan.items <= 2 * kLoadsAtOnce || plan.formation.team == 1)) {
      plan.formation = {kRowThreads, kRowThreads, 1};
      plan.stores_vectors = true;
      plan.items_per_split = plan.items;
      return plan;
    }
    enlarge_blocks(plan, job, kernels.column_threads);
  } else if (across.strides[0] != 0 && across.strides[0] < row.strides[0]) {
    plan.formation = along_tasks(job, plan.tasks, plan.items, kWarpSize);
  } else {
    plan.formation = along_items(job, plan, 2 * kLoadsAtOnce, kLoadsAtOnce);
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
