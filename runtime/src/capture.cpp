#include "capture.h"

#include <atomic>
#include <utility>

#include "stream_order.h"

namespace ops::detail {
namespace {

using Flag = std::atomic<bool>;

struct Recording {
  std::shared_ptr<Capture> capture;
  /// A stream of ours that joined the capture, so that asking it tells whether that has ended.
  std::shared_ptr<CUstream_st> witness;
};

struct Graph {
  std::shared_ptr<Capture> capture;
  std::shared_ptr<const Flag> destroyed;
};

struct Registry {
  std::mutex mutex;
  /// By CUDA's id of the capture.
  std::map<std::uint64_t, Recording> recordings;
  std::vector<Graph> graphs;
};

Registry& registry() {
  static auto& instance = *new Registry;
  return instance;
}

constinit std::atomic<std::uint64_t> latest_number = 0;
/// Lets a program that is not capturing skip the mutex.
constinit std::atomic<bool> any_recording = false;

std::shared_ptr<const Flag> watch_graph(driver::StreamHandle stream) {
  auto destroyed = std::make_shared<Flag>(false);
  // The callback's own reference: it may run after the runtime has let go, even at exit.
  auto reference = std::make_unique<std::shared_ptr<Flag>>(destroyed);
  const auto callback = [](void* argument) {
    const std::unique_ptr<std::shared_ptr<Flag>> flag(
        static_cast<std::shared_ptr<Flag>*>(argument));
    **flag = true;
  };
  driver::on_graph_destroyed(stream, callback, reference.get());
  std::ignore = reference.release();
  return destroyed;
}

/// Forks a new stream from the capture and joins it again, which adds nothing to the graph.
std::shared_ptr<CUstream_st> join_as_witness(driver::StreamHandle stream) {
  std::shared_ptr<CUstream_st> witness(driver::create_stream(), driver::destroy_stream);
  driver::wait_for_event(witness.get(), mark(stream).get());
  driver::wait_for_event(stream, mark(witness.get()).get());
  return witness;
}

/// The caller holds the mutex.
void forget_ended_recordings(Registry& all) {
  std::erase_if(all.recordings, [](const auto& entry) {
    return !driver::capture_id(entry.second.witness.get()).has_value();
  });
  any_recording = !all.recordings.empty();
}

}  // namespace

void Capture::hold(std::shared_ptr<void> object) {
  const std::scoped_lock lock(mutex_);
  held_.push_back(std::move(object));
}

void Capture::add_spare(const Lane& lane, std::size_t bytes, std::shared_ptr<void> memory) {
  const std::scoped_lock lock(mutex_);
  spares_.emplace(std::tuple(lane, bytes), std::move(memory));
}

std::shared_ptr<void> Capture::take_spare(const Lane& lane, std::size_t& bytes) {
  const std::scoped_lock lock(mutex_);
  const auto spare = spares_.lower_bound({lane, bytes});
  if (spare == spares_.end()) return nullptr;
  const auto [spare_lane, spare_bytes] = spare->first;
  if (spare_lane != lane || spare_bytes / 2 > bytes) return nullptr;
  bytes = spare_bytes;
  return std::move(spares_.extract(spare).mapped());
}

void Capture::release() {
  // Declared first, so that destructors which call back into the runtime run after the unlock.
  decltype(held_) held;
  decltype(spares_) spares;
  const std::scoped_lock lock(mutex_);
  held.swap(held_);
  spares.swap(spares_);
}

std::shared_ptr<Capture> capture_of(driver::StreamHandle stream, Device device) {
  const auto id = driver::capture_id(stream);
  if (!id) return nullptr;
  Registry& all = registry();
  std::unique_lock lock(all.mutex);
  if (const auto known = all.recordings.find(*id); known != all.recordings.end()) {
    return known->second.capture;
  }
  forget_ended_recordings(all);
  auto capture = std::make_shared<Capture>(device, ++latest_number);
  all.graphs.push_back({capture, watch_graph(stream)});
  all.recordings.emplace(*id, Recording{capture, join_as_witness(stream)});
  any_recording = true;
  lock.unlock();
  // A program that captures again and again then needs no more memory than its live graphs do.
  release_destroyed_graphs();
  return capture;
}

std::uint64_t latest_capture_number() { return latest_number; }

std::vector<std::shared_ptr<Capture>> captures_under_way(Device device) {
  std::vector<std::shared_ptr<Capture>> captures;
  if (!any_recording) return captures;
  Registry& all = registry();
  const std::scoped_lock lock(all.mutex);
  forget_ended_recordings(all);
  for (const auto& [id, recording] : all.recordings) {
    if (recording.capture->device() == device) captures.push_back(recording.capture);
  }
  return captures;
}

void release_destroyed_graphs() {
  std::vector<std::shared_ptr<Capture>> finished;
  {
    Registry& all = registry();
    const std::scoped_lock lock(all.mutex);
    std::erase_if(all.graphs, [&finished](const Graph& graph) {
      const bool destroyed = *graph.destroyed;
      if (destroyed) finished.push_back(graph.capture);
      return destroyed;
    });
  }
  for (const auto& capture : finished) capture->release();
}

}  // namespace ops::detail
