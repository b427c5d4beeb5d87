#include "kernels/reduction/tally.h"

#include "kernels/layout/copy.h"
#include "kernels/reduction/tally_job.h"
#include "ops/runtime/detail/fail.h"
#include "ops/runtime/detail/gpu.h"

namespace ops::kernels {

Tensor tally(const Tensor& values, std::int64_t low, std::int64_t high) {
  if (values.dtype() != DType::i32 && values.dtype() != DType::i64)
    detail::fail("only i32 and i64 values can be counted, not ", values.dtype());
  std::int64_t bins = 0;
  if (__builtin_sub_overflow(high, low, &bins) || bins < 0)
    detail::fail("cannot count the values from ", low, " to ", high);
  const Device device = values.device();
  Tensor counts = Tensor::allocate({bins}, DType::i64, device);
  if (device.is_meta() || bins == 0) return counts;
  fill({"counts", counts}, {"zero", Scalar(0)});
  if (values.numel() == 0) return counts;

  const Tensor dense = packed(values, values.dtype());
  const TallyJob job{dense.data(), dense.dtype() == DType::i64,      dense.numel(),
                     low,          static_cast<std::uint64_t>(bins), counts.data<std::int64_t>()};
  if (device.is_cpu()) {
    for (std::int64_t at = 0; at < job.count; ++at) {
      if (const std::uint64_t bin = job.bin_of(at); bin < job.bins) ++job.counts[bin];
    }
    return counts;
  }
  const detail::GpuScope scope(device);
#if OPS_WITH_CUDA
  tally_cuda(job, GpuLaunch::in(scope));
#endif
  return counts;
}

}  // namespace ops::kernels
