// A radix selection. Each pass counts keys to settle one more digit of the last key to keep; a
// final pass copies what is kept. Blocks that share a line meet between launches.
#include <cstdint>

#include "kernels/sort/sort_line.cuh"

namespace ops::kernels {
namespace {

constexpr int kThreads = 1024;
constexpr int kWarps = kThreads / kWarpSize;
constexpr int kLoads = kSelectTile / kThreads;

struct SelectPasses {
  SortBatch batch;
  Selection selection;
  int first_pass;
  int last_pass;
};

struct Workspace {
  Tally tally;
  /// `Tally::below` summed over all the line's chunks, and over those before this block's.
  std::uint32_t line_below[kSelectDigits + 1];
  std::uint32_t earlier_below[kSelectDigits + 1];
  std::uint32_t warp_sums[kWarps];
  std::uint32_t digit;
};

struct Sums {
  std::uint32_t before;
  std::uint32_t total;
};

__device__ __forceinline__ Sums sum_lanes(std::uint32_t value) {
  std::uint32_t sum = value;
  OPS_UNROLL
  for (unsigned distance = 1; distance < kWarpSize; distance *= 2) {
    const std::uint32_t lower = __shfl_up_sync(~0U, sum, distance);
    if (threadIdx.x % kWarpSize >= distance) sum += lower;
  }
  return {sum - value, __shfl_sync(~0U, sum, kWarpSize - 1)};
}

/// Over one value from each warp.
__device__ __forceinline__ Sums sum_warps(std::uint32_t value, Workspace& shared) {
  __syncthreads();
  if (threadIdx.x % kWarpSize == 0) shared.warp_sums[threadIdx.x / kWarpSize] = value;
  __syncthreads();
  const Sums sums = sum_lanes(shared.warp_sums[threadIdx.x % kWarpSize]);
  return {__shfl_sync(~0U, sums.before, static_cast<int>(threadIdx.x / kWarpSize)), sums.total};
}

/// A block's part of a line.
template <class Word>
struct Chunk {
  SortLine<Word> line;
  std::uint32_t begin;
  std::uint32_t end;

