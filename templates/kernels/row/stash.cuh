#pragma once

#include <cstdint>

#include "kernels/common/async_copy.cuh"
#include "kernels/common/cluster.cuh"
#include "kernels/common/memory.cuh"
#include "kernels/row/edges.cuh"
#include "kernels/row/vector_operands.cuh"

namespace ops::kernels {

/// A thread's share of a row's vectors. It keeps them in a part of shared memory that is its own,
/// so it needs no barrier, and unlike registers that can be walked by a loop of any length. What
/// does not fit is read again in each pass, which starts where the last one ended.
template <class Op, class S, RowVariant Variant>
class Stash : public VectorOperands<Op, S, Variant> {
  using Base = VectorOperands<Op, S, Variant>;

 public:
  using Base::kCount;
  using Base::kInputs;
  using typename Base::Place;
  /// Whether the row is one segment, all of which stays.
  static constexpr bool kIsPlain = Variant == RowVariant::contiguous;

  /// Starts to load. Without `has_row` the thread gets no vectors.
  __device__ __forceinline__ Stash(const VectorRowsOf<Op>& rows, const std::int32_t* starts,
                                   int split, int lane, bool has_row)
      : Base(rows, starts),
        first_(split * rows.seats.lanes + lane),
        end_(has_row ? rows.slots.count : 0),
        warp_lane_(lane % kWarpSize),
        own_(shared_memory() + rows.slots.first_byte + threadIdx.x * kVectorBytes) {
    int slot = first_;
    OPS_NO_UNROLL
    for (int turn = 0; turn < kTurnsAhead; ++turn, slot += rows.slots.step) {
      if (slot < end_) request(slot, turn * rows.slots.bytes_per_turn);
      end_copy_group();
    }
  }

  /// Calls `body(place, in)` for each vector, where `in[k]` has the inputs' element `k`.
  template <class Body>
  __device__ __forceinline__ void sweep(int pass, const Body& body) const {
    const auto take = [&](int slot, int at) {
      visit(slot, [&](const Place& place) {
        float in[kCount][kInputs];
        static_for<kInputs>([&](auto i) { fetch<decltype(i)::value>(place, at, in); });
        body(place, in);
      });
    };
    if constexpr (kIsPlain) {
      sweep_plain(pass, take);
    } else {
      sweep_ring(pass, take);
    }
  }

 private:
  template <int I>
  using Element = typename Base::template Element<I>;
  using Base::address;
  using Base::kWhole;
  using Base::row_;
  using Base::rows_;

  /// `place` has the index that it would have if the segment were aligned.
  __device__ __forceinline__ Place shifted(Place place) const {
    const auto start = static_cast<std::uint32_t>(reinterpret_cast<std::uintptr_t>(row_[0])) +
                       place.segment * rows_.operands[0].segment_step;
    place.index -= static_cast<int>(start % (kIsPlain ? kSectorBytes : kVectorBytes) / sizeof(S));
    return place;
  }

  __device__ __forceinline__ Place masked(Place place) const {
    place.mask = range_mask<kCount>(-place.index, rows_.slots.segment_length - place.index);
    return place;
  }

  template <class Body>
  __device__ __forceinline__ void visit(int slot, const Body& body) const {
    if constexpr (kIsPlain) {
      // Only the slots at a row's ends can be partial. A warp takes one way together.
      const Place place = shifted({0, slot * kCount, kWhole});
      if (static_cast<std::uint32_t>(slot - warp_lane_ - 1) < rows_.slots.whole_turns_below)
        return body(place);
      if (masked(place).mask != 0) body(masked(place));
    } else {
      auto segment = static_cast<std::uint32_t>(slot);
      const int within = rows_.slots.per_segment.take(segment);
      Place place{segment, Variant == RowVariant::across ? within : within * kCount, kWhole};
      if constexpr (Variant == RowVariant::ragged_segments) place = masked(shifted(place));
      if (place.mask != 0) body(place);
    }
  }

  template <class Take>
  __device__ __forceinline__ void sweep_plain(int pass, const Take& take) const {
    const int step = rows_.slots.step;
    const int bytes = rows_.slots.bytes_per_turn;
    OPS_NO_UNROLL
    for (int slot = first_, at = 0; slot < end_; slot += step, at += bytes) {
      if (pass == 0) {
        if (slot + kTurnsAhead * step < end_)
          request(slot + kTurnsAhead * step, at + kTurnsAhead * bytes);
        end_copy_group();
        await_copy_groups<kTurnsAhead>();
      }
      take(slot, at);
    }
  }

