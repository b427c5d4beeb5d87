#include "kernels/linalg/jobs.h"
#include "kernels/window/plain_job.cuh"

namespace ops::kernels {

using namespace linalg;

template void run_job_cuda(const Rewrite&, std::int64_t, bool, const GpuLaunch&);
template void run_job_cuda(const TraceRows&, std::int64_t, bool, const GpuLaunch&);
template void run_job_cuda(const ListAddresses&, std::int64_t, bool, const GpuLaunch&);
template void run_job_cuda(const KeepRows&, std::int64_t, bool, const GpuLaunch&);
template void run_job_cuda(const SeekZeros&, std::int64_t, bool, const GpuLaunch&);
template void run_job_cuda(const FinishCholesky&, std::int64_t, bool, const GpuLaunch&);
template void run_job_cuda(const MultiplyPivots&, std::int64_t, bool, const GpuLaunch&);
template void run_job_cuda(const FinishDeterminant&, std::int64_t, bool, const GpuLaunch&);
template void run_job_cuda(const Eliminate&, std::int64_t, bool, const GpuLaunch&);
template void run_job_cuda(const Reflect&, std::int64_t, bool, const GpuLaunch&);
template void run_job_cuda(const UnpackEigenpairs&, std::int64_t, bool, const GpuLaunch&);
template void run_job_cuda(const Cross&, std::int64_t, bool, const GpuLaunch&);

}  // namespace ops::kernels
