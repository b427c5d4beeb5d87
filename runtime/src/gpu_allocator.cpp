#include "gpu_allocator.h"

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <string_view>
#include <utility>
#include <vector>

#include "device_scope.h"
#include "memory_ledger.h"
#include "never_throw.h"
#include "ops/runtime/detail/fail.h"
#include "pinned_memory.h"

namespace ops {
namespace detail {
namespace {

constexpr std::size_t kGranule = 512;
/// What a stream keeps to itself. A kernel on larger tensors hides the pool's host time.
constexpr std::size_t kCacheLimit = std::size_t{256} << 20;

/// Eight sizes for each power of two, so that nearly equal tensors share blocks.
std::size_t size_class(std::size_t bytes) {
  if (bytes > kCacheLimit) return bytes;
  const std::size_t step = std::max(kGranule, std::bit_floor(bytes) / 8);
  return (bytes + step - 1) / step * step;
}

/// Adds an entry, in the spare node if there is one.
template <class Map>
Map::mapped_type& put(Map& map, typename Map::node_type& spare, const typename Map::key_type& key,
                      const typename Map::mapped_type& value) {
  if (spare.empty()) return map.emplace_hint(map.end(), key, value)->second;
  spare.key() = key;
  spare.mapped() = value;
  return map.insert(map.end(), std::exchange(spare, {}))->second;
}

bool wants_exact_allocations() {
  if (const char* setting = std::getenv("OPS_EXACT_ALLOCATIONS")) {
    return std::string_view(setting) == "1";
  }
#ifdef OPS_EMULATED_GPU
  return true;
#else
  return false;
#endif
}

}  // namespace

void* GpuAllocator::allocate(std::size_t bytes, Device device, const Stream& stream) {
  const DeviceScope scope(device);
  const std::size_t rounded = exact_ ? bytes : size_class(bytes);
  void* data = try_allocate(rounded, device, stream.handle());
  if (data == nullptr) {
    reclaim(device);
    data = try_allocate(rounded, device, stream.handle());
  }
  if (data == nullptr) {
    // The pool may have kept what it gathered for the attempt.
    driver::trim_pool();
    fail("out of memory: cannot allocate ", bytes, " bytes on ", device);
  }
  ledger_of(device).count_allocation(bytes);
  return data;
}

void GpuAllocator::deallocate(void* data, std::size_t bytes, Device device,
                              const Stream& stream) noexcept {
  // In a forked child the memory is the parent's, and so may the mutex be.
  if (driver::device_count() == 0) return;
  never_throw([&] {
    const Block block = untrack(data);
    ledger_of(device).count_deallocation(bytes);
    if (leave_to_captures(block, device) || block.owner != nullptr) return;
    const bool stream_is_alive = stream.is_owned() || is_legacy_stream(stream.handle());
    if (put_in_cache(block) > kCacheLimit && stream_is_alive) {
      trim_cache(stream.handle(), device, kCacheLimit);
    }
  });
}

void GpuAllocator::empty_cache(driver::StreamHandle stream) noexcept {
  if (driver::device_count() == 0) return;
  never_throw([&] {
    if (driver::capture_id(stream)) return;
    const std::uint64_t id = driver::stream_id(stream);
    // A copy between GPUs allocates on another GPU than the stream's.
    for (int index = 0; index < driver::device_count(); ++index) {
      std::unique_lock lock(mutex_);
      if (!caches_.contains({index, id})) continue;
      lock.unlock();
      trim_cache(stream, Device::cuda(index), 0);
    }
  });
}

void GpuAllocator::reclaim(Device device) {
  const bool may_wait = captures_under_way(device).empty();
  if (may_wait) driver::synchronize_device();
  release_finished_holds();
  release_destroyed_graphs();
  if (may_wait) {
    std::vector<void*> unused;
    {
      const std::scoped_lock lock(mutex_);
      std::erase_if(caches_, [&](const auto& entry) {
        if (entry.first.first != device.index()) return false;
        for (const auto& [bytes, data] : entry.second.blocks) unused.push_back(data);
        ledger_of(device).from_pool -= entry.second.bytes;
        return true;
      });
    }
    // Again, for the work on blocks that other threads have freed since.
    driver::synchronize_device();
    for (void* data : unused) driver::free(data);
  }
  driver::trim_pool();
}

void* GpuAllocator::try_allocate(std::size_t bytes, Device device, driver::StreamHandle stream) {
  const auto capture = capture_of(stream, device);
  if (capture != nullptr || exact_) return allocate_owned(bytes, device, stream, capture.get());
  return allocate_pooled(bytes, device, stream);
}

void* GpuAllocator::allocate_pooled(std::size_t bytes, Device device, driver::StreamHandle stream) {
  Block block;
  block.bytes = bytes;
  block.capture_number = latest_capture_number();
  block.stream = key_of(stream, device);
  if (void* data = reuse_cached(block)) return data;
  release_finished_holds();
  trim_cache(stream, device, kCacheLimit);
  block.data = driver::allocate_from_pool(bytes, stream);
  if (block.data == nullptr) return nullptr;
  ledger_of(device).from_pool += bytes;
  ledger_of(device).measure_reserved();
  return track(std::move(block));
}

// A cudaMallocAsync would become a node of the graph, whose second launch fails while the memory
// of the first is in use.
void* GpuAllocator::allocate_owned(std::size_t bytes, Device device, driver::StreamHandle stream,
                                   Capture* capture) {
  Block block;
  block.bytes = bytes;
  block.capture_number = capture != nullptr ? capture->number() : latest_capture_number();
  if (capture != nullptr && !exact_) {
    block.lane = {reinterpret_cast<std::uintptr_t>(stream), std::this_thread::get_id()};
    block.owner = capture->take_spare(block.lane, block.bytes);
  }
  if (block.owner == nullptr) {
    void* data = driver::allocate(bytes);
    if (data == nullptr) return nullptr;
    MemoryLedger& ledger = ledger_of(device);
    ledger.outside_pool += bytes;
    block.owner.reset(data, [&ledger, bytes](void* unused) {
      driver::free(unused);
      ledger.outside_pool -= bytes;
    });
    ledger.measure_reserved();
    if (capture != nullptr) capture->hold(block.owner);
  }
  block.data = block.owner.get();
  return track(std::move(block));
}

void* GpuAllocator::reuse_cached(const Block& wanted) {
  const std::scoped_lock lock(mutex_);
  const auto cache = caches_.find(wanted.stream);
  if (cache == caches_.end()) return nullptr;
  auto node = cache->second.blocks.extract(wanted.bytes);
  if (node.empty()) return nullptr;
  cache->second.bytes -= wanted.bytes;
  void* data = node.mapped();
  spare_cached_ = std::move(node);
  put(in_use_, spare_in_use_, data, wanted).data = data;
  return data;
}

void* GpuAllocator::track(Block block) {
  void* data = block.data;
  const std::scoped_lock lock(mutex_);
  in_use_.emplace(data, std::move(block));
  return data;
}

GpuAllocator::Block GpuAllocator::untrack(void* data) {
  const std::scoped_lock lock(mutex_);
  auto node = in_use_.extract(data);
  if (node.empty()) fail("the memory is not this allocator's");
  spare_in_use_ = std::move(node);
  return std::move(spare_in_use_.mapped());
}

bool GpuAllocator::leave_to_captures(const Block& block, Device device) {
  std::shared_ptr<void> lease;
  for (const auto& capture : captures_under_way(device)) {
    if (capture->number() > block.capture_number) {
      // The graph may read the block on every replay. The last such graph to go frees it.
      if (lease == nullptr) lease = block.owner;
      if (lease == nullptr) {
        lease.reset(block.data,
                    [this, block](void*) { never_throw([&] { put_in_cache(block); }); });
      }
      capture->hold(lease);
    } else if (capture->number() == block.capture_number && block.lane != Capture::Lane{}) {
      capture->add_spare(block.lane, block.bytes, block.owner);
    }
  }
  return lease != nullptr;
}

std::size_t GpuAllocator::put_in_cache(const Block& block) {
  const std::scoped_lock lock(mutex_);
  Cache& cache = caches_[block.stream];
  put(cache.blocks, spare_cached_, block.bytes, block.data);
  return cache.bytes += block.bytes;
}

void GpuAllocator::trim_cache(driver::StreamHandle stream, Device device, std::size_t limit) {
  const DeviceScope scope(device);
  if (driver::capture_id(stream)) return;
  const StreamKey key = key_of(stream, device);
  std::vector<void*> excess;
  {
    const std::scoped_lock lock(mutex_);
    Cache& cache = caches_[key];
    while (cache.bytes > limit) {
      const auto largest = cache.blocks.extract(std::prev(cache.blocks.end()));
      cache.bytes -= largest.key();
      ledger_of(device).from_pool -= largest.key();
      excess.push_back(largest.mapped());
    }
    if (cache.blocks.empty()) caches_.erase(key);
  }
  for (void* data : excess) driver::free_to_pool(data, stream);
}

GpuAllocator& gpu_allocator() {
  static auto& instance = *new GpuAllocator(wants_exact_allocations());
  return instance;
}

}  // namespace detail

void release_cached_memory(Device device) {
  if (!device.is_cuda() || cuda_device_count() == 0) return;
  const detail::DeviceScope scope(device);
  detail::refuse_capture(current_stream().handle(), "release_cached_memory");
  detail::gpu_allocator().reclaim(device);
  detail::release_cached_pinned_memory();
}

}  // namespace ops
