#include <cstring>

#include "c_api_errors.h"
#include "c_api_values.h"
#include "ops/c_communicator.h"
#include "ops/runtime/communicator.h"
#include "ops/runtime/detail/fail.h"

struct ops_communicator {
  ops::Communicator communicator;
};

namespace {

using ops::Communicator;
using ops::c_api::guarded;
using ops::c_api::read_device;

static_assert(sizeof(ops::NcclId) == OPS_NCCL_ID_BYTES);

template <class T>
T* present(T* pointer, const char* name) {
  if (pointer == nullptr) ops::detail::fail("the ", name, " is a null pointer");
  return pointer;
}

template <class Make>
ops_communicator* created(const Make& make) {
  ops_communicator* result = nullptr;
  guarded([&] { result = new ops_communicator{make()}; });
  return result;
}

}  // namespace

ops_status ops_new_nccl_id(void* id) {
  return guarded([&] {
    void* destination = present(id, "NCCL id");
    const ops::NcclId made = ops::new_nccl_id();
    std::memcpy(destination, &made, sizeof(made));
  });
}

ops_communicator* ops_communicator_from_mpi(void* group, ops_device device, double timeout) {
  return created([&] {
    if (group == nullptr) return Communicator::from_mpi(read_device(device), timeout);
    return Communicator::from_mpi(static_cast<ompi_communicator_t*>(group), read_device(device),
                                  timeout);
  });
}

ops_communicator* ops_communicator_from_nccl_id(const void* id, int32_t rank, int32_t size,
                                                ops_device device, double timeout) {
  return created([&] {
    ops::NcclId shared{};
    std::memcpy(&shared, present(id, "NCCL id"), sizeof(shared));
    return Communicator::from_nccl_id(shared, rank, size, read_device(device), timeout);
  });
}

ops_communicator* ops_communicator_from_nccl(void* borrowed, double timeout) {
  return created(
      [&] { return Communicator::from_nccl(static_cast<ncclComm*>(borrowed), timeout); });
}

ops_communicator* ops_communicator_alone(ops_device device) {
  return created([&] { return Communicator::alone(read_device(device)); });
}

void ops_free_communicator(ops_communicator* communicator) { delete communicator; }

ops_status ops_describe_communicator(const ops_communicator* communicator, int32_t* rank,
                                     int32_t* size, ops_device* device) {
  return guarded([&] {
    const Communicator& described = present(communicator, "communicator")->communicator;
    if (rank != nullptr) *rank = described.rank();
    if (size != nullptr) *size = described.size();
    if (device != nullptr) *device = ops::c_api::write_device(described.device());
  });
}

ops_status ops_register_ring(int64_t ring_id, const ops_communicator* communicator) {
  return guarded(
      [&] { ops::register_ring(ring_id, present(communicator, "communicator")->communicator); });
}

void ops_unregister_ring(int64_t ring_id) { ops::unregister_ring(ring_id); }
