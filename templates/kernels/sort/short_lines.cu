// Sorts of lines that are short enough for one launch.
#include <cstdint>

#include "kernels/sort/sort_line.cuh"

namespace ops::kernels {
namespace {

constexpr int kPositionBits = 13;
static_assert(kMaxRankedLength <= 1 << kPositionBits && kMaxNetworkLength <= 1 << kPositionBits);

/// A key above its position in one integer. No two are equal, so any sort of them is stable.
template <class Integer>
struct PackedEntry {
  Integer bits;

  static constexpr int kKeyBits = 8 * sizeof(Integer) - kPositionBits;

  __device__ __forceinline__ static PackedEntry of(std::uint64_t key, std::uint32_t position) {
    return {static_cast<Integer>(key) << kPositionBits | position};
  }
  __device__ __forceinline__ static PackedEntry padding() { return {~Integer{0}}; }
  __device__ __forceinline__ Integer key() const { return bits >> kPositionBits; }
  __device__ __forceinline__ std::uint32_t position() const { return bits % (1 << kPositionBits); }
  __device__ __forceinline__ bool operator<(PackedEntry other) const { return bits < other.bits; }
  __device__ __forceinline__ PackedEntry from_lane_xor(int mask) const {
    return {__shfl_xor_sync(~0U, bits, mask)};
  }
};

/// The same for a key that needs all of 64 bits.
struct WideEntry {
  std::uint32_t high;
  std::uint32_t low;
  std::uint32_t place;

  __device__ __forceinline__ static WideEntry of(std::uint64_t key, std::uint32_t position) {
    return {static_cast<std::uint32_t>(key >> 32), static_cast<std::uint32_t>(key), position};
  }
  __device__ __forceinline__ static WideEntry padding() { return {~0U, ~0U, ~0U}; }
  __device__ __forceinline__ std::uint64_t key() const { return std::uint64_t{high} << 32 | low; }
  __device__ __forceinline__ std::uint32_t position() const { return place; }
  __device__ __forceinline__ bool operator<(WideEntry other) const {
    return key() == other.key() ? place < other.place : key() < other.key();
  }
  __device__ __forceinline__ WideEntry from_lane_xor(int mask) const {
    return {__shfl_xor_sync(~0U, high, mask), __shfl_xor_sync(~0U, low, mask),
            __shfl_xor_sync(~0U, place, mask)};
  }
};

/// Calls `body(Word{}, Entry{})` with the narrowest entry that holds the keys.
template <class Body>
void visit_entry(const KeyCode& code, const Body& body) {
  using Narrow = PackedEntry<std::uint32_t>;
  using Medium = PackedEntry<std::uint64_t>;
  code.visit_word([&]<class Word>(Word word) {
    if constexpr (sizeof(Word) < 8) {
      body(word, std::conditional_t<sizeof(Word) < 4, Narrow, Medium>{});
    } else if (code.bits <= Narrow::kKeyBits) {
      body(word, Narrow{});
    } else if (code.bits <= Medium::kKeyBits) {
      body(word, Medium{});
    } else {
      body(word, WideEntry{});
    }
  });
}

/// The entries at `first`, `first + step`, ..., with padding past the line's end.
template <class Word, class Entry, int Count>
__device__ __forceinline__ void load_entries(const SortLine<Word>& line, std::uint32_t length,
                                             std::uint32_t first, std::uint32_t step,
                                             Entry (&entries)[Count]) {
  KeyOf<Word> keys[Count];
  line.load_keys(first, step, keys);
  OPS_UNROLL
  for (int k = 0; k < Count; ++k) {
    const std::uint32_t position = first + k * step;
    entries[k] = position < length ? Entry::of(keys[k], position) : Entry::padding();
  }
}

constexpr int kRankThreads = 512;

/// A lane has one element, and the warps share the counting of those that are less.
template <class Word, class Entry>
__global__ void __launch_bounds__(kRankThreads)
    rank_elements(const __grid_constant__ SortBatch batch) {
  constexpr int kLoads = sizeof(Entry) == 4 ? 8 : 4;
  constexpr std::uint32_t kTile = kLoads * kRankThreads;
  constexpr int kGroup = 16;
  constexpr int kWarps = kRankThreads / kWarpSize;
  __shared__ __align__(16) Entry tile[kTile];
  __shared__ std::uint32_t counts[kWarps][kWarpSize];

  const std::uint32_t blocks_per_line = ceil_div<std::uint32_t>(batch.length, kRankedPerBlock);
  const SortLine<Word> line(batch, blockIdx.x / blocks_per_line);
  const std::uint32_t lane = threadIdx.x % kWarpSize;
  const std::uint32_t warp = threadIdx.x / kWarpSize;
  const std::uint32_t position = blockIdx.x % blocks_per_line * kRankedPerBlock + lane;
  await_previous_kernel();
  Entry own[1];
  load_entries(line, batch.length, position, 0, own);

  std::uint32_t rank = 0;
  for (std::uint32_t start = 0; start < batch.length; start += kTile) {
    Entry loaded[kLoads];
    load_entries(line, batch.length, start + threadIdx.x, kRankThreads, loaded);
    if (start > 0) __syncthreads();
    OPS_UNROLL
    for (int k = 0; k < kLoads; ++k) tile[threadIdx.x + k * kRankThreads] = loaded[k];
    __syncthreads();
    const std::uint32_t filled = smaller(kTile, batch.length - start);
    for (std::uint32_t group = warp * kGroup; group < filled; group += kWarps * kGroup) {
      OPS_UNROLL
      for (int k = 0; k < kGroup; ++k) rank += tile[group + k] < own[0] ? 1 : 0;
    }
  }
  counts[warp][lane] = rank;
  __syncthreads();
  if (warp > 0 || position >= batch.length) return;
  OPS_UNROLL
  for (int other = 1; other < kWarps; ++other) rank += counts[other][lane];
  line.place(rank, static_cast<Word>(own[0].key()), position);
}

/// The entries that a thread of a network holds.
constexpr int kHeld = 8;

/// A team of threads sorts its entries: in the end its first thread has the least `kHeld`.
template <class Entry, int Threads>
struct Network {
  /// The gap puts a thread's entries in different banks, where there is room for it.
  using Board = Entry[kHeld][Threads + (sizeof(Entry) > 8 ? 0 : 4)];

