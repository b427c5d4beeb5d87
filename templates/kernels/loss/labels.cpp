#include "kernels/loss/labels.h"

#include <algorithm>

#include "kernels/common/host_lists.h"
#include "kernels/common/results.h"
#include "kernels/common/tuning.h"
#include "kernels/layout/copy.h"
#include "ops/runtime/detail/fail.h"
#include "ops/runtime/detail/gpu.h"

namespace ops::kernels {
namespace {

using detail::fail;

/// A call whose arguments are checked.
class Samples {
 public:
  Samples(DTypeSet dtypes, Operands inputs, const LabelRules& rules)
      : rules_(rules), inputs_(inputs), scores_(*rules.scores.tensor()) {
    expect_dtype_in(dtypes, scores_.dtype(), {rules.scores});
    if (scores_.rank() == 0) fail(rules.scores.name(), " must have an axis of classes");
    axis_ = scores_.rank() == 1 ? 0 : 1;
    shape_ = host::removed(scores_.shape(), axis_);
    job_.dtype = scores_.dtype();
    job_.classes = scores_.size(axis_);
    job_.skips = rules.skip.has_value();
    job_.skipped = rules.skip.value_or(0);
    add_labels();
    const Per* kind = rules.kinds.begin();
    for (int i = 0; const Operand& input : inputs) {
      if (input.tensor() != nullptr) add_input(i, input, kind[i]);
      ++i;
    }
    if (device().is_cpu()) expect_labels_in_range();
  }

  const Dims& shape() const { return shape_; }
  Device device() const { return scores_.device(); }

  void prepare(Output& out, const Dims& shape) const {
    prepare_result(out, shape, job_.dtype, {rules_.labels});
    for (const Operand& input : inputs_) {
      if (input.tensor() != nullptr) expect_disjoint(out, input.name(), *input.tensor());
    }
  }

  /// `result` has an element for each sample, or for each score.
  void write_to(const Tensor& result) {
    const bool has_classes = result.rank() == scores_.rank();
    job_.result = static_cast<char*>(result.data());
    job_.result_class_stride = has_classes ? result.stride(axis_) : 0;
    strides_[LabelJob::kResult] =
        has_classes ? host::removed(result.strides(), axis_) : result.strides();
  }

  void report_to(Fault* fault) { job_.fault = fault; }

  /// With no samples, there is one job of none.
  template <class Body>
  void for_each_job(const Body& body) const {
    if (host::product(shape_) == 0) return body(job_);
    Iteration iteration(shape_);
    for (const Dims& strides : strides_)
      iteration.add_operand(strides.empty() ? nullptr : &strides);
    iteration.simplify(LabelJob::kLabels);
    for_each_piece(iteration, [&](const Iteration& piece) { body(job_for(piece)); });
  }

 private:
  void add_labels() {
    const Tensor& labels = *rules_.labels.tensor();
    const char* name = rules_.labels.name();
    expect_same_device(name, labels, rules_.scores.name(), device());
    if (labels.dtype() != DType::i64 && labels.dtype() != DType::u8) {
      fail(name, " must hold classes as i64 or u8, not ", labels.dtype());
    }
    if (labels.shape() == shape_) {
      strides_[LabelJob::kLabels] = labels.strides();
    } else if (!shape_.empty() || labels.shape() != Dims{1}) {
      fail(name, " must have the shape ", shape_, " to go with ", rules_.scores.name(), " ",
           scores_.shape(), ", but has ", labels.shape());
    }
    job_.labels = static_cast<const char*>(labels.data());
    job_.has_byte_labels = labels.dtype() == DType::u8;
  }

