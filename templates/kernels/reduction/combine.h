#pragma once

#include <cmath>
#include <cstdint>
#include <type_traits>

#include "kernels/common/functor.h"

// Ways to combine the elements of a reduction. Each has a `State` that starts as `identity()`,
// takes a `Batch` of values with `add`, and joins another with `merge`, in any order.
namespace ops::kernels::combine {

/// Up to `Size` values. Value k counts when bit k of `mask` is set, and stands at position
/// `first + k * step` of the reduced axes.
template <class T, int Size>
struct Batch {
  T values[Size];
  std::uint32_t mask;
  std::int64_t first;
  std::int64_t step;

  OPS_HD bool has(int k) const { return ((mask >> k) & 1U) != 0; }
};

template <class T>
OPS_HD T highest() {
  if constexpr (std::is_integral_v<T>) {
    return INT64_MAX;
  } else {
    return static_cast<T>(detail::bit_cast<float>(0x7f800000U));
  }
}

template <class T>
OPS_HD T lowest() {
  if constexpr (std::is_integral_v<T>) {
    return INT64_MIN;
  } else {
    return -highest<T>();
  }
}

/// Folds the values with one associative operation. `State::total` is the result.
template <class T, class Operation>
struct Fold {
  static constexpr bool kHasIdentity = Operation::kHasIdentity;
  static constexpr bool kIsIndexed = false;

  struct State {
    T total;
  };

  OPS_HD static State identity() { return {Operation::template neutral<T>()}; }

  OPS_HD static State merge(State a, State b) { return {Operation::apply(a.total, b.total)}; }

  // The batch is folded by itself first: shorter chains round less and overlap better.
  template <int Size>
  OPS_HD static State add(State state, const Batch<T, Size>& batch) {
    T folded = batch.has(0) ? batch.values[0] : identity().total;
    OPS_UNROLL
    for (int k = 1; k < Size; ++k) {
      if (batch.has(k)) folded = Operation::apply(folded, batch.values[k]);
    }
    return merge(state, {folded});
  }
};

struct Plus {
  static constexpr bool kHasIdentity = true;
  template <class T>
  OPS_HD static T neutral() {
    return 0;
  }
  template <class T>
  OPS_HD static T apply(T a, T b) {
    return a + b;
  }
};

struct Times {
  static constexpr bool kHasIdentity = true;
  template <class T>
  OPS_HD static T neutral() {
    return 1;
  }
  template <class T>
  OPS_HD static T apply(T a, T b) {
    return a * b;
  }
};

/// The larger or the smaller of two; NaN beats everything.
template <bool Largest>
struct Extreme {
  static constexpr bool kHasIdentity = false;
  template <class T>
  OPS_HD static T neutral() {
    return Largest ? lowest<T>() : highest<T>();
  }
  template <class T>
  OPS_HD static bool beats(T a, T b) {
    return !(Largest ? a <= b : a >= b) && b == b;
  }
  template <class T>
  OPS_HD static T apply(T a, T b) {
#ifdef __CUDA_ARCH__
    if constexpr (std::is_same_v<T, float>) {
      float result;
      if constexpr (Largest) {
        asm("max.NaN.f32 %0, %1, %2;" : "=f"(result) : "f"(a), "f"(b));
      } else {
        asm("min.NaN.f32 %0, %1, %2;" : "=f"(result) : "f"(a), "f"(b));
      }
      return result;
    } else
#endif
    {
      return beats(b, a) ? b : a;
    }
  }
};

/// The extreme value, `State::total`, and the first position that has it, `State::index`.
template <class T, class Order>
struct Locate {
  static constexpr bool kHasIdentity = false;
  static constexpr bool kIsIndexed = true;

  struct State {
    T total;
    std::int64_t index;
  };

  OPS_HD static State identity() { return {Order::template neutral<T>(), INT64_MAX}; }

  OPS_HD static State merge(State a, State b) {
    const bool take_b =
        Order::beats(b.total, a.total) || (!Order::beats(a.total, b.total) && b.index < a.index);
    return take_b ? b : a;
  }

