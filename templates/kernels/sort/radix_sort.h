#pragma once

#include <cstddef>
#include <cstdint>

#include "kernels/common/gpu_launch.h"

namespace ops::kernels {

/// An array on the GPU, and room for another like it. A sort may swap the two.
struct Buffers {
  void* current;
  void* spare;
  /// 4 or 8. Keys and their payloads are not both 8.
  int element_bytes;
};

struct RadixSort {
  Buffers* keys;
  Buffers* payloads;
  std::uint32_t count;
  /// Only these bits of the unsigned keys are compared.
  int first_bit;
  int end_bit;
};

/// A stable sort. With null `scratch` it only sets `scratch_bytes` to what it needs.
void radix_sort(const RadixSort& sort, void* scratch, std::size_t& scratch_bytes,
                const GpuLaunch& gpu);

}  // namespace ops::kernels
