#pragma once

#include "kernels/common/memory.cuh"
#include "kernels/convolution/narrow.h"

namespace ops::kernels::conv {

/// Some of one group's channels.
struct Channels {
  int first;
  int count;
};

/// The element offset of a channel's position. It wraps harmlessly for a place outside.
__device__ __forceinline__ std::uint32_t offset_in(const Planes& planes, const Place& at,
                                                   std::uint32_t channel) {
  return static_cast<std::uint32_t>(at.sample) * planes.sample_stride +
         (channel * planes.rows + at.row) * planes.columns + at.column;
}

__device__ __forceinline__ bool is_inside(const Planes& planes, const Place& at) {
  return at.sample < planes.samples &&
         static_cast<unsigned>(at.row) < static_cast<unsigned>(planes.rows) &&
         static_cast<unsigned>(at.column) < static_cast<unsigned>(planes.columns);
}

__device__ __forceinline__ std::uint32_t plane_bytes_of(const Planes& planes) {
  return 2U * planes.rows * planes.columns;
}

// Accesses of one or two halves. Given a branch instead, the compiler computes each address from
// the start inside it, which doubles the instructions.

template <int Width>
__device__ __forceinline__ void load_if(bool is_wanted, std::uint32_t& word, const char* global) {
#ifdef __CUDA_ARCH__
  const int flag = is_wanted ? 1 : 0;
  if constexpr (Width == 2) {
    asm volatile("{.reg .pred p; setp.ne.s32 p, %2, 0; @p ld.global.u32 %0, [%1];}"
                 : "+r"(word)
                 : "l"(global), "r"(flag));
  } else {
    asm volatile("{.reg .pred p; setp.ne.s32 p, %2, 0; @p ld.global.u16 %0, [%1];}"
                 : "+r"(word)
                 : "l"(global), "r"(flag));
  }
#else
  if (is_wanted) word = load<2 * Width>(global).words[0];
#endif
}

template <int Width>
__device__ __forceinline__ void store_if(bool is_wanted, char* global, Unit<2 * Width> unit) {
#ifdef __CUDA_ARCH__
  const int flag = is_wanted ? 1 : 0;
  if constexpr (Width == 2) {
    asm volatile(
        "{.reg .pred p; setp.ne.s32 p, %2, 0; @p st.global.u32 [%1], %0;}" ::"r"(unit.words[0]),
        "l"(global), "r"(flag));
  } else {
    asm volatile(
        "{.reg .pred p; setp.ne.s32 p, %2, 0; @p st.global.u16 [%1], %0;}" ::"h"(unit.words[0]),
        "l"(global), "r"(flag));
  }
#else
  if (is_wanted) store(global, unit);
#endif
}

template <int Width, int Batch>
__device__ __forceinline__ void stage_words(char* shared, const Patch& patch, const Place& corner,
                                            Channels channels) {
  const Planes& source = patch.source;
  const int items = ceil_div(channels.count, kChunkChannels) * patch.words.count();
  const std::uint32_t plane_bytes = plane_bytes_of(source);
  // Half of each eight lanes store their second position first, which spreads them over the banks.
  const int first_half = Width == 2 ? static_cast<int>(threadIdx.x / 4 % 2) : 0;
  OPS_NO_UNROLL
  for (int first = static_cast<int>(threadIdx.x); first < items; first += Batch * kNarrowThreads) {
    std::uint32_t words[Batch][kChunkChannels]{};
    OPS_UNROLL
    for (int b = 0; b < Batch; ++b) {
      if (first + b * kNarrowThreads >= items) break;
      std::uint32_t chunk = first + b * kNarrowThreads;
      const Place word = patch.words.take(chunk);
      const Place at{corner.sample + word.sample, corner.row + word.row,
                     corner.column + word.column * Width};
      const int channel = static_cast<int>(chunk) * kChunkChannels;
      const int count = is_inside(source, at) ? channels.count - channel : 0;
      const char* from =
          source.data + 2 * std::uint64_t{offset_in(source, at, channels.first + channel)};
      OPS_UNROLL
      for (int c = 0; c < kChunkChannels; ++c) {
        load_if<Width>(c < count, words[b][c], from + std::uint64_t{plane_bytes} * c);
      }
    }
    OPS_UNROLL
    for (int b = 0; b < Batch; ++b) {
      const int item = first + b * kNarrowThreads;
      if (item >= items) break;
      OPS_UNROLL
      for (int turn = 0; turn < Width; ++turn) {
        const int half = turn ^ first_half;
        Vector chunk;
        OPS_UNROLL
        for (int w = 0; w < Vector::kWords; ++w) {
          chunk.words[w] =
              __byte_perm(words[b][2 * w], words[b][2 * w + 1], 0x5410 + half * 0x2222);
        }
        store(shared + (item * Width + half) * kVectorBytes, chunk);
      }
    }
  }
}

/// The block copies the patch of the box that starts at `box`, as a vector for each chunk and
/// position. What lies outside the source, or past the channels in their last chunk, is 0. A
/// thread loads `Batch` chunks at a time.
template <int Batch>
__device__ __forceinline__ void stage_patch(char* shared, const Patch& patch, const Place& box,
                                            Channels channels) {
  const Place corner{box.sample, box.row * patch.row_step + patch.top,
                     box.column * patch.column_step + patch.left};
  if (patch.source.width == 2) return stage_words<2, Batch>(shared, patch, corner, channels);
  stage_words<1, Batch>(shared, patch, corner, channels);
}

}  // namespace ops::kernels::conv
