#pragma once

#include <cstdint>
#include <type_traits>

#include "kernels/common/offsets.h"
#include "kernels/random/random_launch.cuh"

// The random kernel for any strides. A thread takes the part of one group that lies in one row,
// and neighbouring threads take neighbouring memory, whichever axis that is along. `S` is the
// tensors' element type, or void where dtypes are known only at run time.
namespace ops::kernels {

static_assert(kCastingBatch == kGroupSize);

template <class Op, class T>
struct RowsRandom {
  static constexpr int kOperands = kRandomOperands<Op>;

  RandomLaunch<Op, T> common;
  std::uint32_t groups;
  std::int64_t row_length;
  /// The tensors' strides along a row.
  std::int64_t strides[kOperands];
  /// Where the two last operands of `groups_of_rows` start.
  std::int64_t first_row;
  std::int64_t first_column;
  Offsets<kOperands + 2> offsets;
};

/// A group's elements in one tensor; only those with a bit in `valid` exist.
struct GroupAddress {
  std::int64_t offset;
  std::int64_t stride;
  std::uint32_t valid;

  template <class Body>
  __device__ __forceinline__ void for_each(const Body& body) const {
    OPS_UNROLL
    for (int k = 0; k < kGroupSize; ++k) {
      if ((valid >> k & 1U) != 0) body(k, offset + k * stride);
    }
  }
};

template <class S, class T>
__device__ __forceinline__ void load_group(const CastingOperand& operand, bool is_condition,
                                           const GroupAddress& group, T (&values)[kGroupSize]) {
  if constexpr (std::is_void_v<S>) {
    RawElements raw{};
    operand.visit_word([&](const auto* words) {
      group.for_each([&](int k, std::int64_t at) { raw.bits[k] = words[at]; });
    });
    const Values<T> decoded = decode<T>(raw, operand.dtype, operand.through);
    OPS_UNROLL
    for (int k = 0; k < kGroupSize; ++k) values[k] = decoded.at[k];
  } else {
    group.for_each([&](int k, std::int64_t at) {
      values[k] = load_one<S>(operand, is_condition, at);
    });
  }
}

template <class S, class T>
__device__ __forceinline__ void store_group(const CastingOperand& operand, bool is_condition,
                                            const GroupAddress& group,
                                            const T (&values)[kGroupSize]) {
  if constexpr (std::is_void_v<S>) {
    const Values<T> all{{values[0], values[1], values[2], values[3]}};
    const RawElements raw = encode(all, operand.dtype, operand.through);
    operand.visit_word([&]<class Word>(Word* words) {
      group.for_each([&](int k, std::int64_t at) { words[at] = static_cast<Word>(raw.bits[k]); });
    });
  } else {
    group.for_each([&](int k, std::int64_t at) {
      store_one<S>(operand, is_condition, at, values[k]);
    });
  }
}

template <class Op, class T, class S>
__global__ void __launch_bounds__(kRandomThreads)
    random_rows(const __grid_constant__ RowsRandom<Op, T> job) {
  constexpr int kOutputs = Op::Outputs::kCount;
  constexpr int kOperands = kRandomOperands<Op>;
  const RandomLaunch<Op, T>& common = job.common;
  const std::uint64_t offset = common.offset();
  Fault fault = Fault::none;
  OPS_NO_UNROLL
  for (std::uint32_t item = blockIdx.x * kRandomThreads + threadIdx.x; item < job.groups;
       item += gridDim.x * kRandomThreads) {
    std::int32_t located[kOperands + 2];
    job.offsets.locate(item, located);
    const std::int64_t column = job.first_column + located[kOperands + 1];
    const auto position = static_cast<std::uint64_t>(job.first_row + located[kOperands] + column);
    // The group begins this many elements before the column, which may be outside the row.
    const auto lead = static_cast<int>(position % kGroupSize);
    const auto end = static_cast<int>(smaller<std::int64_t>(job.row_length - column, kGroupSize));
    const std::uint32_t valid = range_mask<kGroupSize>(column == 0 ? lead : 0, end + lead);
    const auto address = [&](int i) {
      return GroupAddress{located[i] - lead * job.strides[i], job.strides[i], valid};
    };

    T values[kOperands][kGroupSize];
    OPS_UNROLL
    for (int i = kOutputs; i < kOperands; ++i) {
      OPS_UNROLL
      for (T& value : values[i]) value = common.constants[i];
      if (common.operands[i].data == nullptr) continue;
      load_group<S>(common.operands[i], is_condition<Op>(i), address(i), values[i]);
    }
    apply_to_group<Op>(common.fn, common.sequence.philox, offset, position / kGroupSize, values, 0,
                       valid, fault);
    OPS_UNROLL
    for (int i = 0; i < kOutputs; ++i) {
      store_group<S>(common.operands[i], is_condition<Op>(i), address(i), values[i]);
    }
  }
  report<Op::kMayFault>(fault, common.fault_flag);
}

template <class Op, class T, class S>
void launch_random_rows(const RandomJob& job) {
  constexpr int kOperands = kRandomOperands<Op>;
  const Axis& row = job.map.iteration.axes[0];
  for_each_piece(groups_of_rows(job), [&](const Iteration& piece) {
    RowsRandom<Op, T> rows{RandomLaunch<Op, T>::of(job, piece.start),
                           static_cast<std::uint32_t>(piece.numel()),
                           row.size,
                           {},
                           piece.start[kOperands],
                           piece.start[kOperands + 1],
                           Offsets<kOperands + 2>::of(piece)};
    for (int i = 0; i < kOperands; ++i) rows.strides[i] = row.strides[i];
    launch(&random_rows<Op, T, S>, random_grid(piece.numel(), job.map.gpu), job.map.gpu, rows);
  });
}

}  // namespace ops::kernels
