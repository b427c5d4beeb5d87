// A radix selection. Each pass counts keys to settle one more digit of the last key to keep; a
// final pass copies what is kept. Blocks that share a line meet between launches.
#include <cstdint>

#include "kernels/sort/sort_line.cuh"

namespace ops::kernels {
namespace {

struct SelectPasses {
  SortBatch batch;
  Selection selection;
  int first_pass;
  int last_pass;
};

/// The digits settled so far. The keys that start with them follow `below` keys in the order, and
/// end at `up_to`: counted in the whole line, in the chunks before this block's, and in its own.
struct Cut {
  struct Counts {
    std::uint32_t below;
    std::uint32_t up_to;
  };

  std::uint64_t prefix;
  Counts line;
  Counts earlier;
  std::uint32_t own_below;
};

struct Workspace {
  Tally tally;
  /// Tallies summed over all the line's chunks, and over those before this block's.
  Tally line;
  Tally earlier;
  Cut cut;
  std::uint32_t warp_sums[kWarpSize];
};

__device__ __forceinline__ std::uint32_t lane() { return threadIdx.x % kWarpSize; }

/// A block's part of a line.
template <class Word>
struct Chunk {
  using Keys = KeyOf<Word>[kSelectLoads];

  SortLine<Word> line;
  std::uint32_t begin;
  std::uint32_t end;

