// A mix of every family's calls: on many threads, very many times, and after each kind of error.
#include <malloc.h>

#include <array>
#include <cstdlib>
#include <latch>
#include <thread>
#include <vector>

#include "ops/ops.h"
#include "ops/runtime/graph.h"
#include "ops/runtime/memory_stats.h"
#include "tests/runtime/devices.h"
#include "tests/runtime/errors.h"

namespace ops::test {
namespace {

using Results = std::vector<Tensor>;

constexpr std::int64_t kChannels = 16;
/// In `mixed_calls`, not counting views.
constexpr int kCallsInTheMix = 20;

/// The values are inexact, so that any change in the order of a sum shows.
Tensor images_of(std::uint64_t seed, std::int64_t side, Device device) {
  return rand({2, kChannels, side, side}, Generator(seed), {DType::f32, device});
}

Results mixed_calls(const Tensor& images) {
  const std::int64_t side = images.size(3);
  const Tensor rows = view(images, {-1, side});
  const Tensor halves = to(images, DType::f16);
  const Tensor filters =
      rand({kChannels, kChannels, 3, 3}, Generator(1), {DType::f16, images.device()});
  const Tensor heads = view(halves, {1, 2, -1, kChannels});
  const Tensor queries = slice(heads, 2, 0, 64);
  const Tensor order = argsort(rows, 1);
  const Tensor picks = select(order, 1, 0);
  return {order,
          add(images, halves),
          sum(images),
          sum(rows, {0}),
          softmax(rows, 1),
          native_batch_norm(halves, {}, {}, {}, {}, true, 0.1, 1e-5).output,
          cat({images, halves}, 1),
          flip(images, {1, 3}),
          index_select(rows, 0, picks),
          index_add(rows, 0, picks, rows),
          cumsum(view(images, {-1}), 0),
          topk(view(images, {-1}), 9).indices,
          max_pool2d(halves, {3}, {2}),
          upsample_bilinear2d(halves, {side + 3, side + 1}, false),
          mm(transpose(rows, 0, 1), rows),
          convolution(halves, filters, {}, {1, 1}, {1, 1}, {1, 1}, false, {0, 0}, 1),
          scaled_dot_product_attention(queries, heads, heads),
          phi::as_real(_fft_r2c(rows, {1}, 0, true))};
}

testing::AssertionResult are_same(const Results& actual, const Results& expected) {
  for (std::size_t index = 0; index < expected.size(); ++index) {
    if (!equal(actual.at(index), expected[index]))
      return testing::AssertionFailure() << "result " << index << " differs";
  }
  return testing::AssertionSuccess();
}

Stream new_stream(Device device) { return device.is_cuda() ? Stream::create(device) : Stream(); }

/// Gives out the default allocator's memory a number of times, and then none.
class Rationed : public Allocator {
 public:
  Rationed(DeviceType type, int ration) : source_(current_allocator(type)), ration_(ration) {}

  void* allocate(std::size_t bytes, Device device, const Stream& stream) override {
    return ration_-- > 0 ? source_->allocate(bytes, device, stream) : nullptr;
  }
  void deallocate(void* data, std::size_t bytes, Device device,
                  const Stream& stream) noexcept override {
    source_->deallocate(data, bytes, device, stream);
  }

