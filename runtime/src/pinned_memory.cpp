#include "pinned_memory.h"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <map>
#include <mutex>

#include "driver/driver.h"
#include "never_throw.h"
#include "ops/runtime/detail/fail.h"
#include "stream_order.h"

namespace ops::detail {
namespace {

constexpr std::size_t kSmallestBlock = 512;
constexpr std::size_t kLargestBlock = std::size_t{1} << 62;

struct Blocks {
  std::mutex mutex;
  /// By the address of each block's last byte.
  std::map<std::uintptr_t, std::weak_ptr<void>> in_use;
  std::multimap<std::size_t, void*> cached;
};

Blocks& blocks() {
  static auto& instance = *new Blocks;
  return instance;
}

std::uintptr_t address_of(const void* data) { return reinterpret_cast<std::uintptr_t>(data); }

void* take_block(std::size_t bytes) {
  release_finished_holds();
  {
    const std::scoped_lock lock(blocks().mutex);
    if (const auto node = blocks().cached.extract(bytes)) return node.mapped();
  }
  if (void* data = driver::allocate_pinned(bytes)) return data;
  release_cached_pinned_memory();
  return driver::allocate_pinned(bytes);
}

void give_back(void* data, std::size_t bytes) noexcept {
  // In a forked child the mutex may be held by a thread that is not there.
  if (driver::device_count() == 0) return;
  never_throw([&] {
    const std::scoped_lock lock(blocks().mutex);
    blocks().in_use.erase(address_of(data) + bytes - 1);
    blocks().cached.emplace(bytes, data);
  });
}

}  // namespace

std::shared_ptr<void> allocate_pinned(std::size_t bytes) {
  if (driver::device_count() == 0) fail("pinned memory needs a GPU: ", driver::why_no_device());
  const std::size_t size = std::bit_ceil(std::clamp(bytes, kSmallestBlock, kLargestBlock));
  void* data = size >= bytes ? take_block(size) : nullptr;
  if (data == nullptr) fail("out of memory: cannot allocate ", bytes, " bytes of pinned memory");
  std::shared_ptr<void> block(data, [size](void* unused) { give_back(unused, size); });
  const std::scoped_lock lock(blocks().mutex);
  blocks().in_use.emplace(address_of(data) + size - 1, block);
  return block;
}

std::shared_ptr<void> find_pinned(const void* data) {
  std::shared_ptr<void> block;
  {
    const std::scoped_lock lock(blocks().mutex);
    const auto next = blocks().in_use.lower_bound(address_of(data));
    if (next != blocks().in_use.end()) block = next->second.lock();
  }
  return address_of(block.get()) <= address_of(data) ? block : nullptr;
}

void release_cached_pinned_memory() {
  decltype(Blocks::cached) unused;
  {
    const std::scoped_lock lock(blocks().mutex);
    unused.swap(blocks().cached);
  }
  for (const auto& [bytes, data] : unused) driver::free_pinned(data);
}

}  // namespace ops::detail
