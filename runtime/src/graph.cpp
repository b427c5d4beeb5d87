#include "ops/runtime/graph.h"

#include <mutex>

#include "capture.h"
#include "device_scope.h"
#include "ops/runtime/allocator.h"
#include "ops/runtime/detail/fail.h"
#include "ops/runtime/detail/gpu.h"
#include "stream_order.h"

namespace ops {
namespace {

using detail::fail;

Stream begin_capture(Device device) {
  const detail::OperatorScope scope("Graph");
  const detail::GpuScope gpu(device);
  if (driver::capture_id(gpu.stream())) fail("the current stream is already being captured");
  // CUDA cannot capture its default stream. Nothing runs, so any other will do in its place.
  Stream stream =
      detail::is_legacy_stream(gpu.stream()) ? Stream::create(device) : current_stream();
  driver::begin_capture(stream.handle());
  return stream;
}

driver::GraphHandle capture(const std::function<void()>& work, Device device) {
  const Stream stream = begin_capture(device);
  try {
    const StreamGuard on(stream);
    // Another allocator would give away what the graph still uses.
    const AllocatorGuard from(DeviceType::cuda, nullptr);
    // From here on, memory that is freed stays with the graph.
    detail::capture_of(stream.handle(), device);
    work();
  } catch (...) {
    driver::abandon_capture(stream.handle());
    throw;
  }
  const detail::OperatorScope scope("Graph");
  return driver::end_capture(stream.handle());
}

}  // namespace

struct Graph::State {
  Device device;
  std::shared_ptr<CUgraphExec_st> executable;
  /// CUDA lets one thread at a time use a graph.
  std::mutex mutex;
};

Graph::Graph(const std::function<void()>& work, Device device) : state_(std::make_shared<State>()) {
  {
    const detail::OperatorScope scope("Graph");
    if (!work) fail("work is an empty function");
    detail::expect_gpu(device);
  }
  const detail::DeviceScope scope(device);
  state_->device = device;
  state_->executable.reset(capture(work, device), driver::destroy_graph);
}

void Graph::replay() const {
  const detail::OperatorScope scope("Graph::replay");
  if (!defined()) fail("the graph is undefined: nothing has been captured");
  const detail::GpuScope gpu(state_->device);
  if (driver::capture_id(gpu.stream())) {
    fail("a replay cannot be captured in another CUDA graph: make its calls again instead");
  }
  const std::scoped_lock lock(state_->mutex);
  driver::launch_graph(state_->executable.get(), gpu.stream());
}

}  // namespace ops
