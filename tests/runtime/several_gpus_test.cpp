// Two GPUs in one process. host_kernel_tests runs these on emulated ones.
#include "ops/runtime.h"
#include "ops/runtime/detail/gpu.h"
#include "ops/runtime/graph.h"
#include "ops/runtime/memory_stats.h"
#include "tests/runtime/devices.h"
#include "tests/runtime/errors.h"
#include "tests/runtime/tensors.h"

#ifndef OPS_EMULATED_GPU
#include "ops/ops.h"
#endif

namespace ops::test {
namespace {

using detail::GpuScope;

constexpr Device kFirst = Device::cuda(0);
constexpr Device kSecond = Device::cuda(1);

class SeveralGpus : public testing::Test {
 protected:
  void SetUp() override {
    if (cuda_device_count() < 2) GTEST_SKIP() << "fewer than two GPUs";
  }

  static Tensor copied(const Tensor& source, Device to) {
    Tensor copy = Tensor::allocate(source.shape(), source.dtype(), to);
    detail::copy_bytes(copy.data(), to, source.data(), source.device(), source.storage()->bytes());
    return copy;
  }
};

TEST_F(SeveralGpus, CopyBetweenThemOnAnyStream) {
  for (const Stream& stream : {Stream(), Stream::create(kFirst), Stream::create(kSecond)}) {
    const Tensor source = iota({1000}, kFirst);
    synchronize(kFirst);
    Tensor copy;
    {
      const StreamGuard on(stream);
      copy = copied(source, kSecond);
      synchronize(kSecond);
    }
    EXPECT_EQ(copy.to_vector<int>(), count_from(0, 1000));
  }
}

TEST_F(SeveralGpus, RefuseEachOthersStreamsAndMemory) {
  const Tensor tensor = iota({1}, kSecond);
  EXPECT_ERROR(from_blob(tensor.data(), {1}, DType::i32, kFirst), "not point to memory of cuda:0");
  const StreamGuard on(Stream::create(kFirst));
  EXPECT_ERROR(tensor.item(), "belongs to cuda:0, but the tensors are on cuda:1");
  EXPECT_ERROR(Graph([] {}, kSecond), "belongs to cuda:0");
}

TEST_F(SeveralGpus, HoldMemoryForEachOthersStreams) {
  const Tensor tensor = iota({1}, kSecond);
  const Stream stream = Stream::create(kFirst);
  hold_until_done(tensor, stream);
  EXPECT_EQ(tensor.storage().use_count(), 2);
  synchronize(stream);
  EXPECT_EQ(tensor.storage().use_count(), 1);
}

TEST_F(SeveralGpus, KeepTheirOwnAccounts) {
  const MemoryStats first = memory_stats(kFirst);
  const MemoryStats second = memory_stats(kSecond);
  const Tensor tensor = iota({256}, kSecond);
  EXPECT_EQ(memory_stats(kFirst).in_use, first.in_use);
  EXPECT_EQ(memory_stats(kSecond).in_use, second.in_use + 1024);
}

TEST_F(SeveralGpus, KeepTheirOwnFaults) {
  *GpuScope(kSecond).fault_flag() = detail::Fault::index_out_of_range;
  EXPECT_NO_THROW(synchronize(kFirst));
  EXPECT_ERROR(synchronize(kSecond), "index out of range");
}

TEST_F(SeveralGpus, CaptureAndReplayOnEither) {
  Tensor result;
  const Graph graph([&] { result = iota({3}, kSecond); }, kSecond);
  graph.replay();
  EXPECT_EQ(result.to_vector<int>(), count_from(0, 3));
  const StreamGuard on(Stream::create(kFirst));
  EXPECT_ERROR(graph.replay(), "belongs to cuda:0");
}

#ifndef OPS_EMULATED_GPU
TEST_F(SeveralGpus, RunOperators) {
  const Tensor first = ones({64, 64}, kFirst);
  const Tensor second = ones({64, 64}, {DType::f16, kSecond});
  copy_(second, transpose(matmul(first, first), 0, 1));
  EXPECT_EQ(amax(matmul(second, second / 64)).to_vector<float>(), std::vector{4096.0F});
  EXPECT_ERROR(add(first, second), "cuda:1");
}
#endif

}  // namespace
}  // namespace ops::test
