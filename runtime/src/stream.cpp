#include "ops/runtime/stream.h"

#include <atomic>
#include <optional>
#include <utility>

#include "device_scope.h"
#include "gpu_allocator.h"
#include "ops/runtime/detail/fail.h"
#include "ops/runtime/tensor.h"
#include "stream_order.h"

namespace ops {
namespace {

thread_local const Stream* guarded_stream = nullptr;

void synchronize_on(const Stream& stream, Device device) {
  const detail::DeviceScope scope(device);
  detail::refuse_capture(stream.handle(), "synchronize");
  detail::wait_and_report(stream.handle(), device);
}

}  // namespace

Stream Stream::create(Device device) {
  const detail::DeviceScope scope(device);
  Stream stream(driver::create_stream());
  stream.owner_ = std::shared_ptr<CUstream_st>(stream.handle_, [](CUstream_st* handle) {
    detail::gpu_allocator().empty_cache(handle);
    detail::destroy_owned_stream(handle);
  });
  return stream;
}

StreamGuard::StreamGuard(Stream stream)
    : stream_(std::move(stream)), previous_(std::exchange(guarded_stream, &stream_)) {}

StreamGuard::~StreamGuard() { guarded_stream = previous_; }

const Stream& current_stream() {
  static const auto& default_stream = *new Stream;
  return guarded_stream != nullptr ? *guarded_stream : default_stream;
}

void synchronize() { synchronize(current_stream()); }

void synchronize(Device device) {
  if (!device.is_cuda() || cuda_device_count() == 0) return;
  detail::expect_gpu(device);
  const Stream& stream = current_stream();
  const bool on_every_device = detail::is_default_stream(stream.handle());
  synchronize_on(stream, on_every_device ? device : detail::device_of(stream.handle()));
}

void synchronize(const Stream& stream) {
  if (cuda_device_count() != 0) synchronize_on(stream, detail::device_of(stream.handle()));
}

void hold_until_done(const Tensor& tensor, const Stream& stream) {
  if (!tensor.defined() || tensor.device().is_meta() || cuda_device_count() == 0) return;
  // A stream that cannot tell its GPU is taken to be the tensor's.
  const Device device = [&] {
    std::optional<detail::DeviceScope> scope;
    if (tensor.device().is_cuda()) scope.emplace(tensor.device());
    return detail::device_of(stream.handle());
  }();
  const detail::DeviceScope scope(device);
  detail::hold_for_stream(tensor.storage(), stream.handle(), device);
}

struct Event::State {
  /// CUDA answers a question about an event that was recorded in a capture by invalidating that.
  driver::EventHandle outside_capture() const {
    if (captured) detail::fail("the host cannot query an event that was recorded in a CUDA graph");
    return handle.get();
  }

  std::shared_ptr<CUevent_st> handle;
  std::atomic<bool> recorded = false;
  std::atomic<bool> captured = false;
};

Event::Event(Device device) : device_(device), state_(std::make_shared<State>()) {
  const detail::DeviceScope scope(device);
  state_->handle.reset(driver::create_event(true), driver::destroy_event);
}

void Event::record(const Stream& stream) {
  const detail::DeviceScope scope(device_);
  driver::record_event(state_->handle.get(), stream.handle());
  state_->recorded = true;
  state_->captured = driver::capture_id(stream.handle()).has_value();
}

void Event::block(const Stream& stream) const {
  const detail::DeviceScope scope(device_);
  driver::wait_for_event(stream.handle(), state_->handle.get());
}

bool Event::done() const {
  const detail::DeviceScope scope(device_);
  return driver::is_event_done(state_->outside_capture());
}

void Event::synchronize() const {
  const detail::DeviceScope scope(device_);
  driver::synchronize_event(state_->outside_capture());
}

double Event::milliseconds_since(const Event& start) const {
  if (!state_->recorded || !start.state_->recorded) {
    detail::fail("both events must be recorded before the time between them is asked");
  }
  start.synchronize();
  synchronize();
  return driver::milliseconds_between(start.state_->handle.get(), state_->handle.get());
}

}  // namespace ops
