/* The communicators of ops/runtime/communicator.h, which describes them, for C. The rules of
 * ops/c_api.h hold here too. */
#ifndef OPS_C_COMMUNICATOR_H
#define OPS_C_COMMUNICATOR_H

/* NOLINTBEGIN(modernize-*,readability-identifier-naming): this is C. */

#include "ops/c_api.h"

#ifdef __cplusplus
extern "C" {
#endif

#define OPS_NCCL_ID_BYTES 128

typedef struct ops_communicator ops_communicator;

/* Writes OPS_NCCL_ID_BYTES. */
ops_status ops_new_nccl_id(void* id);

/* These give null, with a message in ops_last_error, on failure. `timeout` is in seconds. */

/* `group` is an MPI_Comm, or null for all of MPI's processes. */
ops_communicator* ops_communicator_from_mpi(void* group, ops_device device, double timeout);
ops_communicator* ops_communicator_from_nccl_id(const void* id, int32_t rank, int32_t size,
                                                ops_device device, double timeout);
/* `borrowed` is an ncclComm_t. */
ops_communicator* ops_communicator_from_nccl(void* borrowed, double timeout);
ops_communicator* ops_communicator_alone(ops_device device);

/* A ring that has the communicator keeps it. Takes null. */
void ops_free_communicator(ops_communicator* communicator);

/* Any of the last three may be null. */
ops_status ops_describe_communicator(const ops_communicator* communicator, int32_t* rank,
                                     int32_t* size, ops_device* device);

ops_status ops_register_ring(int64_t ring_id, const ops_communicator* communicator);
void ops_unregister_ring(int64_t ring_id);

#ifdef __cplusplus
}
#endif

/* NOLINTEND(modernize-*,readability-identifier-naming) */

#endif /* OPS_C_COMMUNICATOR_H */