  /// Calls `body(first, count, keys)` for each tile. A warp has consecutive elements of it, and a
  /// lane every 32nd of those from `first`, of which `count` exist.
  template <class Body>
  __device__ __forceinline__ void for_each_tile(const Body& body) const {
    const std::uint32_t seat = (threadIdx.x - lane()) * kSelectLoads + lane();
    for (std::uint32_t tile = begin; tile < end; tile += blockDim.x * kSelectLoads) {
      const std::uint32_t first = tile + seat;
      Keys keys{};
      if (first < end) line.load_keys(first, kWarpSize, keys);
      body(first, first < end ? ceil_div<std::uint32_t>(end - first, kWarpSize) : 0, keys);
    }
  }
};

/// For one warp: turns counts of digits into running counts that start from `tally.below`.
__device__ __forceinline__ void accumulate(Tally& tally) {
  constexpr int kEach = kSelectDigits / kWarpSize;
  std::uint32_t* counts = tally.up_to + lane() * kEach;
  std::uint32_t sums[kEach];
  OPS_UNROLL
  for (int k = 0; k < kEach; ++k) sums[k] = counts[k] + (k > 0 ? sums[k - 1] : 0);
  std::uint32_t through = sums[kEach - 1];
  OPS_UNROLL
  for (unsigned distance = 1; distance < kWarpSize; distance *= 2) {
    const std::uint32_t lower = __shfl_up_sync(~0U, through, distance);
    if (lane() >= distance) through += lower;
  }
  const std::uint32_t before = tally.below + through - sums[kEach - 1];
  OPS_UNROLL
  for (int k = 0; k < kEach; ++k) counts[k] = before + sums[k];
}

/// Fills the block's tally for the digit at `shift`, which follows those of `cut`.
template <class Word>
__device__ __forceinline__ void count_digits(const Chunk<Word>& chunk, const Cut& cut, int shift,
                                             Tally& tally) {
  if (threadIdx.x < kSelectDigits) tally.up_to[threadIdx.x] = 0;
  if (threadIdx.x == 0) {
    tally.prefix = cut.prefix;
    tally.below = cut.own_below;
  }
  __syncthreads();
  const auto prefix = static_cast<KeyOf<Word>>(cut.prefix);
  chunk.for_each_tile([&](std::uint32_t, std::uint32_t count, const auto& keys) {
    OPS_UNROLL
    for (std::uint32_t k = 0; k < kSelectLoads; ++k) {
      const auto digit = (keys[k] ^ prefix) >> shift;
      if (k < count && digit < kSelectDigits) atomicAdd(&tally.up_to[digit], 1U);
    }
  });
  __syncthreads();
  if (threadIdx.x < kWarpSize) accumulate(tally);
  __syncthreads();
}

__device__ __forceinline__ void copy_tally(Tally& to, const Tally& from) {
  if (threadIdx.x < kSelectDigits) to.up_to[threadIdx.x] = from.up_to[threadIdx.x];
  if (threadIdx.x == 0) {
    to.prefix = from.prefix;
    to.below = from.below;
  }
}

/// Fills the workspace's three tallies from those that the line's blocks have left.
__device__ __forceinline__ void gather_tallies(const Tally* tallies, std::uint32_t chunks,
                                               std::uint32_t own, Workspace& shared) {
  copy_tally(shared.tally, tallies[own]);
  const std::uint32_t digit = threadIdx.x % kSelectDigits;
  std::uint32_t all = 0;
  std::uint32_t earlier = 0;
#pragma unroll 8
  for (std::uint32_t chunk = threadIdx.x / kSelectDigits; chunk < chunks;
       chunk += blockDim.x / kSelectDigits) {
    const std::uint32_t count = tallies[chunk].up_to[digit];
    all += count;
    earlier += chunk < own ? count : 0;
  }
  atomicAdd(&shared.line.up_to[digit], all);
  atomicAdd(&shared.earlier.up_to[digit], earlier);
  for (std::uint32_t chunk = threadIdx.x; chunk < chunks; chunk += blockDim.x) {
    atomicAdd(&shared.line.below, tallies[chunk].below);
    if (chunk < own) atomicAdd(&shared.earlier.below, tallies[chunk].below);
  }
  __syncthreads();
}

/// Settles the digit at `shift`: the one that the last key to keep has.
__device__ __forceinline__ Cut settle_digit(const Tally& line, std::uint32_t kept, int shift,
                                            Workspace& shared) {
  const std::uint32_t digit = threadIdx.x;
  const auto counts = [&](const Tally& tally) {
    return Cut::Counts{digit == 0 ? tally.below : tally.up_to[digit - 1], tally.up_to[digit]};
  };
  if (digit < kSelectDigits && counts(line).below < kept && kept <= counts(line).up_to) {
    shared.cut = {shared.tally.prefix | std::uint64_t{digit} << shift, counts(line),
                  counts(shared.earlier), counts(shared.tally).below};
  }
  __syncthreads();
  return shared.cut;
}

/// Copies the elements that come before the cut, and the first of those that are in it. Their keys
/// have `unsettled_bits` more than its prefix.
template <class Word>
__device__ __forceinline__ void copy_kept(const Chunk<Word>& chunk, const Cut& cut,
                                          int unsettled_bits, std::uint32_t kept, Word* chosen,
                                          std::uint32_t* origins, Workspace& shared) {
  // Within a tile, one word counts both kinds: the less in its low half, the tied in its high.
  constexpr std::uint32_t kTied = 1 << 16;
  const auto least_tied = static_cast<KeyOf<Word>>(cut.prefix);
  const auto greatest_tied = least_tied | ((KeyOf<Word>{1} << unsettled_bits) - 1);
  const std::uint32_t tied_wanted = kept - cut.line.below;
  const std::uint32_t warp = threadIdx.x / kWarpSize;
  const std::uint32_t lower_lanes = (1U << lane()) - 1;
  std::uint32_t less_so_far = cut.earlier.below;
  std::uint32_t tied_so_far = cut.earlier.up_to - cut.earlier.below;
  chunk.for_each_tile([&](std::uint32_t first, std::uint32_t count, const auto& keys) {
    std::uint32_t kinds[kSelectLoads];
    std::uint32_t in_thread = 0;
    OPS_UNROLL
    for (std::uint32_t k = 0; k < kSelectLoads; ++k) {
      kinds[k] = k < count && keys[k] <= greatest_tied ? (keys[k] < least_tied ? 1 : kTied) : 0;
      in_thread += kinds[k];
    }
    const std::uint32_t in_warp = __reduce_add_sync(~0U, in_thread);
    __syncthreads();
    if (lane() == 0) shared.warp_sums[warp] = in_warp;
    __syncthreads();
    const std::uint32_t of_warp = lane() * kWarpSize < blockDim.x ? shared.warp_sums[lane()] : 0;
    const std::uint32_t before = __reduce_add_sync(~0U, lane() < warp ? of_warp : 0);
    const std::uint32_t in_tile = __reduce_add_sync(~0U, of_warp);
    std::uint32_t less = less_so_far + before % kTied;
    std::uint32_t tied = tied_so_far + before / kTied;
    less_so_far += in_tile % kTied;
    tied_so_far += in_tile / kTied;
    if (in_warp % kTied == 0 && (in_warp == 0 || tied >= tied_wanted)) return;

    // All the loads come before the first store, which they would otherwise wait for.
    Word elements[kSelectLoads]{};
    OPS_UNROLL
    for (int k = 0; k < kSelectLoads; ++k) {
      if (kinds[k] != 0) elements[k] = *chunk.line.at(first + k * kWarpSize);
    }
    OPS_UNROLL
    for (int k = 0; k < kSelectLoads; ++k) {
      const std::uint32_t lanes = __ballot_sync(~0U, kinds[k] != 0);
      if (lanes == 0) continue;
      const std::uint32_t less_lanes = __ballot_sync(~0U, kinds[k] == 1);
      const std::uint32_t tied_lanes = lanes ^ less_lanes;
      const std::uint32_t tied_before = tied + __popc(tied_lanes & lower_lanes);
      if (kinds[k] == 1 || (kinds[k] == kTied && tied_before < tied_wanted)) {
        const std::uint32_t slot =
            less + __popc(less_lanes & lower_lanes) + smaller(tied_before, tied_wanted);
        origins[slot] = first + k * kWarpSize;
        chosen[slot] = elements[k];
      }
      less += __popc(less_lanes);
      tied += __popc(tied_lanes);
    }
  });
}

template <class Word>
__global__ void __launch_bounds__(kMaxSelectThreads)
    select(const __grid_constant__ SelectPasses passes) {
  constexpr int kCountingPasses = sizeof(Word);
  __shared__ Workspace shared;
  const SortBatch& batch = passes.batch;
  const Selection& selection = passes.selection;
  const bool is_shared = selection.chunks > 1;
  const std::uint32_t line = blockIdx.x / selection.chunks;
  const std::uint32_t own = blockIdx.x % selection.chunks;
  const std::uint32_t begin = own * selection.chunk_length;
  const Chunk<Word> chunk{
      {batch, line}, begin, smaller(begin + selection.chunk_length, batch.length)};
  const auto tallies_of = [&](int pass) {
    return selection.tallies + pass % 2 * gridDim.x + line * selection.chunks;
  };
  if (threadIdx.x < kSelectDigits)
    shared.line.up_to[threadIdx.x] = shared.earlier.up_to[threadIdx.x] = 0;
  if (threadIdx.x == 0) shared.line.below = shared.earlier.below = 0;
  __syncthreads();
  await_previous_kernel();
  admit_next_kernel();

  for (int pass = passes.first_pass; pass <= passes.last_pass; ++pass) {
    const int unsettled_bits = (kCountingPasses - pass) * kSelectDigitBits;
    Cut cut{};
    if (pass > 0) {
      if (is_shared) gather_tallies(tallies_of(pass - 1), selection.chunks, own, shared);
      cut =
          settle_digit(is_shared ? shared.line : shared.tally, batch.kept, unsettled_bits, shared);
    }
    // When every key that starts so is kept, a block that is alone needs no more digits.
    if (pass == kCountingPasses || (!is_shared && cut.line.up_to == batch.kept)) {
      const std::int64_t first = std::int64_t{line} * batch.kept;
      return copy_kept(chunk, cut, unsettled_bits, batch.kept,
                       static_cast<Word*>(selection.chosen) + first, selection.origins + first,
                       shared);
    }
    count_digits(chunk, cut, unsettled_bits - kSelectDigitBits, shared.tally);
    if (is_shared) copy_tally(tallies_of(pass)[own], shared.tally);
  }
}

}  // namespace

void select_least(const SortBatch& batch, const Selection& selection, const GpuLaunch& gpu) {
  const int passes = batch.code.width + 1;
  const int per_launch = selection.chunks == 1 ? passes : 1;
  batch.code.visit_word([&]<class Word>(Word) {
    for (int pass = 0; pass < passes; pass += per_launch) {
      const Grid grid{std::int64_t{batch.lines} * selection.chunks, selection.threads, pass > 0};
      launch(&select<Word>, grid, gpu, SelectPasses{batch, selection, pass, pass + per_launch - 1});
    }
  });
}

}  // namespace ops::kernels
