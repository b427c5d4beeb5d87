#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <memory>
#include <mutex>
#include <unordered_map>

#include "capture.h"
#include "ops/runtime/allocator.h"
#include "stream_order.h"

namespace ops::detail {

/// The default allocator of GPU memory: a cache for each stream over CUDA's stream-ordered pool.
///
/// The program may destroy a stream that it lent us before its tensors, so freeing never touches
/// such a stream. The block waits in the cache, and goes on to the pool when the stream next
/// allocates, or when memory runs out. During a graph capture, memory comes from outside the pool
/// and belongs to the graph as well as to its tensor.
class GpuAllocator final : public Allocator {
 public:
  /// With `exact`, every allocation is a cudaMalloc of its own, so that sanitizers see overruns.
  explicit GpuAllocator(bool exact) : exact_(exact) {}

  void* allocate(std::size_t bytes, Device device, const Stream& stream) override;
  void deallocate(void* data, std::size_t bytes, Device device,
                  const Stream& stream) noexcept override;

  /// Hands a stream's cached blocks to the pool, before the stream is destroyed.
  void empty_cache(driver::StreamHandle stream) noexcept;

  /// Returns all unused memory of the current device to the system. Waits for the GPU; during a
  /// capture, which forbids that, the caches stay.
  void reclaim(Device device);

 private:
  struct Block {
    void* data = nullptr;
    std::size_t bytes = 0;
    /// Captures with a higher number began after the block was allocated.
    std::uint64_t capture_number = 0;
    /// For a block of the pool.
    StreamKey stream;
    /// For any other: frees it.
    std::shared_ptr<void> owner;
    /// For one allocated during capture.
    Capture::Lane lane;
  };

  struct Cache {
    std::multimap<std::size_t, void*> blocks;
    std::size_t bytes = 0;
  };

  void* try_allocate(std::size_t bytes, Device device, driver::StreamHandle stream);
  void* allocate_pooled(std::size_t bytes, Device device, driver::StreamHandle stream);
  void* allocate_owned(std::size_t bytes, Device device, driver::StreamHandle stream,
                       Capture* capture);
  /// Gives a cached block like `wanted`, tracked, or null.
  void* reuse_cached(const Block& wanted);
  void* track(Block block);
  Block untrack(void* data);
  /// False when no capture needs the block.
  bool leave_to_captures(const Block& block, Device device);
  /// Gives the size of the stream's cache with the block in it.
  std::size_t put_in_cache(const Block& block);
  /// Hands the largest blocks to the pool until at most `limit` bytes are left.
  void trim_cache(driver::StreamHandle stream, Device device, std::size_t limit);

  bool exact_;
  /// Never held during a call to the driver.
  std::mutex mutex_;
  std::unordered_map<void*, Block> in_use_;
  std::map<StreamKey, Cache> caches_;
  /// The latest nodes to leave the maps, so that a steady program does not go to the heap.
  decltype(in_use_)::node_type spare_in_use_;
  decltype(Cache::blocks)::node_type spare_cached_;
};

GpuAllocator& gpu_allocator();

}  // namespace ops::detail
