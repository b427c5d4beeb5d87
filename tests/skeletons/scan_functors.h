#pragma once

#include "tests/skeletons/functors.h"

namespace ops::test {

/// The running combination of `a * b + shift`.
template <class Combining>
struct Running {
  static constexpr DTypeSet kDTypes = kRealDTypes;
  using Inputs = Roles<Role::common, Role::common>;
  using Operation = Combining;

  template <class T>
  struct Fn {
    T shift;
    OPS_HD T map(const T* in) const { return in[0] * in[1] + shift; }
  };

  template <class T>
  static Fn<T> bind(const Scalar* parameters) {
    return {parameters[0].to<T>()};
  }
};

using RunningSum = Running<kernels::combine::Plus>;
using RunningMax = Running<kernels::combine::Extreme<true>>;

}  // namespace ops::test
