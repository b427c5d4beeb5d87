#include "kernels/window/fractional_job.h"
#include "kernels/window/plain_job.cuh"

namespace ops::kernels {

template void run_job_cuda(const FractionalJob&, std::int64_t, bool, const GpuLaunch&);

}  // namespace ops::kernels
