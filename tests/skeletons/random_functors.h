#pragma once

#include "kernels/random/draws.h"

namespace ops::test {

using kernels::Draw;
using kernels::Draws;
using kernels::Fault;
using kernels::Role;
using kernels::Roles;

/// Shifts x by a normal draw, and tells whether a uniform one is below a limit. x must not be NaN.
struct Noise {
  static constexpr DTypeSet kDTypes{DType::f16, DType::f32, DType::f64};
  static constexpr bool kMayFault = true;
  using Drawn = Draws<Draw::uniform, Draw::normal>;
  using Inputs = Roles<Role::common, Role::common, Role::common>;
  using Outputs = Roles<Role::common, Role::boolean>;

  template <class T>
  struct Fn {
    T limit;

    OPS_HD void operator()(const T* in, T* out, Fault& fault) const {
      out[0] = kernels::required(in[0] == in[0], std::fma(in[2], T{1}, in[0]), fault);
      out[1] = in[1] < limit ? 1 : 0;
    }
  };

  template <class T>
  static Fn<T> bind(const Scalar* parameters) {
    return {parameters[0].to<T>()};
  }
};

/// The draw itself.
template <Draw Kind, DType... Types>
struct Drawing {
  static constexpr DTypeSet kDTypes{Types...};
  static constexpr bool kMayFault = false;
  using Drawn = Draws<Kind>;
  using Inputs = Roles<Role::common>;
  using Outputs = Roles<Role::common>;

  template <class T>
  struct Fn {
    OPS_HD void operator()(const T* in, T* out, Fault& /*fault*/) const { out[0] = in[0]; }
  };

  template <class T>
  static Fn<T> bind(const Scalar* /*parameters*/) {
    return {};
  }
};

using Uniform = Drawing<Draw::uniform, DType::f16>;
using RandomBits = Drawing<Draw::bits, DType::i64>;

}  // namespace ops::test
