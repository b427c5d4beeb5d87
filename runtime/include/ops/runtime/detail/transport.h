#pragma once

#include <cstdint>
#include <memory>
#include <span>

#include "ops/runtime/communicator.h"
#include "ops/runtime/dtype.h"

// What the collective operators ask of MPI and NCCL: routines on dense memory of one device.
namespace ops::detail {

enum class Combine : std::uint8_t { sum, max, min, product };

/// `count` elements from each rank, to be combined.
struct Combination {
  std::int64_t count;
  DType dtype;
  Combine combine;
};

/// Memory that goes to another rank, or comes from it.
struct Message {
  int peer;
  void* data;
  std::int64_t bytes;
};

/// Nothing is empty, and no input overlaps an output. On a GPU the routines are ordered on the
/// current stream; on the CPU they have finished on return.
class Transport {
 public:
  Transport(int rank, int size, Device device) : rank_(rank), size_(size), device_(device) {}
  Transport(const Transport&) = delete;
  Transport& operator=(const Transport&) = delete;
  virtual ~Transport() = default;

  int rank() const { return rank_; }
  int size() const { return size_; }
  Device device() const { return device_; }

  /// The dtype in which it combines numbers of `dtype`, which is neither bool nor complex.
  virtual DType combined_as(DType dtype) const = 0;

  virtual void all_reduce(const void* in, void* out, Combination each) = 0;
  /// Only the root's `out` is used.
  virtual void reduce(const void* in, void* out, Combination each, int root) = 0;
  /// `in` has `each.count` elements for every rank.
  virtual void reduce_scatter(const void* in, void* out, Combination each) = 0;
  /// Only the root's `in` is used.
  virtual void broadcast(const void* in, void* out, std::int64_t bytes, int root) = 0;
  /// `out` has `bytes` for every rank.
  virtual void all_gather(const void* in, void* out, std::int64_t bytes) = 0;
  /// The messages between two ranks, or from a rank to itself, are matched in order.
  virtual void exchange(std::span<const Message> sent, std::span<const Message> received) = 0;

 private:
  int rank_;
  int size_;
  Device device_;
};

/// With null, over all of MPI's processes.
std::shared_ptr<Transport> open_mpi(ompi_communicator_t* group);
std::shared_ptr<Transport> open_nccl(const NcclId& id, int rank, int size, Device device,
                                     double timeout);
std::shared_ptr<Transport> borrow_nccl(ncclComm* borrowed, double timeout);

/// Throws where the ring has no communicator for the device. For `meta` any device's serves, and
/// it is null while no ring at all is registered.
std::shared_ptr<Transport> transport_of(std::int64_t ring_id, Device device);

/// 0 for a ring that is not registered.
int registered_size(std::int64_t ring_id);

}  // namespace ops::detail
