#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>

#include "ops/runtime/device.h"
#include "ops/runtime/stream.h"

struct CUevent_st;
struct CUgraphExec_st;

// Everything that the runtime asks of CUDA. cuda.cpp implements it with the CUDA runtime, none.cpp
// for builds without CUDA, and tests/emulator in host memory.
//
// Functions act on the current device. They throw `Error` unless they are `noexcept`, leave no
// error behind for `cudaGetLastError`, and never disturb the graph capture of a stream other than
// the one that they are given, except where they say so.
namespace ops::driver {

using StreamHandle = CUstream_st*;
using EventHandle = CUevent_st*;
using GraphHandle = CUgraphExec_st*;

// Devices

/// 0 without a driver, and in a process forked from one that had used CUDA.
int device_count() noexcept;
/// Why `device_count()` is 0.
std::string why_no_device();
GpuProperties query_properties(int device);
int current_device();
void set_device(int device);
/// Waits for every stream. Invalidates any capture that is under way.
void synchronize_device();
/// Throws for a launch's `cudaError_t` other than success.
void check_launch(int status);

// Streams

StreamHandle create_stream();
void destroy_stream(StreamHandle stream) noexcept;
/// The three below are not for a stream that is being captured. Unlike a handle, an id is never
/// reused, and it tells the default streams of different threads and devices apart.
std::uint64_t stream_id(StreamHandle stream);
int stream_device(StreamHandle stream);
void synchronize_stream(StreamHandle stream);

// Events

EventHandle create_event(bool timed);
void destroy_event(EventHandle event) noexcept;
void record_event(EventHandle event, StreamHandle stream);
void wait_for_event(StreamHandle stream, EventHandle event);
bool is_event_done(EventHandle event);
void synchronize_event(EventHandle event);
double milliseconds_between(EventHandle start, EventHandle end);

// Graph capture

/// The id of the capture that `stream` is part of, if any, even one that has been invalidated.
std::optional<std::uint64_t> capture_id(StreamHandle stream);
/// Has `callback(argument)` called once the graph that `stream` is recording, and every copy and
/// launch of it, is gone. The callback runs on any thread and must neither block nor call CUDA.
void on_graph_destroyed(StreamHandle stream, void (*callback)(void*), void* argument);
/// Until the capture ends, CUDA refuses this thread's calls that a graph could not repeat.
void begin_capture(StreamHandle stream);
/// Ends the capture even when it throws.
GraphHandle end_capture(StreamHandle stream);
void abandon_capture(StreamHandle stream) noexcept;
void launch_graph(GraphHandle graph, StreamHandle stream);
/// Launches that are queued still run.
void destroy_graph(GraphHandle graph) noexcept;

// Memory. The allocating functions return null when memory is exhausted.

/// Usable at once on every stream, and in any graph.
void* allocate(std::size_t bytes);
/// Waits for the GPU's work when `data` is from `allocate`, but not when it is from the pool.
void free(void* data) noexcept;
void* allocate_from_pool(std::size_t bytes, StreamHandle stream);
void free_to_pool(void* data, StreamHandle stream);
/// Returns the pool's unused memory to the system.
void trim_pool();
/// What the pool has taken from the system.
std::size_t pool_bytes();
/// Host memory that every GPU can address.
void* allocate_pinned(std::size_t bytes);
void free_pinned(void* data) noexcept;
bool is_pinned(const void* data);
/// Whether kernels on `device` can use the memory at `data`.
bool can_address(int device, const void* data);

// Copies, queued on `stream`

void copy(void* destination, const void* source, std::size_t bytes, StreamHandle stream);
void copy_between_devices(void* destination, int to, const void* source, int from,
                          std::size_t bytes, StreamHandle stream);
/// Packs `rows` runs of `row_bytes`, `pitch` bytes apart on the GPU, into host memory.
void copy_rows_to_host(void* destination, const void* source, std::size_t row_bytes,
                       std::size_t rows, std::size_t pitch, StreamHandle stream);

}  // namespace ops::driver
