// Real operators under what only a running GPU shows: graphs, streams, threads and faults.
#include <optional>
#include <thread>

#include "ops/ops.h"
#include "tests/runtime/cuda_helpers.cuh"
#include "tests/runtime/devices.h"
#include "tests/runtime/errors.h"
#include "tests/runtime/tensors.h"

namespace ops::test {
namespace {

constexpr Device kGpu = Device::cuda();

Tensor filled(std::int64_t count, float value) { return full({count}, value, {DType::f32, kGpu}); }

class CudaOperators : public CudaTest {};

TEST_F(CudaOperators, ReplayACatOfManyInputsAndALongSum) {
  const ForeignStream stream;
  const StreamGuard on(stream.handle());
  std::vector<Tensor> parts(300);
  for (std::size_t i = 0; i < parts.size(); ++i) {
    parts[i] = filled(static_cast<std::int64_t>(1 + (i % 37)), 0);
  }
  const Tensor summands = filled(1 << 22, 0);
  Tensor joined;
  Tensor total;
  std::optional<Graph> graph;
  std::thread([&] {
    const StreamGuard on_the_same(stream.handle());
    graph.emplace([&] {
      joined = cat(parts);
      total = sum(add(summands, 1));
    });
  }).join();

  for (const int round : {1, 2}) {
    const Graph other([] { sum(filled(1 << 22, -7)); });
    other.replay();
    std::vector<float> expected;
    for (std::size_t i = 0; i < parts.size(); ++i) {
      const auto value = static_cast<float>(i + (1000 * round));
      fill_(parts[i], value);
      expected.insert(expected.end(), parts[i].numel(), value);
    }
    fill_(summands, round);
    EXPECT_EQ(sum(summands).item().to<int>(), round << 22);
    graph->replay();
    EXPECT_EQ(joined.to_vector<float>(), expected);
    EXPECT_EQ(total.item().to<int>(), (round + 1) << 22);
  }
}

TEST_F(CudaOperators, TwoThreadsSumOnTwoStreams) {
  const auto repeat = [](const Stream& stream, int value) {
    const StreamGuard on(stream);
    const Tensor summands = filled(1 << 26, static_cast<float>(value));
    std::vector<Tensor> totals(50);
    for (Tensor& total : totals) total = sum(summands);
    for (const Tensor& total : totals) ASSERT_EQ(total.item().to<int>(), value << 26);
  };
  for (const bool per_thread : {false, true}) {
    const std::jthread other(repeat, per_thread ? Stream(cudaStreamPerThread) : Stream::create(),
                             1);
    repeat(per_thread ? Stream(cudaStreamPerThread) : Stream::create(), 2);
  }
}

TEST_F(CudaOperators, FollowASlowProducerOnANonBlockingStream) {
  const ForeignStream stream;
  const StreamGuard on(stream.handle());
  const Tensor input = iota({1 << 16}, kGpu);
  const auto compute = [&input] { return sum(cat({clone(input), flip(input, {0}), relu(input)})); };
  // The first call also loads the kernels, which may wait for the GPU.
  const auto before = compute().item().to<std::int64_t>();
  delay();
  add_into(input, input, 1);
  EXPECT_EQ(compute().item().to<std::int64_t>(), before + (3 << 16));
}

TEST_F(CudaOperators, ReportADivisionByZeroOnce) {
  const StreamGuard on(Stream::create());
  const Tensor values = iota({1 << 20}, kGpu);
  const Tensor quotients = div(values, values, "floor");
  EXPECT_ERROR(synchronize(), "integer division by zero");
  EXPECT_EQ(sum(div(add(values, 1), add(values, 1), "floor")).item().to<int>(), 1 << 20);
}

}  // namespace
}  // namespace ops::test
