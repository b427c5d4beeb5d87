#include <gtest/gtest.h>

#include <array>
#include <atomic>
#include <functional>
#include <new>
#include <thread>

#include "ops/runtime.h"
#include "tests/runtime/devices.h"
#include "tests/runtime/errors.h"
#include "tests/runtime/tensors.h"

namespace ops {
namespace {

/// Counts what passes through it to the allocator that was current.
class Counting : public Allocator {
 public:
  explicit Counting(DeviceType type) : inner_(current_allocator(type)) {}

  void* allocate(std::size_t bytes, Device device, const Stream& stream) override {
    in_use += bytes;
    return inner_->allocate(bytes, device, stream);
  }

  void deallocate(void* data, std::size_t bytes, Device device,
                  const Stream& stream) noexcept override {
    in_use -= bytes;
    freed_on = stream.handle();
    inner_->deallocate(data, bytes, device, stream);
  }

  std::atomic<std::size_t> in_use = 0;
  CUstream_st* freed_on = nullptr;

 private:
  std::shared_ptr<Allocator> inner_;
};

class Scripted : public Allocator {
 public:
  explicit Scripted(std::function<void*()> answer) : answer_(std::move(answer)) {}
  void* allocate(std::size_t, Device, const Stream&) override { return answer_(); }
  void deallocate(void*, std::size_t, Device, const Stream&) noexcept override {}

 private:
  std::function<void*()> answer_;
};

class Allocators : public test::DeviceTest {
 protected:
  static Tensor bytes(std::int64_t count) { return Tensor::allocate({count}, DType::u8, device()); }
  static DeviceType type() { return device().type(); }
};
OPS_TEST_ON_CPU_AND_CUDA(Allocators);

TEST_P(Allocators, ATensorKeepsItsOwnAlive) {
  auto counting = std::make_shared<Counting>(type());
  const std::weak_ptr<Counting> watched = counting;
  set_allocator(type(), std::move(counting));
  Tensor tensor;
  std::thread([&tensor] { tensor = bytes(100); }).join();
  set_allocator(type(), nullptr);
  const Tensor from_default = bytes(7);
  ASSERT_FALSE(watched.expired());
  EXPECT_EQ(watched.lock()->in_use, 100U);
  tensor = {};
  EXPECT_TRUE(watched.expired());
}

TEST_P(Allocators, GuardsNestAndKeepToTheirThread) {
  const auto outer = std::make_shared<Counting>(type());
  const auto inner = std::make_shared<Counting>(type());
  std::vector<Tensor> tensors;
  {
    const AllocatorGuard outer_guard(type(), outer);
    {
      const AllocatorGuard inner_guard(type(), inner);
      tensors.push_back(bytes(1));
      const AllocatorGuard default_guard(type(), nullptr);
      tensors.push_back(bytes(2));
    }
    tensors.push_back(bytes(4));
    std::thread([&tensors] { tensors.push_back(bytes(8)); }).join();
  }
  tensors.push_back(bytes(16));
  EXPECT_EQ(inner->in_use, 1U);
  EXPECT_EQ(outer->in_use, 4U);
  tensors.clear();
  EXPECT_EQ(inner->in_use + outer->in_use, 0U);
}

TEST_P(Allocators, EveryFailureIsAnError) {
  const auto allocate_with = [](std::function<void*()> answer) {
    const AllocatorGuard guard(type(), std::make_shared<Scripted>(std::move(answer)));
    return bytes(5);
  };
  alignas(16) std::array<char, 32> buffer{};
  EXPECT_ERROR(allocate_with([] { return nullptr; }), "out of memory: cannot allocate 5 bytes");
  EXPECT_ERROR(allocate_with([]() -> void* { throw std::bad_alloc(); }), "out of memory");
  EXPECT_ERROR(allocate_with([&buffer] { return &buffer[8]; }), "not 16-byte aligned");
}

TEST_P(Allocators, ManyThreadsGetSeparateMemory) {
  std::vector<std::jthread> threads;
  threads.reserve(4);
  for (int id = 0; id < 4; ++id) {
    threads.emplace_back([id] {
      const StreamGuard on(device().is_cuda() && id < 2 ? Stream::create() : Stream());
      for (int round = 0; round < 200; ++round) {
        const std::vector<int> values = test::count_from(id * 1000, 1 + (round % 7 * 300));
        ASSERT_EQ(from_vector(values, {std::ssize(values)}, device()).to_vector<int>(), values);
      }
    });
  }
}

TEST(HostAllocator, AlignsToCacheLines) {
  for (const std::int64_t count : {1, 24, 1000, 1 << 20}) {
    const Tensor tensor = Tensor::allocate({count}, DType::u8, Device::cpu());
    EXPECT_EQ(reinterpret_cast<std::uintptr_t>(tensor.data()) % 64, 0U);
  }
}

TEST(HostAllocator, ReportsExhaustion) {
  EXPECT_ERROR(Tensor::allocate({std::int64_t{1} << 60}, DType::u8, Device::cpu()),
               "out of memory: cannot allocate 1152921504606846976 bytes on cpu");
  EXPECT_ERROR(current_allocator(DeviceType::meta), "only the cpu and cuda devices");
}

class CudaAllocators : public test::CudaTest {};

TEST_F(CudaAllocators, FreeOnTheStreamThatAllocated) {
  const auto counting = std::make_shared<Counting>(DeviceType::cuda);
  const AllocatorGuard guard(DeviceType::cuda, counting);
  const Stream stream = Stream::create();
  Tensor tensor;
  {
    const StreamGuard on(stream);
    tensor = test::iota({3}, Device::cuda());
  }
  tensor = {};
  EXPECT_EQ(counting->freed_on, stream.handle());
}

}  // namespace
}  // namespace ops
