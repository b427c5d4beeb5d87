#include "ops/runtime/communicator.h"

#include <map>
#include <mutex>
#include <vector>

#include "device_scope.h"
#include "ops/runtime/detail/fail.h"
#include "ops/runtime/detail/gpu.h"
#include "ops/runtime/detail/transport.h"

namespace ops {
namespace {

using detail::Combination;
using detail::fail;
using detail::Message;
using detail::Transport;

/// With one rank, every routine is a copy.
class Alone final : public Transport {
 public:
  explicit Alone(Device device) : Transport(0, 1, device) {}

  DType combined_as(DType dtype) const override { return dtype; }

  void all_reduce(const void* in, void* out, Combination each) override {
    all_gather(in, out, each.count * size_of(each.dtype));
  }
  void reduce(const void* in, void* out, Combination each, int) override {
    all_reduce(in, out, each);
  }
  void reduce_scatter(const void* in, void* out, Combination each) override {
    all_reduce(in, out, each);
  }
  void broadcast(const void* in, void* out, std::int64_t bytes, int) override {
    all_gather(in, out, bytes);
  }
  void all_gather(const void* in, void* out, std::int64_t bytes) override {
    detail::copy_bytes(out, device(), in, device(), static_cast<std::size_t>(bytes));
  }
  void exchange(std::span<const Message> sent, std::span<const Message> received) override {
    for (std::size_t at = 0; at < sent.size(); ++at) {
      all_gather(sent[at].data, received[at].data, sent[at].bytes);
    }
  }
};

using Ring = std::vector<std::shared_ptr<Transport>>;

struct Registry {
  std::mutex mutex;
  /// None is empty.
  std::map<std::int64_t, Ring> rings;
};

/// Never destroyed, as MPI and CUDA may be gone by then.
Registry& registry() {
  static auto& instance = *new Registry;
  return instance;
}

void expect_real_device(Device device) {
  if (device.is_meta()) fail("a communicator is for the cpu or a GPU, not for meta");
  if (device.is_cuda()) detail::expect_gpu(device);
}

void expect_timeout(double timeout) {
  if (!(timeout > 0)) fail("the timeout must be a positive number of seconds, not ", timeout);
}

std::shared_ptr<Transport> open_over_mpi(ompi_communicator_t* group, Device device,
                                         double timeout) {
  expect_real_device(device);
  expect_timeout(timeout);
  std::shared_ptr<Transport> mpi = detail::open_mpi(group);
  if (device.is_cpu()) return mpi;
  const NcclId own = mpi->rank() == 0 ? new_nccl_id() : NcclId{};
  NcclId shared{};
  mpi->broadcast(&own, &shared, sizeof(shared), 0);
  return detail::open_nccl(shared, mpi->rank(), mpi->size(), device, timeout);
}

}  // namespace

Communicator Communicator::from_mpi(Device device, double timeout) {
  const detail::OperatorScope scope("from_mpi");
  return Communicator(open_over_mpi(nullptr, device, timeout));
}

Communicator Communicator::from_mpi(ompi_communicator_t* group, Device device, double timeout) {
  const detail::OperatorScope scope("from_mpi");
  if (group == nullptr) fail("the MPI communicator is a null pointer");
  return Communicator(open_over_mpi(group, device, timeout));
}

Communicator Communicator::from_nccl_id(const NcclId& id, int rank, int size, Device device,
                                        double timeout) {
  const detail::OperatorScope scope("from_nccl_id");
  if (rank < 0 || rank >= size) fail("there is no rank ", rank, " among ", size);
  if (!device.is_cuda()) fail("NCCL is for a GPU, not for ", device);
  expect_timeout(timeout);
  return Communicator(detail::open_nccl(id, rank, size, device, timeout));
}

Communicator Communicator::from_nccl(ncclComm* borrowed, double timeout) {
  const detail::OperatorScope scope("from_nccl");
  if (borrowed == nullptr) fail("the NCCL communicator is a null pointer");
  expect_timeout(timeout);
  return Communicator(detail::borrow_nccl(borrowed, timeout));
}

Communicator Communicator::alone(Device device) {
  const detail::OperatorScope scope("alone");
  expect_real_device(device);
  return Communicator(std::make_shared<Alone>(device));
}

int Communicator::rank() const { return transport_->rank(); }
int Communicator::size() const { return transport_->size(); }
Device Communicator::device() const { return transport_->device(); }

void register_ring(std::int64_t ring_id, const Communicator& communicator) {
  const detail::OperatorScope scope("register_ring");
  if (ring_id < 0) fail("ring_id must not be negative, but is ", ring_id);
  const std::scoped_lock lock(registry().mutex);
  Ring& ring = registry().rings[ring_id];
  for (const std::shared_ptr<Transport>& other : ring) {
    if (other->device() == communicator.device()) {
      fail("ring ", ring_id, " already has a communicator for ", other->device(),
           "; call unregister_ring first");
    }
    if (other->size() != communicator.size()) {
      fail("ring ", ring_id, " has ", other->size(), " ranks on ", other->device(),
           ", but this communicator has ", communicator.size());
    }
  }
  ring.push_back(communicator.transport_);
}

void unregister_ring(std::int64_t ring_id) {
  // Declared first, so that closing a communicator, which may wait, comes after the unlock.
  decltype(Registry::rings)::node_type removed;
  const std::scoped_lock lock(registry().mutex);
  removed = registry().rings.extract(ring_id);
}

std::shared_ptr<Transport> detail::transport_of(std::int64_t ring_id, Device device) {
  const std::scoped_lock lock(registry().mutex);
  const std::map<std::int64_t, Ring>& rings = registry().rings;
  if (device.is_meta() && rings.empty()) return nullptr;
  const auto ring = rings.find(ring_id);
  if (ring == rings.end()) {
    fail("ring ", ring_id, " is unknown: give it a communicator with register_ring");
  }
  for (const std::shared_ptr<Transport>& transport : ring->second) {
    if (device.is_meta() || transport->device() == device) return transport;
  }
  fail("ring ", ring_id, " has a communicator for ", ring->second.front()->device(),
       ", but none for ", device);
}

int detail::registered_size(std::int64_t ring_id) {
  const std::scoped_lock lock(registry().mutex);
  const auto ring = registry().rings.find(ring_id);
  return ring == registry().rings.end() ? 0 : ring->second.front()->size();
}

}  // namespace ops
