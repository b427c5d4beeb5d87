#include "kernels/layout/index_cuda.cuh"
#include "kernels/pointwise/map_cuda.cuh"
#include "tests/skeletons/functors.h"

namespace ops::kernels {

template void map_cuda<test::Blend>(const MapJob&);
template void map_cuda<test::Nonzero>(const MapJob&);
template void index_cuda<EachAxis<test::Affine>>(const IndexJob&);
template void index_cuda<LastAxes<test::Skew>>(const IndexJob&);

}  // namespace ops::kernels
