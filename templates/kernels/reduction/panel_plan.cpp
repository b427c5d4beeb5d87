#include "kernels/reduction/panel_plan.h"

#include <algorithm>
#include <numeric>

#include "kernels/common/arithmetic.h"
#include "kernels/common/tuning.h"
#include "kernels/reduction/tiny_planes.h"

// The sizes here came from timing every choice on 500 shapes on an H200. None is delicate.
namespace ops::kernels {
namespace {

constexpr int kUsualThreads = 256;
constexpr int kMostTeam = 256;
constexpr int kUsualLanes = 16;
/// Fewer read less than a cache line of a row, which is worth it only for having more blocks.
constexpr int kLineLanes = 8;
constexpr int kFewestLanes = 4;
/// Rows up to this many vectors wide are best taken whole, as one run of memory.
constexpr int kMostLanes = 32;
/// In vectors. Its panels are widest, so that few cache lines are read by two.
constexpr std::int64_t kLongMisalignedRow = 256;
/// More threads than this for a task are spread over a cluster, in teams of half as many.
constexpr int kMostUnclustered = 32;
/// One thread merges a group.
constexpr std::int64_t kMostGroup = 64;

std::int64_t threads_to_fill(const ReduceJob& job) {
  return std::int64_t{job.gpu.multiprocessors} * tuning().split_threads_per_multiprocessor;
}

std::int64_t group_of(const ReduceJob& job) {
  return job.reduced.axes.size() == 2 ? job.reduced.axes[0].size : 1;
}

/// The fewest vectors that hold whole groups.
int lanes_of_groups(std::int64_t group, int vector) {
  return static_cast<int>(group / std::gcd(group, vector));
}

bool has_plain_output(const ReduceJob& job, const Iteration& kept) {
  const DType dtype = job.operands[0].dtype;
  return job.repeats == 1 && job.dtype == dtype && job.operands[job.inputs].dtype == dtype &&
         kept.is_dense(job.inputs);
}

void set_lanes(PanelPlan& plan, int lanes, bool is_aligned) {
  plan.lanes = lanes;
  plan.advance = is_aligned || lanes % plan.plane_tasks == 0 ? lanes : lanes - 1;
}

int choose_lanes(const PanelPlan& plan, int unit, bool is_aligned, std::int64_t enough_blocks) {
  const auto blocks = [&](std::int64_t lanes) { return ceil_div(plan.tasks, lanes) * plan.splits; };
  const std::int64_t whole = plan.plane_tasks;
  const bool takes_whole_rows =
      whole == plan.tasks ? whole < kFewestLanes : whole > kLineLanes && whole % kLineLanes != 0;
  if (takes_whole_rows && whole <= kMostLanes && whole * plan.team <= kMaxPanelThreads &&
      (whole == plan.tasks || blocks(whole) >= enough_blocks)) {
    return static_cast<int>(whole);
  }
  const bool is_widest = !is_aligned && whole >= kLongMisalignedRow;
  int lanes = is_widest ? kMostLanes : unit * power_of_two_for(kUsualLanes / unit, kUsualLanes);
  while (lanes % (2 * unit) == 0 && lanes > kFewestLanes) {
    const int threads = lanes * plan.team;
    const bool is_large =
        threads > (lanes > kLineLanes && !is_widest ? kUsualThreads : kMaxPanelThreads);
    const bool leaves_idle = plan.team > kPanelLayers && blocks(lanes) < enough_blocks;
    if (!is_large && !leaves_idle && lanes < 2 * plan.tasks) break;
    lanes /= 2;
  }
  return lanes;
}

/// For a few long columns: as many blocks as fill the GPU, and a second launch.
void split_widely(PanelPlan& plan, int unit, bool is_aligned, std::int64_t rows,
                  std::int64_t enough_threads) {
  const bool is_wide = plan.tasks >= kMostLanes;
  const auto narrow = static_cast<int>(std::min<std::int64_t>(plan.tasks, kLineLanes));
  set_lanes(plan, is_wide || unit > 1 ? kMostLanes / unit * unit : narrow, is_aligned);
  plan.team = std::max(kPanelLayers, kUsualThreads / power_of_two_for(plan.lanes, kMostLanes));
  plan.splits = 1;
  // Each split leaves the second launch more to merge, which it does slowly for few outputs.
  const std::int64_t filling = enough_threads / (is_wide ? 1 : 2) / (plan.blocks() * kUsualThreads);
  plan.splits = std::clamp<std::int64_t>(filling, 1, ceil_div<std::int64_t>(rows, plan.team));
  plan.is_clustered = false;
  plan.is_plain = false;
}

}  // namespace

std::int64_t PanelPlan::blocks() const { return ceil_div<std::int64_t>(tasks, advance) * splits; }

bool suits_panels(const ReduceJob& job, const Iteration& kept, int vector) {
  const Iteration& reduced = job.reduced;
  if (vector == 0 || reduced.axes.size() > 2 || kept.axes.size() > 2 || !reduced.fits_launch())
    return false;
  if (has_many_tiny_planes(job, kept, vector)) return false;
  const Axis& down = reduced.axes.back();
  const Axis& across = kept.axes[0];
  const std::int64_t group = group_of(job);
  if (reduced.axes.size() == 2) {
    const bool is_small =
        group > 1 && group <= kMostGroup && lanes_of_groups(group, vector) <= kUsualLanes;
    const bool is_whole = across.size * group % vector == 0 && down.strides[0] % vector == 0 &&
                          kept.rows_align(0, vector);
    if (reduced.axes[0].strides[0] != 1 || !is_small || !is_whole) return false;
  }
  // A few rows of very many vectors are quicker with a thread for each vector.
  if (down.size <= 2 * vector && group == 1 && across.size % vector == 0 &&
      4 * kept.numel() > threads_to_fill(job) * down.size) {
    return false;
  }
  // With fewer rows, most of a team would have none.
  return 2 * down.size > vector && down.strides[0] > 1 && across.size > 1 &&
         across.strides[0] == group &&
         is_aligned(job.operands[0].at(kept.start[0]), kVectorBytes) &&
         (kept.extent(0) + reduced.extent(0) - 1) % vector == 0 &&
         inputs_move_together(job, kept, reduced);
}

PanelPlan plan_panels(const ReduceJob& job, const Iteration& kept, TunedKernels kernels) {
  const int vector = kernels.vector;
  const Axis& down = job.reduced.axes.back();
  const std::int64_t planes = kept.numel() / kept.axes[0].size;
  // Rows start at multiples of this.
  std::int64_t step = std::gcd(down.strides[0], vector);
  if (planes > 1) step = std::gcd(step, kept.axes[1].strides[0]);

  PanelPlan plan{};
  plan.group = static_cast<int>(group_of(job));
  const std::int64_t width = kept.axes[0].size * plan.group;
  const bool is_aligned = step == vector;
  plan.plane_tasks = ceil_div<std::int64_t>(width + vector - step, vector);
  plan.tasks = planes * plan.plane_tasks;
  plan.is_plain = kernels.has_plain_panels && is_aligned && width % vector == 0 &&
                  plan.group == 1 && has_plain_output(job, kept);

  // Enough threads for each task to load it at once, while the GPU can hold them all.
  const int multiprocessors = job.gpu.multiprocessors;
  const std::int64_t enough_threads = threads_to_fill(job);
  const int fewest = plan.is_plain ? vector : kPanelLayers;
  const int most_clustered = plan.group == 1 ? kernels.most_clustered : 1;
  int threads = std::max(fewest, power_of_two_for(ceil_div<std::int64_t>(down.size, kPanelLoads),
                                                  kMostTeam * most_clustered));
  // Clusters of large blocks cannot fill every multiprocessor, and a second wave would be ruinous.
  const auto room = [&] { return enough_threads / 4 * (threads > 2 * kMostUnclustered ? 3 : 4); };
  while (threads > fewest && plan.tasks * threads > room()) threads /= 2;
  plan.splits =
      threads > kMostUnclustered ? std::min(most_clustered, 2 * threads / kMostUnclustered) : 1;
  plan.is_clustered = plan.splits > 1;
  plan.team = threads / static_cast<int>(plan.splits);

  const int unit = lanes_of_groups(plan.group, vector);
  while (unit * plan.team > kMaxPanelThreads / 2) plan.team /= 2;
  set_lanes(plan, choose_lanes(plan, unit, is_aligned, multiprocessors / 2), is_aligned);
  const std::int64_t loads = ceil_div(down.size, plan.team * plan.splits);
  const bool is_narrow =
      plan.is_clustered && plan.lanes < std::min<std::int64_t>(kLineLanes, plan.plane_tasks);
  if (loads > tuning().max_unsplit_loads && (is_narrow || 3 * plan.blocks() < 2 * multiprocessors))
    split_widely(plan, unit, is_aligned, down.size, enough_threads);
  return plan;
}

}  // namespace ops::kernels
