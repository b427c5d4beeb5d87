#pragma once

#include <cstdint>

#include "kernels/common/arithmetic.h"
#include "kernels/common/launch.cuh"
#include "kernels/common/memory.cuh"
#include "kernels/layout/index_plan.h"

namespace ops::kernels {

inline constexpr int kIndexThreads = 256;

template <class Rule, class Offset, int MaxRank>
struct IndexLaunch {
  using Map = IndexMap<Rule, Offset, MaxRank>;
  using Position = std::make_unsigned_t<Offset>;

  Vector fill;
  char* output;
  const char* input;
  Position numel;
  Offset input_extent;
  int width;
  Fault* fault_flag;
  /// For 32-bit positions.
  Divisor sizes[sizeof(Offset) == 4 ? MaxRank : 1];
  Map map;

  explicit IndexLaunch(const IndexJob& job)
      : fill(job.fill),
        output(job.output),
        input(job.input),
        numel(static_cast<Position>(job.numel)),
        input_extent(static_cast<Offset>(job.input_extent)),
        width(job.width),
        fault_flag(job.gpu.fault),
        sizes{},
        map(job) {
    for (int d = 0; sizeof(Offset) == 4 && d < map.rank; ++d)
      sizes[d] = Divisor::of(job.axes[d].size);
  }

  /// Takes the coordinate along axis `d` off a position.
  __device__ __forceinline__ Offset take(int d, Position& position) const {
    if constexpr (sizeof(Offset) == 4) {
      return sizes[d].take(position);
    } else {
      const auto size = static_cast<Position>(map.axes[d].axis.size);
      const auto coordinate = static_cast<Offset>(position % size);
      position /= size;
      return coordinate;
    }
  }