  void add_input(int position, const Operand& input, Per kind) {
    Tensor& tensor = tensors_[position] = *input.tensor();
    expect_same_device(input.name(), tensor, rules_.scores.name(), device());
    // A sample's statistics may be kept at the precision of the arithmetic.
    const bool is_statistic = kind == Per::sample && tensor.dtype() == compute_dtype(job_.dtype);
    if (tensor.dtype() != job_.dtype && !is_statistic) {
      fail(input.name(), " is ", tensor.dtype(), " but ", rules_.scores.name(), " is ", job_.dtype);
    }
    Dims& strides = strides_[LabelJob::kFirstInput + position];
    std::int64_t class_stride = 0;
    if (kind == Per::score) {
      class_stride = tensor.stride(axis_);
      strides = host::removed(tensor.strides(), axis_);
    } else if (kind == Per::label) {
      if (tensor.numel() != job_.classes) {
        fail(input.name(), " must have an element for each of the ", job_.classes,
             " classes, but has shape ", tensor.shape());
      }
      if (tensor.rank() != 1) tensor = packed(tensor, tensor.dtype());
      class_stride = tensor.rank() == 1 ? tensor.stride(0) : 1;
    } else if (tensor.shape() == shape_) {
      strides = tensor.strides();
    } else if (tensor.numel() != 1) {
      fail(input.name(), " must have the shape ", shape_, " or one element, but has shape ",
           tensor.shape());
    }
    job_.inputs[position] = {static_cast<const char*>(tensor.data()), class_stride, tensor.dtype()};
  }

  void expect_labels_in_range() const {
    for_each_job([&](const LabelJob& job) {
      for (std::uint32_t sample = 0; sample < job.count; ++sample) {
        LabelJob::Located at;
        job.offsets.locate(sample, at);
        const std::int64_t label = job.read_label(at);
        if ((label >= 0 && label < job.classes) || label == rules_.skip) continue;
        fail(rules_.labels.name(), " holds ", label, ", which is out of range for ", job.classes,
             " classes");
      }
    });
  }

  LabelJob job_for(const Iteration& piece) const {
    LabelJob job = job_;
    job.count = static_cast<std::uint32_t>(piece.numel());
    job.offsets = Offsets<LabelJob::kOperands>::of(piece);
    job.labels += piece.start[LabelJob::kLabels] * size_of(rules_.labels.dtype());
    job.result += piece.start[LabelJob::kResult] * size_of(job.dtype);
    for (int i = LabelJob::kFirstInput; LabelJob::Input& input : job.inputs) {
      input.data += piece.start[i++] * size_of(input.dtype);
    }
    return job;
  }

