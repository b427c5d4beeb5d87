#include "ops/runtime/graph.h"

#include "ops/ops.h"
#include "tests/runtime/devices.h"
#include "tests/runtime/errors.h"
#include "tests/runtime/tensors.h"

// Not ops::test, where Graph is a capture by CUDA's own calls.
namespace ops {
namespace {

using test::iota;
using Values = std::vector<int>;

constexpr Device kGpu = Device::cuda();

class GraphCuda : public test::CudaTest {};

TEST(Graph, RefusesWhatCannotBeCaptured) {
  EXPECT_ERROR(Graph([] {}, Device::cpu()), "Graph: expected a cuda device, but got cpu");
  EXPECT_ERROR(Graph(std::function<void()>()), "empty function");
  EXPECT_FALSE(Graph().defined());
  EXPECT_ERROR(Graph().replay(), "nothing has been captured");
}

TEST_F(GraphCuda, RunsOnlyWhenReplayedAndReadsItsInputsAnew) {
  for (const Stream& stream : {Stream(), Stream::create()}) {
    const StreamGuard on(stream);
    const Tensor x = iota({3}, kGpu);
    Tensor y;
    const Graph graph([&] { y = add_(x, 1) * 2 + x; });
    EXPECT_EQ(x.to_vector<int>(), (Values{0, 1, 2}));
    graph.replay();
    EXPECT_EQ(y.to_vector<int>(), (Values{3, 6, 9}));
    const StreamGuard on_another(Stream::create());
    Graph(graph).replay();
    EXPECT_EQ(y.to_vector<int>(), (Values{6, 9, 12}));
  }
}

TEST_F(GraphCuda, AnErrorDuringTheCaptureLeavesTheStreamUsable) {
  for (const Stream& stream : {Stream(), Stream::create()}) {
    const StreamGuard on(stream);
    const Tensor x = iota({1}, kGpu);
    const Graph increment([&] { add_(x, 1); });
    EXPECT_ERROR(Graph([&] { add_(x, 1).item(); }), "item: ");
    EXPECT_ERROR(Graph([&] { increment.replay(); }), "a replay cannot be captured");
    EXPECT_ERROR(Graph([] { const Graph inner([] {}); }), "already being captured");
    EXPECT_THROW(Graph([] { throw std::out_of_range("mine"); }), std::out_of_range);
    EXPECT_EQ(current_stream().handle(), stream.handle());
    increment.replay();
    EXPECT_EQ((x + 1).to_vector<int>(), Values{2});
  }
}

TEST_F(GraphCuda, ThrowsAFaultOfItsKernels) {
  const Tensor x = iota({2}, kGpu);
  const Graph graph([&] { remainder(x, x); });
  graph.replay();
  EXPECT_ERROR(synchronize(), "integer division by zero in a replayed CUDA graph");
}

TEST_F(GraphCuda, MayBeEmptyAndMayGoBeforeItsReplayEnds) {
  Graph([] {}).replay();
  const Tensor x = iota({1 << 20}, kGpu);
  Tensor y;
  Graph([&] { y = amax(x + 1); }).replay();
  EXPECT_EQ(y.to_vector<int>(), Values{1 << 20});
}

}  // namespace
}  // namespace ops
