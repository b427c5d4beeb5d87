#pragma once

#include <cstdint>

#include "kernels/common/functor.h"

// Functors for the skeletons that work from coordinates.
namespace ops::test {

/// Adds overlapping windows. Its parameters are their step and the number of taps.
struct Overlap {
  static constexpr DTypeSet kDTypes{DType::b8, DType::i8, DType::f16, DType::f32, DType::f64};
  static constexpr int kOutputAxes = 1;
  static constexpr int kInputAxes = 2;
  static constexpr int kParameters = 2;
  static constexpr bool kMayFault = true;

  template <class Add>
  OPS_HD static void taps(const std::int64_t* at, const std::int64_t* parameters, const Add& add,
                          kernels::Fault& fault) {
    const std::int64_t step = parameters[0];
    if (step == 0) {
      fault = kernels::Fault::integer_division_by_zero;
      return;
    }
    for (std::int64_t back = 0; back < parameters[1]; ++back) {
      const std::int64_t window = at[0] / step - back;
      add({window, at[0] - window * step});
    }
  }
};

/// The sum of the element above and the one to the right.
struct Neighbours {
  static constexpr DTypeSet kDTypes{DType::f32};
  static constexpr int kOutputAxes = 2;
  static constexpr int kInputAxes = 2;
  static constexpr int kParameters = 0;
  static constexpr bool kMayFault = false;

  template <class Add>
  OPS_HD static void taps(const std::int64_t* at, const std::int64_t*, const Add& add,
                          kernels::Fault&) {
    add({at[0] - 1, at[1]});
    add({at[0], at[1] + 1});
  }
};

/// `start + 3 * row + column`.
struct Ramp {
  static constexpr DTypeSet kDTypes{DType::i64, DType::f64};
  static constexpr int kAxes = 2;
  static constexpr bool kMayFault = false;

  template <class T>
  struct Fn {
    T start;

    OPS_HD T operator()(const T* at, kernels::Fault&) const { return start + 3 * at[0] + at[1]; }
  };

  template <class T>
  static Fn<T> bind(const Scalar* parameters) {
    return {parameters[0].to<T>()};
  }
};

}  // namespace ops::test
