#include <gtest/gtest.h>

#include <array>
#include <numeric>
#include <thread>
#include <vector>

#include "ops/runtime.h"
#include "tests/emulator/cuda_shim.h"
#include "tests/runtime/errors.h"

namespace ops::emulator {
namespace {

using test::throws;
using Words = std::vector<unsigned>;

constexpr unsigned kAllLanes = ~0U;

__global__ void __launch_bounds__(1024) sum_blocks(const int* __restrict__ in, int* out) {
  __shared__ int partial[32];
  int value = in[(blockIdx.x * blockDim.x) + threadIdx.x];
  for (int step = 16; step > 0; step /= 2) value += __shfl_xor_sync(kAllLanes, value, step);
  if (threadIdx.x % 32 == 0) partial[threadIdx.x / 32] = value;
  __syncthreads();
  if (threadIdx.x >= 32) return;
  value = threadIdx.x < blockDim.x / 32 ? partial[threadIdx.x] : 0;
  for (unsigned step = 16; step > 0; step /= 2) value += __shfl_down_sync(kAllLanes, value, step);
  if (threadIdx.x == 0) out[blockIdx.x] = value;
}

void expect_block_sums(int threads, int first) {
  std::vector<int> in(3 * threads);
  std::iota(in.begin(), in.end(), first);
  std::vector<int> out(3);
  launch(3, threads, [&] { sum_blocks(in.data(), out.data()); });
  for (int block = 0; block < 3; ++block) {
    const auto begin = in.begin() + (block * threads);
    EXPECT_EQ(out[block], std::accumulate(begin, begin + threads, 0));
  }
}

/// What each thread of one block computes.
Words per_thread(unsigned threads, unsigned (*function)()) {
  Words results(threads);
  launch(1, threads, [&] {
    const unsigned result = function();
    results[threadIdx.x] = result;
  });
  return results;
}

TEST(Emulator, RunsEveryThreadOnce) {
  std::vector<int> visits(5 * 77);
  launch(5, 77, [&] { visits.at((blockIdx.x * blockDim.x) + threadIdx.x) += gridDim.x; });
  EXPECT_EQ(visits, std::vector<int>(5 * 77, 5));
}

TEST(Emulator, PollsTheLanesOfEachWarp) {
  const Words odd = per_thread(36, [] { return __ballot_sync(kAllLanes, threadIdx.x % 2 == 1); });
  EXPECT_EQ(odd[0], 0xaaaaaaaaU);
  EXPECT_EQ(odd[35], 0xaU);
  EXPECT_EQ(per_thread(4, [] { return __match_any_sync(kAllLanes, threadIdx.x % 3); }),
            (Words{9, 2, 4, 9}));
}

TEST(Emulator, ShufflesWideValuesUpWithinGroups) {
  const auto high_word = [] {
    return static_cast<unsigned>(
        __shfl_up_sync(kAllLanes, std::uint64_t{threadIdx.x} << 32, 1, 4) >> 32);
  };
  EXPECT_EQ(per_thread(6, high_word), (Words{0, 0, 1, 2, 4, 4}));
}

TEST(Emulator, ReducesWithShufflesAndSharedMemory) {
  for (const int threads : {32, 128, 1024}) expect_block_sums(threads, 1);
}

TEST(Emulator, KeepsHostThreadsApart) {
  const auto repeat = [](int first) {
    for (int i = 0; i < 20; ++i) expect_block_sums(128, first + i);
  };
  const std::jthread other(repeat, 1000);
  repeat(0);
}

TEST(Emulator, ShufflesWithinGroups) {
  EXPECT_EQ(per_thread(8, [] { return __shfl_sync(0xff, threadIdx.x, 5, 4); }),
            (Words{1, 1, 1, 1, 5, 5, 5, 5}));
  EXPECT_EQ(per_thread(8, [] { return __shfl_down_sync(0xff, threadIdx.x, 2, 4); }),
            (Words{2, 3, 2, 3, 6, 7, 6, 7}));
  // A lane can read an earlier group, but not a later one.
  EXPECT_EQ(per_thread(8, [] { return __shfl_xor_sync(0xff, threadIdx.x, 4, 4); }),
            (Words{0, 1, 2, 3, 0, 1, 2, 3}));
}

TEST(Emulator, LetsPartsOfAWarpShuffleApart) {
  const auto swap_pairs = [] {
    if (threadIdx.x >= 2) return __shfl_xor_sync(0b1100, threadIdx.x, 1);
    __syncwarp(0b0011);
    return __shfl_xor_sync(0b0011, threadIdx.x, 1);
  };
  EXPECT_EQ(per_thread(4, swap_pairs), (Words{1, 0, 3, 2}));
}

TEST(Emulator, GivesGarbageFromALaneThatHasEnded) {
  const auto read_ended = [] { return threadIdx.x == 0 ? 0 : __shfl_sync(0b11, 1U, 0); };
  EXPECT_GT(per_thread(2, read_ended)[1], 1U);
}

TEST(Emulator, ReportsABarrierThatSomeThreadsMiss) {
  const auto ends_early = [] {
    if (threadIdx.x != 40) __syncthreads();
  };
  EXPECT_TRUE(throws<KernelFailure>([&] { launch(1, 64, ends_early); }, "thread 40 never reaches"));
  const auto two_barriers = [] {
    if (threadIdx.x < 32) __syncthreads();
    if (threadIdx.x >= 32) __syncthreads();
  };
  EXPECT_THROW(launch(1, 64, two_barriers), KernelFailure);
  expect_block_sums(64, 0);
}

TEST(Emulator, ReportsAShuffleThatSomeLanesMiss) {
  const auto divergent = [] {
    if (threadIdx.x < 16) __syncwarp();
    __syncthreads();
  };
  EXPECT_TRUE(throws<KernelFailure>([&] { launch(1, 32, divergent); }, "never reach a shuffle"));
  EXPECT_TRUE(
      throws<KernelFailure>([] { launch(1, 2, [] { __syncwarp(0b01); }); }, "not in its own mask"));
}

TEST(Emulator, RefusesImpossibleGrids) {
  EXPECT_THROW(launch(0, 32, [] {}), KernelFailure);
  EXPECT_THROW(launch(1, 1025, [] {}), KernelFailure);
}

TEST(Emulator, HasTheIntegerIntrinsics) {
  EXPECT_EQ(__umulhi(0x80000001U, 6), 3U);
  EXPECT_EQ(__funnelshift_r(0x33221100U, 0x77665544U, 40), 0x44332211U);
  EXPECT_EQ(__byte_perm(0x33221100U, 0x77665544U, 0x0572U), 0x00557722U);
  EXPECT_EQ(__clz(0), 32);
  EXPECT_EQ(__popc(0xf1U), 5);
}

TEST(EmulatorDeathTest, CatchesAnOverrunOfATensor) {
  const Tensor tensor = Tensor::allocate({100}, DType::u8, Device::cuda());
  const auto fill = [data = tensor.data<std::uint8_t>()] { data[threadIdx.x] = 1; };
  launch(1, 100, fill);
  EXPECT_DEATH(launch(1, 101, fill), "heap-buffer-overflow");
}

TEST(EmulatorDeathTest, CatchesAMisalignedAccess) {
  const Tensor tensor = Tensor::allocate({32}, DType::u8, Device::cuda());
  const auto write = [data = tensor.data<std::uint8_t>()] {
    *reinterpret_cast<std::uint64_t*>(data + std::size_t{4} * threadIdx.x) = 1;
  };
  launch(1, 1, write);
  EXPECT_DEATH(launch(1, 2, write), "misaligned address");
}

TEST(EmulatorDeathTest, CatchesAnOverrunOfALocalArrayAfterABarrier) {
  const auto overrun = [] {
    std::array<volatile int, 4> registers{};
    __syncthreads();
    registers[threadIdx.x] = 1;
  };
  launch(1, 4, overrun);
  EXPECT_DEATH(launch(1, 5, overrun), "stack-buffer-overflow");
}

}  // namespace
}  // namespace ops::emulator
