#include "kernels/convolution/cudnn_paths.h"

#include <optional>
#include <vector>

#include "kernels/common/arithmetic.h"
#include "kernels/convolution/direct.h"
#include "kernels/convolution/relayout.h"
#include "kernels/layout/cast.h"
#include "ops/runtime/detail/cudnn.h"

namespace ops::kernels::conv {

Job relaid(const Job& job) {
  const auto padded = [&](std::int64_t channels) {
    return job.window.groups > 1 ? channels : round_up(channels, kChannelGroup);
  };
  Job result = job;
  for (Field* field : {&result.x, &result.w, &result.y}) {
    field->size[1] = padded(field->size[1]);
    if (field == &result.w) field->size[0] = padded(field->size[0]);
    *field = field->laid_out(Layout::channels_last, nullptr);
  }
  result.dx = result.x;
  result.dw = result.w;
  result.bias = nullptr;
  return result;
}

bool needs_no_copy(const Field& field, const Field& copy) {
  return field.has(Layout::channels_last) && field.numel() == copy.numel() &&
         reinterpret_cast<std::uintptr_t>(field.data) % kVectorBytes == 0;
}

#if OPS_WITH_CUDNN

namespace {

using detail::CudnnDescriptor;

enum TensorId : std::uint8_t { x_id = 1, w_id, y_id };

/// Engines of cuDNN 9 that lose digits without a numerical note to say so.
std::vector<std::int64_t> unsound_engines(Pass pass, DType dtype) {
  // With a 5x5 filter, its f32 sums may be off by several units.
  constexpr std::int64_t kWinogradWeights = 17;
  // It adds the parts of a split sum in the result's dtype.
  constexpr std::int64_t kSerialSplitWeights = 47;
  if (pass != Pass::weight_gradient) return {};
  if (size_of(dtype) > 2) return {kWinogradWeights};
  return {kWinogradWeights, kSerialSplitWeights};
}

struct OperationNames {
  cudnnBackendDescriptorType_t type;
  cudnnBackendAttributeName_t alpha, beta, convolution, x, w, y;
};

/// In the order of `Pass`.
constexpr OperationNames kOperations[] = {
    {CUDNN_BACKEND_OPERATION_CONVOLUTION_FORWARD_DESCRIPTOR,
     CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_ALPHA, CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_BETA,
     CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_CONV_DESC, CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_X,
     CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_W, CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_Y},
    {CUDNN_BACKEND_OPERATION_CONVOLUTION_BACKWARD_DATA_DESCRIPTOR,
     CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_ALPHA,
     CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_BETA,
     CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_CONV_DESC,
     CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_DX, CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_W,
     CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_DATA_DY},
    {CUDNN_BACKEND_OPERATION_CONVOLUTION_BACKWARD_FILTER_DESCRIPTOR,
     CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_FILTER_ALPHA,
     CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_FILTER_BETA,
     CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_FILTER_CONV_DESC,
     CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_FILTER_X, CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_FILTER_DW,
     CUDNN_ATTR_OPERATION_CONVOLUTION_BWD_FILTER_DY},
};

/// One pass of a job whose operands are aligned, and dense in one layout. With a bias, it adds to
/// its result.
class CudnnPass {
 public:
  CudnnPass(const Job& job, Pass pass, Layout layout)
      : job_(job),
        pass_(pass),
        layout_(layout),
        x_(pass == Pass::input_gradient ? job.dx : job.x),
        w_(pass == Pass::weight_gradient ? job.dw : job.w) {}

  bool find_plan(detail::CudnnCall& call, std::int64_t bytes_taken) {
    std::vector<std::int64_t> key{static_cast<int>(pass_), static_cast<int>(layout_),
                                  static_cast<int>(job_.dtype), job_.bias != nullptr ? 1 : 0};
    for (const Field* field : {&x_, &w_, &job_.y}) {
      key.insert(key.end(), field->size, field->size + kRank);
    }
    for (const auto* values : {job_.window.stride, job_.window.padding, job_.window.dilation}) {
      key.insert(key.end(), values, values + kAxes);
    }
    plan_ = call.plan("convolution", key, [&] { return graph(); }, bytes_taken);
    return plan_ != nullptr;
  }

