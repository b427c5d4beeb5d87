#include <cstring>

#include "device_scope.h"
#include "ops/runtime/detail/fail.h"
#include "ops/runtime/detail/gpu.h"
#include "ops/runtime/detail/plan_log.h"
#include "pinned_memory.h"
#include "stream_order.h"

namespace ops::detail {
namespace {

/// Up to here a copy to the GPU goes through pinned memory of ours, and so need not wait.
constexpr std::size_t kStagingLimit = std::size_t{1} << 20;

/// Returns at once. If `host` is ours, it stays allocated until the copy is done.
void copy_pinned(void* destination, const void* source, std::size_t bytes, const void* host,
                 const GpuScope& gpu) {
  driver::copy(destination, source, bytes, gpu.stream());
  if (auto block = find_pinned(host)) hold_for_stream(std::move(block), gpu.stream(), gpu.device());
}

void copy_to_gpu(void* destination, Device to, const void* source, std::size_t bytes,
                 bool non_blocking) {
  const GpuScope gpu(to);
  if (non_blocking && driver::is_pinned(source)) {
    copy_pinned(destination, source, bytes, source, gpu);
  } else if (bytes <= kStagingLimit || driver::capture_id(gpu.stream())) {
    const auto staging = allocate_pinned(bytes);
    std::memcpy(staging.get(), source, bytes);
    copy_pinned(destination, staging.get(), bytes, staging.get(), gpu);
  } else {
    driver::copy(destination, source, bytes, gpu.stream());
    driver::synchronize_stream(gpu.stream());
  }
}

void copy_from_gpu(void* destination, const void* source, Device from, std::size_t bytes,
                   bool non_blocking) {
  const GpuScope gpu(from);
  if (non_blocking && driver::is_pinned(destination)) {
    copy_pinned(destination, source, bytes, destination, gpu);
  } else {
    refuse_capture(gpu.stream(), "a copy to the host");
    driver::copy(destination, source, bytes, gpu.stream());
    wait_and_report(gpu.stream(), from);
  }
}

/// Makes one GPU's default stream wait for the work queued on another's.
void order_default_streams(driver::StreamHandle stream, Device first, Device second) {
  const DeviceScope on_first(first);
  const auto event = mark(stream);
  const DeviceScope on_second(second);
  driver::wait_for_event(stream, event.get());
}

void copy_between_gpus(void* destination, Device to, const void* source, Device from,
                       std::size_t bytes) {
  expect_gpu(to);
  expect_gpu(from);
  driver::StreamHandle stream = current_stream().handle();
  const bool two_streams = is_default_stream(stream);
  const GpuScope gpu(two_streams ? from : device_of(stream));
  if (two_streams) order_default_streams(stream, to, from);
  driver::copy_between_devices(destination, to.index(), source, from.index(), bytes, stream);
  if (two_streams) order_default_streams(stream, from, to);
}

}  // namespace

void copy_bytes(void* destination, Device to, const void* source, Device from, std::size_t bytes,
                bool non_blocking) {
  if (bytes == 0 || to.is_meta()) return;
  if (from.is_meta()) fail("cannot copy from the meta device, which holds no data");
  log_step("copy of ", bytes, " bytes from ", from, " to ", to);
  if (to.is_cpu() && from.is_cpu()) {
    std::memmove(destination, source, bytes);
  } else if (from.is_cpu()) {
    copy_to_gpu(destination, to, source, bytes, non_blocking);
  } else if (to.is_cpu()) {
    copy_from_gpu(destination, source, from, bytes, non_blocking);
  } else if (to == from) {
    const GpuScope gpu(to);
    driver::copy(destination, source, bytes, gpu.stream());
  } else {
    copy_between_gpus(destination, to, source, from, bytes);
  }
}

}  // namespace ops::detail