  Board& board;
  Entry held[kHeld];

  /// Orders each of the thread's entries with the one whose index differs by `Mask`.
  template <int Mask>
  __device__ __forceinline__ void order_within() {
    OPS_UNROLL
    for (int k = 0; k < kHeld; ++k) {
      if (k > (k ^ Mask)) continue;
      const Entry a = held[k];
      const Entry b = held[k ^ Mask];
      held[k] = b < a ? b : a;
      held[k ^ Mask] = b < a ? a : b;
    }
  }

  __device__ __forceinline__ void post() {
    __syncthreads();
    OPS_UNROLL
    for (int k = 0; k < kHeld; ++k) board[k][threadIdx.x] = held[k];
    __syncthreads();
  }

  /// The same with the thread `distance` away, or `Mirrored` about the middle of twice that.
  template <bool Mirrored>
  __device__ __forceinline__ void order_across(int distance) {
    const int mask = Mirrored ? 2 * distance - 1 : distance;
    constexpr int kTurn = Mirrored ? kHeld - 1 : 0;
    Entry theirs[kHeld];
    if (distance < kWarpSize) {
      OPS_UNROLL
      for (int k = 0; k < kHeld; ++k) theirs[k] = held[k ^ kTurn].from_lane_xor(mask);
    } else {
      post();
      OPS_UNROLL
      for (int k = 0; k < kHeld; ++k) theirs[k] = board[k ^ kTurn][threadIdx.x ^ mask];
    }
    const bool keeps_less = (threadIdx.x & distance) == 0;
    OPS_UNROLL
    for (int k = 0; k < kHeld; ++k) {
      if ((theirs[k] < held[k]) == keeps_less) held[k] = theirs[k];
    }
  }

  __device__ __forceinline__ void sort(int team) {
    order_within<1>();
    order_within<3>();
    order_within<1>();
    order_within<7>();
    order_within<2>();
    order_within<1>();
    for (int sorted = 1; sorted < team; sorted *= 2) {
      order_across<true>(sorted);
      for (int distance = sorted / 2; distance > 0; distance /= 2) order_across<false>(distance);
      order_within<4>();
      order_within<2>();
      order_within<1>();
    }
  }
};

struct NetworkSort {
  SortBatch batch;
  int team_bits;
};

template <class Word, class Entry, int Threads>
__global__ void __launch_bounds__(Threads) run_network(const __grid_constant__ NetworkSort sort) {
  __shared__ typename Network<Entry, Threads>::Board board;
  const SortBatch& batch = sort.batch;
  const int team = 1 << sort.team_bits;
  const std::uint32_t member = threadIdx.x & (team - 1);
  const std::uint32_t index =
      blockIdx.x * (Threads >> sort.team_bits) + (threadIdx.x >> sort.team_bits);
  const SortLine<Word> line(batch, smaller(index, batch.lines - 1));

  Network<Entry, Threads> network{board, {}};
  load_entries(line, batch.length, member, team, network.held);
  network.sort(team);
  // Through the board, neighbouring threads get neighbouring results to write.
  network.post();
  if (index >= batch.lines) return;
  for (std::uint32_t rank = member; rank < batch.kept; rank += team) {
    const Entry entry = board[rank % kHeld][threadIdx.x - member + rank / kHeld];
    line.place(rank, static_cast<Word>(entry.key()), entry.position());
  }
}

}  // namespace

void sort_by_ranking(const SortBatch& batch, const GpuLaunch& gpu) {
  const Grid grid{.blocks = batch.lines * ceil_div<std::int64_t>(batch.length, kRankedPerBlock),
                  .threads = kRankThreads,
                  .starts_early = batch.origins != nullptr};
  visit_entry(batch.code, [&]<class Word, class Entry>(Word, Entry) {
    launch(&rank_elements<Word, Entry>, grid, gpu, batch);
  });
}

void sort_by_network(const SortBatch& batch, const GpuLaunch& gpu) {
  constexpr int kFew = 128;
  constexpr int kMany = kMaxNetworkLength / kHeld;
  const int team = power_of_two_for(ceil_div<std::int64_t>(batch.length, kHeld), kMany);
  const int threads = team <= kFew ? kFew : kMany;
  const Grid grid{ceil_div<std::int64_t>(batch.lines, threads / team), threads};
  visit_entry(batch.code, [&]<class Word, class Entry>(Word, Entry) {
    launch(threads == kFew ? &run_network<Word, Entry, kFew> : &run_network<Word, Entry, kMany>,
           grid, gpu, NetworkSort{batch, __builtin_ctz(team)});
  });
}

}  // namespace ops::kernels
