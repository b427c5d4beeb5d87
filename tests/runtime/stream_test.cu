#include <unistd.h>

#include <cstdlib>
#include <thread>

#include "tests/runtime/cuda_helpers.cuh"
#include "tests/runtime/devices.h"
#include "tests/runtime/errors.h"
#include "tests/runtime/tensors.h"

namespace ops::test {
namespace {

using detail::Fault;

constexpr Device kGpu = Device::cuda();

class CudaStreams : public CudaTest {
 protected:
  static void SetUpTestSuite() {
    if (cuda_device_count() > 0) load_kernels();
  }
};

TEST_F(CudaStreams, DescribeTheGpu) {
  cudaDeviceProp expected{};
  EXPECT_CUDA(cudaGetDeviceProperties(&expected, 0));
  EXPECT_EQ(gpu_properties(kGpu).multiprocessors, expected.multiProcessorCount);
  EXPECT_EQ(gpu_properties(kGpu).name, expected.name);
}

TEST_F(CudaStreams, GuardsNestAndKeepToTheirThread) {
  const Stream outer = Stream::create();
  const ForeignStream inner;
  const StreamGuard on_outer(outer);
  {
    const StreamGuard on_inner(inner.handle());
    EXPECT_EQ(current_stream().handle(), inner.handle());
    std::thread([] { EXPECT_EQ(current_stream().handle(), nullptr); }).join();
  }
  EXPECT_EQ(current_stream().handle(), outer.handle());
}

TEST_F(CudaStreams, OrderCopiesAndReadsAfterASlowProducer) {
  const ForeignStream stream;
  const StreamGuard on(stream.handle());
  const Tensor source = iota({100}, kGpu);
  const Tensor copy = plus(source, 0);
  synchronize();
  delay();
  add_into(source, source, 5);
  detail::copy_bytes(copy.data(), kGpu, source.data(), kGpu, 100 * sizeof(int));
  write_from(source, -100);
  EXPECT_EQ(cudaStreamQuery(stream.handle()), cudaErrorNotReady) << "something waited";
  EXPECT_EQ(copy.to_vector<int>(), count_from(5, 100));
  EXPECT_EQ(source.to_vector<int>(), count_from(-100, 100));
}

TEST_F(CudaStreams, EventsOrderAndTimeThem) {
  const Stream producer = Stream::create();
  const Stream consumer = Stream::create();
  const StreamGuard on_producer(producer);
  const Tensor tensor = iota({100}, kGpu);
  Event start;
  Event written;
  EXPECT_ERROR(written.milliseconds_since(start), "must be recorded");
  start.record();
  delay();
  add_into(tensor, tensor, 5);
  written.record();
  written.block(consumer);
  EXPECT_FALSE(written.done());
  const StreamGuard on_consumer(consumer);
  EXPECT_EQ(tensor.to_vector<int>(), count_from(5, 100));
  EXPECT_TRUE(written.done());
  EXPECT_GT(written.milliseconds_since(start), 50);
}

TEST_F(CudaStreams, AHeldTensorSurvivesItsLastView) {
  const Stream home = Stream::create();
  const Stream other = Stream::create();
  const StreamGuard at_home(home);
  Tensor input = iota({100}, kGpu);
  const Tensor output = plus(input, 0);
  const std::weak_ptr<Storage> storage = input.storage();
  synchronize();
  {
    const StreamGuard away(other);
    delay();
    add_into(output, input, 5);
    hold_until_done(input);
  }
  input = {};
  const Tensor usurper = plus(output, 1000);
  EXPECT_FALSE(storage.expired());
  synchronize(other);
  EXPECT_TRUE(storage.expired());
  EXPECT_EQ(output.to_vector<int>(), count_from(5, 100));
}

TEST_F(CudaStreams, PinnedMemoryOutlivesItsCopy) {
  const auto pinned = [](int first) {
    Tensor tensor = Tensor::allocate({100}, {1}, DType::i32, Device::cpu(), true);
    write_from(tensor, first);
    return tensor;
  };
  const StreamGuard on(Stream::create());
  const Tensor on_gpu = iota({100}, kGpu);
  const Tensor back = pinned(0);
  Tensor source = pinned(7);
  delay();
  detail::copy_bytes(on_gpu.data(), kGpu, source.data(), Device::cpu(), 400, true);
  source = {};
  detail::copy_bytes(back.data(), Device::cpu(), on_gpu.data(), kGpu, 400, true);
  EXPECT_EQ(back.to_vector<int>(), count_from(0, 100)) << "something waited";
  const Tensor usurper = pinned(1000);
  synchronize();
  EXPECT_EQ(back.to_vector<int>(), count_from(7, 100));
}

TEST_F(CudaStreams, TensorsOutliveThem) {
  std::vector<Tensor> tensors;
  for (int round = 0; round < 20; ++round) {
    const ForeignStream stream;
    const StreamGuard on(stream.handle());
    tensors.push_back(plus(iota({100}, kGpu), round));
    tensors.push_back(Tensor::allocate({round == 0 ? 1 << 29 : 1}, DType::u8, kGpu));
  }
  EXPECT_CUDA(cudaDeviceSynchronize());
  EXPECT_EQ(tensors[38].to_vector<int>(), count_from(19, 100));
  tensors.clear();
  release_cached_memory();
  EXPECT_EQ(plus(iota({3}, kGpu), 1).to_vector<int>(), count_from(1, 3));
}

TEST_F(CudaStreams, PerThreadDefaultOnesShareNothing) {
  const StreamGuard on(cudaStreamPerThread);
  const void* freed = iota({100}, kGpu).data();
  report(Fault::index_out_of_range);
  EXPECT_CUDA(cudaDeviceSynchronize());
  std::thread([freed] {
    const StreamGuard on_its_own(cudaStreamPerThread);
    EXPECT_NE(Tensor::allocate({100}, DType::i32, kGpu).data(), freed);
    EXPECT_NO_THROW(synchronize());
  }).join();
  EXPECT_ERROR(synchronize(), "index out of range");
}

TEST_F(CudaStreams, ThrowAFaultOnceAndOnlyToItsOwn) {
  const Stream other = Stream::create();
  const StreamGuard on(Stream::create());
  const Tensor tensor = iota({1}, kGpu);
  const std::vector<std::function<void()>> observers{[] { synchronize(); }, [&] { tensor.item(); },
                                                     [&] { to_string(tensor); },
                                                     [&] {
                                                       EXPECT_CUDA(cudaDeviceSynchronize());
                                                       EXPECT_NO_THROW(synchronize(other));
                                                       plus(tensor, 1);
                                                     }};
  for (const auto& observe : observers) {
    delay();
    report(Fault::integer_division_by_zero);
    EXPECT_ERROR(observe(), "integer division by zero in an earlier operator");
    EXPECT_EQ(plus(tensor, 1).item().to<int>(), 1);
  }
}

TEST_F(CudaStreams, SurviveAFailedLaunch) {
  EXPECT_ERROR(detail::check_launch(cudaErrorInvalidConfiguration),
               "cudaErrorInvalidConfiguration");
  EXPECT_EQ(plus(iota({1}, kGpu), 1).item().to<int>(), 1);
}

TEST_F(CudaStreams, SayHowToBuildForAGpuThatHasNoCode) {
  const std::string architecture = std::to_string(gpu_properties(kGpu).compute_capability);
  EXPECT_ERROR(detail::check_launch(cudaErrorNoKernelImageForDevice),
               "-DCMAKE_CUDA_ARCHITECTURES=" + architecture);
}

class CudaExhaustion : public CudaTest {};

TEST_F(CudaExhaustion, IsAnErrorAfterWhichAllWorks) {
  const Tensor kept = iota({100}, kGpu);
  for (const int bits : {42, 62}) {
    EXPECT_ERROR(Tensor::allocate({std::int64_t{1} << bits}, DType::u8, kGpu), "out of memory");
  }
  EXPECT_EQ(plus(kept, 1).to_vector<int>(), count_from(1, 100));
}

TEST_F(CudaExhaustion, TakesBackTheMemoryOfDestroyedStreams) {
  const auto free_bytes = [] {
    std::size_t free = 0;
    std::size_t total = 0;
    EXPECT_CUDA(cudaMemGetInfo(&free, &total));
    return static_cast<std::int64_t>(free);
  };
  const std::int64_t most = free_bytes() / 5 * 3;
  for (int round = 0; round < 3; ++round) {
    const ForeignStream stream;
    const StreamGuard on(stream.handle());
    EXPECT_NO_THROW(Tensor::allocate({most}, DType::u8, kGpu));
  }
  EXPECT_LT(free_bytes(), most);
  release_cached_memory();
  EXPECT_GT(free_bytes(), most);
}

class CudaDeathTest : public CudaTest {};

TEST_F(CudaDeathTest, AForkedChildHasNoGpu) {
  GTEST_FLAG_SET(death_test_style, "fast");
  Tensor tensor = iota({100}, kGpu);
  Stream stream = Stream::create();
  synchronize();
  const auto child = [&] {
    const bool refused = throws([&] { tensor.to_vector<int>(); }, "forked");
    tensor = {};
    stream = {};
    _exit(refused && cuda_device_count() == 0 && iota({3}).numel() == 3 ? 0 : 1);
  };
  EXPECT_EXIT(child(), testing::ExitedWithCode(0), "");
  EXPECT_EQ(tensor.to_vector<int>(), count_from(0, 100));
}

// Destroyed after the CUDA runtime, which starts later.
std::vector<Tensor> tensors_at_exit;

TEST_F(CudaDeathTest, TensorsMayOutliveMain) {
  GTEST_FLAG_SET(death_test_style, "threadsafe");
  const auto program = [] {
    tensors_at_exit.push_back(Tensor::allocate({1 << 29}, DType::u8, kGpu));
    tensors_at_exit.push_back(Tensor::allocate({9}, {1}, DType::u8, Device::cpu(), true));
    {
      const StreamGuard on(Stream::create());
      const Graph graph([] { tensors_at_exit.push_back(iota({100}, kGpu)); });
    }
    std::exit(0);
  };
  EXPECT_EXIT(program(), testing::ExitedWithCode(0), "");
}

}  // namespace
}  // namespace ops::test
