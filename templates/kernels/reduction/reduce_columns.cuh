#pragma once

#include <cstdint>

#include "kernels/reduction/vector_reduce.cuh"

namespace ops::kernels {

/// Adds this thread's rows to one state per column. Past the last column the states hold rubbish,
/// which is never emitted.
template <bool Aligned, class S, class Reduce, class State>
__device__ __forceinline__ void add_columns(const Reduce& r, const Seat& seat, std::int32_t start,
                                            State (&states)[Reduce::kCount]) {
  using Combine = typename Reduce::Out::Combine;
  using Loaded = Window<sizeof(S)>;
  constexpr int kLoads = Aligned ? kLoadsAtOnce : kLoadsAtOnce / 2;
  OPS_NO_UNROLL
  for (std::uint32_t item = seat.first; item < seat.end; item += kLoads * r.seating.team()) {
    Loaded windows[kLoads][Reduce::kInputs];
    std::int64_t positions[kLoads];
    std::uint32_t mask = 0;
    OPS_UNROLL
    for (int u = 0; u < kLoads; ++u) {
      std::uint32_t outer = item + u * r.seating.team();
      const bool wanted = outer < seat.end;
      const std::int32_t inner = r.row_length.take(outer);
      positions[u] = r.first_position + std::int64_t{outer} * r.across.position +
                     std::int64_t{inner} * r.along.position;
      mask |= wanted ? 1U << u : 0;
      const auto offset = static_cast<std::int32_t>(
          start + outer * r.across.offset + static_cast<std::uint32_t>(inner) * r.along.offset);
      OPS_UNROLL
      for (int i = 0; i < Reduce::kInputs; ++i) {
        windows[u][i] = Aligned ? Loaded{r.input(i).request(offset, wanted), {}, offset, 0}
                                : Loaded::request(r.input(i), offset, wanted);
      }
    }
    Vector loaded[kLoads][Reduce::kInputs];
    OPS_UNROLL
    for (int u = 0; u < kLoads; ++u) {
      OPS_UNROLL
      for (int i = 0; i < Reduce::kInputs; ++i) {
        if (!Aligned && ((mask >> u) & 1U)) windows[u][i].mend(r.input(i));
        loaded[u][i] = Aligned ? windows[u][i].low : windows[u][i].get();
      }
    }
    OPS_UNROLL
    for (int k = 0; k < Reduce::kCount; ++k) {
      combine::Batch<float, kLoads> batch{{}, mask, 0, 0};
      OPS_UNROLL
      for (int u = 0; u < kLoads; ++u) batch.values[u] = mapped<S>(r.results.fn, loaded[u], k);
      states[k] = add_scattered<Combine>(states[k], batch, positions);
    }
  }
}

/// Finishes a thread's own outputs, and stores each as a vector.
template <class S, class Op, class State, int Count, class KeptOffsets>
__device__ __forceinline__ void finish_vectors(const Results<Op, float>& results,
                                               const State (&states)[Count],
                                               const KeptOffsets& offsets) {
  float values[Op::Outputs::kCount][Count];
  OPS_UNROLL
  for (int k = 0; k < Count; ++k) {
    results.fn.finish(states[k], results.reduced_count, [&](int position, auto value) {
      values[position][k] = static_cast<float>(value);
    });
  }
  OPS_UNROLL
  for (int i = 0; i < Op::Outputs::kCount; ++i) {
    store(results.outputs[i] + std::int64_t{offsets[Op::Inputs::kCount + i]} * sizeof(S),
          pack<S>(values[i]));
  }
}

/// Only the smallest states leave the registers for a large block.
template <class Op>
inline constexpr int kMostColumnThreads =
    sizeof(typename Results<Op, float>::State) == sizeof(float) ? kLargeColumnThreads
                                                                : kColumnThreads;

/// A thread holds a vector of neighbouring outputs, and its team goes down the rows together.
template <class Op, class S>
__global__ void __launch_bounds__(kMostColumnThreads<Op>)
    reduce_columns(const __grid_constant__ VectorReduce<Op, S> r) {
  using Reduce = VectorReduce<Op, S>;
  using Combine = typename Reduce::Out::Combine;
  using State = typename Combine::State;
  constexpr int kCount = Reduce::kCount;
  admit_next_kernel();
  const Seating& seating = r.seating;
  const Seat seat = seating.seat();
  const std::uint32_t width = r.results.kept.first.size.value;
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
    add_columns<true, S>(r, seat, offsets[0], states);
  } else {
    add_columns<false, S>(r, seat, offsets[0], states);
  }
  if (r.stores_vectors) {
    if (seat.task < seating.tasks) finish_vectors<S>(r.results, states, offsets);
    return;
  }
  merge_in_warp<Combine>(states, seating.teams);

  // What is left of each team is in a few layers, one per warp or less. The block's threads then
  // take one output each, so that they write side by side.
  __shared__ State shared[kColumnThreads * kCount];
  const int layer_bits = seating.teams.abreast_bits > 5 ? seating.teams.abreast_bits : 5;
  const int lane = static_cast<int>(threadIdx.x) & ((1 << layer_bits) - 1);
  const int columns = seating.teams.abreast() * kCount;
  if (lane < seating.teams.abreast()) {
    OPS_UNROLL
    for (int k = 0; k < kCount; ++k)
      shared[(threadIdx.x >> layer_bits) * columns + lane * kCount + k] = states[k];
  }
  __syncthreads();
  const std::uint32_t first_task = seat.task - (threadIdx.x & (seating.teams.abreast() - 1));
  OPS_NO_UNROLL
  for (int column = static_cast<int>(threadIdx.x); column < columns;
       column += static_cast<int>(blockDim.x)) {
    const std::uint32_t task = first_task + column / kCount;
    const std::uint32_t output = output_of(task, column % kCount);
    if (task >= seating.tasks || output == ~0U) continue;
    State state = shared[column];
    for (int layer = 1; layer < static_cast<int>(blockDim.x >> layer_bits); ++layer) {
      state = Combine::merge(state, shared[layer * columns + column]);
    }
    r.results.kept.locate(output, offsets);
    r.results.emit(state, output, offsets, seat.split);
  }
}

}  // namespace ops::kernels
