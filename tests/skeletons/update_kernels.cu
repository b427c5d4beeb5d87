#include "kernels/optimizer/update_cuda.cuh"
#include "tests/skeletons/update_functors.h"

namespace ops::kernels {

template void update_cuda<test::Descend>(const UpdateJob&);
template void update_cuda<test::ClearEveryThird>(const UpdateJob&);

}  // namespace ops::kernels
