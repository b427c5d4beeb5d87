#include "kernels/creation/position_cuda.cuh"
#include "kernels/layout/index_sum_cuda.cuh"
#include "tests/skeletons/coordinate_functors.h"

namespace ops::kernels {

template void index_sum_cuda<test::Overlap>(const IndexSumJob&);
template void index_sum_cuda<test::Neighbours>(const IndexSumJob&);
template void position_cuda<test::Ramp>(const PositionJob&);

}  // namespace ops::kernels
