#pragma once

#include <cstdint>

#include "kernels/common/memory.cuh"
#include "kernels/reduction/teams.cuh"

#ifndef OPS_TUNE_ROWS
#define OPS_TUNE_ROWS 4
#endif

// The tuned reduction kernels, for inputs of one dtype and layout with at most two reduced axes.
namespace ops::kernels {

template <class Op, class S>
struct VectorReduce {
  using Out = Results<Op, float>;
  static constexpr int kInputs = Op::Inputs::kCount;
  static constexpr int kCount = kVectorBytes / sizeof(S);

  struct Step {
    std::int32_t offset;
    /// In the row-major order of the reduced axes.
    std::int32_t position;
  };

  Seating seating;
  const char* inputs[kInputs];
  std::int32_t extent;
  /// The first reduced axis, and the steps along both.
  Divisor row_length;
  Step along;
  Step across;
  std::int64_t first_position;
  Divisor per_row;
  bool aligned;
  Out results;

  static VectorReduce of(const ReduceJob& job, const Iteration& kept, const Iteration& reduced,
                         const ReducePlan& plan, const Out& results) {
    const auto step = [&](std::size_t axis) {
      if (axis >= reduced.axes.size()) return Step{0, 0};
      const PerOperand& strides = reduced.axes[axis].strides;
      return Step{static_cast<std::int32_t>(strides[0]),
                  static_cast<std::int32_t>(strides[kInputs])};
    };
    VectorReduce reduce{Seating::of(plan.formation, plan.tasks, plan.items, plan.items_per_split),
                        {},
                        static_cast<std::int32_t>(kept.extent(0) + reduced.extent(0) - 1),
                        Divisor::of(reduced.axes[0].size),
                        step(0),
                        step(1),
                        reduced.start[kInputs],
                        Divisor::of(plan.per_row),
                        plan.aligned,
                        results};
    for (int i = 0; i < kInputs; ++i)
      reduce.inputs[i] = job.operands[i].at(kept.start[i] + reduced.start[i]);
    return reduce;
  }

  __device__ __forceinline__ Span<sizeof(S)> input(int i) const { return {inputs[i], extent}; }