  void run(detail::CudnnCall& call) const {
    call.run(plan_, {{x_id, x_.data}, {w_id, w_.data}, {y_id, job_.y.data}});
  }

 private:
  /// cuDNN has more engines for two axes than for three.
  int skipped_axes() const {
    const bool is_flat =
        x_.size[2] * w_.size[2] * job_.y.size[2] == 1 && job_.window.padding[0] == 0;
    return is_flat ? 1 : 0;
  }

  CudnnDescriptor tensor(TensorId id, const Field& field) const {
    const Field dense = field.laid_out(layout_, field.data);
    Dims shape;
    Dims strides;
    for (int axis = 0; axis < kRank; ++axis) {
      if (axis >= 2 && axis < 2 + skipped_axes()) continue;
      shape.push_back(dense.size[axis]);
      strides.push_back(dense.stride[axis]);
    }
    return detail::describe_for_cudnn({id, job_.dtype, shape, strides});
  }

  CudnnDescriptor convolution() const {
    const auto list = [&](const std::int64_t* values) {
      return Dims(std::span(values + skipped_axes(), values + kAxes));
    };
    const std::int64_t axes = kAxes - skipped_axes();
    return CudnnDescriptor(CUDNN_BACKEND_CONVOLUTION_DESCRIPTOR)
        .set(CUDNN_ATTR_CONVOLUTION_COMP_TYPE, job_.sum_dtype())
        .set(CUDNN_ATTR_CONVOLUTION_CONV_MODE, CUDNN_TYPE_CONVOLUTION_MODE, CUDNN_CROSS_CORRELATION)
        .set(CUDNN_ATTR_CONVOLUTION_SPATIAL_DIMS, CUDNN_TYPE_INT64, axes)
        .set(CUDNN_ATTR_CONVOLUTION_PRE_PADDINGS, list(job_.window.padding))
        .set(CUDNN_ATTR_CONVOLUTION_POST_PADDINGS, list(job_.window.padding))
        .set(CUDNN_ATTR_CONVOLUTION_DILATIONS, list(job_.window.dilation))
        .set(CUDNN_ATTR_CONVOLUTION_FILTER_STRIDES, list(job_.window.stride))
        .finalize();
  }

  detail::CudnnGraph graph() const {
    const OperationNames& names = kOperations[static_cast<int>(pass_)];
    CudnnDescriptor operation(names.type);
    operation.set(names.x, tensor(x_id, x_))
        .set(names.w, tensor(w_id, w_))
        .set(names.y, tensor(y_id, job_.y))
        .set(names.convolution, convolution());
    const double beta = job_.bias != nullptr ? 1 : 0;
    if (job_.dtype == DType::f64) {
      operation.set(names.alpha, CUDNN_TYPE_DOUBLE, 1.0).set(names.beta, CUDNN_TYPE_DOUBLE, beta);
    } else {
      operation.set(names.alpha, CUDNN_TYPE_FLOAT, 1.0F)
          .set(names.beta, CUDNN_TYPE_FLOAT, static_cast<float>(beta));
    }
    // Mode A may give wide groups an engine 2.5 times as slow. Elsewhere B is as often worse.
    const bool takes_b = pass_ == Pass::forward && job_.window.groups > 1;
    return {{operation.finalize()},
            job_.dtype == DType::f32,
            takes_b ? CUDNN_HEUR_MODE_B : CUDNN_HEUR_MODE_A,
            unsound_engines(pass_, job_.dtype)};
  }

