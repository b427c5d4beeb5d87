#pragma once

#include "kernels/optimizer/update_job.h"

namespace ops::test {

/// Elements: param, grad, moment. Scalars: rate, power, skip. It is exact on small integers.
struct Descend {
  static constexpr DTypeSet kDTypes{DType::f16, DType::bf16, DType::f32, DType::f64};
  static constexpr kernels::UpdateRoles kRoles{.elements = 3,
                                               .scalars = 3,
                                               .written_elements = 0b101,
                                               .written_scalars = 0b010,
                                               .masks = 0b100,
                                               .counters = 0,
                                               .has_flag = true};

  template <class T>
  struct Fn {
    T limit;

    OPS_HD bool skips(const T* scalars) const { return scalars[2] != 0; }
    OPS_HD bool skips_elements(const T*) const { return false; }
    OPS_HD void next_scalars(const T* scalars, T* out) const { out[1] = scalars[1] + scalars[0]; }
    OPS_HD bool operator()(const T* in, const T* scalars, T* out) const {
      out[0] = in[0] - scalars[0] * in[1] + scalars[1];
      out[2] = in[2] + in[1];
      return in[1] > limit;
    }
  };

  template <class T>
  static Fn<T> bind(const Scalar* parameters) {
    return {parameters[0].to<T>()};
  }
};

/// Counts its steps, and clears the elements on every third.
struct ClearEveryThird {
  static constexpr DTypeSet kDTypes{DType::f16, DType::f32};
  static constexpr kernels::UpdateRoles kRoles{.elements = 1,
                                               .scalars = 1,
                                               .written_elements = 1,
                                               .written_scalars = 1,
                                               .masks = 0,
                                               .counters = 1,
                                               .has_flag = false};

  template <class T>
  struct Fn {
    OPS_HD bool skips(const T*) const { return false; }
    OPS_HD bool skips_elements(const T* scalars) const {
      return static_cast<std::int64_t>(scalars[0]) % 3 != 0;
    }
    OPS_HD void next_scalars(const T* scalars, T* out) const { out[0] = scalars[0] + 1; }
    OPS_HD bool operator()(const T*, const T*, T* out) const {
      out[0] = 0;
      return false;
    }
  };

  template <class T>
  static Fn<T> bind(const Scalar*) {
    return {};
  }
};

}  // namespace ops::test
