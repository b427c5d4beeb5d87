#include "ops/runtime/storage.h"

#include <cstdint>
#include <exception>
#include <utility>

#include "device_scope.h"
#include "never_throw.h"
#include "ops/runtime/detail/fail.h"
#include "pinned_memory.h"

namespace ops {
namespace {

using detail::fail;

/// Kernels move 16 bytes at a time.
constexpr std::uintptr_t kAlignment = 16;

/// Whatever way the allocator has of failing becomes an `Error`.
void* checked_allocate(Allocator& allocator, std::size_t bytes, Device device,
                       const Stream& stream) {
  void* data = nullptr;
  try {
    data = allocator.allocate(bytes, device, stream);
  } catch (const Error&) {
    throw;
  } catch (const std::exception& error) {
    fail("out of memory: cannot allocate ", bytes, " bytes on ", device, ": ", error.what());
  }
  if (data == nullptr) fail("out of memory: cannot allocate ", bytes, " bytes on ", device);
  if (reinterpret_cast<std::uintptr_t>(data) % kAlignment != 0) {
    allocator.deallocate(data, bytes, device, stream);
    fail("the allocator of ", device, " gave memory that is not ", kAlignment, "-byte aligned");
  }
  return data;
}

}  // namespace

Storage::Storage(std::size_t bytes, Device device, bool pinned) : bytes_(bytes), device_(device) {
  if (pinned && device.is_cuda()) fail("only CPU memory can be pinned, but the device is ", device);
  if (device.is_cuda()) detail::expect_gpu(device);
  if (bytes == 0 || device.is_meta()) return;
  if (pinned) {
    pinned_ = detail::allocate_pinned(bytes);
    data_ = pinned_.get();
    return;
  }
  if (device.is_cuda()) stream_ = current_stream();
  allocator_ = current_allocator(device.type());
  data_ = checked_allocate(*allocator_, bytes, device, stream_);
}

Storage::Storage(void* data, std::size_t bytes, Device device, Deleter deleter)
    : data_(data), bytes_(bytes), device_(device), deleter_(std::move(deleter)) {
  if (device.is_cuda()) detail::expect_gpu(device);
  if (data == nullptr && bytes != 0 && !device.is_meta()) {
    fail("data is null, but should hold ", bytes, " bytes");
  }
}

Storage::~Storage() {
  if (allocator_ != nullptr) allocator_->deallocate(data_, bytes_, device_, stream_);
  if (deleter_) detail::never_throw([this] { deleter_(data_); });
}

}  // namespace ops
