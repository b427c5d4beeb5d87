#include "kernels/pointwise/map_cuda.cuh"
#include "kernels/random/categories_job.h"
#include "kernels/random/random_launch.cuh"

namespace ops::kernels {
namespace {

__global__ void __launch_bounds__(kRandomThreads) pick_each(const PickJob job) {
  for (std::int64_t position = blockIdx.x * kRandomThreads + threadIdx.x; position < job.count;
       position += gridDim.x * kRandomThreads) {
    job.pick(position);
  }
}

}  // namespace

void pick_cuda(const PickJob& job, const GpuLaunch& gpu) {
  launch(&pick_each, random_grid(job.count, gpu), gpu, job);
}

template void map_cuda<RelativeWeight>(const MapJob&);

}  // namespace ops::kernels