  const Job& job_;
  Pass pass_;
  Layout layout_;
  const Field& x_;
  const Field& w_;
  std::shared_ptr<detail::CudnnPlan> plan_;
};

/// Calls `prepare` and runs the job's passes, `dw` first, if each has a plan.
template <class Prepare>
bool run_passes(const Job& job, Layout layout, const Scratch& scratch, const detail::GpuScope& gpu,
                const Prepare& prepare) {
  std::vector<CudnnPass> passes;
  if (job.is_forward) passes.emplace_back(job, Pass::forward, layout);
  if (job.wants_dw()) passes.emplace_back(job, Pass::weight_gradient, layout);
  if (job.wants_dx()) passes.emplace_back(job, Pass::input_gradient, layout);
  detail::CudnnCall call(gpu);
  for (CudnnPass& pass : passes) {
    if (!pass.find_plan(call, scratch.bytes())) return false;
  }
  prepare();
  for (const CudnnPass& pass : passes) pass.run(call);
  return true;
}

/// The copies that go one way.
class Copies {
 public:
  explicit Copies(const Job& job) : job_(job) {}

  /// Points `copy` at `field` itself, or else at `memory`, or else at new scratch.
  void add(const Field& field, Field& copy, Scratch& scratch, const char* bias = nullptr,
           char* memory = nullptr) {
    if (needs_no_copy(field, copy) && bias == nullptr) {
      copy.data = field.data;
      return;
    }
    copy.data = memory != nullptr ? memory : scratch.take(copy.numel(), job_.dtype);
    if (copy.channels() % kChannelGroup == 0) {
      whole_groups_.push_back({field, copy, bias});
    } else {
      odd_ = {field, copy};
    }
  }

  void copy_in(const GpuLaunch& gpu) const {
    relayout_to_pixels(whole_groups_, gpu);
    if (odd_) copy_on_device(tensor(odd_->pixels), tensor(odd_->planes));
  }

  void copy_out(const GpuLaunch& gpu) const {
    relayout_to_planes(whole_groups_, job_.dtype, gpu);
    if (odd_) copy_on_device(tensor(odd_->planes), tensor(odd_->pixels));
  }

 private:
  Tensor tensor(const Field& field) const { return tensor_of(field, job_.dtype, job_.device); }

  const Job& job_;
  std::vector<Relayout> whole_groups_;
  /// The weights of narrow groups, which cannot be padded.
  std::optional<Relayout> odd_;
};

}  // namespace

bool is_cudnn_available() { return detail::has_cudnn(); }

bool run_cudnn(const Job& job, Layout layout, const Scratch& scratch, const detail::GpuScope& gpu) {
  return run_passes(job, layout, scratch, gpu, [&] {
    if (job.bias == nullptr) return;
    const Field& result = job.is_forward ? job.y : job.dx;
    copy_on_device(tensor_of(result, job.dtype, job.device),
                   from_blob(const_cast<char*>(job.bias), {result.channels(), 1, 1, 1}, job.dtype,
                             job.device));
  });
}

bool run_cudnn_relaid(const Job& job, Scratch& scratch, const detail::GpuScope& gpu) {
  Job inner = relaid(job);
  Copies inputs(job);
  Copies results(job);
  if (job.x.data != nullptr) inputs.add(job.x, inner.x, scratch);
  if (job.w.data != nullptr) inputs.add(job.w, inner.w, scratch);
  if (job.is_forward) {
    results.add(job.y, inner.y, scratch, job.bias);
  } else {
    inputs.add(job.y, inner.y, scratch);
  }
  // Once `dw` is done, the copy of `x` is free to take `dx`.
  char* spare = inner.x.data != job.x.data ? inner.x.data : nullptr;
  if (job.wants_dx()) results.add(job.dx, inner.dx, scratch, job.bias, spare);
  if (job.wants_dw()) results.add(job.dw, inner.dw, scratch);
  const GpuLaunch launch = GpuLaunch::in(gpu);
  if (!run_passes(inner, Layout::channels_last, scratch, gpu, [&] { inputs.copy_in(launch); })) {
    return false;
  }
  results.copy_out(launch);
  return true;
}

#else

bool is_cudnn_available() { return false; }
bool run_cudnn(const Job&, Layout, const Scratch&, const detail::GpuScope&) { return false; }
bool run_cudnn_relaid(const Job&, Scratch&, const detail::GpuScope&) { return false; }

#endif

}  // namespace ops::kernels::conv
