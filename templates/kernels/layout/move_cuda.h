#pragma once

#include <span>

#include "kernels/layout/copy_plan.h"
#include "kernels/layout/transpose_plan.h"
#include "kernels/pointwise/map_job.h"

// The layout kernels' launchers. Each takes work that fits one launch, unless it says otherwise.
namespace ops::kernels {

/// By `units` or `realigned`.
void launch_copy(const Move& move, const MovePlan& plan, const GpuLaunch& gpu);
void launch_fill(const Move& move, const MovePlan& plan, const Unit<kVectorBytes>& pattern,
                 const GpuLaunch& gpu);

inline constexpr int kMaxJoinedMoves = 128;
void launch_joined(std::span<const Move> moves, const MovePlan& plan, const GpuLaunch& gpu);

void launch_transpose(const Move& move, const TransposePlan& plan, const GpuLaunch& gpu);
void launch_gather(const Move& move, const GpuLaunch& gpu);

/// A job of `Identity`, of any size.
void cast_cuda(const MapJob& job);

}  // namespace ops::kernels
