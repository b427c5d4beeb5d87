#include "kernels/indexing/scatter_cuda.h"
#include "kernels/indexing/slices.cuh"

// Each element of the table has one owner, which adds up its values in a fixed order.
namespace ops::kernels {
namespace {

template <class T>
struct Accumulate {
  Tiling tiling;
  Accumulation<T> rule;
  /// Whether the tiling's rows are keys, and not sorted positions that may each start a group.
  bool by_key;
  Groups groups;
  Columns columns;
  Positions positions;
};

template <class Slot>
using Job = Accumulate<typename Slot::T>;

template <class Slot>
__device__ __forceinline__ void finish(const Job<Slot>& job, const Slot& slot, Totals<Slot>& totals,
                                       char* slice, const typename Slot::Raw& old,
                                       std::uint32_t terms) {
  if (job.rule.include_self) totals.add(slot, old, 1);
  job.rule.finish(totals.values, Slot::kCount, terms, job.columns.dtype);
  slot.write(slice, totals.values);
}

/// The first position with a key owns it.
template <class Slot>
__global__ void __launch_bounds__(kSliceThreads)
    accumulate_compared(const __grid_constant__ Job<Slot> job) {
  const TileSeat seat(job.tiling);
  if (seat.row >= job.tiling.rows || seat.slot >= job.tiling.slots) return;
  const Slot slot(job.columns, seat.slot);
  const Positions& positions = job.positions;
  const std::uint32_t step = positions.rival_step.value;
  const std::uint32_t first = seat.row - positions.turn_of(seat.row) * step;
  await_previous_kernel();
  const Positions::Fetched own = positions.fetch(seat.row);
  const auto own_values = slot.read(kFrom, positions.values + own.offsets[kFrom]);
  const std::int64_t key = positions.key_of(own);
  if (key == Positions::kNowhere) return;
  for (std::uint32_t rival = first; rival < seat.row; rival += step) {
    if (positions.key_at(rival) == key) return;
  }
  const auto old = slot.read(kTo, positions.slice_of(key));
  Totals<Slot> totals(job.rule);
  totals.add(slot, own_values, job.rule.scale);
  std::uint32_t terms = 1;
  for (auto rival = seat.row + step; rival < first + positions.rivals.value * step; rival += step) {
    if (positions.key_at(rival) != key) continue;
    totals.add(slot, slot.read(kFrom, positions.values_at(rival)), job.rule.scale);
    ++terms;
  }
  finish(job, slot, totals, positions.slice_of(key), old, terms);
}

struct Keys {
  std::int64_t* keys;
  Positions positions;
};

__global__ void __launch_bounds__(kSliceThreads) write_keys(const __grid_constant__ Keys job) {
  await_previous_kernel();
  admit_next_kernel();
  const std::uint32_t position = blockIdx.x * kSliceThreads + threadIdx.x;
  if (position < job.positions.count) job.keys[position] = job.positions.key_at(position);
}

/// Sorted positions, from `first` up to `last`, that have one key.
struct Group {
  std::int64_t key;
  std::uint32_t first;
  std::uint32_t last;
};

/// The first place from `low` up to `high` whose key is above `key`.
__device__ __forceinline__ std::uint32_t first_above(const std::int64_t* keys, std::int64_t key,
                                                     std::uint32_t low, std::uint32_t high) {
  // Four probes at a time cut the chain of dependent loads to less than half.
  constexpr std::uint32_t kProbes = 4;
  while (low < high) {
    const std::uint32_t step = (high - low) / (kProbes + 1) + 1;
    std::uint32_t passed = 0;
    OPS_UNROLL
    for (std::uint32_t probe = 1; probe <= kProbes; ++probe) {
      passed += keys[smaller(low + probe * step, high) - 1] <= key ? 1 : 0;
    }
    low = smaller(low + passed * step, high);
    if (passed < kProbes) high = smaller(low + step, high) - 1;
  }
  return low;
}

/// Empty unless this row of the tiling owns a group.
template <class T>
__device__ __forceinline__ Group group_of(const Accumulate<T>& job, std::uint32_t row) {
  const std::int64_t* keys = job.groups.keys;
  const std::uint32_t count = job.positions.count;
  if (job.by_key) {
    const std::uint32_t first = first_above(keys, std::int64_t{row} - 1, 0, count);
    return {row, first, first_above(keys, row, first, count)};
  }
  const std::int64_t key = keys[row];
  const std::int64_t before = row > 0 ? keys[row - 1] : Positions::kNowhere;
  const std::int64_t after = row + 1 < count ? keys[row + 1] : Positions::kNowhere;
  if (before == key || key == job.positions.key_count) return {};
  if (after != key) return {key, row, row + 1};
  // Most groups are short, and end nearby.
  const std::uint32_t near = smaller(row + kChunkLength, count);
  const std::uint32_t last = first_above(keys, key, row + 2, near);
  return {key, row, last < near ? last : first_above(keys, key, near, count)};
}

/// Adds a member's share of the sorted positions from `first` up to `last`, but for `gap_length` of
/// them at `gap`.
template <class Slot>
__device__ __forceinline__ void add_sorted(const Job<Slot>& job, const TileSeat& seat,
                                           const Slot& slot, Totals<Slot>& totals,
                                           std::uint32_t first, std::uint32_t last,
                                           std::uint32_t gap = 0, std::uint32_t gap_length = 0) {
  totals.add_rows(
      slot, first + seat.member, last - gap_length, seat.team,
      [&](std::uint32_t n) { return job.groups.positions[n < gap ? n : n + gap_length]; },
      [&](std::int64_t position) {
        const char* row = job.positions.values_at(static_cast<std::uint32_t>(position));
        return Term<typename Slot::T>{row, job.rule.scale};
      });
}

template <class Slot>
struct alignas(kVectorBytes) ChunkTotals {
  typename Slot::T values[Slot::kCount];

