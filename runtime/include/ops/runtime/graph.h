#pragma once

#include <functional>
#include <memory>

#include "ops/runtime/device.h"

namespace ops {

/// A sequence of calls, recorded once as a CUDA graph and replayed with one launch. Each replay
/// reads and writes the memory that the calls were given, so keep their inputs alive, and change
/// them in place. Copies share the graph.
class Graph {
 public:
  /// Holds nothing to replay.
  Graph() = default;
  /// Calls `work` once, and records what it queues on the current stream instead of running it.
  /// What `work` throws is passed on, and the stream stays usable.
  explicit Graph(const std::function<void()>& work, Device device = Device::cuda());

  bool defined() const { return state_ != nullptr; }
  /// Queues the recorded work on the current stream.
  void replay() const;

 private:
  struct State;

  std::shared_ptr<State> state_;
};

}  // namespace ops