  const LabelRules& rules_;
  Operands inputs_;
  const Tensor& scores_;
  std::int64_t axis_ = 0;
  Dims shape_;
  LabelJob job_{};
  /// Over `shape_`; empty for an operand that does not move.
  Dims strides_[LabelJob::kOperands];
  Tensor tensors_[kMaxLabelInputs];
};

#if OPS_WITH_CUDA

/// One block takes so many samples sooner than a second launch starts.
constexpr int kMostUnsplitSamples = 1024;
constexpr int kSplitThreads = 128;
constexpr std::int64_t kMostBlocks = 4096;

int blocks_for(const LabelJob& job) {
  return static_cast<int>(
      std::clamp<std::int64_t>(ceil_div<std::int64_t>(job.count, kSplitThreads), 1, kMostBlocks));
}

void loss_on_gpu(const LossKernel& kernel, Samples& samples, const Scalar* parameters,
                 const LossTotals& totals, const GpuLaunch& gpu) {
  samples.report_to(gpu.fault);
  int jobs = 0;
  int blocks = 0;
  samples.for_each_job([&](const LabelJob& job) {
    ++jobs;
    blocks += blocks_for(job);
  });
  const std::int64_t count = host::product(samples.shape());
  const bool is_small = jobs == 1 && count <= kMostUnsplitSamples;
  if (is_small || totals.reduction == Reduction::none) {
    const int threads = std::max(power_of_two_for(count, kMostUnsplitSamples), kWarpSize);
    samples.for_each_job([&](const LabelJob& job) {
      kernel.cuda(
          job, parameters,
          {is_small ? 1 : blocks_for(job), is_small ? threads : kSplitThreads, nullptr, totals},
          gpu);
    });
    return;
  }
  const Tensor partials =
      Tensor::allocate({blocks, 2}, compute_dtype(totals.dtype), samples.device());
  char* next = static_cast<char*>(partials.data());
  samples.for_each_job([&](const LabelJob& job) {
    kernel.cuda(job, parameters, {blocks_for(job), kSplitThreads, next, totals}, gpu);
    next += std::int64_t{blocks_for(job)} * 2 * size_of(partials.dtype());
  });
  merge_losses_cuda(partials.data(), blocks, totals, gpu);
}

#endif

/// Whether one kernel can zero the gradient and place its values.
bool has_dense_rows(const Tensor& gradient) {
  return gradient.rank() <= 2 && gradient.is_contiguous() &&
         gradient.numel() <= tuning().launch_limit && is_aligned(gradient.data(), kVectorBytes);
}

}  // namespace

void run_label_loss(const LossKernel& kernel, Operands inputs, Parameters parameters,
                    Outputs outputs, const LabelRules& rules) {
  if (rules.reduction < 0 || rules.reduction > 2) {
    fail("reduction must be 0 (none), 1 (mean) or 2 (sum), not ", rules.reduction);
  }
  Samples samples(kernel.dtypes, inputs, rules);
  auto reduction = static_cast<Reduction>(rules.reduction);
  if (reduction == Reduction::none && samples.shape().empty()) reduction = Reduction::sum;
  Output& loss = **outputs.begin();
  Output* mass = outputs.size() > 1 ? outputs.begin()[1] : nullptr;
  expect_disjoint(outputs);
  samples.prepare(loss, reduction == Reduction::none ? samples.shape() : Dims{});
  if (mass != nullptr) samples.prepare(*mass, {});
  if (samples.device().is_meta()) return;

  if (reduction == Reduction::none) samples.write_to(loss.tensor);
  const LossTotals totals{reduction, rules.scores.dtype(), static_cast<char*>(loss.tensor.data()),
                          mass != nullptr ? static_cast<char*>(mass->tensor.data()) : nullptr,
                          rules.spares_zero_mass};
  if (samples.device().is_cpu()) {
    LossSums<double>::State sums{};
    samples.for_each_job([&](const LabelJob& job) {
      sums = LossSums<double>::merge(sums, kernel.cpu(job, parameters.begin(), reduction));
    });
    if (totals.dtype == DType::f64) return totals.finish<double>(sums);
    return totals.finish<float>({static_cast<float>(sums.loss), static_cast<float>(sums.mass)});
  }
  const detail::GpuScope scope(samples.device());
#if OPS_WITH_CUDA
  loss_on_gpu(kernel, samples, parameters.begin(), totals, GpuLaunch::in(scope, true));
#endif
}

void run_label_gradient(const GradientKernel& kernel, Operands inputs, Parameters parameters,
                        Output& out, const LabelRules& rules) {
  Samples samples(kernel.dtypes, inputs, rules);
  samples.prepare(out, rules.scores.tensor()->shape());
  if (samples.device().is_meta() || out.tensor.numel() == 0) return;
  samples.write_to(out.tensor);
  if (samples.device().is_cpu()) {
    fill(out, {"zero", Scalar(0)});
    return samples.for_each_job([&](const LabelJob& job) { kernel.cpu(job, parameters.begin()); });
  }
  int jobs = 0;
  samples.for_each_job([&](const LabelJob&) { ++jobs; });
  const bool zeroes = jobs == 1 && has_dense_rows(out.tensor);
  if (!zeroes) fill(out, {"zero", Scalar(0)});
  const detail::GpuScope scope(samples.device());
#if OPS_WITH_CUDA
  const GpuLaunch gpu = GpuLaunch::in(scope, true);
  samples.report_to(gpu.fault);
  samples.for_each_job(
      [&](const LabelJob& job) { kernel.cuda(job, parameters.begin(), zeroes, gpu); });
#endif
}

}  // namespace ops::kernels
