#pragma once

#include <cstdint>

#include "ops/runtime/detail/fail.h"
#include "ops/runtime/tensor.h"

namespace ops::kernels::host {

/// `next(next(... next(start)))`
template <class Next>
Tensor iterated(std::int64_t times, Tensor start, const Next& next) {
  if (times < 1) detail::fail("the number of iterations must be at least 1, not ", times);
  for (; times > 0; --times) start = next(start);
  return start;
}

}  // namespace ops::kernels::host
