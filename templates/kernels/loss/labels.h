#pragma once

#include <optional>

#include "kernels/common/operand.h"
#include "kernels/common/pairwise.h"
#include "kernels/loss/label_job.h"

// Losses that depend on one class of each sample, its label, and their gradients. Only the
// labelled elements are read. An `Op` is a pointwise functor: for a loss its outputs are the
// sample's loss and its weight in the mean, and for a gradient the labelled element's.
namespace ops::kernels {

/// What an input has one element for.
enum class Per : std::uint8_t { score, label, sample };

struct LabelRules {
  /// `[classes]` or `[batch, classes, ...]`. It gives the results their dtype.
  Operand scores;
  /// i64 or u8, with the shape of `scores` without the classes.
  Operand labels;
  /// For each input. One per sample has the labels' shape, or a single element.
  std::initializer_list<Per> kinds;
  /// Samples with this label count for nothing.
  std::optional<std::int64_t> skip = std::nullopt;
  /// A `Reduction`, as the caller gave it. Only for a loss.
  std::int64_t reduction = 0;
  /// Whether a mean whose masses sum to 0 is the sum instead.
  bool spares_zero_mass = false;
};

struct LossKernel {
  DTypeSet dtypes;
  LossSums<double>::State (*cpu)(const LabelJob&, const Scalar*, Reduction);
  void (*cuda)(const LabelJob&, const Scalar*, const LossLaunch&, const GpuLaunch&);
};

struct GradientKernel {
  DTypeSet dtypes;
  void (*cpu)(const LabelJob&, const Scalar*);
  void (*cuda)(const LabelJob&, const Scalar*, bool, const GpuLaunch&);
};

void run_label_loss(const LossKernel& kernel, Operands inputs, Parameters parameters,
                    Outputs outputs, const LabelRules& rules);
void run_label_gradient(const GradientKernel& kernel, Operands inputs, Parameters parameters,
                        Output& out, const LabelRules& rules);

template <class Op>
LossSums<double>::State label_loss_cpu(const LabelJob& job, const Scalar* parameters,
                                       Reduction reduction) {
  PairwiseTotal total(LossSums<double>::State{}, &LossSums<double>::merge);
  visit_compute_type<Op>(job.dtype, [&]<class T>(T) {
    const auto fn = Op::template bind<T>(parameters);
    for (std::uint32_t sample = 0; sample < job.count; ++sample) {
      const auto terms = take_loss<Op, T>(job, fn, reduction, sample);
      auto& sums = total.next();
      sums = LossSums<double>::merge(sums, {terms.loss, terms.mass});
    }
  });
  return total.finish();
}

template <class Op>
void label_gradient_cpu(const LabelJob& job, const Scalar* parameters) {
  visit_compute_type<Op>(job.dtype, [&]<class T>(T) {
    const auto fn = Op::template bind<T>(parameters);
    for (std::uint32_t sample = 0; sample < job.count; ++sample) {
      place_gradient<Op, T>(job, fn, sample, [](std::int64_t) { return true; });
    }
  });
}

/// The loss, and if there is a second output the sum of the weights, which is 0 for a batch that
/// is not reduced.
template <class Op>
void label_loss(Operands inputs, Parameters parameters, Outputs outputs, const LabelRules& rules) {
  static_assert(Op::Inputs::kCount <= kMaxLabelInputs && Op::Outputs::kCount == 2);
  static constexpr LossKernel kKernel{Op::kDTypes, &label_loss_cpu<Op>,
                                      OPS_IF_CUDA(&label_loss_cuda<Op>)};
  run_label_loss(kKernel, inputs, parameters, outputs, rules);
}

/// Zeros of the scores' shape, but for the functor's value at each sample's label.
template <class Op>
void label_gradient(Operands inputs, Parameters parameters, Output& out, const LabelRules& rules) {
  static_assert(Op::Inputs::kCount <= kMaxLabelInputs && Op::Outputs::kCount == 1);
  static constexpr GradientKernel kKernel{Op::kDTypes, &label_gradient_cpu<Op>,
                                          OPS_IF_CUDA(&label_gradient_cuda<Op>)};
  run_label_gradient(kKernel, inputs, parameters, out, rules);
}

}  // namespace ops::kernels
