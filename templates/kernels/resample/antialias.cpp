#include "kernels/resample/antialias.h"

#include "kernels/common/host_lists.h"
#include "kernels/layout/copy.h"
#include "kernels/resample/antialias_job.h"
#include "kernels/window/run_job.h"

namespace ops::kernels {

void resize_antialiased(Output& out, const Operand& input, std::int64_t first_axis,
                        const Dims& size, const std::vector<double>& factors, bool is_cubic,
                        bool align_corners) {
  const Tensor& images = *input.tensor();
  if (images.size(first_axis) == size[0] && images.size(first_axis + 1) == size[1]) {
    return duplicate(out, input, {}, MemoryFormat::contiguous);
  }
  const auto resized = [&](const Tensor& source, int which, DType dtype) {
    const auto axis = static_cast<int>(first_axis + which);
    const auto from = static_cast<double>(source.size(axis));
    const auto to = static_cast<double>(size[which]);
    double scale = factors.empty() ? from / to : 1 / factors[which];
    if (align_corners) scale = to > 1 ? (from - 1) / (to - 1) : 0;
    Tensor result =
        Tensor::allocate(host::replaced(source.shape(), axis, size[which]), dtype, source.device());
    AntialiasJob job{
        float_view(source), float_view(result), axis, source.stride(axis), scale, is_cubic};
    job.source.stride[axis] = 0;
    run_job(job, result.numel(), result);
    return result;
  };
  out.tensor = resized(resized(images, 1, compute_dtype(images.dtype())), 0, images.dtype());
}

}  // namespace ops::kernels
