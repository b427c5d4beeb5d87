#pragma once

#include <functional>

#include "tests/skeletons/sample.h"

namespace ops::test {

/// Gives the index of the element at a position of one line.
using LineIndex = std::function<Dims(std::int64_t)>;

inline void for_each_line(Dims shape, std::int64_t axis,
                          const std::function<void(const LineIndex&)>& body) {
  shape[axis] = 1;
  for_each_index(shape, [&](const Dims& start) {
    body([&](std::int64_t position) {
      Dims index = start;
      index[axis] = position;
      return index;
    });
  });
}

}  // namespace ops::test