  /// The functor's value for element `k` of the inputs' vectors.
  __device__ __forceinline__ float value(const Vector (&loaded)[kInputs], int k) const {
    float in[kInputs];
    OPS_UNROLL
    for (int i = 0; i < kInputs; ++i) in[i] = element<float, S>(loaded[i], k);
    return results.fn.map(in);
  }
};

/// A team reads the aligned vectors that its output's rows touch, and masks off what belongs to
/// neighbours. Rows of any length and alignment, such as 7x7 halves, so keep 16-byte loads.
template <class Op, class S>
__global__ void __launch_bounds__(kMaxReduceThreads)
    reduce_rows(const __grid_constant__ VectorReduce<Op, S> r) {
  using Reduce = VectorReduce<Op, S>;
  using Combine = typename Reduce::Out::Combine;
  constexpr int kCount = Reduce::kCount;
  constexpr int kLoads = OPS_TUNE_ROWS;
  admit_next_kernel();
  const Seat seat = r.seating.seat();
  typename Reduce::Out::KeptOffsets offsets;
  r.results.kept.locate(seat.task, offsets);

  auto state = Combine::identity();
  OPS_NO_UNROLL
  for (std::uint32_t item = seat.first; item < seat.end; item += kLoads * r.seating.team()) {
    Vector loaded[kLoads][Reduce::kInputs] = {};
    std::uint32_t masks[kLoads];
    std::int64_t positions[kLoads];
    OPS_UNROLL
    for (int u = 0; u < kLoads; ++u) {
      std::uint32_t row = item + u * r.seating.team();
      const bool wanted = row < seat.end;
      const std::int32_t chunk = r.per_row.take(row);
      const auto start = static_cast<std::int32_t>(offsets[0] + row * r.across.offset);
      const std::int32_t column = chunk * kCount - r.input(0).misalignment(start);
      masks[u] =
          wanted ? range_mask<kCount>(-column, static_cast<int>(r.row_length.value) - column) : 0;
      positions[u] = r.first_position + std::int64_t{row} * r.across.position +
                     std::int64_t{column} * r.along.position;
      if (masks[u] == 0) continue;
      OPS_UNROLL
      for (int i = 0; i < Reduce::kInputs; ++i)
        loaded[u][i] = r.input(i).load_aligned(start + column);
    }
    OPS_UNROLL
    for (int u = 0; u < kLoads; ++u) {
      combine::Batch<float, kCount> batch{{}, masks[u], positions[u], r.along.position};
      OPS_UNROLL
      for (int k = 0; k < kCount; ++k) batch.values[k] = r.value(loaded[u], k);
      state = Combine::add(state, batch);
    }
  }
  state = merge_team<Combine>(state, r.seating, seat);
  if (seat.member == 0 && seat.task < r.seating.tasks)
    r.results.emit(state, seat.task, offsets, seat.split);
}

/// Adds this thread's rows to one state per column. Past the last column the states hold rubbish,
/// which is never emitted.
template <bool Aligned, class Reduce, class State>
__device__ __forceinline__ void add_columns(const Reduce& r, const Seat& seat, std::int32_t start,
                                            State (&states)[Reduce::kCount]) {
  using Combine = typename Reduce::Out::Combine;
  constexpr int kLoads = Aligned ? 4 : 2;
  OPS_NO_UNROLL
  for (std::uint32_t item = seat.first; item < seat.end; item += kLoads * r.seating.team()) {
    Window windows[kLoads][Reduce::kInputs] = {};
    std::int64_t positions[kLoads];
    std::uint32_t mask = 0;
    OPS_UNROLL
    for (int u = 0; u < kLoads; ++u) {
      std::uint32_t outer = item + u * r.seating.team();
      const bool wanted = outer < seat.end;
      const std::int32_t inner = r.row_length.take(outer);
      positions[u] = r.first_position + std::int64_t{outer} * r.across.position +
                     std::int64_t{inner} * r.along.position;
      if (!wanted) continue;
      mask |= 1U << u;
      const auto offset =
          static_cast<std::int32_t>(start + outer * r.across.offset + inner * r.along.offset);
      OPS_UNROLL
      for (int i = 0; i < Reduce::kInputs; ++i) {
        windows[u][i] = Aligned ? Window{r.input(i).load_aligned(offset), {}, 0}
                                : Window::at(r.input(i), offset);
      }
    }
    Vector loaded[kLoads][Reduce::kInputs];
    OPS_UNROLL
    for (int u = 0; u < kLoads; ++u) {
      OPS_UNROLL
      for (int i = 0; i < Reduce::kInputs; ++i)
        loaded[u][i] = Aligned ? windows[u][i].low : windows[u][i].get();
    }
    OPS_UNROLL
    for (int k = 0; k < Reduce::kCount; ++k) {
      combine::Batch<float, kLoads> batch{{}, mask, 0, 0};
      OPS_UNROLL
      for (int u = 0; u < kLoads; ++u) batch.values[u] = r.value(loaded[u], k);
      states[k] = add_scattered<Combine>(states[k], batch, positions);
    }
  }
}

/// A thread holds a vector of neighbouring outputs, and its team goes down the rows together.
template <class Op, class S>
__global__ void __launch_bounds__(kColumnThreads)
    reduce_columns(const __grid_constant__ VectorReduce<Op, S> r) {
  using Reduce = VectorReduce<Op, S>;
  using Combine = typename Reduce::Out::Combine;
  using State = typename Combine::State;
  constexpr int kCount = Reduce::kCount;
  admit_next_kernel();
  const Seating& seating = r.seating;
  const Seat seat = seating.seat();
  const std::uint32_t width = r.results.kept.axes[0].size.value;
  // The output of a task's element `k`, or none past the end of a row.
  const auto output_of = [&](std::uint32_t task, int k) {
    const std::uint32_t column = r.per_row.take(task) * kCount + k;
    return column < width ? task * width + column : ~0U;
  };
  typename Reduce::Out::KeptOffsets offsets;
  r.results.kept.locate(output_of(seat.task, 0), offsets);

  State states[kCount];
  OPS_UNROLL
  for (State& state : states) state = Combine::identity();
  if (r.aligned) {
    add_columns<true>(r, seat, offsets[0], states);
  } else {
    add_columns<false>(r, seat, offsets[0], states);
  }
  merge_in_warp<Combine>(states, seating);

  // What is left of each team is in a few layers, one per warp or less. The block's threads then
  // take one output each, so that they write side by side.
  __shared__ State shared[kColumnThreads * kCount];
  const int layer_bits = seating.abreast_bits > 5 ? seating.abreast_bits : 5;
  const int lane = static_cast<int>(threadIdx.x) & ((1 << layer_bits) - 1);
  const int columns = seating.abreast() * kCount;
  if (lane < seating.abreast()) {
    OPS_UNROLL
    for (int k = 0; k < kCount; ++k)
      shared[(threadIdx.x >> layer_bits) * columns + lane * kCount + k] = states[k];
  }
  __syncthreads();
  const std::uint32_t first_task = seat.task - (threadIdx.x & (seating.abreast() - 1));
  OPS_NO_UNROLL
  for (int column = static_cast<int>(threadIdx.x); column < columns; column += kColumnThreads) {
    const std::uint32_t task = first_task + column / kCount;
    const std::uint32_t output = output_of(task, column % kCount);
    if (task >= seating.tasks || output == ~0U) continue;
    State state = shared[column];
    OPS_NO_UNROLL
    for (int layer = 1; layer < kColumnThreads >> layer_bits; ++layer) {
      state = Combine::merge(state, shared[layer * columns + column]);
    }
    r.results.kept.locate(output, offsets);
    r.results.emit(state, output, offsets, seat.split);
  }
}

}  // namespace ops::kernels
