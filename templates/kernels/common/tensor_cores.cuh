#pragma once

#include <cstdint>
#include <type_traits>

#include "kernels/common/memory.cuh"

// A warp's matrix instructions. Lane `4 g + t` holds elements `2 t` and `2 t + 1` of row `g` of
// each 8 by 8 matrix. Off the GPU, lanes trade through memory to the same effect.
namespace ops::kernels {

#ifndef __CUDA_ARCH__
/// Calls `read(offers)` once each lane of the warp has made its offer.
template <class Offer, class Read>
__device__ void trade_in_warp(const Offer& offer, const Read& read) {
  __shared__ Offer offers[1024];
  offers[threadIdx.x] = offer;
  __syncwarp();
  read(offers + threadIdx.x / kWarpSize * kWarpSize);
  __syncwarp();
}
#endif

/// Loads four 8 by 8 matrices of halves from shared memory. Lane `8 m + r` points to row `r` of
/// matrix `m`.
template <bool IsTransposed>
__device__ __forceinline__ Vector load_matrices(const char* row) {
  Vector parts{};
#ifdef __CUDA_ARCH__
  const auto address = static_cast<std::uint32_t>(__cvta_generic_to_shared(row));
  std::uint32_t (&w)[4] = parts.words;
  if constexpr (IsTransposed) {
    asm volatile("ldmatrix.sync.aligned.m8n8.x4.trans.shared.b16 {%0, %1, %2, %3}, [%4];"
                 : "=r"(w[0]), "=r"(w[1]), "=r"(w[2]), "=r"(w[3])
                 : "r"(address)
                 : "memory");
  } else {
    asm volatile("ldmatrix.sync.aligned.m8n8.x4.shared.b16 {%0, %1, %2, %3}, [%4];"
                 : "=r"(w[0]), "=r"(w[1]), "=r"(w[2]), "=r"(w[3])
                 : "r"(address)
                 : "memory");
  }
#else
  trade_in_warp(load<kVectorBytes>(row), [&](const Vector* rows) {
    const int g = static_cast<int>(threadIdx.x % kWarpSize / 4);
    for (int k = 0; k < 8; ++k) {
      const int along = static_cast<int>(threadIdx.x % 4 * 2) + k % 2;
      parts.put<2>(k,
                   rows[k / 2 * 8 + (IsTransposed ? along : g)].get<2>(IsTransposed ? g : along));
    }
  });
#endif
  return parts;
}

/// Adds the product of a 16 by 16 matrix (its quarters in column order) and the transpose of an 8
/// by 16 one to a 16 by 8 matrix of floats.
template <class S>
__device__ __forceinline__ void multiply_add(float (&sums)[4], const Vector& a, std::uint32_t b0,
                                             std::uint32_t b1) {
#ifdef __CUDA_ARCH__
#define OPS_MMA(type)                                                        \
  asm("mma.sync.aligned.m16n8k16.row.col.f32." type "." type                 \
      ".f32 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9}, {%0, %1, %2, %3};" \
      : "+f"(sums[0]), "+f"(sums[1]), "+f"(sums[2]), "+f"(sums[3])           \
      : "r"(a.words[0]), "r"(a.words[1]), "r"(a.words[2]), "r"(a.words[3]), "r"(b0), "r"(b1))
  if constexpr (std::is_same_v<S, Half>) {
    OPS_MMA("f16");
  } else {
    OPS_MMA("bf16");
  }
#undef OPS_MMA
#else
  struct Offer {
    float a[8];
    float b[4];
  };
  Offer offer{};
  for (int k = 0; k < 8; ++k) offer.a[k] = element<float, S>(a, k);
  for (int k = 0; k < 4; ++k) offer.b[k] = element<float, S>({{b0, b1}}, k);
  trade_in_warp(offer, [&](const Offer* lanes) {
    const int lane = static_cast<int>(threadIdx.x % kWarpSize);
    for (int i = 0; i < 4; ++i) {
      const Offer* row = lanes + lane / 4 * 4;
      const Offer* column = lanes + (lane % 4 * 2 + i % 2) * 4;
      for (int k = 0; k < 16; ++k) {
        sums[i] += row[k % 8 / 2].a[k / 8 * 4 + i / 2 * 2 + k % 2] *
                   column[k % 8 / 2].b[k / 8 * 2 + k % 2];
      }
    }
  });
#endif
}

}  // namespace ops::kernels