  /// The cursor of a row, whose offset in the output is added to `output_offset`.
  __device__ __forceinline__ typename Map::Cursor place_row(Position row, Offset& output_offset,
                                                            Fault& fault) const {
    typename Map::Cursor cursor;
    OPS_NO_UNROLL
    for (int d = 1; d < map.rank; ++d) {
      const Offset coordinate = take(d, row);
      map.place(cursor, d, coordinate, fault);
      output_offset += coordinate * static_cast<Offset>(map.axes[d].axis.output_stride);
    }
    return cursor;
  }
};

template <int Width>
__device__ __forceinline__ Vector reversed(const Vector& vector) {
  constexpr int kCount = kVectorBytes / Width;
  Vector result{};
  OPS_UNROLL
  for (int k = 0; k < kCount; ++k) result.put<Width>(k, vector.get<Width>(kCount - 1 - k));
  return result;
}

/// A thread writes one vector of a dense output. It asks the rule about every element, and reads
/// them as a vector too if they turn out to be neighbours, in either direction.
template <class Rule, int Width>
__global__ void __launch_bounds__(kIndexThreads)
    index_packs(const __grid_constant__ IndexLaunch<Rule, std::int32_t, kMaxNarrowIndexRank> job) {
  constexpr int kCount = kVectorBytes / Width;
  const std::uint32_t first = (blockIdx.x * kIndexThreads + threadIdx.x) * kCount;
  if (first >= job.numel) return;
  const std::uint32_t valid = range_mask<kCount>(0, static_cast<int>(job.numel - first));
  std::uint32_t row = first;
  const std::int32_t column = job.take(0, row);
  const int split = static_cast<int>(job.sizes[0].value) - column;

  // Past the end, rows wrap around to real ones, so no fault is reported in vain.
  Fault fault = Fault::none;
  std::int32_t unused = 0;
  const auto here = job.place_row(row, unused, fault);
  const auto next = split < kCount ? job.place_row(row + 1, unused, fault) : here;

  Source<std::int32_t> sources[kCount];
  bool forwards = true;
  bool backwards = true;
  OPS_UNROLL
  for (int k = 0; k < kCount; ++k) {
    sources[k] = job.map.locate(k < split ? here : next, k < split ? column + k : k - split, fault);
    const auto distance = static_cast<std::uint32_t>(sources[k].offset) - sources[0].offset;
    forwards &= sources[k].inside && distance == static_cast<std::uint32_t>(k);
    backwards &= sources[k].inside && distance == static_cast<std::uint32_t>(-k);
  }
  report<Rule::kMayFault>(fault, job.fault_flag);

  // A warp may need both ways of loading; both are under way before either is used.
  const bool as_vector = forwards || backwards;
  Window window{};
  if (as_vector) {
    window = Window::at(Span<Width>{job.input, job.input_extent},
                        sources[forwards ? 0 : kCount - 1].offset);
  }
  std::uint32_t elements[kCount];
  OPS_UNROLL
  for (int k = 0; k < kCount; ++k) {
    elements[k] = job.fill.template get<Width>(0);
    if (!as_vector && sources[k].inside) {
      elements[k] = load<Width>(job.input + std::int64_t{sources[k].offset} * Width).words[0];
    }
  }
  Vector vector{};
  if (as_vector) {
    vector = forwards ? window.get() : reversed<Width>(window.get());
  } else {
    OPS_UNROLL
    for (int k = 0; k < kCount; ++k) vector.put<Width>(k, elements[k]);
  }

  char* destination = job.output + std::size_t{first} * Width;
  if (valid == (1U << kCount) - 1) {
    store(destination, vector);
  } else {
    store_masked<Width>(destination, vector, valid);
  }
}

template <int Width>
__device__ __forceinline__ void move_element(char* destination, const char* source, bool inside,
                                             const Vector& fill) {
  store(destination, inside ? load<Width>(source) : fill.part<Width>(0));
}

/// A thread writes one element at a time, of any width, to any strides.
template <class Rule, class Offset, int MaxRank>
__global__ void __launch_bounds__(kIndexThreads)
    index_elements(const __grid_constant__ IndexLaunch<Rule, Offset, MaxRank> job) {
  using Position = std::make_unsigned_t<Offset>;
  const Position step = Position{gridDim.x} * kIndexThreads;
  Fault fault = Fault::none;
  for (Position at = Position{blockIdx.x} * kIndexThreads + threadIdx.x; at < job.numel;
       at += step) {
    Position row = at;
    const Offset column = job.take(0, row);
    Offset offset = column * static_cast<Offset>(job.map.axes[0].axis.output_stride);
    const auto source = job.map.locate(job.place_row(row, offset, fault), column, fault);
    char* to = job.output + std::int64_t{offset} * job.width;
    const char* from = job.input + std::int64_t{source.inside ? source.offset : 0} * job.width;
    static_for<5>([&](auto power) {
      if (job.width == 1 << power) move_element<1 << power>(to, from, source.inside, job.fill);
    });
  }
  report<Rule::kMayFault>(fault, job.fault_flag);
}

template <class Rule>
void index_cuda(const IndexJob& job) {
  using Narrow = IndexLaunch<Rule, std::int32_t, kMaxNarrowIndexRank>;
  constexpr std::int64_t kMaxBlocks = 1 << 22;
  const auto grid = [&](int per_thread) {
    const auto blocks = ceil_div<std::int64_t>(job.numel, kIndexThreads * per_thread);
    return Grid{blocks < kMaxBlocks ? blocks : kMaxBlocks, kIndexThreads};
  };
  switch (plan_index(job)) {
    case IndexVariant::packs:
      return visit_width<4>(job.width, [&](auto width) {
        launch(&index_packs<Rule, width>, grid(kVectorBytes / width), job.gpu, Narrow(job));
      });
    case IndexVariant::elements:
      return launch(&index_elements<Rule, std::int32_t, kMaxNarrowIndexRank>, grid(1), job.gpu,
                    Narrow(job));
    case IndexVariant::wide_elements:
      return launch(&index_elements<Rule, std::int64_t, kMaxRank>, grid(1), job.gpu,
                    IndexLaunch<Rule, std::int64_t, kMaxRank>(job));
  }
}

}  // namespace ops::kernels
