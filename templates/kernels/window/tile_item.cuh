#pragma once

#include <cstdint>
#include <utility>

#include "kernels/common/math.h"
#include "kernels/window/tile_lanes.cuh"
#include "kernels/window/window_job.h"

// A thread's work on a tile in shared memory. It walks down one column, so its taps along a row
// never change, and it combines each source row once for all the results that read it.
namespace ops::kernels {

/// A block's shared memory, and its rows and columns. Its channels are in the header.
struct Tile {
  char* memory;
  Box source;
  Box result;

  __device__ __forceinline__ TileHeader& header() const {
    return *reinterpret_cast<TileHeader*>(memory);
  }

  __device__ __forceinline__ char* entry(const TileLayout& layout, int position) const {
    return memory + (static_cast<int>(sizeof(TileHeader)) + position * layout.entry_words * 4);
  }
};

/// The start of one result position's `TableWord`s.
struct alignas(kVectorBytes) [[gnu::may_alias]] TableEntry {
  std::int32_t first;
  std::int32_t end;

  __device__ __forceinline__ float word(int position) const {
    return reinterpret_cast<const float*>(this)[position];
  }
};

/// Whether a mean's division goes into the tables' weights. A half result cannot tell.
template <Pooling Kind, class S>
inline constexpr bool kWeighsMeans = Kind == Pooling::blend && detail::kIsHalf<S>;

template <class Op, class S, Arrangement Arranged>
class TileItem {
 public:
  using Fn = typename Op::template Fn<float>;

  /// `channels`, `column` and `row` are the result's, within the tile.
  __device__ __forceinline__ TileItem(const TileLayout& layout, const Fn& fn, const Tile& tile,
                                      const TileHeader& header, const Channels& channels,
                                      int column, int row)
      : layout_(layout),
        fn_(fn),
        tile_(tile),
        across_(entry_at(tile.entry(layout, layout.tile[kRows] + column))),
        down_(settled(tile.entry(layout, row))),
        width_(across_.end - across_.first),
        first_(across_.first),
        own_index_(flat_index(tile.result, row, column)),
        source_(layout.tensors[kSource], tile.memory + header.starts[kSource], channels, 0, first_),
        result_(layout.tensors[kResult], tile.memory + header.starts[kResult], channels, row,
                column),
        indices_(layout.tensors[kIndices], tile.memory + header.starts[kIndices], channels,
                 kRoutes ? 0 : row, kRoutes ? first_ : column) {}

  /// For at most `Taps` taps along each axis. The last `Taps` source rows stay in a ring of
  /// registers, and each result is made as soon as its last row is in.
  template <int Taps>
  __device__ __forceinline__ void slide(int results) {
    // A gradient cannot combine a row before it knows which result is asking.
    Cell ring[Taps][kRoutes ? Taps : 1]{};
    const Span<Taps> across(across_);
    Span<Taps> down(entry_at(down_));
    int y = down.first;
    const auto fill = [&](auto slot) {
      read_row(y++, across, ring[slot]);
      OPS_NO_UNROLL
      while (down.end <= y) {
        finish(combine_rows(ring, slot, down), table_words(kKind == Pooling::blend ? Taps : 0));
        if (--results == 0) return false;
        down = Span<Taps>(entry_at(down_));
      }
      return true;
    };
    [&]<int... Slots>(std::integer_sequence<int, Slots...>) {
      OPS_NO_UNROLL
      while ((fill(std::integral_constant<int, Slots>{}) && ...)) {
      }
    }(std::make_integer_sequence<int, Taps>{});
  }

  /// For any number of taps.
  __device__ __forceinline__ void sweep(int results) {
    OPS_NO_UNROLL
    for (; results > 0; --results) {
      const TableEntry& down = entry_at(down_);
      const int end = down.end;
      Cell total = adds(kKind) ? Cell{} : read(down.first, 0);
      OPS_NO_UNROLL
      for (int y = down.first; y < end; ++y) {
        Cell line = kKind == Pooling::blend ? Cell{} : total;
        OPS_NO_UNROLL
        for (int k = 0; k < width_; ++k) absorb(line, read(y, k), weight(across_, k));
        if constexpr (kKind == Pooling::blend) {
          absorb(total, line, weight(down, end - 1 - y));
        } else {
          total = line;
        }
      }
      finish(total, layout_.entry_words);
    }
  }

 private:
  static constexpr Pooling kKind = Op::kPooling;
  static constexpr bool kRoutes = kKind == Pooling::route;

  struct Cell {
    Partial<kKind, float, std::int32_t> lanes[kTileLanes];
  };

  __device__ __forceinline__ static const TableEntry& entry_at(const char* address) {
    return *reinterpret_cast<const TableEntry*>(address);
  }

  __device__ __forceinline__ static float weight(const TableEntry& of, int tap) {
    return kKind == Pooling::blend ? of.word(kFirstWeight + tap) : 1;
  }

  /// An entry, in registers.
  template <int Taps>
  struct Span {
    int first;
    int end;
    float weights[Taps];

    __device__ __forceinline__ explicit Span(const TableEntry& entry)
        : first(entry.first), end(entry.end) {
      OPS_UNROLL
      for (int k = 0; k < Taps; ++k) weights[k] = weight(entry, k);
    }
  };

