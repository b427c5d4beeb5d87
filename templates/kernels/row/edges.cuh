#pragma once

#include <cstdint>

#include "kernels/common/async_copy.cuh"
#include "kernels/common/cluster.cuh"
#include "kernels/common/memory.cuh"

// Moving aligned vectors, which a row may cover only in part.
namespace ops::kernels {

/// Starts a copy of those of the `Bytes` bytes at `global` that lie between `begin` and `end`.
template <int Bytes, int Width>
__device__ __forceinline__ void copy_within(char* shared, const char* global, const char* begin,
                                            const char* end) {
  if (global >= begin && global + Bytes <= end) [[likely]]
    return copy_async<Bytes>(shared, global);
  const std::uint32_t mask = range_mask<Bytes / Width>(
      global < begin ? static_cast<int>(begin - global) / Width : 0,
      global + Bytes > end ? static_cast<int>(end - global) / Width : Bytes / Width);
  Unit<Width> elements[Bytes / Width] = {};
  OPS_UNROLL
  for (int k = 0; k < Bytes / Width; ++k) {
    if ((mask >> k) & 1U) elements[k] = load<Width>(global + k * Width);
  }
  Unit<Bytes> whole{};
  OPS_UNROLL
  for (int k = 0; k < Bytes / Width; ++k) whole.template put<Width>(k, elements[k].words[0]);
  store(shared, whole);
}

/// Stores the bytes `first` up to `last` of a vector, in as few pieces as alignment allows. Both
/// are even, and either may lie outside.
__device__ __forceinline__ void store_between(char* address, const Vector& vector, int first,
                                              int last) {
  const std::uint32_t twos = range_mask<8>(first >> 1, last >> 1);
  if (twos == 0xffU) return store(address, vector);
  std::uint32_t fours = twos & (twos >> 1) & 0x55U;
  const std::uint32_t eights = fours & (fours >> 2) & 0x11U;
  OPS_UNROLL
  for (int k = 0; k < 2; ++k) {
    if ((eights >> (4 * k)) & 1U) store(address + 8 * k, vector.part<8>(k));
  }
  std::uint32_t rest = twos & ~(eights * 0xfU);
  if (rest == 0) return;
  fours &= rest;
  rest &= ~(fours * 3);
  OPS_UNROLL
  for (int k = 0; k < 4; ++k) {
    if ((fours >> (2 * k)) & 1U) store(address + 4 * k, vector.part<4>(k));
  }
  OPS_UNROLL
  for (int k = 0; k < 8; ++k) {
    if ((rest >> k) & 1U) store(address + 2 * k, vector.part<2>(k));
  }
}

}  // namespace ops::kernels
