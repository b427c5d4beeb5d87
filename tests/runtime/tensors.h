#pragma once

#include <numeric>
#include <vector>

#include "ops/runtime.h"
#include "ops/runtime/detail/geometry.h"

namespace ops::test {

inline std::vector<int> count_from(int first, std::int64_t count) {
  std::vector<int> values(static_cast<std::size_t>(count));
  std::iota(values.begin(), values.end(), first);
  return values;
}

/// An i32 tensor in which each element is its own offset.
inline Tensor iota(const Dims& shape, Device device = Device::cpu()) {
  return from_vector(count_from(0, detail::checked_numel(shape)), shape, device);
}

/// The offsets of a view's elements, in row-major order.
inline std::vector<int> offsets_of(const Tensor& view) {
  std::vector<int> offsets;
  for (std::int64_t index = 0; index < view.numel(); ++index) {
    std::int64_t offset = view.offset();
    std::int64_t rest = index;
    for (std::int64_t axis = view.rank(); axis-- > 0; rest /= view.size(axis)) {
      offset += rest % view.size(axis) * view.stride(axis);
    }
    offsets.push_back(static_cast<int>(offset));
  }
  return offsets;
}

}  // namespace ops::test
