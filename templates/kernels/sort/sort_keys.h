#pragma once

#include <cstdint>

#include "ops/runtime/tensor.h"

namespace ops::kernels {

/// Two contiguous i64 vectors on the keys' device.
struct SortedKeys {
  Tensor keys;
  /// Where each key stood, in row-major order. They rise among equal keys.
  Tensor positions;
};

/// A stable ascending sort of all the elements of `keys`, which is i32 or i64. A key outside
/// [0, bound) becomes `bound`, and so comes last. A smaller bound takes fewer passes. On the GPU
/// it runs on the current stream and can be captured.
SortedKeys sort_keys(const Tensor& keys, std::int64_t bound);

}  // namespace ops::kernels
