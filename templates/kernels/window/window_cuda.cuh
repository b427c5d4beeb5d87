#pragma once

#include <cstdint>

#include "kernels/common/launch.cuh"
#include "kernels/window/halving.cuh"
#include "kernels/window/tiles.cuh"
#include "kernels/window/window_element.h"

namespace ops::kernels {

inline constexpr int kWindowThreads = 128;

template <class Op, class T, class I>
struct ElementLaunch {
  WindowProblem<I> problem;
  typename Op::template Fn<T> fn;
};

template <class Op, class T, class S, class I>
__global__ void __launch_bounds__(kWindowThreads)
    window_elements(const __grid_constant__ ElementLaunch<Op, T, I> call) {
  const I position = static_cast<I>(blockIdx.x) * kWindowThreads + static_cast<I>(threadIdx.x);
  if (position < call.problem.numel) {
    WindowElements<Op, T, S, I>(call.problem, call.fn).compute(position);
  }
}

template <class Op, class T, class S, class I>
void launch_window_elements(const WindowProblem<I>& problem, const Scalar* parameters,
                            const GpuLaunch& gpu) {
  const Grid grid{ceil_div<std::int64_t>(problem.numel, kWindowThreads), kWindowThreads};
  launch(window_elements<Op, T, S, I>, grid, gpu, {problem, Op::template bind<T>(parameters)});
}

template <class Op, class S, int Size, int Pack>
auto halving_kernel([[maybe_unused]] bool is_gradient) -> void (*)(HalvingLaunch<Op>) {
  if constexpr (Op::kPooling == Pooling::route) {
    return halve_windows_backward<Op, S, Size, Pack>;
  } else if constexpr (Op::kPooling == Pooling::blend) {
    return is_gradient ? halve_windows_backward<Op, S, Size, Pack>
                       : halve_windows<Op, S, Size, Pack>;
  } else {
    return halve_windows<Op, S, Size, Pack>;
  }
}

template <class Op, class S>
void launch_halving(const HalvingPlan& plan, const Scalar* parameters, const GpuLaunch& gpu) {
  constexpr int kPack = channels_per_access(Op::kPooling);
  const bool is_gradient = plan.is_gradient;
  void (*const kernels[2][2])(HalvingLaunch<Op>) = {
      {halving_kernel<Op, S, 2, 1>(is_gradient), halving_kernel<Op, S, 2, kPack>(is_gradient)},
      {halving_kernel<Op, S, 3, 1>(is_gradient), halving_kernel<Op, S, 3, kPack>(is_gradient)}};
  const Grid grid{ceil_div<std::int64_t>(plan.layout.threads, kHalvingThreads), kHalvingThreads};
  launch(kernels[plan.is_wide ? 1 : 0][plan.is_packed ? 1 : 0], grid, gpu,
         {plan.layout, Op::template bind<float>(parameters)});
}

template <class Op>
void window_cuda(const WideProblem& problem, const WindowPlan& plan, const Scalar* parameters,
                 const GpuLaunch& gpu) {
  if (!kIsTuned<Op> || (!plan.halving && !plan.tiles && !plan.narrow)) {
    return visit_compute_type<Op>(problem.dtype, [&]<class T>(T) {
      launch_window_elements<Op, T, AnyElement>(problem, parameters, gpu);
    });
  }
  visit_tuned_type<Op>(problem.dtype, [&]<class S>(S) {
    if (plan.narrow) return launch_window_elements<Op, float, S>(*plan.narrow, parameters, gpu);
    if (plan.halving) return launch_halving<Op, S>(*plan.halving, parameters, gpu);
    const TilePlan& tiles = *plan.tiles;
    auto* kernel = window_tiles<Op, S, Arrangement::any>;
    if (tiles.arrangement == Arrangement::planar) kernel = window_tiles<Op, S, Arrangement::planar>;
    if (tiles.arrangement == Arrangement::packed) kernel = window_tiles<Op, S, Arrangement::packed>;
    launch_clusters(kernel, {tiles.blocks, kTileThreads, tiles.shared_bytes}, gpu,
                    {tiles.layout, Op::template bind<float>(parameters)});
  });
}

}  // namespace ops::kernels
