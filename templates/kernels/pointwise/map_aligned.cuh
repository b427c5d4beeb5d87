#pragma once

#include <cstdint>

#include "kernels/common/offsets.h"
#include "kernels/pointwise/pack_map.cuh"

// The tuned pointwise kernel for the usual operands: aligned packs, broadcasts and constants.
namespace ops::kernels {

inline constexpr int kAlignedPacks = 2;

template <class Map>
struct AlignedMap {
  static constexpr int kOperands = Map::kOperands;

  bool all_dense;
  /// Whether no input varies along a row, so that one result serves for all of it.
  bool all_repeat;
  bool packs_span_rows;
  bool is_broadcast[Map::kInputs];
  Map map;
  Divisor row_length;
  Offsets<kOperands> rows;

  static AlignedMap of(const MapJob& job, const Iteration& piece, const MapPlan& plan) {
    const std::int64_t length = piece.axes[0].size;
    AlignedMap aligned{true,
                       true,
                       length % Map::kPack != 0,
                       {},
                       Map::of(job, piece),
                       Divisor::of(length),
                       Offsets<kOperands>::of(piece, 1)};
    for (int i = 0; i < kOperands; ++i) {
      const Access access = plan.access[i];
      aligned.all_dense &= access <= Access::dense;
      if (i < Map::kOutputs) continue;
      aligned.is_broadcast[i - Map::kOutputs] = access == Access::broadcast;
      aligned.all_repeat &= access == Access::broadcast || access == Access::constant;
    }
    return aligned;
  }
};

template <int I, int Count, class Map>
__device__ __forceinline__ Vector read_input(const Map& map, std::uint32_t offset) {
  constexpr int kWidth = sizeof(typename Map::template Input<I>);
  return load_front<kWidth * Count>(map.inputs[I] + std::size_t{offset} * kWidth);
}

template <int Count, class Map>
__device__ __forceinline__ void read_dense(const Map& map, std::uint32_t position,
                                           Vector (&loaded)[Map::kInputs]) {
  static_for<Map::kInputs>([&](auto i) {
    if (map.inputs[i] != nullptr) loaded[i] = read_input<i, Count>(map, position);
  });
}

template <int I, int Count, class Map>
__device__ __forceinline__ void write_output(const Map& map, std::uint32_t offset,
                                             const Vector& result) {
  constexpr int kWidth = sizeof(typename Map::template Output<I>);
  store_front<kWidth * Count>(map.outputs[I] + std::size_t{offset} * kWidth, result);
}

/// A vector of `split` elements `here`, and then elements `next`.
template <int Width>
__device__ __forceinline__ Vector spread(std::uint32_t here, std::uint32_t next, int split,
                                         bool two_rows) {
  constexpr std::uint32_t kOnes = ~0U / (~0U >> (32 - 8 * Width));
  here *= kOnes;
  Vector vector{{here, here, here, here}};
  if (!two_rows) return vector;
  OPS_UNROLL
  for (int w = 0; w < Vector::kWords; ++w) {
    const std::uint32_t mine = low_bits(split * Width * 8 - 32 * w);
    vector.words[w] = (here & mine) | (next * kOnes & ~mine);
  }
  return vector;
}

/// A thread's packs on their way through the kernel.
template <class Map>
struct AlignedPacks {
  static constexpr int kPack = Map::kPack;
  static constexpr int kOutputs = Map::kOutputs;

  std::int32_t offsets[Map::kOperands][kAlignedPacks];
  /// Until `spread_broadcasts`, a broadcast input has its elements for two rows in words 0 and 1.
  Vector loaded[kAlignedPacks][Map::kInputs];
  /// How many of a pack's elements lie in its first row.
  int splits[kAlignedPacks];

  __device__ __forceinline__ void request_dense(const Map& map,
                                                const std::uint32_t (&positions)[kAlignedPacks]) {
    OPS_UNROLL
    for (int u = 0; u < kAlignedPacks; ++u) {
      read_dense<kPack>(map, positions[u], loaded[u]);
      OPS_UNROLL
      for (int i = 0; i < kOutputs; ++i) offsets[i][u] = static_cast<std::int32_t>(positions[u]);
    }
  }

