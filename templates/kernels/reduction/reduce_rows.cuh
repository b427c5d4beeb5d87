#pragma once

#include <cstdint>

#include "kernels/reduction/vector_reduce.cuh"

namespace ops::kernels {

/// One evenly spaced row for each output, in a tensor that starts and ends on whole vectors.
template <class Op, class S>
struct RowReduce {
  static constexpr int kInputs = Op::Inputs::kCount;

  const char* inputs[kInputs];
  std::int32_t length;
  int team_bits;
  Results<Op, float> results;

  static RowReduce of(const ReduceJob& job, const Iteration& kept, const ReducePlan& plan,
                      const Results<Op, float>& results) {
    RowReduce reduce{{},
                     static_cast<std::int32_t>(job.reduced.numel()),
                     __builtin_ctz(plan.formation.team),
                     results};
    for (int i = 0; i < kInputs; ++i) reduce.inputs[i] = job.operands[i].at(kept.start[i]);
    return reduce;
  }
};

/// A team reads the aligned vectors that its row touches, and masks off what belongs to neighbours,
/// so rows of any length, such as 7x7 halves, keep 16-byte loads. Short rows are bound by
/// instructions before memory, which is why this commonest case has a kernel of its own.
template <class Op, class S>
__global__ void __launch_bounds__(kRowThreads)
    reduce_rows(const __grid_constant__ RowReduce<Op, S> r) {
  using Combine = typename Results<Op, float>::Combine;
  constexpr int kInputs = Op::Inputs::kCount;
  constexpr int kCount = kVectorBytes / sizeof(S);

  const std::uint32_t row =
      blockIdx.x * (kRowThreads >> r.team_bits) + (threadIdx.x >> r.team_bits);
  const bool has_row = row < r.results.output_count;
  const auto member = static_cast<int>(threadIdx.x & ((1U << r.team_bits) - 1));
  const int step = kCount << r.team_bits;
  const std::uint32_t step_bytes = kVectorBytes << r.team_bits;
  const std::uint32_t start = row * r.results.kept.first.strides[0];

  auto state = Combine::identity();
  std::int32_t column = member * kCount - static_cast<std::int32_t>(start % kCount);
  OPS_NO_UNROLL
  for (; has_row && column < r.length; column += kLoadsAtOnce * step) {
    const std::int32_t left = r.length - column;
    Vector loaded[kLoadsAtOnce][kInputs];
    OPS_UNROLL
    for (int i = 0; i < kInputs; ++i) {
      const char* address = r.inputs[i] + std::size_t{start + column} * sizeof(S);
      OPS_UNROLL
      for (int u = 0; u < kLoadsAtOnce; ++u, address += step_bytes) {
        if (u * step < left) loaded[u][i] = load<kVectorBytes>(address);
      }
    }
    // The first test never fails, but without it the compiler adds before it has issued all loads.
    OPS_UNROLL
    for (int u = 0; u < kLoadsAtOnce; ++u) {
      if (u * step >= left) break;
      const std::uint32_t mask = low_bits(left - u * step) & ~low_bits(u == 0 ? -column : 0);
      state = add_vector<S>(r.results.fn, state, loaded[u], mask, column + u * step, 1);
    }
  }
  state = merge_team<Combine, kRowThreads>(state, {0, r.team_bits});
  if (member != 0 || !has_row) return;
  typename Results<Op, float>::KeptOffsets offsets;
  OPS_UNROLL
  for (int i = 0; i < kInputs + Op::Outputs::kCount; ++i) {
    offsets[i] = static_cast<std::int32_t>(row * r.results.kept.first.strides[i]);
  }
  r.results.finish(state, offsets);
}

}  // namespace ops::kernels
