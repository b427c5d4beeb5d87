// The driver of a build without CUDA. With no device, the runtime calls nothing else.
#include "driver.h"
#include "ops/runtime/detail/fail.h"

namespace ops::driver {
namespace {

[[noreturn]] void unavailable() { detail::fail(why_no_device()); }

}  // namespace

int device_count() noexcept { return 0; }
std::string why_no_device() { return "libops was built without CUDA"; }
GpuProperties query_properties(int) { unavailable(); }
int current_device() { unavailable(); }
void set_device(int) { unavailable(); }
void synchronize_device() { unavailable(); }
void check_launch(int status) {
  if (status != 0) unavailable();
}

StreamHandle create_stream() { unavailable(); }
void destroy_stream(StreamHandle) noexcept {}
std::uint64_t stream_id(StreamHandle) { unavailable(); }
int stream_device(StreamHandle) { unavailable(); }
void synchronize_stream(StreamHandle) { unavailable(); }

EventHandle create_event(bool) { unavailable(); }
void destroy_event(EventHandle) noexcept {}
void record_event(EventHandle, StreamHandle) { unavailable(); }
void wait_for_event(StreamHandle, EventHandle) { unavailable(); }
bool is_event_done(EventHandle) { unavailable(); }
void synchronize_event(EventHandle) { unavailable(); }
double milliseconds_between(EventHandle, EventHandle) { unavailable(); }

std::optional<std::uint64_t> capture_id(StreamHandle) { unavailable(); }
void on_graph_destroyed(StreamHandle, void (*)(void*), void*) { unavailable(); }
void begin_capture(StreamHandle) { unavailable(); }
GraphHandle end_capture(StreamHandle) { unavailable(); }
void abandon_capture(StreamHandle) noexcept {}
void launch_graph(GraphHandle, StreamHandle) { unavailable(); }
void destroy_graph(GraphHandle) noexcept {}

void* allocate(std::size_t) { unavailable(); }
void free(void*) noexcept {}
void* allocate_from_pool(std::size_t, StreamHandle) { unavailable(); }
void free_to_pool(void*, StreamHandle) { unavailable(); }
void trim_pool() { unavailable(); }
std::size_t pool_bytes() { unavailable(); }
void* allocate_pinned(std::size_t) { unavailable(); }
void free_pinned(void*) noexcept {}
bool is_pinned(const void*) { unavailable(); }
bool can_address(int, const void*) { unavailable(); }

void copy(void*, const void*, std::size_t, StreamHandle) { unavailable(); }
void copy_between_devices(void*, int, const void*, int, std::size_t, StreamHandle) {
  unavailable();
}
void copy_rows_to_host(void*, const void*, std::size_t, std::size_t, std::size_t, StreamHandle) {
  unavailable();
}

}  // namespace ops::driver
