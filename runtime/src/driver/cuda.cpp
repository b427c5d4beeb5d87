#include <cuda_runtime_api.h>
#include <pthread.h>

#include <atomic>
#include <limits>
#include <map>
#include <mutex>

#include "driver.h"
#include "ops/runtime/detail/fail.h"
#include "ops/runtime/detail/vendor_library.h"

namespace ops::driver {
namespace {

using detail::fail;
using detail::OutsideCapture;

/// Takes a failure off CUDA's record, where the program would find it after its own next launch.
bool succeeded(cudaError_t status) {
  if (status != cudaSuccess) cudaGetLastError();
  return status == cudaSuccess;
}

void check(cudaError_t status, const char* action) {
  if (succeeded(status)) return;
  fail("CUDA failed to ", action, ": ", cudaGetErrorString(status), " (", cudaGetErrorName(status),
       ")");
}

/// No machine code suits the GPU, and there is no PTX that its driver can compile.
bool lacks_code_for_gpu(cudaError_t status) {
  return status == cudaErrorNoKernelImageForDevice || status == cudaErrorInvalidDeviceFunction ||
         status == cudaErrorUnsupportedPtxVersion;
}

void* check_allocation(cudaError_t status, void* data) {
  if (!succeeded(status) && status == cudaErrorMemoryAllocation) return nullptr;
  check(status, "allocate memory");
  return data;
}

int exchange_capture_mode(int mode) {
  auto exchanged = static_cast<cudaStreamCaptureMode>(mode);
  succeeded(cudaThreadExchangeStreamCaptureMode(&exchanged));
  return exchanged;
}

constinit std::atomic<bool> forked = false;

struct Census {
  cudaError_t status = cudaSuccess;
  int devices = 0;
};

[[gnu::cold, gnu::noinline]] Census take_census() {
  pthread_atfork(nullptr, nullptr, [] { forked = true; });
  int devices = 0;
  const cudaError_t status = cudaGetDeviceCount(&devices);
  return {status, succeeded(status) ? devices : 0};
}

const Census& census() {
  static const Census result = take_census();
  return result;
}

int attribute(cudaDeviceAttr which, int device) {
  int value = 0;
  check(cudaDeviceGetAttribute(&value, which, device), "query the GPU");
  return value;
}

cudaPointerAttributes attributes_of(const void* data) {
  const OutsideCapture outside;
  cudaPointerAttributes attributes{};
  check(cudaPointerGetAttributes(&attributes, data), "look up a pointer");
  return attributes;
}

/// A pool of our own, so that its settings do not touch the program's.
struct Pool {
  /// Null on a GPU without pools.
  cudaMemPool_t handle = nullptr;
  std::size_t capacity = 0;
};

Pool create_pool(int device) {
  Pool pool;
  std::size_t free_bytes = 0;
  check(cudaMemGetInfo(&free_bytes, &pool.capacity), "query the GPU");
  if (attribute(cudaDevAttrMemoryPoolsSupported, device) == 0) return pool;
  cudaMemPoolProps properties{};
  properties.allocType = cudaMemAllocationTypePinned;
  properties.location.type = cudaMemLocationTypeDevice;
  properties.location.id = device;
  check(cudaMemPoolCreate(&pool.handle, &properties), "create a memory pool");
  // By default a pool returns all its free memory to the system at every synchronisation.
  std::uint64_t threshold = std::numeric_limits<std::uint64_t>::max();
  check(cudaMemPoolSetAttribute(pool.handle, cudaMemPoolAttrReleaseThreshold, &threshold),
        "set the memory pool's release threshold");
  return pool;
}

Pool current_pool() {
  static auto& mutex = *new std::mutex;
  static auto& pools = *new std::map<int, Pool>;
  const int device = current_device();
  const std::scoped_lock lock(mutex);
  if (!pools.contains(device)) pools.emplace(device, create_pool(device));
  return pools.at(device);
}

}  // namespace

int device_count() noexcept { return forked ? 0 : census().devices; }

std::string why_no_device() {
  if (census().devices != 0) return "CUDA cannot be used in a process forked after its first use";
  const cudaError_t status = census().status;
  if (status == cudaErrorInsufficientDriver) return "no NVIDIA driver was found, or it is too old";
  return cudaGetErrorString(status == cudaSuccess ? cudaErrorNoDevice : status);
}

GpuProperties query_properties(int device) {
  const OutsideCapture outside;
  cudaDeviceProp properties{};
  check(cudaGetDeviceProperties(&properties, device), "query the GPU");
  return {.multiprocessors = properties.multiProcessorCount,
          .threads_per_multiprocessor = properties.maxThreadsPerMultiProcessor,
          .compute_capability = (10 * properties.major) + properties.minor,
          .l2_bytes = properties.l2CacheSize,
          .name = properties.name};
}

int current_device() {
  int device = 0;
  check(cudaGetDevice(&device), "get the current GPU");
  return device;
}

void set_device(int device) { check(cudaSetDevice(device), "select the GPU"); }

void synchronize_device() {
  const OutsideCapture outside;
  check(cudaDeviceSynchronize(), "wait for the GPU");
}

void check_launch(int status) {
  const auto error = static_cast<cudaError_t>(status);
  if (!succeeded(error) && lacks_code_for_gpu(error)) {
    const GpuProperties gpu = query_properties(current_device());
    fail("this build has no kernels that ", gpu.name, " can run (", cudaGetErrorName(error),
         "): build again with -DCMAKE_CUDA_ARCHITECTURES=", gpu.compute_capability);
  }
  check(error, "launch a kernel");
}

StreamHandle create_stream() {
  const OutsideCapture outside;
  cudaStream_t stream = nullptr;
  check(cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking), "create a stream");
  return stream;
}

