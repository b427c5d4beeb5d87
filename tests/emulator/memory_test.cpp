// The runtime's bookkeeping of GPU memory, captures and faults, where every step can be observed.
#include <gtest/gtest.h>

#include "ops/runtime.h"
#include "ops/runtime/detail/gpu.h"
#include "ops/runtime/graph.h"
#include "ops/runtime/memory_stats.h"
#include "runtime/src/gpu_allocator.h"
#include "tests/emulator/driver.h"
#include "tests/runtime/errors.h"
#include "tests/runtime/tensors.h"

namespace ops::emulator {
namespace {

using detail::Fault;
using detail::GpuScope;

constexpr Device kGpu = Device::cuda();
constexpr std::int64_t kMiB = 1 << 20;

Tensor bytes(std::int64_t count) { return Tensor::allocate({count}, DType::u8, kGpu); }

/// A stream that libops only borrows.
std::shared_ptr<CUstream_st> foreign_stream() {
  return {driver::create_stream(), driver::destroy_stream};
}

/// Runs on a foreign stream with the caching allocator, and checks that nothing is left.
class EmulatedMemory : public testing::Test {
 protected:
  void TearDown() override {
    set_capacity(capacity_);
    EXPECT_EQ(bytes_after_reclaiming(), 0);
  }

  std::int64_t bytes_in_use() const { return static_cast<std::int64_t>(usage().bytes - before_); }

  std::int64_t bytes_after_reclaiming() const {
    allocator_->reclaim(kGpu);
    return bytes_in_use();
  }

  detail::GpuAllocator& allocator() const { return *allocator_; }

  void limit_to(std::int64_t count) const {
    set_capacity(before_ + static_cast<std::size_t>(count));
  }

  template <class Work>
  std::shared_ptr<void> capture(const Work& work) {
    begin_capture(stream_.get());
    EXPECT_NO_THROW(work());
    return end_capture(stream_.get());
  }

