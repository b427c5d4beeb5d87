#pragma once

#include <cstdint>

#include "tests/skeletons/sample.h"

namespace ops::test {

/// Indices from `low` up to `high`, as i32 or i64 at random.
inline Sample random_index(RandomViews& random, const View& view, std::int64_t low,
                           std::int64_t high, Device device) {
  Sample index(view, random.below(2) == 0 ? DType::i32 : DType::i64, device);
  for_each_index(view.shape,
                 [&](const Dims& at) { index.set(at, low + random.below(high - low)); });
  index.upload();
  return index;
}

}  // namespace ops::test
