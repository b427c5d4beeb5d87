#pragma once

#include <cstdint>

#include "kernels/common/functor.h"

// The kernel functions that pass a value on, and report one that is out of its range.
namespace ops::kernels::math {

template <class T>
OPS_HD T probability(T x, Fault& fault) {
  if (!(x >= 0 && x <= 1)) fault = Fault::invalid_distribution;
  return x;
}

OPS_HD std::int64_t checked_index(std::int64_t index, std::int64_t count, Fault& fault) {
  if (index < 0 || index >= count) fault = Fault::index_out_of_range;
  return index;
}

}  // namespace ops::kernels::math
