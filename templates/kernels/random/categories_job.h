#pragma once

#include <cstdint>
#include <limits>

#include "kernels/common/arithmetic.h"
#include "kernels/random/draws.h"

namespace ops::kernels {

/// A functor of the pointwise skeleton.
struct RelativeWeight {
  static constexpr DTypeSet kDTypes{DType::f64};
  static constexpr bool kMayFault = true;
  using Inputs = Roles<Role::common, Role::common>;
  using Outputs = Roles<Role::common>;

  template <class T>
  struct Fn {
    OPS_HD void operator()(const T* in, T* out, Fault& fault) const {
      const bool valid = in[0] >= 0 && in[1] > 0 && in[1] <= std::numeric_limits<T>::max();
      out[0] = required(valid, valid ? in[0] / in[1] : 0, fault);
    }
  };

  template <class T>
  static Fn<T> bind(const Scalar* /*parameters*/) {
    return {};
  }
};

/// Contiguous rows of `categories` running totals, and of `samples` fractions and picks.
struct PickJob {
  const std::int64_t* running;
  const double* fractions;
  std::int64_t* picks;
  std::int64_t categories;
  std::int64_t samples;
  std::int64_t count;

  /// Finds the first running total above the target, so never a category without weight.
  OPS_HD void operator()(std::int64_t position) const {
    const std::int64_t* row = running + position / samples * categories;
    const std::int64_t total = row[categories - 1];
    const auto share = static_cast<std::int64_t>(fractions[position] * static_cast<double>(total));
    const std::int64_t target = smaller(share, total - 1);
    std::int64_t first = 0;
    for (std::int64_t last = categories - 1; first < last;) {
      const std::int64_t middle = (first + last) / 2;
      if (row[middle] > target) {
        last = middle;
      } else {
        first = middle + 1;
      }
    }
    picks[position] = first;
  }
};

}  // namespace ops::kernels
