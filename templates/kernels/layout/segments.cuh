#pragma once

#include <cstdint>

#include "kernels/common/launch.cuh"
#include "kernels/common/memory.cuh"
#include "kernels/common/tuning.h"
#include "kernels/layout/copy_plan.h"

#ifndef OPS_TUNE_COPY
#define OPS_TUNE_COPY 2
#endif

// What copies, fills and concatenations share: a segment is one strided move, cut into items, and
// a mover says what an item is.
namespace ops::kernels {

inline constexpr int kMaxCopyThreads = 512;

template <int MaxRank>
struct Segment {
  const char* source;
  char* destination;
  std::uint32_t items;
  /// In elements; only realigning needs these two.
  std::int32_t row_length;
  std::int32_t source_extent;
  Offsets<2, MaxRank> offsets;

  static Segment of(const Move& move, const MovePlan& plan) {
    const Iteration units = in_units(move, plan);
    return {move.source,
            move.destination,
            static_cast<std::uint32_t>(units.numel()),
            static_cast<std::int32_t>(move.has_rows() ? move.iteration.axes[0].size : 1),
            static_cast<std::int32_t>(move.iteration.extent(Move::kSource)),
            Offsets<2, MaxRank>::of(units)};
  }
};

/// An item is one aligned unit.
template <int Bytes>
struct UnitMover {
  static constexpr int kItemsPerThread = Bytes == kVectorBytes ? OPS_TUNE_COPY : Bytes == 8 ? 4 : 8;

  char* destination;
  Unit<Bytes> unit;

  template <class Segment>
  __device__ __forceinline__ void aim(const Segment& segment, std::uint32_t, std::int32_t to) {
    destination = segment.destination + std::int64_t{to} * Bytes;
  }

  template <class Segment>
  __device__ __forceinline__ void read(const Segment& segment, std::int32_t from) {
    unit = load<Bytes>(segment.source + std::int64_t{from} * Bytes);
  }

  __device__ __forceinline__ void write() const { store(destination, unit); }
  __device__ __forceinline__ void write(const Vector& pattern) const {
    store_front<Bytes>(destination, pattern);
  }
};

/// An item is what a row has in one aligned vector of the destination.
template <int Width>
struct RealigningMover {
  static constexpr int kItemsPerThread = 2;
  static constexpr int kCount = kVectorBytes / Width;

  char* destination;
  /// The vector's first element, counted from the row's; negative in a row's first vector.
  std::int32_t first;
  std::uint32_t mask;
  Window window;

  template <class Segment>
  __device__ __forceinline__ void aim(const Segment& segment, std::uint32_t item,
                                      std::int32_t row) {
    const std::int32_t chunk = segment.offsets.axes[0].size.take(item);
    first = chunk * kCount - Span<Width>{segment.destination, 0}.misalignment(row);
    mask = range_mask<kCount>(-first, segment.row_length - first);
    destination = segment.destination + (std::int64_t{row} + first) * Width;
  }

  template <class Segment>
  __device__ __forceinline__ void read(const Segment& segment, std::int32_t row) {
    window = {};
    if (mask != 0)
      window = Window::at(Span<Width>{segment.source, segment.source_extent}, row + first);
  }

  __device__ __forceinline__ void write() const { write(window.get()); }
  __device__ __forceinline__ void write(const Vector& vector) const {
    if (mask == (1U << kCount) - 1) {
      store(destination, vector);
    } else {
      store_masked<Width>(destination, vector, mask);
    }
  }
};

/// Calls `body(u, item, destination offset, source offset)` for each of this thread's items.
template <class Mover, class Segment, class Body>
__device__ __forceinline__ void for_each_item(const Segment& segment, std::uint32_t first,
                                              const Body& body) {
  constexpr int kItems = Mover::kItemsPerThread;
  std::uint32_t positions[kItems];
  OPS_UNROLL
  for (int u = 0; u < kItems; ++u) positions[u] = first + u * blockDim.x;
  std::int32_t offsets[2][kItems];
  segment.offsets.locate(positions, offsets);
  OPS_UNROLL
  for (int u = 0; u < kItems; ++u) {
    const std::uint32_t item = first + u * blockDim.x;
    if (item < segment.items)
      body(u, item, offsets[Move::kDestination][u], offsets[Move::kSource][u]);
  }
}

template <class Mover>
__device__ __forceinline__ std::uint32_t first_item(std::uint32_t block) {
  return block * blockDim.x * Mover::kItemsPerThread + threadIdx.x;
}

/// Copies the items of the segment's `block`th block.
template <class Mover, class Segment>
__device__ __forceinline__ void copy_block(const Segment& segment, std::uint32_t block) {
  const std::uint32_t first = first_item<Mover>(block);
  Mover movers[Mover::kItemsPerThread]{};
  for_each_item<Mover>(segment, first,
                       [&](int u, std::uint32_t item, std::int32_t to, std::int32_t from) {
                         movers[u].aim(segment, item, to);
                         movers[u].read(segment, from);
                       });
  OPS_UNROLL
  for (int u = 0; u < Mover::kItemsPerThread; ++u) {
    if (first + u * blockDim.x < segment.items) movers[u].write();
  }
}

template <class Mover>
std::int64_t blocks_for(std::uint32_t items) {
  return ceil_div<std::int64_t>(items, tuning().copy_threads * Mover::kItemsPerThread);
}

/// Calls `body(std::type_identity<Mover>{})` with the plan's mover.
template <class Body>
void visit_mover(const MovePlan& plan, const Body& body) {
  if (plan.variant == MoveVariant::realigned) {
    visit_width<4>(plan.unit_bytes,
                   [&](auto width) { body(std::type_identity<RealigningMover<width>>{}); });
  } else {
    visit_width(plan.unit_bytes, [&](auto width) { body(std::type_identity<UnitMover<width>>{}); });
  }
}

}  // namespace ops::kernels