 private:
  std::shared_ptr<Allocator> source_;
  int ration_;
};

class Endurance : public DeviceTest {
 protected:
  /// On a GPU, large enough for split sums, scratch memory and the vendor libraries.
  static Tensor images(std::uint64_t seed) {
    return images_of(seed, device().is_cuda() ? 160 : 8, device());
  }
};

TEST_P(Endurance, EightThreadsOnEightStreamsGiveTheBitsOfOne) {
  constexpr int kThreads = 8;
  const auto input = [](int thread) {
    // On the CPU, one is large enough for the pool of workers.
    return thread == 0 ? images_of(0, 48, device()) : images(thread);
  };
  std::array<std::vector<Results>, kThreads> found;
  {
    // They go first, so that they also meet in the making of handles and plans.
    std::latch start(kThreads);
    std::array<std::jthread, kThreads> threads;
    for (int thread = 0; thread < kThreads; ++thread) {
      threads[thread] = std::jthread([&, thread] {
        start.arrive_and_wait();
        const StreamGuard on(new_stream(device()));
        found[thread].resize(device().is_cuda() ? 10 : 2);
        for (Results& results : found[thread]) results = mixed_calls(input(thread));
        synchronize(device());
      });
    }
  }
  for (int thread = 0; thread < kThreads; ++thread) {
    const Results expected = mixed_calls(input(thread));
    for (const Results& results : found[thread]) EXPECT_TRUE(are_same(results, expected)) << thread;
  }
}

TEST_P(Endurance, ManyMixedCallsLeaveMemoryFlat) {
  const char* setting = std::getenv("OPS_MIXED_CALLS");
  const std::int64_t usual = device().is_cuda() ? 1'000'000 : 20'000;
  const std::int64_t calls = setting != nullptr ? std::strtoll(setting, nullptr, 10) : usual;
  const StreamGuard on(new_stream(device()));
  const auto run = [](std::int64_t rounds) {
    for (std::int64_t round = 0; round < rounds; ++round) {
      const Tensor x = images_of(round, 3 + (round % 3), device());
      mixed_calls(x);
      if (round % 8 == 0) {
        ASSERT_THROW(sum(x, {4}), Error);
      }
    }
    synchronize(device());
  };
  const auto heap_bytes = [] {
    const auto heap = mallinfo2();
    return static_cast<std::int64_t>(heap.uordblks + heap.hblkhd);
  };
  run(device().is_cuda() ? 1000 : 100);
  const MemoryStats before = memory_stats(device());
  const std::int64_t heap_before = heap_bytes();
  run(calls / kCallsInTheMix);
  const MemoryStats after = memory_stats(device());
  EXPECT_GE(after.allocations - before.allocations, calls);
  EXPECT_EQ(after.in_use, before.in_use);
  EXPECT_LE(after.reserved, before.reserved);
  // One call of the mix that leaked malloc's least, 32 bytes, would exceed this.
  EXPECT_LT(heap_bytes() - heap_before, usual);
}

TEST_P(Endurance, CallsWorkAfterMemoryRanOutAtAnyAllocation) {
  const StreamGuard on(new_stream(device()));
  const Tensor x = images(1);
  const Results expected = mixed_calls(x);
  const MemoryStats before = memory_stats(device());
  mixed_calls(x);
  const auto allocations =
      static_cast<int>(memory_stats(device()).allocations - before.allocations);
  for (int ration = 0; ration < allocations; ++ration) {
    const AllocatorGuard from(device().type(), std::make_shared<Rationed>(device().type(), ration));
    EXPECT_ERROR(mixed_calls(x), "out of memory") << "at allocation " << ration;
  }
  EXPECT_ERROR(add(x.as_strided({std::int64_t{1} << 55}, {0}, 0), 1), "out of memory");
  EXPECT_EQ(memory_stats(device()).in_use, before.in_use);
  EXPECT_TRUE(are_same(mixed_calls(x), expected));
}

TEST_P(Endurance, CallsWorkAfterABadIndex) {
  const StreamGuard on(new_stream(device()));
  const Tensor x = images(1);
  const Results expected = mixed_calls(x);
  const Tensor bad = from_vector<std::int64_t>({0, 2}, {2}, device());
  EXPECT_ERROR(index_select(x, 0, bad).to_vector<float>(), "range");
  EXPECT_TRUE(are_same(mixed_calls(x), expected));
  EXPECT_ERROR(index_add(x, 0, bad, x).to_vector<float>(), "range");
  EXPECT_TRUE(are_same(mixed_calls(x), expected));
}

OPS_TEST_ON_CPU_AND_CUDA(Endurance);

class CudaEndurance : public CudaTest {
 protected:
  static Tensor images(std::uint64_t seed) { return images_of(seed, 160, Device::cuda()); }
};

TEST_F(CudaEndurance, CallsAndCapturesWorkAfterARefusedCapture) {
  const StreamGuard on(Stream::create());
  const Tensor x = images(1);
  const Results expected = mixed_calls(x);
  EXPECT_ERROR(Graph([&] { nonzero(mixed_calls(x).front()); }), "captur");
  EXPECT_TRUE(are_same(mixed_calls(x), expected));
  Results replayed;
  const Graph graph([&] { replayed = mixed_calls(x); });
  graph.replay();
  EXPECT_TRUE(are_same(replayed, expected));
}

TEST_F(CudaEndurance, EveryFamilyFollowsASlowProducer) {
  const StreamGuard on(Stream::create());
  const Tensor wanted = images(1);
  const Results expected = mixed_calls(wanted);
  const Tensor x = images(2);
  const Tensor ballast = images_of(3, 2048, Device::cuda());
  mixed_calls(x);
  for (int round = 0; round < 200; ++round) add_(ballast, ballast);
  copy_(x, wanted);
  EXPECT_TRUE(are_same(mixed_calls(x), expected));
}

}  // namespace
}  // namespace ops::test
