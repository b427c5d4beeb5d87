// Operators that take several launches or scratch memory, under streams, threads and graphs.
#include <thread>
#include <vector>

#include "ops/ops.h"
#include "tests/runtime/cuda_helpers.cuh"
#include "tests/runtime/devices.h"
#include "tests/runtime/errors.h"
#include "tests/runtime/tensors.h"

namespace ops::test {
namespace {

constexpr Device kGpu = Device::cuda();

/// Scans, sorts and scatters of an i32 matrix, whose rounding shows any change of order.
std::vector<Tensor> workload(const Tensor& numbers) {
  const Tensor x = sin(numbers);
  const Tensor flat = view(x, {-1});
  const Tensor order = argsort(x, 1);
  const Tensor rows = remainder(select(order, 1, 0), 7);
  return {order,
          cumsum(x, 0),
          cumsum(x, 1),
          cumsum(flat, 0),
          sort(flat).indices,
          topk(flat, 100).indices,
          logsumexp(x, {1}),
          index_add(x, 0, rows, x),
          scatter_add(x, 1, remainder(order, 5), x),
          embedding_dense_backward(x, rows, 7, -1, true)};
}

void expect_same(const std::vector<Tensor>& actual, const std::vector<Tensor>& expected) {
  for (std::size_t index = 0; index < expected.size(); ++index) {
    EXPECT_TRUE(equal(actual.at(index), expected[index])) << "result " << index;
  }
}

class CudaOrdering : public CudaTest {
 protected:
  static Tensor numbers_from(int first) { return add(iota({512, 1500}, kGpu), first); }
};

TEST_F(CudaOrdering, TwoThreadsGetTheSameBitsEveryTime) {
  const auto run = [](const Stream& stream, int first) {
    const StreamGuard on(stream);
    const Tensor numbers = numbers_from(first);
    const std::vector<Tensor> expected = workload(numbers);
    for (int round = 0; round < 100 && !HasFailure(); ++round) {
      expect_same(workload(numbers), expected);
    }
  };
  for (const bool per_thread : {false, true}) {
    const std::jthread other(run, per_thread ? Stream(cudaStreamPerThread) : Stream::create(), 1);
    run(per_thread ? Stream(cudaStreamPerThread) : Stream::create(), 2);
  }
}

TEST_F(CudaOrdering, FollowsASlowProducerOnANonBlockingStream) {
  const ForeignStream stream;
  const StreamGuard on(stream.handle());
  load_kernels();
  const std::vector<Tensor> expected = workload(numbers_from(1));
  const Tensor numbers = numbers_from(0);
  delay();
  add_into(numbers, numbers, 1);
  expect_same(workload(numbers), expected);
}

TEST_F(CudaOrdering, ReplaysOnNewInputs) {
  const StreamGuard on(Stream::create());
  const Tensor numbers = numbers_from(0);
  std::vector<Tensor> results;
  const Graph graph([&] { results = workload(numbers); });
  for (const int first : {1, 2}) {
    const std::vector<Tensor> expected = workload(numbers_from(first));
    copy_(numbers, numbers_from(first));
    graph.replay();
    expect_same(results, expected);
  }
}

TEST_F(CudaOrdering, EachReplayDrawsFreshValues) {
  const StreamGuard on(Stream::create());
  const Tensor coins = zeros({4096}, {DType::f32, kGpu});
  const Graph graph([&] { bernoulli_(coins, 0.5); });
  graph.replay();
  const Tensor first = clone(coins);
  graph.replay();
  // Six standard deviations.
  EXPECT_NEAR(sum(eq(coins, first)).item().to<double>(), 2048, 192);
}

TEST_F(CudaOrdering, ASizeThatDependsOnDataRefusesCaptureAndLeavesItIntact) {
  const StreamGuard on(Stream::create());
  const Tensor numbers = iota({100}, kGpu);
  const Tensor mask = gt(numbers, 50);
  Tensor total;
  const Graph graph([&] {
    EXPECT_ERROR(nonzero(numbers), "captur");
    EXPECT_ERROR(masked_select(numbers, mask), "captur");
    total = sum(numbers);
  });
  graph.replay();
  EXPECT_EQ(total.item().to<int>(), 4950);
}

}  // namespace
}  // namespace ops::test
