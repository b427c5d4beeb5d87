#pragma once

#include <memory>

#include "ops/runtime/device.h"

// The type behind cudaStream_t, so that programs need no CUDA header.
struct CUstream_st;

namespace ops {

/// A CUDA stream: borrowed from the program, or made here and destroyed with its last copy.
class Stream {
 public:
  /// CUDA's default stream.
  Stream() = default;
  Stream(CUstream_st* borrowed) : handle_(borrowed) {}
  /// A new non-blocking stream.
  static Stream create(Device device = Device::cuda());

  CUstream_st* handle() const { return handle_; }
  /// Whether `create` made it, so that it lives as long as this object.
  bool is_owned() const { return owner_ != nullptr; }

 private:
  CUstream_st* handle_ = nullptr;
  std::shared_ptr<void> owner_;
};

/// Makes a stream current for this thread while it lives. Every operator, copy and allocation
/// on a GPU is ordered on the current stream.
class StreamGuard {
 public:
  explicit StreamGuard(Stream stream);
  ~StreamGuard();
  StreamGuard(const StreamGuard&) = delete;
  StreamGuard& operator=(const StreamGuard&) = delete;

 private:
  Stream stream_;
  const Stream* previous_;
};

const Stream& current_stream();

/// Waits for the current stream, and throws what its kernels reported, such as an integer
/// division by zero. Does nothing where there is no GPU, or for another kind of device.
void synchronize();
void synchronize(Device device);
void synchronize(const Stream& stream);

/// A point in a stream's work.
class Event {
 public:
  explicit Event(Device device = Device::cuda());

  void record(const Stream& stream = current_stream());
  /// Makes later work on `stream` wait for the recorded point, without blocking the host.
  void block(const Stream& stream = current_stream()) const;
  bool done() const;
  void synchronize() const;
  /// Waits for this event, and gives the GPU's time since `start`.
  double milliseconds_since(const Event& start) const;

 private:
  struct State;

  Device device_;
  std::shared_ptr<State> state_;
};

}  // namespace ops