  /// In each tile a warp has consecutive elements, of which a lane has every 32nd from this one.
  __device__ __forceinline__ static std::uint32_t first_in(std::uint32_t tile) {
    return tile + threadIdx.x / kWarpSize * kWarpSize * kLoads + threadIdx.x % kWarpSize;
  }
};

/// Fills the block's tally for the digit at `shift`, which follows `prefix`.
template <class Word>
__device__ __forceinline__ void count_digits(const Chunk<Word>& chunk, Word prefix, int shift,
                                             Workspace& shared) {
  std::uint32_t* counts = shared.tally.below;
  if (threadIdx.x <= kSelectDigits) counts[threadIdx.x] = 0;
  __syncthreads();
  std::uint32_t less = 0;
  for (std::uint32_t tile = chunk.begin; tile < chunk.end; tile += kSelectTile) {
    const std::uint32_t first = chunk.first_in(tile);
    if (first >= chunk.end) break;
    Word keys[kLoads];
    chunk.line.load_keys(first, kWarpSize, keys);
    OPS_UNROLL
    for (int k = 0; k < kLoads; ++k) {
      if (first + k * kWarpSize >= chunk.end) continue;
      const auto digit = static_cast<Word>(keys[k] ^ prefix) >> shift;
      if (digit < kSelectDigits) atomicAdd(&counts[digit], 1U);
      less += keys[k] < prefix ? 1 : 0;
    }
  }
  less = sum_warps(sum_lanes(less).total, shared).total;
  const Sums in_warp = sum_lanes(threadIdx.x < kSelectDigits ? counts[threadIdx.x] : 0);
  const std::uint32_t before = sum_warps(in_warp.total, shared).before + in_warp.before;
  if (threadIdx.x <= kSelectDigits) counts[threadIdx.x] = less + before;
  if (threadIdx.x == 0) shared.tally.prefix = prefix;
}

/// Sums the line's tallies, and gives the digit that the last key to keep has.
__device__ __forceinline__ std::uint32_t choose_digit(const Tally* tallies, std::uint32_t chunks,
                                                      std::uint32_t own, std::uint32_t kept,
                                                      Workspace& shared) {
  constexpr int kGroups = kThreads / (kSelectDigits + 1);
  if (threadIdx.x <= kSelectDigits) {
    shared.line_below[threadIdx.x] = 0;
    shared.earlier_below[threadIdx.x] = 0;
  }
  __syncthreads();
  const std::uint32_t digit = threadIdx.x % (kSelectDigits + 1);
  const std::uint32_t group = threadIdx.x / (kSelectDigits + 1);
  if (group < smaller<std::uint32_t>(kGroups, chunks)) {
    std::uint32_t all = 0;
    std::uint32_t earlier = 0;
#pragma unroll 8
    for (std::uint32_t chunk = group; chunk < chunks; chunk += kGroups) {
      const std::uint32_t below = tallies[chunk].below[digit];
      all += below;
      earlier += chunk < own ? below : 0;
    }
    atomicAdd(&shared.line_below[digit], all);
    atomicAdd(&shared.earlier_below[digit], earlier);
  }
  __syncthreads();
  if (threadIdx.x < kSelectDigits && shared.line_below[digit] < kept &&
      kept <= shared.line_below[digit + 1]) {
    shared.digit = digit;
  }
  __syncthreads();
  return shared.digit;
}

/// Copies the elements whose keys are less than `last`, and the first of those that equal it.
template <class Word>
__device__ __forceinline__ void copy_kept(const Chunk<Word>& chunk, Word last, std::uint32_t kept,
                                          Word* chosen, std::uint32_t* origins, Workspace& shared) {
  // Within a tile, one word counts both kinds: the less in its low half, the equal in its high.
  constexpr std::uint32_t kEqual = 1 << 16;
  const std::uint32_t digit = last % kSelectDigits;
  const std::uint32_t equal_wanted = kept - shared.line_below[digit];
  std::uint32_t less_so_far = shared.earlier_below[digit];
  std::uint32_t equal_so_far = shared.earlier_below[digit + 1] - less_so_far;
  const std::uint32_t lower_lanes = (1U << (threadIdx.x % kWarpSize)) - 1;
  for (std::uint32_t tile = chunk.begin; tile < chunk.end; tile += kSelectTile) {
    const std::uint32_t first = chunk.first_in(tile);
    Word keys[kLoads];
    chunk.line.load_keys(first, kWarpSize, keys);
    std::uint32_t kinds[kLoads];
    std::uint32_t count = 0;
    OPS_UNROLL
    for (int k = 0; k < kLoads; ++k) {
      const bool wanted = first + k * kWarpSize < chunk.end && keys[k] <= last;
      kinds[k] = wanted ? (keys[k] == last ? kEqual : 1) : 0;
      count += kinds[k];
    }
    const std::uint32_t in_warp = sum_lanes(count).total;
    const Sums in_tile = sum_warps(in_warp, shared);
    std::uint32_t less = less_so_far + in_tile.before % kEqual;
    std::uint32_t equal = equal_so_far + in_tile.before / kEqual;
    less_so_far += in_tile.total % kEqual;
    equal_so_far += in_tile.total / kEqual;
    if (in_warp == 0) continue;
    OPS_UNROLL
    for (int k = 0; k < kLoads; ++k) {
      const std::uint32_t less_lanes = __ballot_sync(~0U, kinds[k] == 1);
      const std::uint32_t equal_lanes = __ballot_sync(~0U, kinds[k] == kEqual);
      const std::uint32_t equal_before = equal + __popc(equal_lanes & lower_lanes);
      if (kinds[k] == 1 || (kinds[k] == kEqual && equal_before < equal_wanted)) {
        const std::uint32_t slot =
            less + __popc(less_lanes & lower_lanes) + smaller(equal_before, equal_wanted);
        origins[slot] = first + k * kWarpSize;
        chosen[slot] = *chunk.line.at(first + k * kWarpSize);
      }
      less += __popc(less_lanes);
      equal += __popc(equal_lanes);
    }
  }
}

template <class Word>
__global__ void __launch_bounds__(kThreads) select(const __grid_constant__ SelectPasses passes) {
  constexpr int kCountingPasses = sizeof(Word);
  __shared__ Workspace shared;
  const SortBatch& batch = passes.batch;
  const Selection& selection = passes.selection;
  const std::uint32_t line = blockIdx.x / selection.chunks;
  const std::uint32_t own = blockIdx.x % selection.chunks;
  const std::uint32_t begin = own * selection.chunk_length;
  const Chunk<Word> chunk{
      {batch, line}, begin, smaller(begin + selection.chunk_length, batch.length)};
  const auto tallies_of = [&](int pass) {
    if (selection.chunks == 1) return &shared.tally;
    return selection.tallies + pass % 2 * gridDim.x + line * selection.chunks;
  };
  await_previous_kernel();
  admit_next_kernel();

  for (int pass = passes.first_pass; pass <= passes.last_pass; ++pass) {
    const int unsettled_bits = (kCountingPasses - pass) * kSelectDigitBits;
    Word prefix = 0;
    if (pass > 0) {
      const Tally* tallies = tallies_of(pass - 1);
      const std::uint64_t digit = choose_digit(tallies, selection.chunks, own, batch.kept, shared);
      prefix = static_cast<Word>(tallies->prefix | digit << unsettled_bits);
    }
    if (pass == kCountingPasses) {
      const std::int64_t first = std::int64_t{line} * batch.kept;
      return copy_kept(chunk, prefix, batch.kept, static_cast<Word*>(selection.chosen) + first,
                       selection.origins + first, shared);
    }
    count_digits(chunk, prefix, unsettled_bits - kSelectDigitBits, shared);
    if (selection.chunks > 1 && threadIdx.x <= kSelectDigits) {
      Tally& tally = tallies_of(pass)[own];
      tally.below[threadIdx.x] = shared.tally.below[threadIdx.x];
      if (threadIdx.x == 0) tally.prefix = prefix;
    }
  }
}

}  // namespace

void select_least(const SortBatch& batch, const Selection& selection, const GpuLaunch& gpu) {
  const int passes = batch.code.width + 1;
  const int per_launch = selection.chunks == 1 ? passes : 1;
  batch.code.visit_word([&]<class Word>(Word) {
    for (int pass = 0; pass < passes; pass += per_launch) {
      const Grid grid{std::int64_t{batch.lines} * selection.chunks, kThreads, pass > 0};
      launch(&select<Word>, grid, gpu, SelectPasses{batch, selection, pass, pass + per_launch - 1});
    }
  });
}

}  // namespace ops::kernels
