#pragma once

#include <cstdint>
#include <memory>
#include <utility>

#include "driver/driver.h"

// Waiting for streams, and keeping things until streams are done with them. Where a function takes
// a device, that is the stream's, and is current.
namespace ops::detail {

/// A GPU's index and a stream's id: unlike its handle, this names one stream for ever.
using StreamKey = std::pair<int, std::uint64_t>;

/// Not for a stream that is being captured.
StreamKey key_of(driver::StreamHandle stream, Device device);

/// Destroys a stream of `Stream::create`, whose handle may then come to name another.
void destroy_owned_stream(driver::StreamHandle stream) noexcept;

/// The null handle or `cudaStreamLegacy`: a stream of the current device that is never destroyed.
inline bool is_legacy_stream(driver::StreamHandle stream) {
  return reinterpret_cast<std::uintptr_t>(stream) <= 1;
}

/// That, or `cudaStreamPerThread`.
inline bool is_default_stream(driver::StreamHandle stream) {
  return reinterpret_cast<std::uintptr_t>(stream) <= 2;
}

/// The current device for a default stream, and for one that cannot be asked during its capture.
Device device_of(driver::StreamHandle stream);

/// A new event, recorded at the end of the work queued so far.
std::shared_ptr<CUevent_st> mark(driver::StreamHandle stream);

/// Throws that `action` cannot be captured, if the stream is being captured.
void refuse_capture(driver::StreamHandle stream, const char* action);

/// Waits for a stream that is not being captured, and throws what its kernels reported.
void wait_and_report(driver::StreamHandle stream, Device device);

/// Keeps `object` until the work queued so far is done or, during capture, the graph is destroyed.
void hold_for_stream(std::shared_ptr<void> object, driver::StreamHandle stream, Device device);

/// Lets go of the held objects whose work is done. Never waits.
void release_finished_holds();

}  // namespace ops::detail
