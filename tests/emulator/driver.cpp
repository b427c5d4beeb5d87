// Two small GPUs that share the host's memory. Each allocation is a heap block of the exact size,
// so AddressSanitizer sees overruns; so is each stream, so it sees the use of a destroyed one.
#include "tests/emulator/driver.h"

#include <array>
#include <cstdlib>
#include <cstring>
#include <functional>
#include <map>
#include <mutex>
#include <stdexcept>
#include <utility>
#include <vector>

#include "ops/runtime/detail/fail.h"

namespace {

struct Graph {
  Graph() = default;
  Graph(const Graph&) = delete;
  Graph& operator=(const Graph&) = delete;
  ~Graph() {
    for (const auto& [callback, argument] : on_destroyed) callback(argument);
  }

  std::vector<std::pair<void (*)(void*), void*>> on_destroyed;
};

}  // namespace

struct CUstream_st {
  std::uint64_t id;
  int device;
  /// The capture that it has joined, which may have ended.
  std::uint64_t capture = 0;
};

struct CUevent_st {
  int device;
  std::uint64_t capture = 0;
};

struct CUgraphExec_st {
  std::shared_ptr<void> graph;
};

namespace ops {
namespace {

constexpr std::size_t kAlignment = 16;
/// Large and positive as a number of any dtype, so a read of fresh memory shows in the result.
constexpr int kGarbage = 0x7b;

constexpr int kGpus = 2;

thread_local int current_gpu = 0;

struct Block {
  std::size_t bytes;
  int device;
};

struct Gpu {
  std::mutex mutex;
  std::uint64_t last_id = 0;
  std::array<CUstream_st, kGpus> default_streams{{{0, 0}, {0, 1}}};
  std::map<std::uint64_t, std::shared_ptr<Graph>> recording;
  std::map<const void*, Block, std::greater<>> blocks;
  std::map<const void*, std::size_t, std::greater<>> pinned_blocks;
  std::size_t capacity = std::size_t{16} << 30;
  bool busy = false;
  emulator::Usage usage;
};

/// The GPU, locked until the end of the statement or of the variable.
class Locked {
 public:
  Gpu* operator->() const { return &gpu(); }

  CUstream_st& stream(driver::StreamHandle handle) const {
    return handle != nullptr ? *handle : gpu().default_streams[current_gpu];
  }

  /// 0 when there is none.
  std::uint64_t capture_of(driver::StreamHandle handle) const {
    const std::uint64_t id = stream(handle).capture;
    return gpu().recording.contains(id) ? id : 0;
  }

  void expect_no_capture(driver::StreamHandle handle) const {
    if (capture_of(handle) != 0) throw std::logic_error("this would spoil the stream's capture");
  }

  void wait() const {
    ++gpu().usage.waits;
    gpu().busy = false;
  }

 private:
  static Gpu& gpu() {
    static auto& instance = *new Gpu;
    return instance;
  }

