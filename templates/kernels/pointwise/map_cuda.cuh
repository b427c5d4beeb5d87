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
    // Such a launch also takes the host less time.
    launch(&map_aligned<Map>, {.blocks = blocks, .threads = kMapThreads, .starts_early = true},
           job.gpu, AlignedMap<Map>::of(job, piece, plan));
  } else if (plan.variant == MapVariant::strided) {
    const auto strips = in_strips(job, piece, Map::kPack);
    const auto strided =
        strips ? StridedMap<Map>::of(job, *strips, plan_map(job, *strips, Map::kPack), {})
               : StridedMap<Map>::of(job, piece, plan, plan_patches(job, piece, Map::kPack));
    const std::int64_t threads = strided.patches.threads(numel, Map::kPack);
    launch(&map_strided<Map>, {ceil_div<std::int64_t>(threads, kMapThreads), kMapThreads}, job.gpu,
           strided);
  }
  return plan.variant != MapVariant::casting;
}

/// An operator on bits, which has no tuned kernels for floats, gets them for masks.
template <class Op>
inline constexpr bool kMapsMasks =
    kIsTuned<Op> && Op::kDTypes.contains(DType::b8) && !Op::kDTypes.intersects(kFloatComputed);

template <class Op>
void map_cuda(const MapJob& job) {
  for_each_piece(job.iteration, [&](const Iteration& piece) {
    bool launched = false;
    visit_tuned_type<Op>(job.dtype,
                         [&]<class S>(S) { launched = try_map_packs<Op, S>(job, piece); });
    if constexpr (kMapsMasks<Op>) launched = try_map_packs<Op, bool>(job, piece);
    if (!launched) launch_map_casting<Op>(job, piece);
  });
}

}  // namespace ops::kernels
