#include "kernels/convolution/run.h"

#include <optional>
#include <utility>

#include "kernels/convolution/cudnn_paths.h"
#include "kernels/convolution/depthwise_lines.h"
#include "kernels/convolution/direct.h"
#include "kernels/convolution/partial_sums.h"
#include "kernels/convolution/pieces.h"
#include "kernels/convolution/plan.h"
#include "kernels/layout/cast.h"
#include "kernels/layout/move.h"
#include "ops/runtime/detail/gpu.h"
#include "ops/runtime/detail/plan_log.h"
#include "ops/runtime/vendor.h"

namespace ops::kernels::conv {
namespace {

const char* name_of(Path path) {
  switch (path) {
    case Path::direct: return "direct";
    case Path::depthwise_planes: return "depthwise_planes";
    case Path::depthwise_pixels: return "depthwise_pixels";
    case Path::depthwise_lines: return "depthwise_lines";
    case Path::pixel_product: return "pixel_product";
    case Path::plane_products: return "plane_products";
    case Path::narrow: return "narrow";
    case Path::cudnn: return "cudnn";
    case Path::cudnn_relaid: return "cudnn_relaid";
    case Path::each_group: return "each_group";
    case Path::each_gradient: return "each_gradient";
  }
  return "";
}

void run_direct(const Job& job, [[maybe_unused]] int slabs, [[maybe_unused]] char* partials,
                const GpuLaunch* gpu) {
  const auto run_pass = [&](DirectPass pass) {
    if (gpu == nullptr) return direct_cpu(pass, job.dtype);
#if OPS_WITH_CUDA
    const bool is_split = pass.pass == Pass::weight_gradient && slabs > 0;
    if (is_split) pass.w.data = partials;
    direct_cuda(pass, job.dtype, is_split ? slabs : 1, *gpu);
#endif
  };
  if (job.is_forward) run_pass(DirectPass::of(job, Pass::forward));
  if (job.wants_dx()) run_pass(DirectPass::of(job, Pass::input_gradient));
  if (job.wants_dw()) run_pass(DirectPass::of(job, Pass::weight_gradient));
}

#if OPS_WITH_CUDA
void run_depthwise(const Job& job, const Plan& plan, char* partials, const GpuLaunch& gpu) {
  const auto launch = DepthwiseLaunch::of(job, plan.layout, plan.depthwise, partials);
  visit_element_type(job.dtype, [&]<class S>(S) {
    if constexpr (std::is_same_v<SumOf<S>, float>) {
      if (plan.layout == Layout::planes) return depthwise_planes_cuda<S>(launch, gpu);
      depthwise_pixels_cuda<S>(launch, gpu);
    }
  });
}

void run_narrow(const Job& job, const Plan& plan, Scratch& scratch, char* partials,
                const GpuLaunch& gpu) {
  if (job.is_forward || job.wants_dx()) {
    narrow_data_cuda(job, plan.narrow_data,
                     scratch.take(plan.narrow_data.packed_elements(), job.dtype), gpu);
  }
  if (job.wants_dw())
    narrow_weights_cuda(job, plan.narrow_weights, reinterpret_cast<float*>(partials), gpu);
}
#endif

/// Does the pieces of one job.
class Runner {
 public:
  explicit Runner(Device device) : device_(device) {
    if (device.is_cpu()) return;
    gpu_ = GpuLaunch::in(scope_.emplace(device));
    means_ = {gpu_->multiprocessors, is_cudnn_available, allow_tf32()};
  }

  void run(const Job& job) {
    const Plan plan = plan_convolution(job, means_);
    if (plan.path == Path::each_group) {
      for (std::int64_t group = 0; group < job.window.groups; ++group) run(group_of(job, group));
      return;
    }
    if (plan.path == Path::each_gradient) {
      for (const Job& gradient : gradients_of(job)) run(gradient);
      return;
    }
    const bool is_whole = fits(plan, held_) && !spills_cache(job, plan);
    if (!is_whole && run_in_pieces(job)) return;
    if (execute(job, fits(plan, held_) ? plan : Plan{})) return;
    const auto has_cudnn = std::exchange(means_.has_cudnn, nullptr);
    run(job);
    means_.has_cudnn = has_cudnn;
  }

 private:
  static bool fits(const Plan& plan, std::int64_t held) {
    return plan.is_addressable && std::cmp_less_equal(plan.scratch_bytes + held, workspace_limit());
  }

  bool spills_cache(const Job& job, const Plan& plan) const {
    return device_.is_cpu() && plan.scratch_bytes > convolution_tuning().cpu_scratch_bytes &&
           job.y.positions() > job.w.samples();
  }

