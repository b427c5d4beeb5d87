#include "capture.h"
#include "device_scope.h"
#include "fault_flags.h"
#include "ops/runtime/detail/fail.h"
#include "ops/runtime/detail/gpu.h"
#include "stream_order.h"

namespace ops::detail {

GpuScope::GpuScope(Device device)
    : device_(device),
      stream_(current_stream().handle()),
      properties_(&gpu_properties(device)),
      previous_device_(enter_device(device)) {
  try {
    // Meeting a capture here is what defers frees even when it allocates nothing.
    if (capture_of(stream_, device) != nullptr) return;
    if (const Device owner = device_of(stream_); owner != device) {
      fail("the current stream belongs to ", owner, ", but the tensors are on ", device);
    }
    throw_reported_fault(stream_, device);
  } catch (...) {
    leave_device(device_, previous_device_);
    throw;
  }
}

GpuScope::~GpuScope() { leave_device(device_, previous_device_); }

Fault* GpuScope::fault_flag() const { return fault_flag_of(stream_, device_); }

std::uint64_t* GpuScope::new_graph_counter() const {
  const std::shared_ptr<Capture> capture = capture_of(stream_, device_);
  if (capture == nullptr) return nullptr;
  constexpr std::uint64_t kZero = 0;
  void* counter = driver::allocate(sizeof(kZero));
  if (counter == nullptr) fail("out of memory: cannot allocate a counter for a CUDA graph");
  capture->hold(std::shared_ptr<void>(counter, driver::free));
  // On the captured stream, the copy would be repeated by every replay.
  const std::shared_ptr<CUstream_st> outside(driver::create_stream(), driver::destroy_stream);
  driver::copy(counter, &kZero, sizeof(kZero), outside.get());
  driver::synchronize_stream(outside.get());
  return static_cast<std::uint64_t*>(counter);
}

void check_launch(int status) { driver::check_launch(status); }

}  // namespace ops::detail
