#include <algorithm>
#include <bit>
#include <limits>
#include <utility>

#include "kernels/row/row_planner.h"

namespace ops::kernels {
namespace {

/// Kernels index a row in 32 bits, and step past its end.
constexpr std::int64_t kMostTunedElements = std::int64_t{1} << 30;
constexpr int kLongestTiledAcross = 256;
constexpr int kCastingElementsPerThread = 16;

int bits_of(int power_of_two) { return std::countr_zero(static_cast<unsigned>(power_of_two)); }

/// An axis along which an operand repeats is no reason to go along it.
std::uint64_t distance(const Axis& axis, int operand) {
  return static_cast<std::uint64_t>(axis.strides[operand]) - 1;
}

}  // namespace

Seats Seats::of(int side, int lanes, int threads) {
  const int span = side * lanes;
  if (span > kWarpSize)
    return {bits_of(side), kWholeBlock, lanes, static_cast<std::uint32_t>(side)};
  return {bits_of(side), bits_of(span), lanes, static_cast<std::uint32_t>(threads / lanes)};
}

void RowPlanner::choose() {
  plan_.kept = kept_;
  if (!has_tuned_types()) return plan_casting();
  const bool is_along = describe_along();
  const bool has_vectors = is_along || describe_across();
  const auto is_transposed = [](const VectorOperand& operand) {
    return operand.access == RowAccess::scattered &&
           std::cmp_not_equal(operand.element_step, operand.width);
  };
  const int short_bytes = plan_.variant == RowVariant::ragged_segments
                              ? tuning_.tile_below_ragged_elements * width(0)
                              : tuning_.tile_below_aligned_bytes;
  const std::int64_t row_bytes = reduced_.numel() * width(0);
  const bool is_small = is_along ? row_bytes < short_bytes
                                 : reduced_.numel() <= kLongestTiledAcross &&
                                       kept_.numel() * row_bytes < tuning_.tile_across_below_bytes;
  const bool prefers_tile =
      !has_vectors || is_small ||
      std::any_of(plan_.vectors, plan_.vectors + form_.element_operands(), is_transposed);
  if (prefers_tile && plan_tiled()) return;
  if (!has_vectors) return plan_casting();
  is_along ? plan_along() : plan_across();
  const BlockLimits& limits = needs_.limits;
  const int together = plan_.grid.is_resident && is_along ? kAlongBlocksPerMultiprocessor : 1;
  if (plan_.grid.shared_bytes + kReservedSharedBytes >
      limits.shared_bytes_per_multiprocessor / together)
    plan_casting();
}

bool RowPlanner::has_tuned_types() const {
  const DType dtype = job_.operands[0].dtype;
  const std::int64_t length = reduced_.numel();
  if (job_.arithmetic != DType::f32 || !has(0) || !kFloatComputed.contains(dtype) ||
      !needs_.dtypes.contains(dtype) || length == 0 || length > kMostTunedElements ||
      reduced_.axes.size() > 2) {
    return false;
  }
  for (int i = 0; i < form_.element_operands(); ++i) {
    if (!has(i)) continue;
    const DType own = job_.operands[i].dtype;
    const bool is_cast = form_.may_cast && (own == DType::f32 || dtype == DType::f32);
    if (own != dtype && !job_.is_mask(i) && !(i < form_.inputs ? own == DType::f32 : is_cast))
      return false;
    for (const Axis& axis : reduced_.axes) {
      if (axis.strides[i] * width(i) > std::numeric_limits<std::int32_t>::max()) return false;
    }
    if (kept_.axes[0].strides[i] * width(i) > std::numeric_limits<std::int32_t>::max())
      return false;
  }
  return true;
}

int RowPlanner::cluster_blocks() const {
  return std::min(needs_.limits.cluster_blocks, tuning_.most_cluster_blocks);
}

int RowPlanner::seat(const Crew& crew, std::int64_t tasks, int rows_per_task, int deposits) {
  plan_.seats = Seats::of(crew.side, crew.lanes, crew.threads);
  const std::int64_t groups = ceil_div<std::int64_t>(tasks, plan_.seats.rows_per_block);
  const bool is_resident = crew.is_resident && form_.passes > 0;
  const int cluster = form_.passes > 0 && !is_resident ? static_cast<int>(crew.splits) : 1;
  plan_.grid = {groups * crew.splits, crew.threads, 0, cluster, is_resident};

  Splits& splits = plan_.splits;
  const int entry_bytes = crew.side * rows_per_task * needs_.totals_bytes;
  splits.count = Divisor::of(crew.splits);
  splits.is_cluster = cluster > 1;
  splits.inbox = deposits * entry_bytes;
  splits.shared_bytes_per_pass = splits.inbox + (cluster > 1 ? cluster * entry_bytes : 0);
  if (is_resident) {
    splits.partial_rows = static_cast<std::uint32_t>(tasks * rows_per_task / plan_.across.copies);
    splits.partial_bytes_per_pass =
        static_cast<std::uint32_t>(tasks * rows_per_task * crew.splits * needs_.totals_bytes);
  }
  return static_cast<int>(
      round_up(std::int64_t{splits.shared_bytes_per_pass} * form_.passes, kVectorBytes));
}

void RowPlanner::plan_casting() {
  plan_.variant = RowVariant::casting;
  plan_.kept = kept_;
  plan_.across = {};
  const std::int64_t rows = kept_.numel();
  const std::int64_t length = reduced_.numel();
  int lying_across = 0;
  int lying_along = 0;
  for (int i = 0; i < form_.element_operands(); ++i) {
    if (kept_.axes[0].strides[i] == 0 || reduced_.axes[0].strides[i] == 0) continue;
    ++(distance(kept_.axes[0], i) < distance(reduced_.axes[0], i) ? lying_across : lying_along);
  }
  const int side = power_of_two_for(rows, lying_across == 0 ? 1 : lying_along == 0 ? kWarpSize : 8);
  const std::int64_t each =
      std::clamp<std::int64_t>(rows * length / enough_threads(), 4, kCastingElementsPerThread);
  const int lanes = power_of_two_for(ceil_div(length, each), kMostRowThreads / side);
  Crew crew{side, lanes, side * lanes > kWarpSize ? side * lanes : 4 * kWarpSize, 1, false};
  if (crew.threads == kMostRowThreads) {
    // Its launch bounds promise one block on each multiprocessor.
    const std::int64_t room = needs_.multiprocessors / ceil_div<std::int64_t>(rows, side);
    crew.splits = std::max<std::int64_t>(1, std::min(room, length / lanes / each / 2));
    crew.is_resident = crew.splits > 1;
  }
  const int shared_bytes = seat(crew, rows, 1, crew.threads / kWarpSize);
  plan_.grid.shared_bytes = shared_bytes;
}

RowPlan plan_row(const RowJob& job, const Iteration& kept, const RowNeeds& needs) {
  RowPlan plan;
  RowPlanner(job, kept, needs, plan).choose();
  // Only this kernel waits, at its end, for the one before.
  plan.grid.starts_early = job.may_overlap && plan.variant == RowVariant::registers;
  return plan;
}

}  // namespace ops::kernels
