#pragma once

#include "kernels/pointwise/map_aligned.cuh"
#include "kernels/pointwise/map_casting.cuh"
#include "kernels/pointwise/map_strided.cuh"

namespace ops::kernels {

/// Runs a piece on the tuned kernels for these element types. False if it does not suit them.
template <class Op, class In, class Out = In>
bool try_map_packs(const MapJob& job, const Iteration& piece) {
  using Map = PackMap<Op, In, Out>;
  if (!has_dtypes(job, dtype_of<In>(), dtype_of<Out>())) return false;
  const MapPlan plan = plan_map(job, piece, Map::kPack);
  const std::int64_t numel = piece.numel();
  if (plan.variant == MapVariant::aligned) {
    const std::int64_t blocks =
        ceil_div<std::int64_t>(numel / Map::kPack, kMapThreads * kAlignedPacks) +
        (numel % Map::kPack != 0 ? 1 : 0);
    launch(&map_aligned<Map>, {blocks, kMapThreads}, job.gpu,
           AlignedMap<Map>::of(job, piece, plan));
  } else if (plan.variant == MapVariant::strided) {
    const Iteration walk = in_strips(job, piece, Map::kPack);
    launch(&map_strided<Map>,
           {ceil_div<std::int64_t>(numel, kMapThreads * Map::kPack), kMapThreads}, job.gpu,
           StridedMap<Map>::of(job, walk, plan_map(job, walk, Map::kPack)));
  }
  return plan.variant != MapVariant::casting;
}

template <class Op>
void map_cuda(const MapJob& job) {
  for_each_piece(job.iteration, [&](const Iteration& piece) {
    bool launched = false;
    visit_tuned_type<Op>(job.dtype,
                         [&]<class S>(S) { launched = try_map_packs<Op, S>(job, piece); });
    if (!launched) launch_map_casting<Op>(job, piece);
  });
}

}  // namespace ops::kernels