 private:
  std::size_t before_ = usage().bytes;
  std::size_t capacity_ = set_capacity(before_ + (1024 * kMiB));
  std::shared_ptr<detail::GpuAllocator> allocator_ = std::make_shared<detail::GpuAllocator>(false);
  AllocatorGuard allocator_guard_{DeviceType::cuda, allocator_};
  std::shared_ptr<CUstream_st> stream_ = foreign_stream();
  StreamGuard stream_guard_{stream_.get()};
};

TEST_F(EmulatedMemory, IsReusedOnItsOwnStreamOnly) {
  const std::size_t waits = usage().waits;
  const void* first = bytes(4000).data();
  EXPECT_EQ(bytes(4090).data(), first);
  const StreamGuard on_default{Stream()};
  EXPECT_NE(bytes(4000).data(), first);
  EXPECT_EQ(usage().waits, waits);
}

TEST_F(EmulatedMemory, LargeBlocksLeaveTheCache) {
  const void* small = bytes(512).data();
  bytes(257 * kMiB);
  EXPECT_GT(bytes_in_use(), kMiB) << "a borrowed stream may be gone by the time of a free";
  const Tensor miss = bytes(1024);
  EXPECT_EQ(bytes_in_use(), 512 + 1024);
  EXPECT_EQ(bytes(512).data(), small);
  const StreamGuard on_default{Stream()};
  bytes(257 * kMiB);
  EXPECT_EQ(bytes_in_use(), 512 + 1024);
}

TEST_F(EmulatedMemory, ComesBackFromDestroyedStreamsWhenItRunsOut) {
  limit_to(3 * kMiB);
  for (int round = 0; round < 4; ++round) {
    auto stream = foreign_stream();
    const StreamGuard on(stream.get());
    const Tensor tensor = bytes(2 * kMiB);
    EXPECT_ERROR(bytes(2 * kMiB), "out of memory: cannot allocate 2097152 bytes on cuda:0");
    stream.reset();
  }
}

TEST_F(EmulatedMemory, OfACaptureLivesAsLongAsItsGraphOrItsTensor) {
  const void* cached = bytes(kMiB).data();
  Tensor result;
  auto graph = capture([&] {
    const void* temporary = bytes(kMiB).data();
    EXPECT_NE(temporary, cached);
    EXPECT_EQ(bytes(kMiB - 100000).data(), temporary);
    result = bytes(4 * kMiB);
  });
  EXPECT_EQ(bytes_after_reclaiming(), 5 * kMiB);
  graph.reset();
  EXPECT_EQ(bytes_after_reclaiming(), 4 * kMiB);
}

TEST_F(EmulatedMemory, OfACaptureIsNotSharedBetweenItsStreams) {
  const auto side = foreign_stream();
  capture([&] {
    const void* temporary = bytes(kMiB).data();
    Event forked;
    forked.record();
    const StreamGuard on_side(side.get());
    forked.block();
    EXPECT_NE(bytes(kMiB).data(), temporary);
  });
}

TEST_F(EmulatedMemory, FreedDuringACaptureStaysWithTheGraph) {
  Tensor freed_during = bytes(kMiB);
  Tensor freed_after = bytes(2 * kMiB);
  Tensor from_earlier_graph;
  capture([&] { from_earlier_graph = bytes(4 * kMiB); });
  auto graph = capture([&] {
    const GpuScope call(kGpu);
    freed_during = {};
    from_earlier_graph = {};
  });
  freed_after = {};
  EXPECT_EQ(bytes_after_reclaiming(), 5 * kMiB);
}

TEST_F(EmulatedMemory, DoesNotGrowWithRepeatedCaptures) {
  limit_to(3 * kMiB);
  for (int round = 0; round < 5; ++round) {
    Tensor result;
    capture([&] {
      result = bytes(2 * kMiB);
      EXPECT_ERROR(bytes(2 * kMiB), "out of memory");
    });
  }
}

TEST_F(EmulatedMemory, OfAFailedGraphComesBack) {
  release_cached_memory();
  const std::size_t before = usage().bytes;
  EXPECT_ERROR(Graph([] { bytes(kMiB).as_strided({}, {}, 0).item(); }), "cannot be captured");
  {
    const Graph graph([] { bytes(2 * kMiB); });
    release_cached_memory();
    EXPECT_EQ(usage().bytes - before, 2U * kMiB);
  }
  release_cached_memory();
  EXPECT_EQ(usage().bytes, before);
}

TEST_F(EmulatedMemory, IsReservedForAsLongAsTheDriverHasGivenIt) {
  const std::size_t others = usage().bytes - memory_stats().reserved;
  const auto unaccounted = [&] { return usage().bytes - memory_stats().reserved - others; };
  bytes(257 * kMiB);
  EXPECT_EQ(unaccounted(), 0U);
  const Tensor trims_the_cache = bytes(1000);
  auto graph = capture([] { bytes(kMiB); });
  bytes(3000);
  EXPECT_EQ(unaccounted(), 0U);
  graph.reset();
  EXPECT_EQ(bytes_after_reclaiming(), 1024);
  EXPECT_EQ(unaccounted(), 0U);
}

TEST_F(EmulatedMemory, OfEveryGpuLeavesAStreamThatEnds) {
  const Stream stream = Stream::create(kGpu);
  const StreamGuard on(stream);
  bytes(kMiB);
  Tensor::allocate({kMiB}, DType::u8, Device::cuda(1));
  EXPECT_EQ(bytes_in_use(), 2 * kMiB);
  allocator().empty_cache(stream.handle());
  EXPECT_EQ(bytes_in_use(), 0);
  EXPECT_EQ(driver::current_device(), 0);
}

TEST_F(EmulatedMemory, IsHeldUntilAnotherStreamIsDone) {
  const auto other = foreign_stream();
  set_busy(true);
  Tensor tensor = bytes(512);
  const void* held = tensor.data();
  hold_until_done(tensor, other.get());
  tensor = bytes(1024);
  const Tensor meanwhile = bytes(512);
  EXPECT_NE(meanwhile.data(), held);
  synchronize(other.get());
  EXPECT_EQ(bytes(512).data(), held);
}

TEST_F(EmulatedMemory, PinnedBlocksWaitForTheirCopies) {
  const auto pinned = [] { return Tensor::allocate({512}, {1}, DType::u8, Device::cpu(), true); };
  release_cached_memory();
  const Tensor target = bytes(1);
  const std::size_t waits = usage().waits;
  set_busy(true);
  Tensor source = pinned();
  const auto* block = source.data<std::uint8_t>();
  detail::copy_bytes(target.data(), kGpu, block + 511, Device::cpu(), 1, true);
  source = {};
  source = pinned();
  EXPECT_NE(source.data(), block);
  set_busy(false);
  EXPECT_EQ(pinned().data(), block);
  EXPECT_EQ(usage().waits, waits);
}

TEST_F(EmulatedMemory, AFewElementsAreReadWithoutTheirExtent) {
  const Tensor matrix = test::iota({1024, 1024}, kGpu);
  const Tensor column = matrix.as_strided({1024}, {1024}, 1023);
  const Tensor corners = matrix.as_strided({2, 2, 3}, {1023 * 1024, 1021, 1}, 0);
  const Usage before = usage();
  EXPECT_EQ(column.to_vector<int>(), test::offsets_of(column));
  EXPECT_EQ(corners.to_vector<int>(), test::offsets_of(corners));
  EXPECT_EQ(usage().copies - before.copies, 1U + 2U);
  EXPECT_EQ(usage().bytes_copied - before.bytes_copied, (1024 + 12) * sizeof(int));
}

TEST_F(EmulatedMemory, HostReadsRefuseCapture) {
  const Tensor tensor = test::iota({1}, kGpu);
  capture([&] {
    EXPECT_ERROR(tensor.item(), "cannot be captured");
    EXPECT_ERROR(to_string(tensor), "cannot be captured");
    EXPECT_ERROR(synchronize(), "cannot be captured");
    Event event;
    event.record();
    EXPECT_ERROR(event.done(), "recorded in a CUDA graph");
  });
}

TEST_F(EmulatedMemory, AFaultIsThrownOnceOnItsStream) {
  const Tensor tensor = test::iota({1}, kGpu);
  const auto report = [] { *GpuScope(kGpu).fault_flag() = Fault::integer_division_by_zero; };
  report();
  EXPECT_NO_THROW(synchronize(Stream()));
  EXPECT_ERROR(synchronize(), "integer division by zero in an earlier operator");
  report();
  EXPECT_ERROR(tensor.item(), "integer division by zero");
  report();
  EXPECT_ERROR(GpuScope(kGpu).stream(), "integer division by zero");
  EXPECT_NO_THROW(synchronize());
}

TEST_F(EmulatedMemory, AGraphsFaultIsThrownOnAnyStream) {
  Fault* flag = nullptr;
  const auto graph = capture([&] { flag = GpuScope(kGpu).fault_flag(); });
  ASSERT_NE(flag, nullptr);
  *flag = Fault::index_out_of_range;
  EXPECT_ERROR(synchronize(Stream()), "index out of range in a replayed CUDA graph");
  EXPECT_NO_THROW(synchronize());
}

}  // namespace
}  // namespace ops::emulator