  __device__ __forceinline__ static ChunkTotals& at(const Job<Slot>& job, std::uint32_t chunk,
                                                    std::uint32_t slot) {
    return static_cast<ChunkTotals*>(
        job.groups.chunks)[std::int64_t{chunk} * job.tiling.slots + slot];
  }
};

template <class Slot>
__global__ void __launch_bounds__(kSliceThreads) add_chunks(const __grid_constant__ Job<Slot> job) {
  const TileSeat seat(job.tiling);
  await_previous_kernel();
  admit_next_kernel();
  if (seat.row >= job.tiling.rows || seat.slot >= job.tiling.slots) return;
  const std::uint32_t first = seat.row * kChunkLength;
  const std::int64_t key = job.groups.keys[first];
  if (key != job.groups.keys[first + kChunkLength - 1] || key == job.positions.key_count) return;
  const Slot slot(job.columns, seat.slot);
  Totals<Slot> totals(job.rule);
  add_sorted(job, seat, slot, totals, first, first + kChunkLength);
  totals.merge_team(job.tiling);
  if (seat.member != 0) return;
  ChunkTotals<Slot> chunk;
  OPS_UNROLL
  for (int k = 0; k < Slot::kCount; ++k) chunk.values[k] = totals.values[k];
  ChunkTotals<Slot>::at(job, seat.row, seat.slot) = chunk;
}

template <class Slot>
__device__ __forceinline__ void add_chunk_totals(const Job<Slot>& job, const TileSeat& seat,
                                                 Totals<Slot>& totals, std::uint32_t first,
                                                 std::uint32_t last) {
  constexpr int kBatch = Totals<Slot>::kBatch;
  OPS_NO_UNROLL
  for (first += seat.member; first < last; first += kBatch * seat.team) {
    ChunkTotals<Slot> batch[kBatch];
    OPS_UNROLL
    for (int b = 0; b < kBatch; ++b) {
      batch[b] = ChunkTotals<Slot>::at(job, smaller(first + b * seat.team, last - 1), seat.slot);
    }
    OPS_UNROLL
    for (int b = 0; b < kBatch; ++b) {
      if (first + b * seat.team < last) job.rule.add(totals.values, batch[b].values, Slot::kCount);
    }
  }
}

template <class Slot>
__global__ void __launch_bounds__(kSliceThreads)
    accumulate_sorted(const __grid_constant__ Job<Slot> job) {
  const TileSeat seat(job.tiling);
  if (seat.row >= job.tiling.rows || seat.slot >= job.tiling.slots) return;
  const Slot slot(job.columns, seat.slot);
  await_previous_kernel();
  const Group group = group_of(job, seat.row);
  if (group.first == group.last) return;
  char* slice = job.positions.slice_of(group.key);
  typename Slot::Raw old{};
  if (job.rule.include_self) old = slot.read(kTo, slice);

  const std::uint32_t first_chunk = ceil_div(group.first, kChunkLength);
  const std::uint32_t last_chunk = group.last / kChunkLength;
  const bool has_chunks = job.groups.chunks != nullptr && first_chunk < last_chunk;
  Totals<Slot> totals(job.rule);
  add_sorted(job, seat, slot, totals, group.first, group.last, first_chunk * kChunkLength,
             has_chunks ? (last_chunk - first_chunk) * kChunkLength : 0);
  if (has_chunks) add_chunk_totals(job, seat, totals, first_chunk, last_chunk);
  totals.merge_team(job.tiling);
  if (seat.member == 0) finish(job, slot, totals, slice, old, group.last - group.first);
}

}  // namespace

void launch_compared(const ScatterJob& job, const GpuLaunch& gpu) {
  const Columns columns = Columns::of(job.slice, job.dtype, job.alignment);
  const Tiling tiling = Tiling::of(job.positions.count, columns.slots(), 1, job.side_by_side);
  visit_slot(columns, [&]<class Slot>(std::type_identity<Slot>) {
    const auto rule = job.accumulation<typename Slot::T>();
    launch(&accumulate_compared<Slot>, grid_of(tiling), gpu,
           Job<Slot>{tiling, rule, false, {}, columns, job.positions});
  });
}

void launch_keys(const Positions& positions, std::int64_t* keys, const GpuLaunch& gpu) {
  const Grid grid{ceil_div<std::int64_t>(positions.count, kSliceThreads), kSliceThreads, true};
  launch(&write_keys, grid, gpu, Keys{keys, positions});
}

void launch_sorted(const ScatterJob& job, const Columns& columns, const Groups& groups,
                   const GpuLaunch& gpu) {
  // Below this many positions per key, finding each key's group costs more than the idle threads.
  constexpr std::int64_t kFewestTermsByKey = 8;
  const std::int64_t count = job.positions.count;
  const std::int64_t terms = count / job.positions.key_count;
  const bool by_key = terms >= kFewestTermsByKey;
  const auto tile = [&](std::int64_t rows, std::int64_t terms_of_row) {
    return Tiling::of(rows, columns.slots(), terms_of_row, job.side_by_side);
  };
  visit_slot(columns, [&]<class Slot>(std::type_identity<Slot>) {
    Job<Slot> sorted{{},           job.accumulation<typename Slot::T>(), by_key, groups, columns,
                     job.positions};
    if (groups.chunks != nullptr) {
      sorted.tiling = tile(count / kChunkLength, kChunkLength);
      launch(&add_chunks<Slot>, grid_of(sorted.tiling), gpu, sorted);
    }
    sorted.tiling = by_key ? tile(job.positions.key_count, terms) : tile(count, 1);
    launch(&accumulate_sorted<Slot>, grid_of(sorted.tiling), gpu, sorted);
  });
}

}  // namespace ops::kernels
