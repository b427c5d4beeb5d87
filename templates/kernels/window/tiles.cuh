#pragma once

#include <cstdint>

#include "kernels/common/async_copy.cuh"
#include "kernels/window/tile_item.cuh"
#include "kernels/window/window_plan.h"

// A block requests its tile's source, tabulates the rules while that arrives, computes in shared
// memory, and writes the tile out. So memory is touched only in aligned vectors, whatever the
// planes' sizes, and a rule runs once for each row and column.
namespace ops::kernels {

template <class Op>
struct TileLaunch {
  TileLayout layout;
  typename Op::template Fn<float> fn;
};

/// Finds this block's rows and columns, and gives its first layer.
__device__ __forceinline__ std::uint32_t locate_block(const TileLayout& layout, Box& box) {
  std::uint32_t number = blockIdx.x;
  box.origin[kChannels] = layout.inner_channel_tiles.take(number);
  box.origin[kColumns] = layout.column_tiles.take(number);
  box.origin[kRows] = layout.row_tiles.take(number);
  OPS_UNROLL
  for (int axis = 0; axis < kTileAxes; ++axis) {
    box.origin[axis] *= layout.tile[axis];
    box.extent[axis] = smaller(layout.tile[axis], layout.sizes[axis] - box.origin[axis]);
  }
  return number;
}

/// What these results read: never nothing, and all of an axis that is not cut.
template <Pooling Kind>
__device__ __forceinline__ Box source_of(const TileLayout& layout, const Box& result) {
  Box box{{result.origin[kChannels], 0, 0},
          {result.extent[kChannels], layout.rules[0].source_size(), layout.rules[1].source_size()}};
  if (layout.row_tiles.value == 1 && layout.column_tiles.value == 1) return box;
  // Four lanes find the four bounds at once.
  const bool is_column = (threadIdx.x & 2U) != 0;
  const bool is_end = (threadIdx.x & 1U) != 0;
  const int origin = is_column ? result.origin[kColumns] : result.origin[kRows];
  const int extent = is_column ? result.extent[kColumns] : result.extent[kRows];
  const Taps<std::int32_t> taps =
      taps_of<Kind>(layout.rules[is_column ? 1 : 0], is_end ? origin + extent - 1 : origin);
  const int bound = is_end ? taps.end : taps.first;
  OPS_UNROLL
  for (int axis = kRows; axis <= kColumns; ++axis) {
    const int first = smaller(__shfl_sync(~0U, bound, 2 * (axis - kRows)), box.extent[axis] - 1);
    const int end = __shfl_sync(~0U, bound, 2 * (axis - kRows) + 1);
    if (layout.tile[axis] < layout.sizes[axis]) {
      box.origin[axis] = first;
      box.extent[axis] = end > first ? end - first : 1;
    }
  }
  return box;
}

/// The last threads begin, since the first are still requesting the source.
template <Pooling Kind, class S>
__device__ __forceinline__ void tabulate(const TileLayout& layout, const Tile& tile) {
  const int rows = layout.tile[kRows];
  OPS_NO_UNROLL
  for (int position = kTileThreads - 1 - static_cast<int>(threadIdx.x);
       position < rows + tile.result.extent[kColumns]; position += kTileThreads) {
    const bool is_column = position >= rows;
    if (!is_column && position >= tile.result.extent[kRows]) continue;
    const NarrowRule& rule = layout.rules[is_column ? 1 : 0];
    const int at =
        position + (is_column ? tile.result.origin[kColumns] - rows : tile.result.origin[kRows]);
    const int origin = is_column ? tile.source.origin[kColumns] : tile.source.origin[kRows];
    const Taps<std::int32_t> taps = taps_of<Kind>(rule, at);
    const int extent = is_column ? tile.source.extent[kColumns] : tile.source.extent[kRows];
    auto* words = reinterpret_cast<float*>(tile.entry(layout, position));
    auto& entry = *reinterpret_cast<TableEntry*>(words);
    // A result without taps still reads, so it must do so inside the tile.
    entry.first = smaller(taps.first - origin, extent - 1);
    entry.end = entry.first + taps.end - taps.first;
    float unit = 1;
    if (Kind != Pooling::route && (Kind != Pooling::blend || layout.averages)) {
      const auto count = static_cast<float>(rule.count(at));
      words[layout.entry_words - 1] = count;
      if constexpr (kWeighsMeans<Kind, S>) unit = math::quick_reciprocal(count);
    }
    if constexpr (Kind == Pooling::blend) {
      OPS_NO_UNROLL
      for (int tap = taps.first; tap < taps.end; ++tap) {
        words[kFirstWeight + (is_column ? tap - taps.first : taps.end - 1 - tap)] =
            layout.is_weighted ? rule.weight<float>(at, tap) : unit;
      }
    }
  }
}

template <Pooling Kind, int Taps = 1, class Item>
__device__ __forceinline__ void walk(Item& item, int taps, int rows) {
  constexpr int kUnrolled = unrolled_taps(Kind, Taps);
  if constexpr (kUnrolled == 0) {
    item.sweep(rows);
  } else if (taps == kUnrolled) {
    item.template slide<kUnrolled>(rows);
  } else {
    walk<Kind, kUnrolled + 1>(item, taps, rows);
  }
}

template <class Op, class S, Arrangement Arranged>
__device__ __forceinline__ void compute_item(const TileLaunch<Op>& call, const Tile& tile,
                                             std::uint32_t number) {
  const TileLayout& layout = call.layout;
  const TileHeader header = tile.header();
  const int inner = layout.inner_items.take(number);
  const int outer = layout.outer_items.take(number);
  const int column = layout.has_groups_inside ? outer : inner;
  const int first_row = static_cast<int>(number) * layout.item_rows;
  const int rows = smaller(layout.item_rows, tile.result.extent[kRows] - first_row);
  Channels channels = {(layout.has_groups_inside ? inner : outer) * layout.group_step};
  if (rows <= 0 || column >= tile.result.extent[kColumns] || channels[0] >= header.channels) return;
  // A lane past the last channel repeats the first lane's work.
  OPS_UNROLL
  for (int lane = 1; lane < kTileLanes; ++lane) {
    const int channel = channels[0] + lane * layout.lane_step;
    channels[lane] = channel < header.channels ? channel : channels[0];
  }
  TileItem<Op, S, Arranged> item(layout, call.fn, tile, header, channels, column, first_row);
  walk<Op::kPooling>(item, layout.taps, rows);
}

template <class Op, class S, Arrangement Arranged>
__global__ void __launch_bounds__(kTileThreads, kTileBlocks)
    window_tiles(const __grid_constant__ TileLaunch<Op> call) {
  constexpr Pooling kKind = Op::kPooling;
  const TileLayout& layout = call.layout;
  Tile tile;
  tile.memory = shared_memory();
  std::uint32_t layer = locate_block(layout, tile.result);
  tile.source = source_of<kKind>(layout, tile.result);

  int role = threadIdx.x < layout.tensors[kResult].first_thread ? kSource : kResult;
  if (has_indices(kKind) && threadIdx.x >= layout.tensors[kIndices].first_thread) role = kIndices;
  const StagedTensor& tensor = layout.tensors[role];
  const bool fetches = role == kSource || (kKind == Pooling::route && role == kIndices);
  const Box box = fetches ? tile.source : tile.result;
  char* const corner = tensor.data + std::int64_t{box.origin[kRows]} * tensor.strides[kRows] +
                       std::int64_t{box.origin[kColumns]} * tensor.strides[kColumns];

  // Each round fetches a layer's source while it writes the results of the round before.
  char* first = nullptr;
  int channels = 0;
  OPS_NO_UNROLL
  for (;; layer += layout.layer_step) {
    const bool is_first_round = channels == 0;
    if (!fetches && !is_first_round) {
      BoxMover<false>::move(tensor, tile.memory, first, channels, box.extent[kRows],
                            box.extent[kColumns]);
    }
    if (layer >= layout.layers) return;
    std::uint32_t image = layer;
    const int channel =
        box.origin[kChannels] + layout.outer_channel_tiles.take(image) * layout.tile[kChannels];
    channels = smaller(layout.tile[kChannels], layout.sizes[kChannels] - channel);
    first =
        corner + image * tensor.image_stride + std::int64_t{channel} * tensor.strides[kChannels];
    if (fetches) {
      BoxMover<true>::move(tensor, tile.memory, first, channels, box.extent[kRows],
                           box.extent[kColumns]);
    }
    if (threadIdx.x == tensor.first_thread) {
      tile.header().starts[role] = tensor.start + misalignment(first);
      if (role == kSource) tile.header().channels = channels;
    }
    if (is_first_round) tabulate<kKind, S>(layout, tile);
    await_copies();
    __syncthreads();

    OPS_NO_UNROLL
    for (int item = static_cast<int>(threadIdx.x); item < layout.items; item += kTileThreads) {
      compute_item<Op, S, Arranged>(call, tile, item);
    }
    __syncthreads();
  }
}

}  // namespace ops::kernels
