#pragma once

#include <cstdint>
#include <string_view>

#include "kernels/common/operand.h"

// The routines of a ring's communicator, on tensors of any strides. Results are contiguous, and
// their shapes come from the specs. `combine` is sum, max, min or product.
namespace ops::kernels {

/// Of the ring's communicator for x's device. While no ring is registered, meta takes `claimed`.
std::int64_t ring_size(std::int64_t ring_id, const Tensor& x, std::int64_t claimed);
std::int64_t ring_rank(std::int64_t ring_id, const Tensor& x, std::int64_t claimed);

/// False also for a ring that is not registered.
bool ring_has_others(std::int64_t ring_id);

void ring_all_reduce(Output& out, const Operand& x, std::int64_t ring_id, std::string_view combine);

/// The other ranks get a copy of their own x.
void ring_reduce(Output& out, const Operand& x, std::int64_t ring_id, std::string_view combine,
                 std::int64_t root);

void ring_reduce_scatter(Output& out, const Operand& x, std::int64_t ring_id, const Dims& shape);
void ring_broadcast(Output& out, const Operand& x, std::int64_t ring_id, std::int64_t root);
void ring_all_gather(Output& out, const Operand& x, std::int64_t ring_id, const Dims& shape);
void ring_all_to_all(Output& out, const Operand& x, std::int64_t ring_id);
void ring_scatter(Output& out, const Operand& x, std::int64_t ring_id, std::int64_t root,
                  const Dims& shape);

/// Returns once every rank's stream has come here.
void ring_barrier(Output& out, const Operand& x, std::int64_t ring_id);

/// Moves rows to the experts that the ranks own, or back. Both counts go by rank, then by expert.
/// At home the rows lie in that order too; at the experts, by expert and then by rank.
void ring_route_rows(Output& out, const Operand& x, const Operand& local_count,
                     const Operand& global_count, std::int64_t ring_id, bool to_experts);

}  // namespace ops::kernels