  bool has_fitting_piece(Job job, std::int64_t held) const {
    while (const auto halves = cut_in_two(job)) {
      job = halves->front();
      if (fits(plan_convolution(job, means_), held)) return true;
    }
    return false;
  }

  /// False where cutting does not help. The pieces add to a total, which is rounded once.
  bool run_in_pieces(const Job& job) {
    const bool needs_total = job.wants_dw() && !job.adds_to_dw;
    const std::int64_t total_bytes = needs_total ? job.w.numel() * size_of(job.sum_dtype()) : 0;
    Job whole = job;
    whole.adds_to_dw = job.wants_dw();
    if (needs_total) whole.dw = job.dw.laid_out(Layout::contiguous, job.dw.data);
    if (!has_fitting_piece(whole, held_ + total_bytes)) return false;

    Tensor total;
    if (needs_total) {
      total = Tensor::allocate(std::span(job.w.size), job.sum_dtype(), device_);
      run_fill(total, 0);
      whole.dw.data = static_cast<char*>(total.data());
    }
    held_ += total_bytes;
    if (const auto halves = cut_in_two(whole)) {
      for (const Job& half : *halves) run(half);
    }
    held_ -= total_bytes;
    if (needs_total) copy_on_device(tensor_of(job.dw, job.dtype, device_), total);
    return true;
  }

  /// Runs the path on copies of the operands that it cannot use as they lie. False, with no result
  /// written, if cuDNN declines.
  bool execute(const Job& job, const Plan& plan) const {
    detail::log_step("convolution by ", name_of(plan.path), ", ", plan.scratch_bytes,
                     " scratch bytes");
    Scratch scratch(device_, held_);
    const auto tensor = [&](const Field& field) { return tensor_of(field, job.dtype, device_); };
    const auto is_result = [&](Field Job::* operand) {
      return operand == &Job::dx || operand == &Job::dw || (operand == &Job::y && job.is_forward);
    };
    Job inner = job;
    for (int k = 0; k < kOperands; ++k) {
      const auto operand = kOperandFields[k];
      if (plan.copies[k] == Layout::any) continue;
      inner.*operand = scratch.take_like(job.*operand, plan.copies[k], job.dtype);
      if (!is_result(operand)) copy_on_device(tensor(inner.*operand), tensor(job.*operand));
    }
    char* partials =
        plan.slabs > 0 ? scratch.take(plan.slabs * job.w.numel(), job.sum_dtype()) : nullptr;
    if (!follow_path(inner, plan, scratch, partials)) return false;

    if (plan.rounds_dw) {
      const Field widened = job.w.laid_out(Layout::contiguous, partials);
      copy_on_device(tensor_of(widened, job.sum_dtype(), device_), tensor(inner.dw));
      inner.dw = job.dw;
    }
#if OPS_WITH_CUDA
    if (plan.slabs > 0) merge_partial_sums(inner, partials, plan.slabs, *gpu());
#endif
    for (const auto operand : kOperandFields) {
      if (is_result(operand) && (inner.*operand).data != (job.*operand).data) {
        copy_on_device(tensor(job.*operand), tensor(inner.*operand));
      }
    }
    return true;
  }

  bool follow_path(const Job& job, const Plan& plan, Scratch& scratch, char* partials) const {
    if (plan.path == Path::direct) run_direct(job, plan.slabs, partials, gpu());
    if (plan.path == Path::pixel_product) run_pixel_product(job);
    if (plan.path == Path::plane_products) run_plane_products(job, plan.products, scratch, gpu());
#if OPS_WITH_CUDA
    if (!scope_) return true;
    if (plan.path == Path::depthwise_planes || plan.path == Path::depthwise_pixels) {
      run_depthwise(job, plan, partials, *gpu());
    }
    if (plan.path == Path::depthwise_lines) {
      depthwise_lines_cuda(job, plan.line_shares, reinterpret_cast<float*>(partials), *gpu());
    }
    if (plan.path == Path::narrow) run_narrow(job, plan, scratch, partials, *gpu());
    if (plan.path == Path::cudnn) return run_cudnn(job, plan.layout, scratch, *scope_);
    if (plan.path == Path::cudnn_relaid) return run_cudnn_relaid(job, scratch, *scope_);
#endif
    return true;
  }

  const GpuLaunch* gpu() const { return gpu_ ? &*gpu_ : nullptr; }

  Device device_;
  std::optional<detail::GpuScope> scope_;
  std::optional<GpuLaunch> gpu_;
  Means means_;
  /// Bytes of the workspace that outlive a piece.
  std::int64_t held_ = 0;
};

}  // namespace

void run(const Job& job) { Runner(job.device).run(job); }

}  // namespace ops::kernels::conv
