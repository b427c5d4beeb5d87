#include "kernels/scan/scan_cuda.cuh"
#include "tests/skeletons/scan_functors.h"

namespace ops::kernels {

template void scan_cuda<test::RunningSum>(const ScanJob&, const Iteration&, const ScanPlan&, void*,
                                          const GpuLaunch&);
template void scan_cuda<test::RunningMax>(const ScanJob&, const Iteration&, const ScanPlan&, void*,
                                          const GpuLaunch&);

}  // namespace ops::kernels
