#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <utility>

#include "ops/runtime/device.h"

// The types behind Open MPI's MPI_Comm and ncclComm_t, so that programs need neither's header.
// NOLINTBEGIN(readability-identifier-naming)
struct ompi_communicator_t;
struct ncclComm;
// NOLINTEND(readability-identifier-naming)

namespace ops {

namespace detail {
class Transport;
}

/// The bytes of an `ncclUniqueId`.
struct NcclId {
  std::array<char, 128> bytes;
};

/// One rank makes it, and the program hands it to the others.
NcclId new_nccl_id();

/// This rank's end of a group of processes, for the tensors of one device. Copies share it.
///
/// Every rank must make it at the same point. `timeout` is in seconds, and concerns only NCCL: a
/// communicator that waits longer for the other ranks is aborted, and all its calls then throw.
class Communicator {
 public:
  static constexpr double kDefaultTimeout = 600;

  /// All the processes that `mpirun` started. It initialises MPI unless the program has. For a GPU
  /// the communicator is NCCL's, and MPI only carries its id.
  static Communicator from_mpi(Device device = Device::cpu(), double timeout = kDefaultTimeout);
  /// The same for the ranks of the program's own `MPI_Comm`, which it may free afterwards.
  static Communicator from_mpi(ompi_communicator_t* group, Device device = Device::cpu(),
                               double timeout = kDefaultTimeout);

  static Communicator from_nccl_id(const NcclId& id, int rank, int size,
                                   Device device = Device::cuda(),
                                   double timeout = kDefaultTimeout);
  /// Borrows the program's own `ncclComm_t`, which libops never aborts or destroys.
  static Communicator from_nccl(ncclComm* borrowed, double timeout = kDefaultTimeout);

  /// Rank 0 of 1, which needs neither library.
  static Communicator alone(Device device = Device::cpu());

  int rank() const;
  int size() const;
  Device device() const;

 private:
  explicit Communicator(std::shared_ptr<detail::Transport> transport)
      : transport_(std::move(transport)) {}

  friend void register_ring(std::int64_t ring_id, const Communicator& communicator);

  std::shared_ptr<detail::Transport> transport_;
};

/// Has the operators use `communicator` for this `ring_id` and its device's tensors, and keeps it.
/// A ring takes one communicator for each device, all of the same size.
void register_ring(std::int64_t ring_id, const Communicator& communicator);

/// Lets go of the ring's communicators, if it has any.
void unregister_ring(std::int64_t ring_id);

}  // namespace ops
