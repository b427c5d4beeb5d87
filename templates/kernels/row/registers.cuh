#pragma once

#include "kernels/row/vector_operands.cuh"

namespace ops::kernels {

/// A thread's share of a short row of whole aligned vectors. It does what a `Stash` does, with a
/// third of the instructions around the arithmetic, which is what a small call's time is made of.
template <class Op, class S>
class Registers : public VectorOperands<Op, S, RowVariant::registers> {
  using Base = VectorOperands<Op, S, RowVariant::registers>;

 public:
  using Base::kCount;
  using Base::kInputs;
  using typename Base::Place;

  __device__ __forceinline__ Registers(const VectorRowsOf<Op>& rows, const std::int32_t* starts,
                                       int /*split*/, int lane, bool has_row)
      : Base(rows, starts), lane_(lane), end_(has_row ? rows.slots.count : 0) {
    for_each_turn([&](int turn, const Place& place) {
      static_for<kInputs>([&](auto i) {
        constexpr int kWidth = sizeof(typename Base::template Element<decltype(i)::value>);
        const VectorOperand& input = rows.operands[i];
        Vector& held = held_[turn][i];
        held = {
            {input.constant_word, input.constant_word, input.constant_word, input.constant_word}};
        if (i == 0 || input.access != RowAccess::absent)
          held = load_front<kCount * kWidth>(this->row_[i] + place.index * kWidth);
      });
    });
  }

  template <class Body>
  __device__ __forceinline__ void sweep(int /*pass*/, const Body& body) const {
    for_each_turn([&](int turn, const Place& place) {
      float in[kCount][kInputs];
      static_for<kInputs>([&](auto i) {
        using E = typename Base::template Element<decltype(i)::value>;
        OPS_UNROLL
        for (int k = 0; k < kCount; ++k) in[k][i] = element<float, E>(held_[turn][i], k);
      });
      body(place, in);
    });
  }

 private:
  static constexpr int kTurns = turns_in_registers(kInputs);

  template <class Body>
  __device__ __forceinline__ void for_each_turn(const Body& body) const {
    OPS_UNROLL
    for (int turn = 0; turn < kTurns; ++turn) {
      const int slot = lane_ + turn * this->rows_.seats.lanes;
      if (slot >= end_) break;
      body(turn, Place{0, slot * kCount, Base::kWhole});
    }
  }

  int lane_;
  int end_;
  Vector held_[kTurns][kInputs];
};

}  // namespace ops::kernels
