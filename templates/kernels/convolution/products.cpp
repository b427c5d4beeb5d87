#include "kernels/convolution/products.h"

#include "kernels/convolution/columns.h"
#include "kernels/convolution/partial_sums.h"
#include "kernels/matmul/gemm.h"
#include "kernels/matmul/tile_product.h"
#include "kernels/matmul/views.h"

namespace ops::kernels::conv {
namespace {

class PlaneProducts {
 public:
  PlaneProducts(const Job& job, const ProductsPlan& plan, Scratch& scratch, const GpuLaunch* gpu)
      : job_(job),
        plan_(plan),
        gpu_(gpu),
        x_(ChannelMatrix::of(job.x)),
        y_(ChannelMatrix::of(job.y)),
        result_(ChannelMatrix::of(job.is_forward ? job.y : job.dx)),
        result_dtype_(plan.folds && plan.folds_sums ? job.sum_dtype() : job.dtype) {
    const auto take = [&](std::int64_t rows, DType dtype) {
      ChannelMatrix matrix = ChannelMatrix::packed(rows, job.y);
      matrix.data = scratch.take(matrix.numel(), dtype);
      return matrix;
    };
    const std::int64_t window_rows = job.x.channels() * job.taps();
    if (plan.packs_x) x_ = take(window_rows, job.dtype);
    if (plan.packs_y) y_ = take(job.y.channels(), job.dtype);
    if (plan.folds) result_ = take(job.is_forward ? job.y.channels() : window_rows, result_dtype_);
    if (plan.weights.slabs > 0) {
      partials_ = scratch.take(plan.weights.slabs * job.w.numel(), job.sum_dtype());
    }
  }

  void run() const {
    if (plan_.packs_x) unfold(Columns::of_windows(job_, job_.x, x_));
    if (plan_.packs_y) unfold(Columns::of_elements(job_.y, y_));
    if (job_.wants_dw()) multiply_for_weights();
    if (job_.is_forward || job_.wants_dx()) multiply_for_data();
#if OPS_WITH_CUDA
    if (partials_ != nullptr) merge_partial_sums(job_, partials_, plan_.weights.slabs, *gpu_);
#endif
    if (plan_.folds) fold();
  }

 private:
  void unfold(const Columns& columns) const {
    if (gpu_ == nullptr) return unfold_cpu(columns, job_.dtype);
#if OPS_WITH_CUDA
    unfold_cuda(columns, job_.dtype, *gpu_);
#endif
  }

  void fold() const {
    const Fold job{job_.is_forward ? Columns::of_elements(job_.y, result_)
                                   : Columns::of_windows(job_, job_.dx, result_),
                   job_.dtype, plan_.folds_sums, job_.bias};
    if (gpu_ == nullptr) return fold_cpu(job);
#if OPS_WITH_CUDA
    fold_cuda(job, *gpu_);
#endif
  }

  void multiply_tiles([[maybe_unused]] const TileProduct& product) const {
#if OPS_WITH_CUDA
    tile_product_cuda(product, job_.dtype, *gpu_);
#endif
  }

  /// As [samples, groups, rows, columns], where a packed product has one sample.
  Tensor matrices(const ChannelMatrix& m, Engine engine, DType dtype) const {
    const std::int64_t rows = m.rows / job_.window.groups;
    const bool is_whole = engine == Engine::packed;
    return from_blob(
        m.data,
        {is_whole ? 1 : m.samples, job_.window.groups, rows, is_whole ? m.columns() : m.plane},
        {m.sample_stride, rows * m.row_stride, m.row_stride, 1}, dtype, job_.device);
  }

  void multiply_for_data() const {
    const Engine engine = plan_.data.engine;
    const ChannelMatrix filters = ChannelMatrix::of_filters(job_.w);
    const ChannelMatrix& source = job_.is_forward ? x_ : y_;
    const char* bias = plan_.folds ? nullptr : job_.bias;
    if (engine == Engine::tiles) {
      return multiply_tiles(
          {.transposed = job_.is_forward ? Transposed::neither : Transposed::a,
           .tile = plan_.data.tile,
           .a = filters.for_tiles(),
           .b = source.for_tiles(),
           .out = result_.for_tiles(),
           .row_bias = bias,
           .splits = result_dtype_ != job_.dtype ? 1 : 0,
           .overlaps_previous = job_.wants_dw() && plan_.weights.engine == Engine::tiles});
    }
    GemmTerms terms;
    if (bias != nullptr) {
      const std::int64_t groups = job_.window.groups;
      terms.addend = from_blob(const_cast<char*>(bias), {groups, result_.rows / groups, 1},
                               job_.dtype, job_.device);
    }
    const Tensor weights = matrices(filters, engine, job_.dtype);
    gemm(matrices(result_, engine, result_dtype_), job_.is_forward ? weights : transposed(weights),
         matrices(source, engine, job_.dtype), terms);
  }

  void multiply_for_weights() const {
    const ProductPlan& plan = plan_.weights;
    ChannelMatrix out = ChannelMatrix::of_filters(job_.dw);
    if (plan.slabs > 0) out.data = partials_;
    if (plan.engine == Engine::tiles) {
      return multiply_tiles({Transposed::b, plan.tile, y_.for_tiles(), x_.for_tiles(),
                             out.for_tiles(), nullptr, nullptr, plan.slabs});
    }
    if (plan.slabs > 0) {
      out.samples = plan.slabs;
      out.sample_stride = job_.w.numel();
    }
    const Tensor sums =
        matrices(out, plan.engine, plan.slabs > 0 ? job_.sum_dtype() : job_.dw_dtype());
    gemm(sums, matrices(y_, plan.engine, job_.dtype),
         transposed(matrices(x_, plan.engine, job_.dtype)),
         {.addend = plan.slabs == 0 && job_.adds_to_dw ? sums : Tensor()});
  }

  const Job& job_;
  const ProductsPlan& plan_;
  const GpuLaunch* gpu_;
  ChannelMatrix x_;
  ChannelMatrix y_;
  ChannelMatrix result_;
  DType result_dtype_;
  char* partials_ = nullptr;
};

}  // namespace

void run_plane_products(const Job& job, const ProductsPlan& plan, Scratch& scratch,
                        const GpuLaunch* gpu) {
  PlaneProducts(job, plan, scratch, gpu).run();
}

void run_pixel_product(const Job& job) {
  const auto rows_of = [&](const Field& field, DType dtype) {
    return from_blob(field.data, {field.positions(), field.channels()}, dtype, job.device);
  };
  const Tensor y = rows_of(job.y, job.dtype);
  GemmTerms terms;
  if (job.bias != nullptr) {
    const std::int64_t channels = (job.is_forward ? job.y : job.x).channels();
    terms.addend = from_blob(const_cast<char*>(job.bias), {channels}, job.dtype, job.device);
  }
  if (job.is_forward)
    gemm(y, rows_of(job.x, job.dtype), transposed(rows_of(job.w, job.dtype)), terms);
  if (job.wants_dx()) gemm(rows_of(job.dx, job.dtype), y, rows_of(job.w, job.dtype), terms);
  if (job.wants_dw()) {
    const Tensor dw = rows_of(job.dw, job.dw_dtype());
    gemm(dw, transposed(y), rows_of(job.x, job.dtype), {.addend = job.adds_to_dw ? dw : Tensor()});
  }
}

}  // namespace ops::kernels::conv
