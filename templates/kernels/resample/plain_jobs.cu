#include "kernels/resample/antialias_job.h"
#include "kernels/resample/volume_job.h"
#include "kernels/window/plain_job.cuh"

namespace ops::kernels {

template void run_job_cuda(const AntialiasJob&, std::int64_t, bool, const GpuLaunch&);
template void run_job_cuda(const VolumeJob&, std::int64_t, bool, const GpuLaunch&);

}  // namespace ops::kernels
