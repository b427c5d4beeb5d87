#include "kernels/random/random_cuda.cuh"
#include "tests/skeletons/random_functors.h"

namespace ops::kernels {

template void random_cuda<test::Noise>(const RandomJob&);
template void random_cuda<test::Uniform>(const RandomJob&);
template void random_cuda<test::RandomBits>(const RandomJob&);

}  // namespace ops::kernels
