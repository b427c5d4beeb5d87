#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <memory>
#include <mutex>
#include <thread>
#include <tuple>
#include <vector>

#include "driver/driver.h"

// The CUDA graph captures that the program begins on streams that it gives us.
namespace ops::detail {

/// One capture, known from the first call made during it. It owns what the graph's replays need.
class Capture {
 public:
  /// A stream of the capture. The thread tells per-thread default streams apart.
  using Lane = std::tuple<std::uintptr_t, std::thread::id>;

  Capture(Device device, std::uint64_t number) : device_(device), number_(number) {}

  Device device() const { return device_; }
  /// Counts from 1, in the order that captures were met.
  std::uint64_t number() const { return number_; }

  /// Keeps `object` until the graph is destroyed.
  void hold(std::shared_ptr<void> object);

  /// Offers memory that the capture holds to later work of the same lane.
  void add_spare(const Lane& lane, std::size_t bytes, std::shared_ptr<void> memory);
  /// Null unless there is a spare of about `bytes`, which then becomes its size.
  std::shared_ptr<void> take_spare(const Lane& lane, std::size_t& bytes);

  /// Lets go of everything, once the graph is gone.
  void release();

 private:
  Device device_;
  std::uint64_t number_;
  std::mutex mutex_;
  std::vector<std::shared_ptr<void>> held_;
  std::multimap<std::tuple<Lane, std::size_t>, std::shared_ptr<void>> spares_;
};

/// Null unless `stream`, a stream of the current device, is being captured.
std::shared_ptr<Capture> capture_of(driver::StreamHandle stream, Device device);

/// The `number()` of the latest capture, or 0.
std::uint64_t latest_capture_number();

/// The captures that have not ended. Touches none of the program's streams, which may be gone.
std::vector<std::shared_ptr<Capture>> captures_under_way(Device device);

/// Frees what destroyed graphs held. Freeing their memory waits for the GPU.
void release_destroyed_graphs();

}  // namespace ops::detail
