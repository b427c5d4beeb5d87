// The kernels of the host functions in categories.h and seeds.h.

#include "kernels/indexing/each_position.cuh"
#include "kernels/pointwise/map_cuda.cuh"
#include "kernels/random/categories_job.h"
#include "kernels/random/seeds_job.h"

namespace ops::kernels {

template void launch_each_position(const PickJob&, const GpuLaunch&);
template void launch_each_position(const SeededJob&, const GpuLaunch&);
template void map_cuda<RelativeWeight>(const MapJob&);

}  // namespace ops::kernels
