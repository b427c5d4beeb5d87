#pragma once

#include <ATen/core/Tensor.h>
#include <c10/core/Allocator.h>
#include <c10/core/Storage.h>
#include <c10/util/SmallVector.h>
#include <ops/runtime.h>

#include <algorithm>
#include <array>
#include <exception>
#include <forward_list>
#include <memory>
#include <memory_resource>

namespace ops::torch_backend {

/// Gives libops the memory of PyTorch's storages, for PyTorch's current device and stream.
class StorageAllocator final : public Allocator {
 public:
  static c10::Storage new_storage(std::size_t bytes, Device device) {
    c10::Allocator* allocator = c10::GetAllocator(device.is_cuda() ? c10::kCUDA : c10::kCPU);
    return {c10::Storage::use_byte_size_t(), static_cast<std::int64_t>(bytes), allocator,
            /*resizable=*/true};
  }

  void* allocate(std::size_t bytes, Device device, const Stream& /*stream*/) override {
    try {
      const c10::Storage& made = made_.emplace_back(new_storage(bytes, device));
      return made.mutable_data();
    } catch (...) {
      failure_ = std::current_exception();
      throw;
    }
  }

  void deallocate(void* data, std::size_t /*bytes*/, Device /*device*/,
                  const Stream& /*stream*/) noexcept override {
    made_.erase(std::ranges::find(made_, data, &c10::Storage::data));
  }

  const c10::Storage& storage_at(const void* data) const {
    const auto* made = std::ranges::find(made_, data, &c10::Storage::data);
    TORCH_CHECK(made != made_.end(), "libops gave a result in memory that is not PyTorch's");
    return *made;
  }

  /// PyTorch's own error says more than the one that libops makes of it.
  void rethrow_failure() const {
    if (failure_) std::rethrow_exception(failure_);
  }

 private:
  static constexpr int kUsualCount = 6;

  c10::SmallVector<c10::Storage, kUsualCount> made_;
  std::exception_ptr failure_;
};

/// While it lives, PyTorch's allocators make all of libops' memory on this thread. It must outlive
/// the call's tensors.
class CallMemory {
 public:
  /// The storage of an argument. Arguments that share one must share it in libops too.
  std::shared_ptr<Storage> borrow(const c10::Storage& storage, Device device) {
    const auto is_same = [&](const Loan& each) { return each.theirs.is_alias_of(storage); };
    const auto known = std::ranges::find_if(loans_, is_same);
    Loan& loan = known != loans_.end() ? *known : loans_.emplace_front(storage, device);
    // It owns nothing, so tensors are copied without counting.
    return {std::shared_ptr<void>(), &loan.ours};
  }

  /// The storage of a result.
  c10::Storage owner_of(const Storage& storage) const {
    for (const Loan& each : loans_) {
      if (&each.ours == &storage) return each.theirs;
    }
    if (storage.bytes() == 0) return StorageAllocator::new_storage(0, storage.device());
    return allocator_->storage_at(storage.data());
  }

  void rethrow_failure() const { allocator_->rethrow_failure(); }

 private:
  struct Loan {
    // Any argument may be written, as `native_batch_norm`'s statistics are without its schema
    // saying so. Asking for a mutable pointer gives a lazy clone its own memory.
    Loan(const c10::Storage& storage, Device device)
        : theirs(storage), ours(storage.mutable_data(), storage.nbytes(), device, Deleter()) {}

    const c10::Storage& theirs;
    Storage ours;
  };

  /// Enough for most calls, which then keep their loans off the heap.
  std::array<std::byte, 1024> buffer_;
  std::pmr::monotonic_buffer_resource arena_{buffer_.data(), buffer_.size()};
  std::pmr::forward_list<Loan> loans_{&arena_};
  std::shared_ptr<StorageAllocator> allocator_ = std::make_shared<StorageAllocator>();
  AllocatorGuard on_cpu_{DeviceType::cpu, allocator_};
  AllocatorGuard on_gpu_{DeviceType::cuda, allocator_};
};

}  // namespace ops::torch_backend
