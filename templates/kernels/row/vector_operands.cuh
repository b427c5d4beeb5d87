#pragma once

#include <algorithm>
#include <cstdint>
#include <type_traits>

#include "kernels/common/memory.cuh"
#include "kernels/row/edges.cuh"
#include "kernels/row/per_row.cuh"
#include "kernels/row/row_plan.h"

namespace ops::kernels {

/// The parameters of the kernels that hold vectors, but for the functor.
template <int ElementOperands, int RowOperands>
struct VectorRows {
  Seats seats;
  Splits splits;
  Slots slots;
  Across across;
  VectorOperand operands[ElementOperands];
  PerRow<ElementOperands, RowOperands> per_row;

  static VectorRows of(const RowJob& job, const RowPlan& plan) {
    VectorRows rows{plan.seats,  plan.splits, plan.slots,
                    plan.across, {},          decltype(per_row)::of(job, plan.kept)};
    std::copy_n(plan.vectors, ElementOperands, rows.operands);
    return rows;
  }
};

template <class Op>
using VectorRowsOf = VectorRows<Op::kForm.element_operands(), Op::kForm.row_operands()>;

template <class Op, class S>
struct VectorProgram {
  TunedFn<Op, S> fn;
  VectorRowsOf<Op> rows;
};

/// Where the vectors of a thread's row lie, and how results go there.
template <class Op, class S, RowVariant Variant>
class VectorOperands {
 public:
  static constexpr int kCount = kVectorBytes / sizeof(S);
  static constexpr int kInputs = Op::kForm.inputs;
  static constexpr int kOutputs = Op::kForm.outputs;

  /// Where a vector lies in its row.
  struct Place {
    std::uint32_t segment;
    /// Of its first element in the segment; negative when that lies before the start.
    std::int32_t index;
    /// The elements that belong to the row.
    std::uint32_t mask;
  };

  __device__ __forceinline__ VectorOperands(const VectorRowsOf<Op>& rows,
                                            const std::int32_t* starts)
      : rows_(rows) {
    OPS_UNROLL
    for (int i = 0; i < kInputs + kOutputs; ++i) {
      const VectorOperand& operand = rows.operands[i];
      row_[i] = operand.data + std::uint64_t{static_cast<std::uint32_t>(starts[i])} * operand.width;
    }
  }

  __device__ __forceinline__ std::int32_t position(const Place& place, int k) const {
    const Slots& slots = rows_.slots;
    return static_cast<std::int32_t>(place.segment) * slots.position_segment_step +
           (place.index + (Variant == RowVariant::across ? 0 : k)) * slots.position_step;
  }

  __device__ __forceinline__ bool has_outputs() const {
    bool has_any = false;
    OPS_UNROLL
    for (int i = kInputs; i < kInputs + kOutputs; ++i)
      has_any |= rows_.operands[i].access != RowAccess::absent;
    return has_any;
  }

  /// `out[k]` has the outputs' element `k`.
  __device__ __forceinline__ void write(const Place& place,
                                        const float (&out)[kCount][room_for(kOutputs)]) const {
    OPS_UNROLL
    for (int output = 0; output < kOutputs; ++output) {
      const VectorOperand& operand = rows_.operands[kInputs + output];
      if (operand.access == RowAccess::absent) continue;
      float values[kCount];
      OPS_UNROLL
      for (int k = 0; k < kCount; ++k) values[k] = out[k][output];
      char* target = address(kInputs + output, place);
      if (Variant == RowVariant::across && operand.access == RowAccess::scattered) {
        const Vector vector = pack<S>(values);
        OPS_UNROLL
        for (int k = 0; k < kCount; ++k, target += operand.element_step)
          store(target, vector.part<sizeof(S)>(k));
      } else if (!Op::kForm.may_cast || operand.width == sizeof(S)) {
        write_as<S>(target, place, values);
      } else if constexpr (sizeof(S) == 2) {
        write_as<float>(target, place, values);
      } else if (operand.dtype == DType::f16) {
        write_as<Half>(target, place, values);
      } else {
        write_as<BFloat16>(target, place, values);
      }
    }
  }

 protected:
  static constexpr std::uint32_t kWhole = (1U << kCount) - 1;

  template <int I>
  using Element = std::conditional_t<Op::Inputs::at(I) == Role::boolean, bool, S>;

  __device__ __forceinline__ char* address(int i, const Place& place) const {
    const VectorOperand& operand = rows_.operands[i];
    return row_[i] + std::uint64_t{place.segment} * operand.segment_step +
           std::int64_t{place.index} * operand.step;
  }

  const VectorRowsOf<Op>& rows_;
  char* row_[kInputs + kOutputs];

 private:
  template <class E>
  __device__ __forceinline__ void write_as(char* target, const Place& place,
                                           const float (&values)[kCount]) const {
    constexpr int kWidth = sizeof(E);
    constexpr int kAtOnce = kCount * kWidth > kVectorBytes ? kCount / 2 : kCount;
    OPS_UNROLL
    for (int first = 0; first < kCount; first += kAtOnce) {
      float part[kAtOnce];
      OPS_UNROLL
      for (int k = 0; k < kAtOnce; ++k) part[k] = values[first + k];
      if (place.mask != kWhole) {
        const int index = place.index + first;
        const int last = smaller(rows_.slots.segment_length - index, kAtOnce);
        store_between(target + first * kWidth, pack<E>(part), smaller(index, 0) * -kWidth,
                      last * kWidth);
      } else {
        store_front<kAtOnce * kWidth>(target + first * kWidth, pack<E>(part));
      }
    }
  }
};

}  // namespace ops::kernels
