// Plans the kernels in which a thread holds vectors, along a row or across rows.
#include <algorithm>
#include <cstring>
#include <numeric>

#include "kernels/row/row_planner.h"

namespace ops::kernels {
namespace {

/// Two lanes read a whole sector.
constexpr std::int64_t kLeastLanes = 2;

/// A small call gains nothing from more than one block on most multiprocessors.
constexpr int kSmallFilledPercent = 70;

std::int64_t element_number(const char* address, int width) {
  return static_cast<std::int64_t>(reinterpret_cast<std::uintptr_t>(address)) / width;
}

int held_bytes(const VectorOperand& input) {
  if (input.access == RowAccess::staged_splat) return sizeof(float);
  return input.access == RowAccess::staged ? kVectorBytes : 0;
}

int whole_warps(std::int64_t threads, int most) {
  return static_cast<int>(std::clamp<std::int64_t>(round_up(threads, kWarpSize), kWarpSize, most));
}

}  // namespace

int RowPlanner::staged_bytes() const {
  int bytes = 0;
  for (int i = 0; i < form_.inputs; ++i) bytes += held_bytes(plan_.vectors[i]);
  return bytes;
}

int RowPlanner::most_threads() const {
  const int room = needs_.limits.shared_bytes_per_multiprocessor * 9 / 20;
  const int fitting = room / ((kTurnsAhead + 1) * staged_bytes());
  return std::max(2 * kWarpSize, power_of_two_for(fitting + 1, 2 * kMostRowThreads) / 2);
}

/// Whether the operand's aligned vectors hold the same elements as the first input's.
bool RowPlanner::is_in_step(int operand, const Iteration& kept, const Iteration& reduced) const {
  const auto agree = [&](const Axis& axis) {
    return (axis.strides[operand] - axis.strides[0]) % pack() == 0;
  };
  const std::int64_t apart =
      element_number(first(operand), width(operand)) - element_number(first(0), width(0));
  return apart % pack() == 0 && std::ranges::all_of(kept.axes, agree) &&
         std::ranges::all_of(reduced.axes, agree);
}

bool RowPlanner::describe_vectors(const Iteration& kept, const Iteration& reduced) {
  const bool is_across = plan_.variant == RowVariant::across;
  const Axis& inner = reduced.axes[0];
  const Axis outer = reduced.axes.size() > 1 ? reduced.axes[1] : Axis{1, {}};
  for (int i = 0; i < form_.element_operands(); ++i) {
    VectorOperand& operand = plan_.vectors[i];
    operand = {};
    operand.access = RowAccess::absent;
    operand.constant = static_cast<float>(job_.constants[i]);
    if (!has(i)) continue;
    const std::int64_t stride = (is_across ? kept.axes[0] : inner).strides[i];
    operand.data = first(i);
    operand.end = end(i);
    operand.dtype = job_.operands[i].dtype;
    operand.width = width(i);
    operand.segment_step = static_cast<std::uint32_t>(outer.strides[i] * width(i));
    operand.step = static_cast<std::int32_t>(inner.strides[i] * width(i));
    operand.element_step = static_cast<std::int32_t>(stride * width(i));

    const bool is_output = i >= form_.inputs;
    const bool is_vector = stride == 1 && is_in_step(i, kept, reduced) &&
                           (is_output || job_.is_mask(i) || width(i) == width(0));
    if (is_output && !is_vector && !(is_across && width(i) == width(0))) return false;
    // What all rows share stays in the L1 cache, which copies to shared memory would pass by.
    const bool is_shared = i > 0 && (is_across ? inner : kept.axes[0]).strides[i] == 0 &&
                           plan_.variant != RowVariant::ragged_segments && kept.numel() > 1;
    if (is_vector) {
      operand.access = is_output || is_shared ? RowAccess::direct : RowAccess::staged;
    } else if (stride == 0) {
      operand.access =
          is_across && operand.dtype == DType::f32 ? RowAccess::staged_splat : RowAccess::splat;
    } else {
      operand.access = RowAccess::scattered;
    }
  }
  const int position = form_.element_operands();
  plan_.slots.segment_length = static_cast<std::int32_t>(inner.size);
  plan_.slots.position_step = static_cast<std::int32_t>(inner.strides[position]);
  plan_.slots.position_segment_step = static_cast<std::int32_t>(outer.strides[position]);
  return true;
}

/// How many elements past a multiple of `alignment` elements a segment can start.
std::int64_t RowPlanner::latest_start(std::int64_t alignment) const {
  std::int64_t grain = alignment;
  for (const Axis& axis : kept_.axes) grain = std::gcd(grain, axis.size > 1 ? axis.strides[0] : 0);
  if (reduced_.axes.size() > 1) grain = std::gcd(grain, reduced_.axes[1].strides[0]);
  return alignment - grain + element_number(first(0), width(0)) % grain;
}

bool RowPlanner::describe_along() {
  const Axis& inner = reduced_.axes[0];
  if (inner.strides[0] != 1) return false;
  const bool is_ragged = latest_start(pack()) != 0 || inner.size % pack() != 0;
  plan_.variant = is_ragged ? RowVariant::ragged_segments : RowVariant::aligned_segments;

  const std::int64_t per_segment =
      ceil_div<std::int64_t>(latest_start(pack()) + inner.size, pack());
  plan_.slots.per_segment = Divisor::of(per_segment);
  plan_.slots.count = static_cast<std::int32_t>(reduced_.numel() / inner.size * per_segment);
  return describe_vectors(kept_, reduced_);
}

/// Takes a dense matrix whose lines are not whole vectors as one with fewer, longer lines.
bool RowPlanner::fold(Iteration& kept, Iteration& reduced) {
  const std::int64_t rows = kept.axes[0].size;
  const std::int64_t copies = pack() / std::gcd<std::int64_t>(rows, pack());
  Axis& along = reduced.axes[0];
  if (kept.axes.size() > 1 || reduced.axes.size() > 1 || along.size % copies != 0 ||
      form_.has_position || rows * copies > std::int64_t{needs_.multiprocessors} * kWarpSize) {
    return false;
  }
  Axis copy{copies, {}};
  for (int i = 0; i < form_.element_operands(); ++i) {
    if (has(i) && (kept.axes[0].strides[i] != 1 || along.strides[i] != rows)) return false;
    copy.strides[i] = along.strides[i];
    along.strides[i] *= copies;
  }
  along.size /= copies;
  plan_.kept.axes.push_back(copy);
  // For the vectors, the copies continue the rows.
  kept.axes[0].size *= copies;
  plan_.across.copies = static_cast<int>(copies);
  return true;
}

bool RowPlanner::describe_across() {
  plan_.variant = RowVariant::across;
  if (kept_.axes[0].strides[0] != 1 || !is_aligned(first(0), kVectorBytes)) return false;
  Iteration kept = kept_;
  Iteration reduced = reduced_;
  if (kept.axes[0].size % pack() != 0 && !fold(kept, reduced)) return false;
  const auto is_whole = [&](const Axis& axis) { return axis.strides[0] % pack() == 0; };
  if (!kept.rows_align(0, pack()) || !std::ranges::all_of(reduced.axes, is_whole)) return false;
  plan_.across.real_rows = Divisor::of(kept_.numel());
  plan_.slots.per_segment = Divisor::of(reduced.axes[0].size);
  plan_.slots.count = static_cast<std::int32_t>(reduced.numel());
  return describe_vectors(kept, reduced);
}

/// Lays out the vectors that threads hold, in about `block_bytes` after what is already in use.
void RowPlanner::hold(const Crew& crew, int block_bytes) {
  Slots& slots = plan_.slots;
  slots.first_byte = plan_.grid.shared_bytes;
  slots.bytes_per_turn = 0;
  for (VectorOperand* input = plan_.vectors; input != plan_.vectors + form_.inputs; ++input) {
    input->held_at = slots.bytes_per_turn;
    slots.bytes_per_turn += crew.threads * held_bytes(*input);
  }
  slots.step = static_cast<std::int32_t>(crew.lanes * crew.splits);
  slots.turns = ceil_div(slots.count, slots.step);
  // What is read only once needs no holding, and the L1 cache can use the room.
  const int wanted =
      is_read_once() ? 0 : std::min(block_bytes, needs_.limits.shared_bytes_per_block);
  const int room = wanted - slots.first_byte;
  slots.held = std::min(std::max(room / slots.bytes_per_turn, kTurnsAhead + 1), slots.turns);
  slots.ring_bytes = slots.held * slots.bytes_per_turn;
  slots.last_turn_at = (slots.turns - 1) % slots.held * slots.bytes_per_turn;
  plan_.grid.shared_bytes += slots.ring_bytes;
}

bool RowPlanner::plan_registers() {
  const int turns = std::min(turns_in_registers(form_.inputs), tuning_.register_turns);
  const std::int64_t slots = plan_.slots.count;
  if (form_.is_segmented || plan_.variant != RowVariant::aligned_segments ||
      reduced_.axes.size() > 1 || slots > std::int64_t{turns} * kMostRegisterThreads) {
    return false;
  }
  for (int i = 0; i < form_.inputs; ++i) {
    VectorOperand& input = plan_.vectors[i];
    if (input.access <= RowAccess::direct) continue;
    const DType dtype = job_.is_mask(i) ? DType::b8 : job_.operands[0].dtype;
    char word[sizeof input.constant_word];
    for (std::size_t at = 0; at < sizeof word; at += size_of(dtype))
      Scalar(job_.constants[i]).store(dtype, word + at);
    if (has(i) || Scalar::load(dtype, word).to<double>() != job_.constants[i]) return false;
    std::memcpy(&input.constant_word, word, sizeof word);
  }

  const std::int64_t rows = kept_.numel();
  const std::int64_t each = std::clamp<std::int64_t>(rows * slots / enough_threads(), 1, turns);
  const std::int64_t lanes = std::max(ceil_div(slots, each), std::min(slots, kLeastLanes));
  Crew crew{1, power_of_two_for(lanes, kWarpSize), tuning_.warp_block_threads, 1, false};
  // A second turn costs less than a barrier.
  if (slots > kWarpSize * std::min<std::int64_t>(std::max<std::int64_t>(each, 2), turns))
    crew.lanes = crew.threads = whole_warps(lanes, kMostRegisterThreads);
  plan_.variant = RowVariant::registers;
  const int totals_bytes = seat(crew, rows, 1, crew.threads / kWarpSize);
  plan_.grid.shared_bytes = totals_bytes;
  return true;
}

void RowPlanner::plan_along() {
  if (plan_registers()) return;
  const std::int64_t length = reduced_.axes[0].size;
  if (!form_.is_segmented && reduced_.axes.size() == 1) {
    const std::int64_t reach = latest_start(kSectorBytes / width(0)) + length;
    plan_.slots.count = static_cast<std::int32_t>(ceil_div<std::int64_t>(reach, pack()));
    plan_.slots.per_segment = Divisor::of(plan_.slots.count);
  }
  const std::int64_t rows = kept_.numel();
  const std::int64_t slots = plan_.slots.count;
  const int staged = staged_bytes() / kVectorBytes;
  const std::int64_t row_bytes = slots * staged * kVectorBytes;
  const std::int64_t affordable = std::max<std::int64_t>(1, rows * slots / enough_threads());
  const std::int64_t each =
      std::min<std::int64_t>(affordable, ceil_div(tuning_.vectors_per_thread, staged));
  const std::int64_t in_warp = std::min<std::int64_t>(affordable, tuning_.turns_in_warp);

  Crew crew{1, 1, tuning_.warp_block_threads, 1, false};
  int block_bytes = tuning_.most_block_bytes;
  if (slots <= kWarpSize * in_warp) {
    // Partial vectors make a row's first and last turns slow, so few lanes take many turns.
    const std::int64_t least = std::min<std::int64_t>(slots, tuning_.least_lanes * staged);
    crew.lanes =
        power_of_two_for(std::max({ceil_div(slots, in_warp), least, kLeastLanes}), kWarpSize);
  } else {
    const std::int64_t filling = ceil_div<std::int64_t>(2 * needs_.multiprocessors, rows);
    const std::int64_t wanted = std::max(ceil_div<std::int64_t>(row_bytes, tuning_.block_bytes),
                                         std::min(filling, row_bytes / tuning_.least_block_bytes));
    crew.splits = form_.passes > 0 ? std::min<std::int64_t>(wanted, cluster_blocks()) : wanted;
    const std::int64_t room = kAlongBlocksPerMultiprocessor * needs_.multiprocessors / rows;
    if (form_.passes > 0 && room > crew.splits &&
        row_bytes / crew.splits > tuning_.resident_above_bytes) {
      crew.splits = std::min(room, wanted);
      crew.is_resident = true;
      block_bytes = needs_.limits.shared_bytes_per_multiprocessor / kAlongBlocksPerMultiprocessor -
                    kReservedSharedBytes;
    }
    const bool is_large = row_bytes / crew.splits > tuning_.block_bytes;
    const int most = crew.is_resident || is_large ? kMostRowThreads : tuning_.block_threads;
    crew.threads =
        whole_warps(ceil_div(ceil_div(slots, crew.splits), each), std::min(most, most_threads()));
    crew.lanes = crew.threads = std::max(crew.threads, 2 * kWarpSize);
  }
  const int totals_bytes = seat(crew, rows, 1, crew.lanes > kWarpSize ? crew.lanes / kWarpSize : 0);
  plan_.grid.shared_bytes = totals_bytes;
  hold(crew, block_bytes);
  plan_.slots.whole_turns_below = static_cast<std::uint32_t>(
      std::max<std::int64_t>(0, length / pack() - std::min(crew.lanes, kWarpSize)));
  if (!form_.is_segmented) {
    const bool stays = reduced_.axes.size() == 1 && plan_.slots.held == plan_.slots.turns;
    plan_.variant = stays ? RowVariant::contiguous : RowVariant::ragged_segments;
  }
}

void RowPlanner::plan_across() {
  const std::int64_t packs = plan_.kept.numel() / pack();
  const std::int64_t slots = plan_.slots.count;
  const int multiprocessors = needs_.multiprocessors;
  const std::int64_t pack_bytes = slots * staged_bytes();
  const auto groups = [&](int side) { return ceil_div<std::int64_t>(packs, side); };
  const bool must_be_resident = plan_.across.copies > 1 && form_.passes > 0;
  const std::int64_t most_splits = form_.passes > 0 ? cluster_blocks() : slots;

  // Narrower strips give more clusters, but waste more of each memory transfer.
  // With an output whose elements lie along the row, a warp's lanes must fill its sectors too.
  const auto is_scattered = [](const VectorOperand& out) {
    return out.access == RowAccess::scattered;
  };
  const bool transposes = std::any_of(plan_.vectors + form_.inputs,
                                      plan_.vectors + form_.element_operands(), is_scattered);
  Crew crew{power_of_two_for(packs, transposes ? 2 : tuning_.across_side), 1, 0, 1, false};
  const bool is_large = packs * pack_bytes > tuning_.across_large_bytes;
  const int percent = is_large ? tuning_.across_filled_percent : kSmallFilledPercent;
  const auto leaves_idle = [&](int side) {
    return groups(side) * most_splits * 100 < std::int64_t{multiprocessors} * percent &&
           side * pack_bytes > most_splits * tuning_.least_block_bytes;
  };
  int narrow = crew.side;
  while (narrow > (is_large ? tuning_.across_side / 2 : 2) && leaves_idle(narrow)) narrow /= 2;
  int block_bytes = tuning_.across_most_block_bytes;
  const bool overflows =
      narrow < crew.side && !is_read_once() && narrow * pack_bytes > most_splits * block_bytes;
  if (must_be_resident || (is_large && (leaves_idle(narrow) || overflows))) {
    // Another width must keep clearly more threads busy.
    const auto busy = [&](int side) {
      return multiprocessors / groups(side) * packs * kWarpSize / side;
    };
    for (const int side : {4, 16, 2, 32}) {
      if (busy(side) * 5 > busy(crew.side) * 6) crew.side = side;
    }
    const std::int64_t worthwhile = crew.side * pack_bytes / tuning_.least_block_bytes;
    crew.splits = std::clamp<std::int64_t>(worthwhile, 1, multiprocessors / groups(crew.side));
    crew.is_resident = true;
    block_bytes = needs_.limits.shared_bytes_per_block;
  } else {
    crew.side = narrow;
    const std::int64_t strip_bytes = narrow * pack_bytes;
    const std::int64_t filling = std::min(ceil_div<std::int64_t>(multiprocessors, groups(narrow)),
                                          strip_bytes / tuning_.least_block_bytes);
    const std::int64_t holding = ceil_div<std::int64_t>(strip_bytes, tuning_.across_block_bytes);
    crew.splits = std::min(std::max(filling, holding), most_splits);
  }

  const std::int64_t each = std::clamp<std::int64_t>(packs * slots / enough_threads(), 2, 8);
  const int most =
      std::min(most_threads(), crew.is_resident ? kMostRowThreads : tuning_.block_threads);
  crew.lanes =
      power_of_two_for(ceil_div(ceil_div(slots, crew.splits), each), std::max(1, most / crew.side));
  // Short rows leave threads over, which take more rows.
  while (crew.side * crew.lanes < 2 * kWarpSize) (crew.is_resident ? crew.lanes : crew.side) *= 2;
  crew.threads = crew.side * crew.lanes;

  Across& across = plan_.across;
  const int block_rows = crew.side * pack();
  across.deposits = crew.threads / std::max(crew.side, kWarpSize);
  across.gatherers =
      crew.is_resident ? std::clamp(crew.threads / block_rows, 1, across.deposits) : 1;
  across.states_at = seat(crew, packs, pack(), across.deposits);
  plan_.grid.shared_bytes =
      across.states_at +
      static_cast<int>(round_up(std::int64_t{block_rows} * needs_.state_bytes, kVectorBytes));
  hold(crew, block_bytes + (crew.is_resident ? 0 : plan_.grid.shared_bytes));
}

}  // namespace ops::kernels
