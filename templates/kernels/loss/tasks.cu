#include "kernels/common/arithmetic.h"
#include "kernels/common/launch.cuh"
#include "kernels/loss/ctc_stages.h"
#include "kernels/loss/transducer_stages.h"
#include "kernels/loss/tree_stage.h"

namespace ops::kernels {
namespace {

constexpr int kThreads = 256;
constexpr std::int64_t kMostBlocks = 1 << 20;

struct Block {
  static constexpr int kSize = kThreads;

  __device__ int first() const { return static_cast<int>(threadIdx.x); }
  __device__ int step() const { return kSize; }
  __device__ void sync() const { __syncthreads(); }
};

struct Warp {
  static constexpr int kSize = kWarpSize;

  __device__ int first() const { return static_cast<int>(threadIdx.x % kSize); }
  __device__ int step() const { return kSize; }
  __device__ void sync() const { __syncwarp(); }

  __device__ double sum(double value) const {
    for (int bit = 1; bit < kSize; bit *= 2) value += __shfl_xor_sync(~0U, value, bit);
    return value;
  }

  __device__ double max(double value) const {
    for (int bit = 1; bit < kSize; bit *= 2)
      value = std::fmax(value, __shfl_xor_sync(~0U, value, bit));
    return value;
  }
};

template <class Stage>
struct Tasks {
  using Team = std::conditional_t<Stage::kTeam == TeamSize::warp, Warp, Block>;
  static constexpr std::int64_t kPerBlock = kThreads / Team::kSize;

  Stage stage;
  std::int64_t count;
};

template <class Stage>
__global__ void __launch_bounds__(kThreads) do_tasks(const __grid_constant__ Tasks<Stage> tasks) {
  using Team = typename Tasks<Stage>::Team;
  constexpr std::int64_t kPerBlock = Tasks<Stage>::kPerBlock;
  std::int64_t task = blockIdx.x * kPerBlock + threadIdx.x / Team::kSize;
  for (; task < tasks.count; task += gridDim.x * kPerBlock) tasks.stage(task, Team{});
}

}  // namespace

template <class Stage>
void tasks_cuda(const Stage& stage, std::int64_t count, const GpuLaunch& gpu) {
  const std::int64_t blocks = smaller(ceil_div(count, Tasks<Stage>::kPerBlock), kMostBlocks);
  launch(&do_tasks<Stage>, {blocks, kThreads}, gpu, Tasks<Stage>{stage, count});
}

template void tasks_cuda(const CtcLengths&, std::int64_t, const GpuLaunch&);
template void tasks_cuda(const CtcNormalisers&, std::int64_t, const GpuLaunch&);
template void tasks_cuda(const CtcPaths&, std::int64_t, const GpuLaunch&);
template void tasks_cuda(const CtcGradient&, std::int64_t, const GpuLaunch&);
template void tasks_cuda(const TransducerLengths&, std::int64_t, const GpuLaunch&);
template void tasks_cuda(const TransducerPaths&, std::int64_t, const GpuLaunch&);
template void tasks_cuda(const TransducerGradient&, std::int64_t, const GpuLaunch&);
template void tasks_cuda(const TreeLoss&, std::int64_t, const GpuLaunch&);

}  // namespace ops::kernels