void destroy_stream(StreamHandle stream) noexcept {
  if (forked) return;
  const OutsideCapture outside;
  succeeded(cudaStreamDestroy(stream));
}

std::uint64_t stream_id(StreamHandle stream) {
  const OutsideCapture outside;
  unsigned long long id = 0;
  check(cudaStreamGetId(stream, &id), "identify the stream");
  return id;
}

int stream_device(StreamHandle stream) {
  const OutsideCapture outside;
  int device = 0;
  check(cudaStreamGetDevice(stream, &device), "find the stream's GPU");
  return device;
}

void synchronize_stream(StreamHandle stream) {
  const OutsideCapture outside;
  check(cudaStreamSynchronize(stream), "wait for the stream");
}

EventHandle create_event(bool timed) {
  cudaEvent_t event = nullptr;
  check(cudaEventCreateWithFlags(&event, timed ? cudaEventDefault : cudaEventDisableTiming),
        "create an event");
  return event;
}

void destroy_event(EventHandle event) noexcept {
  if (!forked) succeeded(cudaEventDestroy(event));
}

void record_event(EventHandle event, StreamHandle stream) {
  check(cudaEventRecord(event, stream), "record an event");
}

void wait_for_event(StreamHandle stream, EventHandle event) {
  check(cudaStreamWaitEvent(stream, event), "make a stream wait for an event");
}

bool is_event_done(EventHandle event) {
  const OutsideCapture outside;
  const cudaError_t status = cudaEventQuery(event);
  if (!succeeded(status) && status == cudaErrorNotReady) return false;
  check(status, "query an event");
  return true;
}

void synchronize_event(EventHandle event) {
  const OutsideCapture outside;
  check(cudaEventSynchronize(event), "wait for an event");
}

double milliseconds_between(EventHandle start, EventHandle end) {
  const OutsideCapture outside;
  float milliseconds = 0;
  check(cudaEventElapsedTime(&milliseconds, start, end), "time two events");
  return milliseconds;
}

std::optional<std::uint64_t> capture_id(StreamHandle stream) {
  cudaStreamCaptureStatus capturing = cudaStreamCaptureStatusNone;
  unsigned long long id = 0;
  const cudaError_t status = cudaStreamGetCaptureInfo(stream, &capturing, &id);
  if (!succeeded(status) && status == cudaErrorStreamCaptureImplicit) {
    fail("the default stream cannot be used during a CUDA graph capture: ",
         "make the captured stream current with ops::StreamGuard");
  }
  check(status, "query the stream");
  if (capturing == cudaStreamCaptureStatusNone) return std::nullopt;
  return id;
}

void on_graph_destroyed(StreamHandle stream, void (*callback)(void*), void* argument) {
  const OutsideCapture outside;
  cudaStreamCaptureStatus capturing = cudaStreamCaptureStatusNone;
  cudaGraph_t graph = nullptr;
  check(cudaStreamGetCaptureInfo(stream, &capturing, nullptr, &graph), "query the stream");
  if (capturing != cudaStreamCaptureStatusActive) {
    fail("an earlier error has invalidated the stream's CUDA graph capture");
  }
  cudaUserObject_t object = nullptr;
  check(cudaUserObjectCreate(&object, argument, callback, 1, cudaUserObjectNoDestructorSync),
        "create a user object");
  check(cudaGraphRetainUserObject(graph, object, 1, cudaGraphUserObjectMove),
        "tie memory to the captured graph");
}

void begin_capture(StreamHandle stream) {
  check(cudaStreamBeginCapture(stream, cudaStreamCaptureModeThreadLocal), "begin a capture");
}

GraphHandle end_capture(StreamHandle stream) {
  cudaGraph_t graph = nullptr;
  check(cudaStreamEndCapture(stream, &graph), "capture the graph");
  const OutsideCapture outside;
  cudaGraphExec_t executable = nullptr;
  const cudaError_t status = cudaGraphInstantiate(&executable, graph, 0);
  succeeded(cudaGraphDestroy(graph));
  check(status, "instantiate the graph");
  return executable;
}

