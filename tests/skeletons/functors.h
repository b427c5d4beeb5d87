#pragma once

#include <cstdint>

#include "kernels/common/functor.h"
#include "kernels/reduction/combine.h"

// Functors that exercise the skeletons without the generator.
namespace ops::test {

using kernels::Fault;
using kernels::Role;
using kernels::Roles;

inline constexpr DTypeSet kRealDTypes{DType::b8,  DType::u8,  DType::i8,   DType::i16, DType::i32,
                                      DType::i64, DType::f16, DType::bf16, DType::f32, DType::f64};

/// `mask ? a + scale * b : a`, and whether a < b.
struct Blend {
  static constexpr DTypeSet kDTypes = kRealDTypes;
  static constexpr bool kMayFault = false;
  using Inputs = Roles<Role::common, Role::common, Role::boolean>;
  using Outputs = Roles<Role::common, Role::boolean>;

  template <class T>
  struct Fn {
    T scale;
    OPS_HD void operator()(const T* in, T* out, Fault&) const {
      out[0] = in[2] != 0 ? in[0] + scale * in[1] : in[0];
      out[1] = in[0] < in[1] ? 1 : 0;
    }
  };

  template <class T>
  static Fn<T> bind(const Scalar* parameters) {
    return {parameters[0].to<T>()};
  }
};

/// Its input, faulting on 0.
struct Nonzero {
  static constexpr DTypeSet kDTypes{DType::i32, DType::f16};
  static constexpr bool kMayFault = true;
  using Inputs = Roles<Role::common>;
  using Outputs = Roles<Role::common>;

  template <class T>
  struct Fn {
    OPS_HD void operator()(const T* in, T* out, Fault& fault) const {
      if (in[0] == 0) fault = Fault::integer_division_by_zero;
      out[0] = in[0];
    }
  };

  template <class T>
  static Fn<T> bind(const Scalar*) {
    return {};
  }
};

/// Makes a reduction `Op` of a functor template without parameters.
template <template <class> class Functor, class In, class Out>
struct Reduction {
  static constexpr DTypeSet kDTypes{DType::i64, DType::f16, DType::f32, DType::f64};
  using Inputs = In;
  using Outputs = Out;

  template <class T>
  using Fn = Functor<T>;

  template <class T>
  static Fn<T> bind(const Scalar*) {
    return {};
  }
};

template <class T>
struct DotFn {
  using Combine = kernels::combine::Sum<T>;
  OPS_HD T map(const T* in) const { return in[0] * in[1]; }
  template <class Store>
  OPS_HD void finish(const typename Combine::State& state, T, const Store& store) const {
    store(0, state.total);
  }
};

template <class T>
struct LargestFn {
  using Combine = kernels::combine::ArgMax<T>;
  OPS_HD T map(const T* in) const { return in[0]; }
  template <class Store>
  OPS_HD void finish(const typename Combine::State& state, T, const Store& store) const {
    store(0, state.total);
    store(1, state.index);
  }
};

template <class T>
struct MomentsFn {
  using Combine = kernels::combine::Welford<T>;
  OPS_HD T map(const T* in) const { return in[0]; }
  template <class Store>
  OPS_HD void finish(const typename Combine::State& state, T count, const Store& store) const {
    store(0, state.mean);
    store(1, state.m2 / count);
  }
};

struct Dot : Reduction<DotFn, Roles<Role::common, Role::common>, Roles<Role::common>> {};
struct Largest : Reduction<LargestFn, Roles<Role::common>, Roles<Role::common, Role::index>> {};
struct Moments : Reduction<MomentsFn, Roles<Role::common>, Roles<Role::common, Role::common>> {
  static constexpr DTypeSet kDTypes{DType::bf16, DType::f32, DType::f64};
};

/// `i` comes from `slope * i + shift`: flips, pads, crops and steps.
struct Affine {
  static constexpr int kParameters = 2;
  static constexpr bool kMayFault = false;

  OPS_HD static std::int64_t source(std::int64_t i, const std::int64_t* parameters, Fault&) {
    return parameters[0] * i + parameters[1];
  }
};

/// Each row starts one further along its input; from the given diagonal up is fill.
struct Skew {
  static constexpr int kOutputAxes = 2;
  static constexpr int kInputAxes = 2;
  static constexpr int kParameters = 1;
  static constexpr bool kMayFault = false;

  OPS_HD static bool source(const std::int64_t* at, const std::int64_t* parameters,
                            std::int64_t* from, Fault&) {
    from[0] = at[0];
    from[1] = at[0] + at[1];
    return at[1] - at[0] < parameters[0];
  }
};

}  // namespace ops::test
