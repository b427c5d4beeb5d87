#include "kernels/indexing/each_position.cuh"
#include "kernels/sort/search_jobs.h"

namespace ops::kernels {

template void launch_each_position(const SearchJob&, const GpuLaunch&);
template void launch_each_position(const MergeRowsJob&, const GpuLaunch&);

}  // namespace ops::kernels
