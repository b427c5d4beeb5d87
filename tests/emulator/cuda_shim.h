#pragma once

// Lets g++ compile a .cu file as C++ and run its kernels on the host, under AddressSanitizer. It
// finds wrong indices and missing barriers; it says nothing about races between blocks or speed.

// These come first because they use `__noinline__` as an attribute's name.
#include <array>
#include <bit>
#include <cstdint>
#include <functional>
#include <memory>
#include <source_location>
#include <stdexcept>
#include <string>
#include <utility>

// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming): the names are CUDA's.
#define __global__
#define __device__
#define __host__
#define __forceinline__ inline
#define __noinline__
#define __launch_bounds__(...)
#define __grid_constant__
#define __align__(bytes) __attribute__((aligned(bytes)))
// Launches and their blocks run one after another, so one copy serves them all.
#define __shared__ static

namespace ops::emulator {

/// What would hang or fail on a GPU. Not an `ops::Error`, so no test takes it for a refusal.
class KernelFailure : public std::logic_error {
 public:
  using std::logic_error::logic_error;
};

/// Runs `thread_body` once for each thread of a one-dimensional grid, and returns when all end.
void launch(unsigned blocks, unsigned threads, const std::function<void()>& thread_body);

struct Coordinate {
  unsigned x;
};

inline constexpr int kWarpSize = 32;

/// Waits until every thread of the block has come to the barrier on this `line`.
void meet_block(unsigned line);
/// Waits for the lanes in `mask` that have not ended, and gives the word that `source_lane` offers.
std::uint32_t meet_warp(unsigned mask, std::uint32_t word, unsigned source_lane);
/// Waits likewise, and gives a bit for each lane that offers the word `sought`.
std::uint32_t poll_warp(unsigned mask, std::uint32_t word, std::uint32_t sought);

}  // namespace ops::emulator

inline ops::emulator::Coordinate threadIdx;
inline ops::emulator::Coordinate blockIdx;
inline ops::emulator::Coordinate blockDim;
inline ops::emulator::Coordinate gridDim;

namespace ops::emulator {

inline unsigned lane() { return threadIdx.x % kWarpSize; }

/// A warp is cut into groups of `width` lanes; one that asks beyond its group keeps its own value.
template <class T>
T shuffle(unsigned mask, T value, unsigned source_lane, int width) {
  const bool reachable = source_lane <= (lane() | static_cast<unsigned>(width - 1));
  auto words = std::bit_cast<std::array<std::uint32_t, sizeof(T) / 4>>(value);
  for (std::uint32_t& word : words) word = meet_warp(mask, word, reachable ? source_lane : lane());
  return std::bit_cast<T>(words);
}

}  // namespace ops::emulator

inline void __syncthreads(std::source_location where = std::source_location::current()) {
  ops::emulator::meet_block(where.line());
}

inline void __syncwarp(unsigned mask = ~0U) {
  ops::emulator::meet_warp(mask, 0, ops::emulator::lane());
}

template <class T>
T __shfl_sync(unsigned mask, T value, int source, int width = ops::emulator::kWarpSize) {
  const auto within = static_cast<unsigned>(width - 1);
  const unsigned from =
      (ops::emulator::lane() & ~within) | (static_cast<unsigned>(source) & within);
  return ops::emulator::shuffle(mask, value, from, width);
}

template <class T>
T __shfl_down_sync(unsigned mask, T value, unsigned delta, int width = ops::emulator::kWarpSize) {
  return ops::emulator::shuffle(mask, value, ops::emulator::lane() + delta, width);
}

template <class T>
T __shfl_up_sync(unsigned mask, T value, unsigned delta, int width = ops::emulator::kWarpSize) {
  const unsigned lane = ops::emulator::lane();
  const bool reachable = delta <= (lane & static_cast<unsigned>(width - 1));
  return ops::emulator::shuffle(mask, value, reachable ? lane - delta : lane, width);
}

template <class T>
T __shfl_xor_sync(unsigned mask, T value, int bits, int width = ops::emulator::kWarpSize) {
  const unsigned from = ops::emulator::lane() ^ static_cast<unsigned>(bits);
  return ops::emulator::shuffle(mask, value, from, width);
}

inline unsigned __ballot_sync(unsigned mask, bool vote) {
  return ops::emulator::poll_warp(mask, vote ? 1 : 0, 1);
}

inline unsigned __match_any_sync(unsigned mask, unsigned value) {
  return ops::emulator::poll_warp(mask, value, value);
}

/// Only for a whole warp.
inline unsigned __reduce_add_sync(unsigned mask, unsigned value) {
  for (int bit = 1; bit < ops::emulator::kWarpSize; bit *= 2)
    value += __shfl_xor_sync(mask, value, bit);
  return value;
}

/// Threads take turns only where they wait, so a plain update is atomic.
template <class T>
T atomicAdd(T* address, T value) {
  return std::exchange(*address, *address + value);
}

template <class T>
T atomicMax(T* address, T value) {
  return std::exchange(*address, *address < value ? value : *address);
}

inline unsigned __umulhi(unsigned a, unsigned b) {
  return static_cast<unsigned>((std::uint64_t{a} * b) >> 32);
}

inline unsigned __funnelshift_r(unsigned low, unsigned high, unsigned shift) {
  return static_cast<unsigned>(((std::uint64_t{high} << 32) | low) >> (shift & 31U));
}

inline unsigned __byte_perm(unsigned low, unsigned high, unsigned selector) {
  const std::uint64_t bytes = (std::uint64_t{high} << 32) | low;
  unsigned result = 0;
  for (unsigned i = 0; i < 4; ++i) {
    const unsigned chosen = (selector >> (4 * i)) & 7U;
    result |= static_cast<unsigned>((bytes >> (8 * chosen)) & 0xffU) << (8 * i);
  }
  return result;
}

inline int __clz(unsigned word) { return std::countl_zero(word); }
inline int __ffs(unsigned word) { return word == 0 ? 0 : std::countr_zero(word) + 1; }
inline int __popc(unsigned word) { return std::popcount(word); }
// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming)