  template <class Take>
  __device__ __forceinline__ void sweep_ring(int pass, const Take& take) const {
    const Slots& slots = rows_.slots;
    const bool is_forward = pass % 2 == 0;
    const int step = is_forward ? slots.step : -slots.step;
    const auto moved = [&](int at, int turns) {
      at += (is_forward ? turns : -turns) * slots.bytes_per_turn;
      if (is_forward) return at < slots.ring_bytes ? at : at - slots.ring_bytes;
      return at >= 0 ? at : at + slots.ring_bytes;
    };
    int slot = is_forward ? first_ : first_ - (slots.turns - 1) * step;
    int at = is_forward ? 0 : slots.last_turn_at;
    OPS_NO_UNROLL
    for (int ahead = kTurnsAhead; ahead < slots.turns + kTurnsAhead; ++ahead) {
      const bool is_missing = ahead < slots.turns && (pass == 0 || ahead >= slots.held);
      if (is_missing && slot + kTurnsAhead * step < end_)
        request(slot + kTurnsAhead * step, moved(at, kTurnsAhead));
      end_copy_group();
      await_copy_groups<kTurnsAhead>();
      if (slot < end_) take(slot, at);
      slot += step;
      at = moved(at, 1);
    }
  }

  /// Where input `i` of the turn that starts `at` is held.
  __device__ __forceinline__ char* held(int i, int at) const {
    return own_ + (at + (i == 0 ? 0 : rows_.operands[i].held_at));
  }
  __device__ __forceinline__ char* held_splat(int i, int at) const {
    return held(i, at) - threadIdx.x * (kVectorBytes - sizeof(float));
  }

  __device__ __forceinline__ void request(int slot, int at) const {
    visit(slot, [&](const Place& place) {
      static_for<kInputs>([&](auto i) {
        constexpr int kBytes = kCount * sizeof(Element<decltype(i)::value>);
        const VectorOperand& input = rows_.operands[i];
        if (i != 0 && input.access != RowAccess::staged) {
          if (Variant == RowVariant::across && input.access == RowAccess::staged_splat)
            copy_async<sizeof(float)>(held_splat(i, at), address(i, place));
        } else if (Variant != RowVariant::ragged_segments && place.mask == kWhole) {
          copy_async<kBytes>(held(i, at), address(i, place));
        } else {
          copy_within<kBytes, kBytes / kCount>(held(i, at), address(i, place), input.data,
                                               input.end);
        }
      });
    });
  }

  template <int I>
  __device__ __forceinline__ void fetch(const Place& place, int at,
                                        float (&in)[kCount][kInputs]) const {
    using E = Element<I>;
    const VectorOperand& input = rows_.operands[I];
    const auto is_wide = [&] { return sizeof(E) == 2 && input.width == 4; };
    if (I == 0 || input.access <= RowAccess::direct) {
      constexpr int kBytes = kCount * sizeof(E);
      Vector vector;
      if (I == 0 || input.access == RowAccess::staged) {
        vector = load_front<kBytes>(held(I, at));
      } else {
        vector = load_front<kBytes>(address(I, place));
      }
      OPS_UNROLL
      for (int k = 0; k < kCount; ++k) in[k][I] = element<float, E>(vector, k);
    } else if (input.access != RowAccess::scattered) {
      float value = input.constant;
      if (Variant == RowVariant::across && input.access == RowAccess::staged_splat)
        value = one<float>(held_splat(I, at));
      if (input.access == RowAccess::splat)
        value = is_wide() ? one<float>(address(I, place)) : one<E>(address(I, place));
      OPS_UNROLL
      for (int k = 0; k < kCount; ++k) in[k][I] = value;
    } else if (is_wide()) {
      collect<float, I>(place, in);
    } else {
      collect<E, I>(place, in);
    }
  }

  template <class E>
  __device__ __forceinline__ static float one(const char* source) {
    return element<float, E>(load_front<sizeof(E)>(source), 0);
  }

  template <class E, int I>
  __device__ __forceinline__ void collect(const Place& place, float (&in)[kCount][kInputs]) const {
    const char* source = address(I, place);
    Vector loaded[kCount] = {};
    OPS_UNROLL
    for (int k = 0; k < kCount; ++k, source += rows_.operands[I].element_step) {
      if (total::counts(place.mask, k)) loaded[k] = load_front<sizeof(E)>(source);
    }
    OPS_UNROLL
    for (int k = 0; k < kCount; ++k) in[k][I] = element<float, E>(loaded[k], 0);
  }

  int first_;
  int end_;
  int warp_lane_;
  char* own_;
};

}  // namespace ops::kernels