  __device__ __forceinline__ std::int32_t flat_index(const Box& box, int row, int column) const {
    return (box.origin[kRows] + row) * layout_.rules[1].input.value + box.origin[kColumns] + column;
  }

  /// Tap `k` of source row `y`.
  __device__ __forceinline__ Cell read(int y, int k) const {
    float values[kTileLanes];
    std::int32_t indices[kTileLanes];
    source_.read(y, k, values);
    if constexpr (kRoutes) indices_.read(y, k, indices);
    Cell cell;
    OPS_UNROLL
    for (int lane = 0; lane < kTileLanes; ++lane) {
      if constexpr (!kRoutes) indices[lane] = flat_index(tile_.source, y, first_) + k;
      cell.lanes[lane] = {fn_.map(values[lane]), indices[lane]};
    }
    return cell;
  }

  /// What does not count is left out: with a weight of 0, an infinity would give NaN.
  __device__ __forceinline__ void absorb(Cell& total, const Cell& later, float share,
                                         bool counts = true) const {
    OPS_UNROLL
    for (int lane = 0; lane < kTileLanes; ++lane) {
      const bool is_named = !kRoutes || later.lanes[lane].index == own_index_;
      total.lanes[lane].absorb(later.lanes[lane], share, counts & is_named);
    }
  }

  /// The start of a sum. Adding it to 0 would cost an instruction, and the sign of a zero.
  __device__ __forceinline__ static Cell scaled(Cell cell, float share, bool counts) {
    OPS_UNROLL
    for (auto& lane : cell.lanes) lane.value = counts ? lane.value * share : 0;
    return cell;
  }

  /// Every column reads `Taps` elements, which keeps the loads free of branches.
  template <int Taps, int Cells>
  __device__ __forceinline__ void read_row(int y, const Span<Taps>& across,
                                           Cell (&cells)[Cells]) const {
    OPS_UNROLL
    for (int k = 0; k < Taps; ++k) {
      // After each tensor there is room for a planar tile's overshoot.
      const Cell tap = read(y, Arranged == Arrangement::planar || k < width_ ? k : 0);
      if constexpr (kRoutes) {
        cells[k] = tap;
      } else if (k == 0) {
        cells[0] = scaled(tap, across.weights[0], true);
      } else {
        absorb(cells[0], tap, across.weights[k], k < width_);
      }
    }
  }

  /// Goes backwards from the last row, which is in `newest`, as the rows' weights do. A gradient
  /// by indices goes forwards, which gives PyTorch's bits.
  template <int Taps, int Cells>
  __device__ __forceinline__ Cell combine_rows(const Cell (&ring)[Taps][Cells], int newest,
                                               const Span<Taps>& down) const {
    const int height = down.end - down.first;
    Cell total{};
    OPS_UNROLL
    for (int step = 0; step < Taps; ++step) {
      const int k = kRoutes ? Taps - 1 - step : step;
      const Cell(&row)[Cells] = ring[(newest + Taps - k) % Taps];
      if constexpr (kRoutes) {
        OPS_UNROLL
        for (int c = 0; c < Cells; ++c) absorb(total, row[c], 1, (k < height) & (c < width_));
      } else if (k == 0) {
        total = scaled(row[0], down.weights[0], !adds(kKind) || (height > 0 && width_ > 0));
      } else if constexpr (adds(kKind)) {
        absorb(total, row[0], down.weights[k], (k < height) & (width_ > 0));
      } else {
        OPS_UNROLL
        for (int lane = 0; lane < kTileLanes; ++lane) {
          total.lanes[lane].absorb_earlier(row[0].lanes[lane], k < height);
        }
      }
    }
    return total;
  }

  /// Writes a result, and moves down to the next.
  __device__ __forceinline__ void finish(Cell total, int entry_words) {
    const auto count = [&] {
      return entry_at(down_).word(entry_words - 1) * across_.word(entry_words - 1);
    };
    if (adds(kKind) && !kRoutes && !kWeighsMeans<kKind, S> && layout_.averages) {
      const float divisor = count();
      OPS_UNROLL
      for (auto& lane : total.lanes) lane.value /= divisor;
    }
    float values[kTileLanes];
    std::int32_t indices[kTileLanes];
    OPS_UNROLL
    for (int lane = 0; lane < kTileLanes; ++lane) {
      values[lane] = fn_.finish(total.lanes[lane].value, count());
      indices[lane] = total.lanes[lane].index;
    }
    result_.append(values);
    if constexpr (finds_indices(kKind)) indices_.append(indices);
    down_ += entry_words * 4;
    own_index_ += layout_.rules[1].input.value;
  }

  const TileLayout& layout_;
  const Fn& fn_;
  const Tile& tile_;
  const TableEntry& across_;
  const char* down_;
  int width_;
  int first_;
  std::int32_t own_index_;
  Lanes<S, Arranged> source_;
  Lanes<S, Arranged> result_;
  Lanes<std::int64_t, Arranged, finds_indices(kKind)> indices_;
};

}  // namespace ops::kernels
