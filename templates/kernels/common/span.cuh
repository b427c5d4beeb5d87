#pragma once

#include <cstdint>

#include "kernels/common/memory.cuh"

// 16-byte loads for rows of any length and alignment.
//
// A warp stalls at the first use of loaded data, so reading takes two steps. `request` issues the
// load and never waits. Once a thread has requested all it needs, `mend` fetches the few elements
// at a tensor's two ends that no whole vector covers.
namespace ops::kernels {

/// An operand's elements from its first to its last. Wide loads may touch any of those bytes, even
/// in the gaps between rows, but none outside them.
template <int Width>
struct Span {
  static constexpr int kCount = kVectorBytes / Width;

  const char* data;
  std::int32_t extent;

  /// How many elements past an aligned address `offset` lies.
  __device__ __forceinline__ int misalignment(std::int32_t offset) const {
    const auto start = static_cast<std::uint32_t>(reinterpret_cast<std::uintptr_t>(data)) / Width;
    return static_cast<int>((start + offset) % kCount);
  }

  /// Whether the span holds the whole vector at `offset`.
  __device__ __forceinline__ bool holds(std::int32_t offset) const {
    const int starts = extent < kCount ? 0 : extent - kCount + 1;
    return static_cast<std::uint32_t>(offset) < static_cast<std::uint32_t>(starts);
  }

  /// The vector at an aligned `offset`, if it is wanted and the span holds it; otherwise zeros.
  __device__ __forceinline__ Vector request(std::int32_t offset, bool wanted = true) const {
    Vector vector{};
    if (wanted && holds(offset)) vector = load<kVectorBytes>(data + std::int64_t{offset} * Width);
    return vector;
  }

  __device__ __forceinline__ void mend(Vector& requested, std::int32_t offset) const {
    if (holds(offset)) [[likely]]
      return;
    Vector vector{};
    OPS_UNROLL
    for (int k = 0; k < kCount; ++k) {
      if (static_cast<std::uint32_t>(offset + k) >= static_cast<std::uint32_t>(extent)) continue;
      vector.put<Width>(k, load<Width>(data + std::int64_t{offset} * Width + k * Width).words[0]);
    }
    requested = vector;
  }
};

/// 16 bytes from any element's address, read as the two aligned vectors around them.
template <int Width>
struct Window {
  static constexpr int kCount = Span<Width>::kCount;

  Vector low;
  Vector high;
  /// Of `low`.
  std::int32_t offset;
  int shift;

  __device__ __forceinline__ static Window request(const Span<Width>& span, std::int32_t first,
                                                   bool wanted = true) {
    const int shift = span.misalignment(first);
    const std::int32_t offset = first - shift;
    return {span.request(offset, wanted), span.request(offset + kCount, wanted && shift != 0),
            offset, shift};
  }

  __device__ __forceinline__ void mend(const Span<Width>& span) {
    span.mend(low, offset);
    if (shift != 0) span.mend(high, offset + kCount);
  }

  __device__ __forceinline__ Vector get() const {
    const int bytes = shift * Width;
    std::uint32_t words[8];
    OPS_UNROLL
    for (int w = 0; w < 4; ++w) {
      words[w] = low.words[w];
      words[w + 4] = high.words[w];
    }
    OPS_UNROLL
    for (int w = 0; w < 6; ++w) words[w] = (bytes & 8) != 0 ? words[w + 2] : words[w];
    OPS_UNROLL
    for (int w = 0; w < 5; ++w) words[w] = (bytes & 4) != 0 ? words[w + 1] : words[w];
    Vector vector;
    OPS_UNROLL
    for (int w = 0; w < 4; ++w)
      vector.words[w] = __funnelshift_r(words[w], words[w + 1], bytes % 4 * 8);
    return vector;
  }
};

}  // namespace ops::kernels
