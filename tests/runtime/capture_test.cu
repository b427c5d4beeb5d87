#include <chrono>
#include <optional>
#include <thread>

#include "tests/runtime/cuda_helpers.cuh"
#include "tests/runtime/devices.h"
#include "tests/runtime/errors.h"
#include "tests/runtime/tensors.h"

namespace ops::test {
namespace {

constexpr Device kGpu = Device::cuda();
constexpr int kCount = 1000;

class CudaCapture : public CudaTest {
 protected:
  void SetUp() override {
    if (!has_device(kGpu)) return;
    guard_.emplace(stream_.emplace().handle());
    input_ = iota({kCount}, kGpu);
  }

  /// Replays twice on new inputs, while other tensors take whatever memory has been freed.
  void expect_replays_to_add(const Graph& graph, const Tensor& output, int addend) const {
    for (const int first : {100, 200}) {
      write_from(input_, first);
      std::vector<Tensor> bystanders(8);
      for (Tensor& bystander : bystanders) bystander = plus(input_, -first);
      graph.replay();
      EXPECT_EQ(output.to_vector<int>(), count_from(first + addend, kCount));
      for (const Tensor& bystander : bystanders) {
        EXPECT_EQ(bystander.to_vector<int>(), count_from(0, kCount));
      }
    }
  }

  std::optional<ForeignStream> stream_;
  std::optional<StreamGuard> guard_;
  Tensor input_;
  Tensor output_;
};

TEST_F(CudaCapture, KeepsTemporariesAndResults) {
  const Graph graph([&] { output_ = plus(plus(plus(plus(input_, 1), 2), 3), 4); });
  expect_replays_to_add(graph, output_, 10);
  release_cached_memory();
  expect_replays_to_add(graph, output_, 10);
}

TEST_F(CudaCapture, WorksOnABlockingStream) {
  synchronize();
  cudaStream_t blocking = nullptr;
  EXPECT_CUDA(cudaStreamCreate(&blocking));
  const StreamGuard on(blocking);
  for (int round = 0; round < 3; ++round) {
    const Graph graph([&] {
      output_ = plus(plus(input_, round), 1);
      const StreamGuard on_default{Stream()};
      EXPECT_ERROR(plus(input_, 1), "the default stream cannot be used");
    });
    expect_replays_to_add(graph, output_, round + 1);
  }
  EXPECT_CUDA(cudaStreamDestroy(blocking));
}

TEST_F(CudaCapture, OutlivesItsThreadItsStreamAndOtherGraphs) {
  std::optional<Graph> graph;
  std::thread([&] {
    const ForeignStream stream;
    const StreamGuard on(stream.handle());
    graph.emplace([&] { output_ = plus(plus(input_, 1), 2); });
  }).join();
  for (int round = 0; round < 3; ++round) {
    const Graph other([&] { plus(plus(input_, 50), 60); });
    other.replay();
    synchronize();
  }
  release_cached_memory();
  expect_replays_to_add(*graph, output_, 3);
}

TEST_F(CudaCapture, KeepsOlderMemoryThatIsFreedDuringIt) {
  Tensor scratch = plus(input_, 0);
  output_ = plus(input_, 0);
  const Graph graph([&] {
    add_into(scratch, input_, 1);
    add_into(output_, scratch, 2);
    scratch = {};
  });
  expect_replays_to_add(graph, output_, 3);
}

TEST_F(CudaCapture, FreesItsMemoryWithTheGraph) {
  const void* temporary = nullptr;
  const auto is_allocated = [&temporary] {
    release_cached_memory();
    cudaPointerAttributes attributes{};
    EXPECT_CUDA(cudaPointerGetAttributes(&attributes, temporary));
    return attributes.type == cudaMemoryTypeDevice;
  };
  {
    const Graph graph([&] {
      plus(input_, 1);
      temporary = Tensor::allocate({1 << 26}, DType::u8, kGpu).data();
    });
    EXPECT_TRUE(is_allocated());
  }
  // CUDA tells of a graph's end from a thread of its own.
  for (int tries = 0; tries < 500 && is_allocated(); ++tries) {
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  }
  EXPECT_FALSE(is_allocated());
}

TEST_F(CudaCapture, RemembersHostData) {
  const Graph graph([&] { output_ = plus(iota({1 << 19}, kGpu), 1); });
  for (int round = 0; round < 2; ++round) {
    write_from(output_, -5);
    graph.replay();
    EXPECT_EQ(output_.to_vector<int>(), count_from(1, 1 << 19));
  }
}

TEST_F(CudaCapture, FollowsAForkedStream) {
  const ForeignStream side;
  const Graph graph([&] {
    const Tensor first = plus(input_, 1);
    Event event;
    event.record();
    {
      const StreamGuard on_side(side.handle());
      event.block();
      output_ = plus(plus(first, 2), 3);
      event.record();
    }
    event.block();
  });
  expect_replays_to_add(graph, output_, 6);
}

TEST_F(CudaCapture, RefusesToWaitAndStaysValid) {
  const Graph graph([&] {
    const Tensor first = plus(input_, 1);
    EXPECT_ERROR(first.to_vector<int>(), "cannot be captured");
    EXPECT_ERROR(first.as_strided({}, {}, 0).item(), "cannot be captured");
    EXPECT_ERROR(to_string(first), "cannot be captured");
    EXPECT_ERROR(synchronize(), "cannot be captured");
    EXPECT_ERROR(release_cached_memory(), "cannot be captured");
    Event event;
    event.record();
    EXPECT_ERROR(event.synchronize(), "recorded in a CUDA graph");
    EXPECT_ERROR(Tensor::allocate({std::int64_t{1} << 50}, DType::u8, kGpu), "out of memory");
    output_ = plus(from_blob(first.data(), {kCount}, DType::i32, kGpu), 2);
  });
  expect_replays_to_add(graph, output_, 3);
}

TEST_F(CudaCapture, LetsOtherThreadsWork) {
  const Graph graph([&] {
    output_ = plus(input_, 1);
    std::thread([] {
      const auto work = [] {
        const StreamGuard on(Stream::create());
        EXPECT_EQ(plus(iota({77}, kGpu), 1).to_vector<int>(), count_from(1, 77));
      };
      EXPECT_NO_THROW(work());
    }).join();
  });
  expect_replays_to_add(graph, output_, 1);
}

TEST_F(CudaCapture, ReportsAFaultOfEachReplayOnAnyStream) {
  const Graph graph([] { report(detail::Fault::index_out_of_range); });
  EXPECT_NO_THROW(synchronize());
  for (const Stream& stream : {current_stream(), Stream::create()}) {
    const StreamGuard on(stream);
    graph.replay();
    EXPECT_ERROR(synchronize(), "index out of range in a replayed CUDA graph");
    EXPECT_NO_THROW(synchronize());
  }
}

}  // namespace
}  // namespace ops::test
