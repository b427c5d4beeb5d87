#pragma once

#include <cstdint>

#include "kernels/common/iteration.h"

// The CPU skeletons convert a run of elements into a buffer, so that each operator compiles one
// loop per compute type and none per dtype.
namespace ops::kernels {

inline constexpr int kRunLength = 256;
/// Fewer elements are not worth another thread.
inline constexpr std::int64_t kCpuGrain = 1 << 15;

/// Reads `count` elements, casting them to `through` and from there to `T`.
template <class T>
void load_run(Elements source, std::int64_t offset, std::int64_t stride, int count, DType through,
              T* values);

/// Rounds `values` to `through`, in place, and writes them in the destination's dtype.
template <class T>
void store_run(Elements destination, std::int64_t offset, std::int64_t stride, int count,
               DType through, T* values);

}  // namespace ops::kernels
