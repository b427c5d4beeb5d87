#include "kernels/convolution/correlation_job.h"
#include "kernels/convolution/deformable_job.h"
#include "kernels/window/plain_job.cuh"

namespace ops::kernels {

template void run_job_cuda(const CorrelationJob&, std::int64_t, bool, const GpuLaunch&);
template void run_job_cuda(const DeformedColumnsJob&, std::int64_t, bool, const GpuLaunch&);

}  // namespace ops::kernels
