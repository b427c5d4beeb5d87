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

  Map map;
  /// One bit for each operand: those that are not dense, and those of them that are broadcast.
  std::uint32_t located;
  std::uint32_t broadcast;
  bool packs_span_rows;
  Divisor row_length;
  Offsets<kOperands> rows;

  static AlignedMap of(const MapJob& job, const Iteration& piece, const MapPlan& plan) {
    const std::int64_t length = piece.axes[0].size;
    AlignedMap aligned{Map::of(job, piece),
                       0,
                       0,
                       length % Map::kPack != 0,
                       Divisor::of(length),
                       Offsets<kOperands>::of(piece, 1)};
    for (int i = 0; i < kOperands; ++i) {
      if (plan.access[i] > Access::dense) aligned.located |= 1U << i;
      if (plan.access[i] == Access::broadcast) aligned.broadcast |= 1U << i;
    }
    return aligned;
  }

  __device__ __forceinline__ bool is_broadcast(int operand) const {
    return ((broadcast >> operand) & 1U) != 0;
  }
};

/// One pack on its way through the kernel.
template <class Map>
struct AlignedPack {
  static constexpr int kPack = Map::kPack;

  std::uint32_t offsets[Map::kOperands];
  /// A broadcast input has its element for this row in word 0, and that for the next in word 1.
  Vector loaded[Map::kInputs];
  /// How many elements lie in this row.
  int split;

  template <int Count>
  __device__ __forceinline__ void request_dense(const Map& map, std::uint32_t position) {
    OPS_UNROLL
    for (std::uint32_t& offset : offsets) offset = position;
    static_for<Map::kInputs>([&](auto i) {
      if (map.inputs[i] != nullptr) loaded[i] = read<i, Count>(map, position);
    });
  }

  __device__ __forceinline__ void request(const AlignedMap<Map>& aligned, std::uint32_t position) {
    const Map& map = aligned.map;
    std::uint32_t row = position;
    const std::int32_t column = aligned.row_length.take(row);
    split = static_cast<int>(aligned.row_length.value) - column;
    std::int32_t starts[Map::kOperands];
    aligned.rows.locate(row, starts);
    OPS_UNROLL
    for (int i = 0; i < Map::kOperands; ++i) {
      offsets[i] = ((aligned.located >> i) & 1U) != 0 ? starts[i] + column : position;
    }
    static_for<Map::kInputs>([&](auto i) {
      constexpr int kOperand = Map::kOutputs + i;
      if (aligned.is_broadcast(kOperand)) {
        loaded[i].words[0] = read<i, 1>(map, starts[kOperand]).words[0];
      } else if (map.inputs[i] != nullptr) {
        loaded[i] = read<i, kPack>(map, offsets[kOperand]);
      }
    });
    if (!aligned.packs_span_rows) return;
    aligned.rows.locate(split < kPack ? row + 1 : row, starts);
    static_for<Map::kInputs>([&](auto i) {
      constexpr int kOperand = Map::kOutputs + i;
      if (aligned.is_broadcast(kOperand))
        loaded[i].words[1] = read<i, 1>(map, starts[kOperand]).words[0];
    });
  }

  __device__ __forceinline__ void finish(const AlignedMap<Map>& aligned) {
    static_for<Map::kInputs>([&](auto i) {
      if (!aligned.is_broadcast(Map::kOutputs + i)) return;
      constexpr int kWidth = sizeof(typename Map::template Input<i>);
      constexpr std::uint32_t kOnes = ~0U / (~0U >> (32 - 8 * kWidth));
      const std::uint32_t here = loaded[i].words[0] * kOnes;
      const std::uint32_t next = loaded[i].words[1] * kOnes;
      loaded[i] = {{here, here, here, here}};
      if (!aligned.packs_span_rows) return;
      OPS_UNROLL
      for (int w = 0; w < Vector::kWords; ++w) {
        const std::uint32_t mine = low_bits(smaller(split, kPack) * kWidth * 8 - 32 * w);
        loaded[i].words[w] = (here & mine) | (next & ~mine);
      }
    });
    write<kPack>(aligned.map);
  }

  template <int I, int Count>
  __device__ __forceinline__ static Vector read(const Map& map, std::uint32_t offset) {
    constexpr int kWidth = sizeof(typename Map::template Input<I>);
    return load_front<kWidth * Count>(map.inputs[I] + std::size_t{offset} * kWidth);
  }

  template <int Count>
  __device__ __forceinline__ void write(const Map& map) const {
    Vector results[Map::kOutputs];
    map.template apply<Count>(loaded, results);
    static_for<Map::kOutputs>([&](auto i) {
      constexpr int kWidth = sizeof(typename Map::template Output<i>);
      store_front<kWidth * Count>(map.outputs[i] + std::size_t{offsets[i]} * kWidth, results[i]);
    });
  }
};

/// Elements that fill no pack, which only dense operands can have here, get a block of their own.
template <class Map>
__global__ void __launch_bounds__(kMapThreads)
    map_aligned(const __grid_constant__ AlignedMap<Map> aligned) {
  constexpr int kPack = Map::kPack;
  constexpr std::uint32_t kStep = kMapThreads * kPack;
  const Map& map = aligned.map;
  const std::uint32_t end = map.numel - map.numel % kPack;
  const std::uint32_t block_start = blockIdx.x * kStep * kAlignedPacks;
  AlignedPack<Map> packs[kAlignedPacks]{};

  if (block_start >= end) [[unlikely]] {
    const std::uint32_t position = end + threadIdx.x;
    if (position >= map.numel) return;
    packs[0].template request_dense<1>(map, position);
    return packs[0].template write<1>(map);
  }

  const std::uint32_t first = block_start + threadIdx.x * kPack;
  const auto each_pack = [&](const auto& body) {
    OPS_UNROLL
    for (int u = 0; u < kAlignedPacks; ++u) {
      if (first + u * kStep < end) body(packs[u], first + u * kStep);
    }
  };
  if (aligned.located == 0) {
    each_pack([&](auto& pack, std::uint32_t at) { pack.template request_dense<kPack>(map, at); });
  } else {
    each_pack([&](auto& pack, std::uint32_t at) { pack.request(aligned, at); });
  }
  each_pack([&](auto& pack, std::uint32_t) { pack.finish(aligned); });
}

}  // namespace ops::kernels