  __device__ __forceinline__ void request(const AlignedMap<Map>& aligned,
                                          std::uint32_t (&positions)[kAlignedPacks]) {
    const Map& map = aligned.map;
    std::int32_t columns[kAlignedPacks];
    std::uint32_t next_rows[kAlignedPacks];
    OPS_UNROLL
    for (int u = 0; u < kAlignedPacks; ++u) {
      columns[u] = aligned.row_length.take(positions[u]);
      splits[u] = smaller(static_cast<int>(aligned.row_length.value) - columns[u], kPack);
      next_rows[u] = positions[u] + (splits[u] < kPack ? 1 : 0);
    }
    aligned.rows.locate(positions, offsets);
    each_input([&](auto i, int u) {
      const std::int32_t row = offsets[kOutputs + i][u];
      if (aligned.is_broadcast[i]) loaded[u][i].words[0] = read_input<i, 1>(map, row).words[0];
      if (!aligned.is_broadcast[i] && map.inputs[i] != nullptr)
        loaded[u][i] = read_input<i, kPack>(map, row + columns[u]);
    });
    OPS_UNROLL
    for (int n = 0; n < kOutputs * kAlignedPacks; ++n)
      offsets[n / kAlignedPacks][n % kAlignedPacks] += columns[n % kAlignedPacks];
    if (!aligned.packs_span_rows) return;
    std::int32_t next[Map::kOperands][kAlignedPacks];
    aligned.rows.locate(next_rows, next);
    each_input([&](auto i, int u) {
      if (aligned.is_broadcast[i])
        loaded[u][i].words[1] = read_input<i, 1>(map, next[kOutputs + i][u]).words[0];
    });
  }

  __device__ __forceinline__ void spread_broadcasts(const AlignedMap<Map>& aligned) {
    static_for<Map::kInputs>([&](auto i) {
      if (!aligned.is_broadcast[i]) return;
      OPS_UNROLL
      for (int u = 0; u < kAlignedPacks; ++u) {
        const Vector& rows = loaded[u][i];
        loaded[u][i] = spread<sizeof(typename Map::template Input<i>)>(
            rows.words[0], rows.words[1], splits[u], aligned.packs_span_rows);
      }
    });
  }

  /// Computes a pack's two rows once each, and spreads the results instead of the inputs.
  __device__ __forceinline__ void finish_repeating(const AlignedMap<Map>& aligned, int u) const {
    Vector pairs[Map::kInputs] = {};
    static_for<Map::kInputs>([&](auto i) {
      constexpr int kWidth = sizeof(typename Map::template Input<i>);
      pairs[i].template put<kWidth>(0, loaded[u][i].words[0]);
      pairs[i].template put<kWidth>(1, loaded[u][i].words[1]);
    });
    Vector results[kOutputs];
    aligned.map.template apply<2>(pairs, results, aligned.packs_span_rows ? 2 : 1);
    static_for<kOutputs>([&](auto i) {
      constexpr int kWidth = sizeof(typename Map::template Output<i>);
      const Vector whole =
          spread<kWidth>(results[i].template get<kWidth>(0), results[i].template get<kWidth>(1),
                         splits[u], aligned.packs_span_rows);
      write_output<i, kPack>(aligned.map, offsets[i][u], whole);
    });
  }

  __device__ __forceinline__ void finish(const Map& map, int u) const {
    Vector results[kOutputs];
    map.template apply<kPack>(loaded[u], results);
    static_for<kOutputs>([&](auto i) { write_output<i, kPack>(map, offsets[i][u], results[i]); });
  }

  template <class Body>
  __device__ __forceinline__ static void each_input(const Body& body) {
    static_for<Map::kInputs>([&](auto i) {
      OPS_UNROLL
      for (int u = 0; u < kAlignedPacks; ++u) body(i, u);
    });
  }
};

/// Elements that fill no pack, which only dense operands can have here, get a block of their own.
template <class Map>
__global__ void __launch_bounds__(kMapThreads)
    map_aligned(const __grid_constant__ AlignedMap<Map> aligned) {
  static_assert(kAlignedPacks == 2);
  constexpr std::uint32_t kStep = kMapThreads * Map::kPack;
  const Map& map = aligned.map;
  const std::uint32_t end = map.numel - map.numel % Map::kPack;
  const std::uint32_t block_start = blockIdx.x * kStep * kAlignedPacks;
  const std::uint32_t first = block_start + threadIdx.x * Map::kPack;
  AlignedPacks<Map> packs{};
  await_previous_kernel();

  if (first >= end) [[unlikely]] {
    const std::uint32_t position = end + threadIdx.x;
    if (block_start < end || position >= map.numel) return;
    Vector results[Map::kOutputs];
    read_dense<1>(map, position, packs.loaded[0]);
    map.template apply<1>(packs.loaded[0], results);
    return static_for<Map::kOutputs>(
        [&](auto i) { write_output<i, 1>(map, position, results[i]); });
  }

  // A second pack past the end reads the first again, which spares the loads their guards.
  const bool has_second = first + kStep < end;
  std::uint32_t positions[] = {first, has_second ? first + kStep : first};
  if (aligned.all_dense) {
    packs.request_dense(map, positions);
  } else {
    packs.request(aligned, positions);
    if (aligned.all_repeat) {
      packs.finish_repeating(aligned, 0);
      if (has_second) packs.finish_repeating(aligned, 1);
      return;
    }
    packs.spread_broadcasts(aligned);
  }
  packs.finish(map, 0);
  if (has_second) packs.finish(map, 1);
}

}  // namespace ops::kernels