void abandon_capture(StreamHandle stream) noexcept {
  cudaGraph_t graph = nullptr;
  if (succeeded(cudaStreamEndCapture(stream, &graph))) succeeded(cudaGraphDestroy(graph));
}

void launch_graph(GraphHandle graph, StreamHandle stream) {
  check(cudaGraphLaunch(graph, stream), "launch the graph");
}

void destroy_graph(GraphHandle graph) noexcept {
  if (forked) return;
  const OutsideCapture outside;
  succeeded(cudaGraphExecDestroy(graph));
}

void* allocate(std::size_t bytes) {
  const OutsideCapture outside;
  void* data = nullptr;
  const cudaError_t status = cudaMalloc(&data, bytes);
  return check_allocation(status, data);
}

void free(void* data) noexcept {
  if (forked) return;
  const OutsideCapture outside;
  succeeded(cudaFree(data));
}

void* allocate_from_pool(std::size_t bytes, StreamHandle stream) {
  const OutsideCapture outside;
  const Pool pool = current_pool();
  // A hopeless request must not make the pool take all the memory that there is on its way.
  if (bytes > pool.capacity) return nullptr;
  if (pool.handle == nullptr) return allocate(bytes);
  void* data = nullptr;
  const cudaError_t status = cudaMallocFromPoolAsync(&data, bytes, pool.handle, stream);
  return check_allocation(status, data);
}

void free_to_pool(void* data, StreamHandle stream) {
  const OutsideCapture outside;
  check(current_pool().handle != nullptr ? cudaFreeAsync(data, stream) : cudaFree(data),
        "free memory");
}

void trim_pool() {
  const OutsideCapture outside;
  if (cudaMemPool_t pool = current_pool().handle)
    check(cudaMemPoolTrimTo(pool, 0), "trim the pool");
}

std::size_t pool_bytes() {
  const OutsideCapture outside;
  std::uint64_t bytes = 0;
  if (cudaMemPool_t pool = current_pool().handle) {
    check(cudaMemPoolGetAttribute(pool, cudaMemPoolAttrReservedMemCurrent, &bytes),
          "query the memory pool");
  }
  return bytes;
}

void* allocate_pinned(std::size_t bytes) {
  const OutsideCapture outside;
  void* data = nullptr;
  const cudaError_t status =
      cudaHostAlloc(&data, bytes, cudaHostAllocPortable | cudaHostAllocMapped);
  return check_allocation(status, data);
}

void free_pinned(void* data) noexcept {
  if (forked) return;
  const OutsideCapture outside;
  succeeded(cudaFreeHost(data));
}

bool is_pinned(const void* data) { return attributes_of(data).type == cudaMemoryTypeHost; }

bool can_address(int device, const void* data) {
  const cudaPointerAttributes attributes = attributes_of(data);
  if (attributes.type == cudaMemoryTypeUnregistered) {
    return attribute(cudaDevAttrPageableMemoryAccess, device) != 0;
  }
  return attributes.type != cudaMemoryTypeDevice || attributes.device == device;
}

void copy(void* destination, const void* source, std::size_t bytes, StreamHandle stream) {
  const OutsideCapture outside;
  check(cudaMemcpyAsync(destination, source, bytes, cudaMemcpyDefault, stream), "copy memory");
}

void copy_between_devices(void* destination, int to, const void* source, int from,
                          std::size_t bytes, StreamHandle stream) {
  check(cudaMemcpyPeerAsync(destination, to, source, from, bytes, stream), "copy between GPUs");
}

void copy_rows_to_host(void* destination, const void* source, std::size_t row_bytes,
                       std::size_t rows, std::size_t pitch, StreamHandle stream) {
  const OutsideCapture outside;
  const auto max_pitch = static_cast<std::size_t>(attribute(cudaDevAttrMaxPitch, current_device()));
  // The last row goes alone: the allocation may end with it, short of a whole pitch.
  const std::size_t together = pitch <= max_pitch ? rows - 1 : 0;
  if (together > 0) {
    check(cudaMemcpy2DAsync(destination, row_bytes, source, pitch, row_bytes, together,
                            cudaMemcpyDefault, stream),
          "copy memory");
  }
  for (std::size_t row = together; row < rows; ++row) {
    copy(static_cast<char*>(destination) + (row * row_bytes),
         static_cast<const char*>(source) + (row * pitch), row_bytes, stream);
  }
}

}  // namespace ops::driver

namespace ops::detail {

OutsideCapture::OutsideCapture()
    : mode_(driver::exchange_capture_mode(cudaStreamCaptureModeRelaxed)) {}

OutsideCapture::~OutsideCapture() { driver::exchange_capture_mode(mode_); }

}  // namespace ops::detail