  std::scoped_lock<std::mutex> lock_{gpu().mutex};
};

void* allocate_garbage(std::size_t bytes) {
  void* data = nullptr;
  if (posix_memalign(&data, kAlignment, bytes) != 0) throw std::bad_alloc();
  return std::memset(data, kGarbage, bytes);
}

void count_copy(std::size_t bytes) {
  const Locked gpu;
  ++gpu->usage.copies;
  gpu->usage.bytes_copied += bytes;
}

}  // namespace

namespace emulator {

Usage usage() { return Locked()->usage; }

std::size_t set_capacity(std::size_t bytes) { return std::exchange(Locked()->capacity, bytes); }

void set_busy(bool busy) { Locked()->busy = busy; }

void begin_capture(driver::StreamHandle stream) {
  const Locked gpu;
  stream->capture = ++gpu->last_id;
  gpu->recording.emplace(stream->capture, std::make_shared<Graph>());
}

std::shared_ptr<void> end_capture(driver::StreamHandle stream) {
  return std::move(Locked()->recording.extract(stream->capture).mapped());
}

}  // namespace emulator

namespace driver {

int device_count() noexcept { return kGpus; }
std::string why_no_device() { return "the emulator always has a GPU"; }
GpuProperties query_properties(int) { return {.multiprocessors = 4, .name = "emulated GPU"}; }
int current_device() { return current_gpu; }
void set_device(int device) { current_gpu = device; }

void synchronize_device() {
  const Locked gpu;
  if (!gpu->recording.empty()) throw std::logic_error("this would spoil every capture");
  gpu.wait();
}

void check_launch(int status) {
  if (status != 0) detail::fail("a kernel launch failed with status ", status);
}

StreamHandle create_stream() { return new CUstream_st{++Locked()->last_id, current_gpu}; }
void destroy_stream(StreamHandle stream) noexcept { delete stream; }

std::uint64_t stream_id(StreamHandle stream) {
  const Locked gpu;
  gpu.expect_no_capture(stream);
  return gpu.stream(stream).id;
}

int stream_device(StreamHandle stream) {
  const Locked gpu;
  gpu.expect_no_capture(stream);
  return gpu.stream(stream).device;
}

void synchronize_stream(StreamHandle stream) {
  const Locked gpu;
  gpu.expect_no_capture(stream);
  gpu.wait();
}

EventHandle create_event(bool) { return new CUevent_st{current_gpu}; }
void destroy_event(EventHandle event) noexcept { delete event; }

void record_event(EventHandle event, StreamHandle stream) {
  const Locked gpu;
  if (gpu.stream(stream).device != event->device) throw std::logic_error("another GPU's event");
  event->capture = gpu.capture_of(stream);
}

void wait_for_event(StreamHandle stream, EventHandle event) {
  if (event->capture != 0) Locked().stream(stream).capture = event->capture;
}

bool is_event_done(EventHandle event) {
  if (event->capture != 0) throw std::logic_error("this would spoil the event's capture");
  return !Locked()->busy;
}

void synchronize_event(EventHandle) { Locked().wait(); }
double milliseconds_between(EventHandle, EventHandle) { return 0; }

std::optional<std::uint64_t> capture_id(StreamHandle stream) {
  const std::uint64_t id = Locked().capture_of(stream);
  return id != 0 ? std::optional(id) : std::nullopt;
}

void on_graph_destroyed(StreamHandle stream, void (*callback)(void*), void* argument) {
  Locked()->recording.at(stream->capture)->on_destroyed.emplace_back(callback, argument);
}

void begin_capture(StreamHandle stream) {
  if (stream == nullptr) throw std::logic_error("CUDA cannot capture its default stream");
  emulator::begin_capture(stream);
}

GraphHandle end_capture(StreamHandle stream) {
  return new CUgraphExec_st{emulator::end_capture(stream)};
}

void abandon_capture(StreamHandle stream) noexcept { emulator::end_capture(stream); }
void launch_graph(GraphHandle, StreamHandle stream) { Locked().expect_no_capture(stream); }
void destroy_graph(GraphHandle graph) noexcept { delete graph; }

void* allocate(std::size_t bytes) {
  const Locked gpu;
  if (bytes > gpu->capacity || gpu->usage.bytes > gpu->capacity - bytes) return nullptr;
  void* data = allocate_garbage(bytes);
  gpu->blocks.emplace(data, Block{bytes, current_gpu});
  gpu->usage.bytes += bytes;
  return data;
}

void free(void* data) noexcept {
  const Locked gpu;
  gpu->usage.bytes -= gpu->blocks[data].bytes;
  gpu->blocks.erase(data);
  std::free(data);
}

void* allocate_from_pool(std::size_t bytes, StreamHandle stream) {
  Locked().expect_no_capture(stream);
  return allocate(bytes);
}

void free_to_pool(void* data, StreamHandle stream) {
  Locked().expect_no_capture(stream);
  free(data);
}

void trim_pool() {}
std::size_t pool_bytes() { return 0; }

void* allocate_pinned(std::size_t bytes) {
  const Locked gpu;
  if (bytes > gpu->capacity) return nullptr;
  void* data = allocate_garbage(bytes);
  gpu->pinned_blocks.emplace(data, bytes);
  return data;
}

void free_pinned(void* data) noexcept {
  Locked()->pinned_blocks.erase(data);
  std::free(data);
}

bool is_pinned(const void* data) {
  const Locked gpu;
  const auto block = gpu->pinned_blocks.lower_bound(data);
  return block != gpu->pinned_blocks.end() &&
         std::less<>{}(data, static_cast<const char*>(block->first) + block->second);
}

bool can_address(int device, const void* data) {
  const Locked gpu;
  const auto block = gpu->blocks.lower_bound(data);
  return block == gpu->blocks.end() || block->second.device == device ||
         !std::less<>{}(data, static_cast<const char*>(block->first) + block->second.bytes);
}

void copy(void* destination, const void* source, std::size_t bytes, StreamHandle) {
  count_copy(bytes);
  std::memcpy(destination, source, bytes);
}

void copy_between_devices(void* destination, int to, const void* source, int from,
                          std::size_t bytes, StreamHandle stream) {
  if (!can_address(to, destination) || !can_address(from, source)) {
    throw std::logic_error("another GPU's memory");
  }
  copy(destination, source, bytes, stream);
}

void copy_rows_to_host(void* destination, const void* source, std::size_t row_bytes,
                       std::size_t rows, std::size_t pitch, StreamHandle) {
  if (rows > 1 && pitch < row_bytes) throw std::logic_error("CUDA refuses rows that overlap");
  count_copy(rows * row_bytes);
  for (std::size_t row = 0; row < rows; ++row) {
    std::memcpy(static_cast<char*>(destination) + (row * row_bytes),
                static_cast<const char*>(source) + (row * pitch), row_bytes);
  }
}

}  // namespace driver
}  // namespace ops
