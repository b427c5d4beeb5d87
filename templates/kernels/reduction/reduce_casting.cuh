#pragma once

#include <cstdint>

#include "kernels/common/casting.cuh"
#include "kernels/reduction/teams.cuh"

// The reduction kernel for any dtypes and strides: one for each compute type.
namespace ops::kernels {

template <class Op, class T>
struct CastingReduce {
  static constexpr int kInputs = Op::Inputs::kCount;

  Seating seating;
  CastingOperand inputs[kInputs];
  std::int64_t first_position;
  /// The inputs, then the position.
  Offsets<kInputs + 1> reduced;
  Results<Op, T> results;

  static CastingReduce of(const ReduceJob& job, const Iteration& kept, const Iteration& reduced,
                          const ReducePlan& plan, const Results<Op, T>& results) {
    CastingReduce reduce{Seating::of(plan.formation, plan.tasks, plan.items, plan.items_per_split),
                         {},
                         reduced.start[kInputs],
                         Offsets<kInputs + 1>::of(reduced),
                         results};
    for (int i = 0; i < kInputs; ++i) {
      reduce.inputs[i] =
          CastingOperand::of(job.operands[i], kept.start[i] + reduced.start[i], job.through[i]);
    }
    return reduce;
  }
};

template <class Op, class T>
__global__ void __launch_bounds__(kMaxReduceThreads)
    reduce_casting(const __grid_constant__ CastingReduce<Op, T> r) {
  using Combine = typename Results<Op, T>::Combine;
  constexpr int kInputs = Op::Inputs::kCount;
  admit_next_kernel();
  const Seat seat = r.seating.seat();
  typename Results<Op, T>::KeptOffsets kept;
  r.results.kept.locate(seat.task, kept);

  auto state = Combine::identity();
  OPS_NO_UNROLL
  for (std::uint32_t item = seat.first; item < seat.end; item += kCastingBatch * r.seating.team()) {
    // Items past the end repeat the first, and are masked off.
    combine::Batch<T, kCastingBatch> batch{};
    std::uint32_t items[kCastingBatch];
    OPS_UNROLL
    for (int k = 0; k < kCastingBatch; ++k) {
      const std::uint32_t next = item + k * r.seating.team();
      items[k] = next < seat.end ? next : item;
      batch.mask |= next < seat.end ? 1U << k : 0;
    }
    std::int32_t offsets[kInputs + 1][kCastingBatch];
    r.reduced.locate(items, offsets);

    RawElements raw[kInputs];
    OPS_UNROLL
    for (int i = 0; i < kInputs; ++i) {
      OPS_UNROLL
      for (std::int32_t& offset : offsets[i]) offset += kept[i];
      raw[i] = r.inputs[i].load(offsets[i]);
    }
    Values<T> values[kInputs];
    OPS_UNROLL
    for (int i = 0; i < kInputs; ++i)
      values[i] = decode<T>(raw[i], r.inputs[i].dtype, r.inputs[i].through);

    std::int64_t positions[kCastingBatch];
    OPS_UNROLL
    for (int k = 0; k < kCastingBatch; ++k) {
      T in[kInputs];
      OPS_UNROLL
      for (int i = 0; i < kInputs; ++i) in[i] = values[i].at[k];
      batch.values[k] = r.results.fn.map(in);
      positions[k] = r.first_position + offsets[kInputs][k];
    }
    state = add_scattered<Combine>(state, batch, positions);
  }
  state = merge_team<Combine>(state, r.seating.teams);
  if (seat.member == 0 && seat.task < r.seating.tasks)
    r.results.emit(state, seat.task, kept, seat.split);
}

}  // namespace ops::kernels
