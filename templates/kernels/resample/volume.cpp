#include "kernels/resample/volume.h"

#include "kernels/matmul/operands.h"
#include "kernels/resample/volume_job.h"
#include "kernels/window/run_job.h"
#include "ops/runtime/detail/fail.h"

namespace ops::kernels {

Tensor sample_volumes(const Tensor& volumes, const Tensor& grid, bool is_nearest,
                      std::int64_t padding, bool align_corners) {
  using detail::fail;
  if (volumes.rank() != 5 || !is_floating(volumes.dtype())) {
    fail("x must be floating and [N, C, D, H, W], not ", volumes.dtype(), " ", volumes.shape());
  }
  if (grid.rank() != 5 || grid.size(0) != volumes.size(0) || grid.size(4) != 3) {
    fail("grid must be [", volumes.size(0), ", depth, rows, columns, 3], not ", grid.shape());
  }
  if (padding < 0 || padding > 2) fail("the padding must be 0, 1 or 2, not ", padding);
  expect_like("grid", grid, {"x", volumes});
  Tensor result =
      Tensor::allocate({grid.size(0), volumes.size(1), grid.size(1), grid.size(2), grid.size(3)},
                       volumes.dtype(), volumes.device());
  VolumeJob job{
      float_view(volumes),           float_view(grid), float_view(grid), float_view(result),
      static_cast<Outside>(padding), align_corners,    is_nearest};
  job.points.size[4] = 1;
  run_job(job, grid.numel() / 3, result);
  return result;
}

}  // namespace ops::kernels
