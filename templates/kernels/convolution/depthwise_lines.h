#pragma once

#include "kernels/common/gpu_launch.h"
#include "kernels/convolution/job.h"

// Depthwise convolutions along one axis, at stride 1. A warp stages a run of a line in shared
// memory, and lane k holds tap k. Backward the run is of `y`, where it serves both gradients.
namespace ops::kernels::conv {

/// The results of a warp at a time, and how much further its taps may reach.
inline constexpr int kLineRun = 256;
inline constexpr int kMostLineReach = 256;

bool has_lines_kernel(const Job& job);

/// Among how many warps a channel's runs are shared. Each has partial sums of its own.
int line_shares(const Job& job, int multiprocessors);

/// For activations in planes, and contiguous weights.
void depthwise_lines_cuda(const Job& job, int shares, float* partials, const GpuLaunch& gpu);

}  // namespace ops::kernels::conv