  // Finding the batch's best first keeps 64-bit positions out of the work per element.
  template <int Size>
  OPS_HD static State add(State state, const Batch<T, Size>& batch) {
    T best = Order::template neutral<T>();
    int where = -1;
    OPS_UNROLL
    for (int k = Size - 1; k >= 0; --k) {
      if (batch.has(k) && !Order::beats(best, batch.values[k])) {
        best = batch.values[k];
        where = k;
      }
    }
    return where < 0 ? state : merge(state, {best, batch.first + where * batch.step});
  }
};

/// The mean, `State::mean`, and the sum of squared distances from it, `State::m2`. Welford's
/// update in Chan's form for groups, which stays accurate when the mean is large.
template <class T>
struct Welford {
  static constexpr bool kHasIdentity = true;
  static constexpr bool kIsIndexed = false;

  struct State {
    T mean;
    T m2;
    T count;
  };

  OPS_HD static State identity() { return {0, 0, 0}; }

  OPS_HD static State merge(State a, State b) {
    if (a.count == 0) return b;
    if (b.count == 0) return a;
    const T count = a.count + b.count;
    const T share = b.count / count;
    const T delta = b.mean - a.mean;
    return {a.mean + delta * share, a.m2 + b.m2 + delta * delta * a.count * share, count};
  }

  template <int Size>
  OPS_HD static State add(State state, const Batch<T, Size>& batch) {
    // Distances from one of the values are small and exact where the values' own sum is neither.
    T pivot = 0;
    T count = 0;
    OPS_UNROLL
    for (int k = Size - 1; k >= 0; --k) {
      if (batch.has(k)) {
        pivot = batch.values[k];
        count += 1;
      }
    }
    if (count == 0) return state;
    if (pivot - pivot != 0) pivot = 0;  // an infinity must stay one
    T sum = 0;
    OPS_UNROLL
    for (int k = 0; k < Size; ++k) {
      if (batch.has(k)) sum += batch.values[k] - pivot;
    }
    const T shift = sum / count;
    T m2 = 0;
    OPS_UNROLL
    for (int k = 0; k < Size; ++k) {
      const T distance = batch.values[k] - pivot - shift;
      if (batch.has(k)) m2 += distance * distance;
    }
    return merge(state, {pivot + shift, m2, count});
  }
};

/// The largest value, `State::peak`, and the sum of `exp(value - peak)`, `State::total`, which
/// cannot overflow. The sum is rescaled whenever the peak rises, so one pass is enough.
template <class T>
struct SumExp {
  static constexpr bool kHasIdentity = true;
  static constexpr bool kIsIndexed = false;

  struct State {
    T peak;
    T total;
  };

  OPS_HD static State identity() { return {lowest<T>(), 0}; }

  /// Subtracting an infinite peak from itself would give NaN.
  OPS_HD static T shift_for(T peak) { return peak - peak == 0 ? peak : 0; }

  OPS_HD static State merge(State a, State b) {
    const T peak = Extreme<true>::apply(a.peak, b.peak);
    const T shift = shift_for(peak);
    return {peak, a.total * std::exp(a.peak - shift) + b.total * std::exp(b.peak - shift)};
  }

  template <int Size>
  OPS_HD static State add(State state, const Batch<T, Size>& batch) {
    const T peak = Fold<T, Extreme<true>>::add({state.peak}, batch).total;
    const T shift = shift_for(peak);
    T sum = 0;
    OPS_UNROLL
    for (int k = 0; k < Size; ++k) {
      if (batch.has(k)) sum += std::exp(batch.values[k] - shift);
    }
    return {peak, state.total * std::exp(state.peak - shift) + sum};
  }
};

template <class T>
using Sum = Fold<T, Plus>;
template <class T>
using Prod = Fold<T, Times>;
template <class T>
using Max = Fold<T, Extreme<true>>;
template <class T>
using Min = Fold<T, Extreme<false>>;
template <class T>
using ArgMax = Locate<T, Extreme<true>>;
template <class T>
using ArgMin = Locate<T, Extreme<false>>;

}  // namespace ops::kernels::combine
