#include "stream_order.h"

#include <atomic>
#include <deque>
#include <map>
#include <mutex>
#include <vector>

#include "capture.h"
#include "fault_flags.h"
#include "ops/runtime/detail/fail.h"

namespace ops::detail {
namespace {

struct Hold {
  std::shared_ptr<CUevent_st> until;
  std::shared_ptr<void> object;
};

struct Holds {
  std::mutex mutex;
  /// Each stream's finish in order, so polling stops at the first that has not.
  std::map<StreamKey, std::deque<Hold>> queues;
};

Holds& holds() {
  static auto& instance = *new Holds;
  return instance;
}

constinit std::atomic<std::uint64_t> owned_streams_destroyed = 0;

}  // namespace

StreamKey key_of(driver::StreamHandle stream, Device device) {
  struct Answer {
    driver::StreamHandle stream = nullptr;
    StreamKey key{-1, 0};
    std::uint64_t streams_destroyed = 0;
  };
  // Each thread remembers its latest answer, but not for a stream that may end unseen.
  thread_local constinit Answer latest;
  const std::uint64_t destroyed = owned_streams_destroyed;
  if (latest.stream == stream && latest.key.first == device.index() &&
      latest.streams_destroyed == destroyed) {
    return latest.key;
  }
  const StreamKey key{device.index(), driver::stream_id(stream)};
  const Stream& current = current_stream();
  if (is_legacy_stream(stream) || (current.is_owned() && current.handle() == stream)) {
    latest = {stream, key, destroyed};
  }
  return key;
}

void destroy_owned_stream(driver::StreamHandle stream) noexcept {
  ++owned_streams_destroyed;
  driver::destroy_stream(stream);
}

Device device_of(driver::StreamHandle stream) {
  if (driver::device_count() == 1) return Device::cuda(0);
  const bool ask_stream = !is_default_stream(stream) && !driver::capture_id(stream);
  return Device::cuda(ask_stream ? driver::stream_device(stream) : driver::current_device());
}

std::shared_ptr<CUevent_st> mark(driver::StreamHandle stream) {
  std::shared_ptr<CUevent_st> event(driver::create_event(false), driver::destroy_event);
  driver::record_event(event.get(), stream);
  return event;
}

void refuse_capture(driver::StreamHandle stream, const char* action) {
  if (driver::capture_id(stream)) {
    fail(action, " waits for the GPU, so it cannot be captured in a CUDA graph");
  }
}

void wait_and_report(driver::StreamHandle stream, Device device) {
  driver::synchronize_stream(stream);
  release_finished_holds();
  throw_reported_fault(stream, device);
}

void hold_for_stream(std::shared_ptr<void> object, driver::StreamHandle stream, Device device) {
  if (const auto capture = capture_of(stream, device)) {
    capture->hold(std::move(object));
    return;
  }
  release_finished_holds();
  const StreamKey key = key_of(stream, device);
  Hold hold{mark(stream), std::move(object)};
  const std::scoped_lock lock(holds().mutex);
  holds().queues[key].push_back(std::move(hold));
}

void release_finished_holds() {
  // Declared first, so that destructors which call back into the runtime run after the unlock.
  std::vector<Hold> finished;
  const std::scoped_lock lock(holds().mutex);
  for (auto& [key, queue] : holds().queues) {
    while (!queue.empty() && driver::is_event_done(queue.front().until.get())) {
      finished.push_back(std::move(queue.front()));
      queue.pop_front();
    }
  }
  std::erase_if(holds().queues, [](const auto& entry) { return entry.second.empty(); });
}

}  // namespace ops::detail
