#pragma once

#include <ATen/core/Tensor.h>
#include <c10/core/Allocator.h>
#include <c10/core/Storage.h>
#include <c10/util/SmallVector.h>
#include <ops/runtime.h>

#include <algorithm>
#include <exception>
#include <memory>

namespace ops::torch_backend {

/// One call's memory: PyTorch's allocators make all of it, and its storages own it.
class CallMemory final : public Allocator {
 public:
  /// PyTorch's current device and stream are the call's.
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
    made_.erase(find_made(data));
  }

  /// The storage of an argument. Arguments that share one must share it in libops too.
  std::shared_ptr<Storage> borrow(const c10::Storage& storage, Device device) {
    for (const Borrowed& each : borrowed_) {
      if (!each.theirs->is_alias_of(storage)) continue;
      if (auto ours = each.ours.lock()) return ours;
    }
    // Any argument may be written, as `native_batch_norm`'s statistics are without its schema
    // saying so. Asking for a mutable pointer gives a lazy clone its own memory.
    auto ours =
        std::make_shared<Storage>(storage.mutable_data(), storage.nbytes(), device, Deleter());
    borrowed_.push_back({&storage, ours});
    return ours;
  }

  /// The storage of a result.
  c10::Storage owner_of(const std::shared_ptr<Storage>& storage) {
    for (const Borrowed& each : borrowed_) {
      if (each.ours.lock() == storage) return *each.theirs;
    }
    if (storage->bytes() == 0) return new_storage(0, storage->device());
    const auto* made = find_made(storage->data());
    TORCH_CHECK(made != made_.end(), "libops gave a result in memory that is not PyTorch's");
    return *made;
  }

  /// PyTorch's own error says more than the one that libops makes of it.
  void rethrow_failure() const {
    if (failure_) std::rethrow_exception(failure_);
  }

 private:
  struct Borrowed {
    const c10::Storage* theirs;
    /// Weak, because libops may keep this allocator for longer than the arguments live.
    std::weak_ptr<Storage> ours;
  };

  static c10::Storage new_storage(std::size_t bytes, Device device) {
    c10::Allocator* allocator = c10::GetAllocator(device.is_cuda() ? c10::kCUDA : c10::kCPU);
    return {c10::Storage::use_byte_size_t(), static_cast<std::int64_t>(bytes), allocator,
            /*resizable=*/true};
  }

  c10::Storage* find_made(const void* data) {
    return std::ranges::find(made_, data, &c10::Storage::data);
  }

  static constexpr int kUsualCount = 6;

  c10::SmallVector<c10::Storage, kUsualCount> made_;
  c10::SmallVector<Borrowed, kUsualCount> borrowed_;
  std::exception_ptr failure_;
};

}  // namespace ops::torch_backend
