#pragma once

#include <cstdint>

#include "kernels/common/floats.h"
#include "kernels/common/gpu_launch.h"
#include "kernels/common/offsets.h"

namespace ops::kernels {

inline constexpr int kMaxLabelInputs = 6;

/// PyTorch's numbers for what becomes of the samples' losses.
enum class Reduction : std::uint8_t { none, mean, sum };

/// A piece of the samples that one launch can index, after all checks.
struct LabelJob {
  /// The operands of `offsets`; the inputs follow.
  static constexpr int kLabels = 0;
  static constexpr int kResult = 1;
  static constexpr int kFirstInput = 2;
  static constexpr int kOperands = kFirstInput + kMaxLabelInputs;
  using Located = std::int32_t[kOperands];
  static constexpr std::int64_t kLeftOut = -1;

  struct Input {
    /// Null for an absent one, whose elements are 0.
    const char* data;
    std::int64_t class_stride;
    DType dtype;
  };

  std::uint32_t count;
  DType dtype;
  bool has_byte_labels;
  bool skips;
  const char* labels;
  std::int64_t skipped;
  std::int64_t classes;
  char* result;
  std::int64_t result_class_stride;
  /// Null on the CPU, where the labels were checked.
  Fault* fault;
  Input inputs[kMaxLabelInputs];
  Offsets<kOperands> offsets;

  OPS_HD std::int64_t read_label(const Located& at) const {
    return has_byte_labels ? reinterpret_cast<const std::uint8_t*>(labels)[at[kLabels]]
                           : reinterpret_cast<const std::int64_t*>(labels)[at[kLabels]];
  }

  /// The sample's class, or `kLeftOut` if it is skipped or out of range.
  OPS_HD std::int64_t class_of(const Located& at) const {
    const std::int64_t label = read_label(at);
    if (skips && label == skipped) return kLeftOut;
    if (static_cast<std::uint64_t>(label) < static_cast<std::uint64_t>(classes)) return label;
    *fault = Fault::index_out_of_range;
    return kLeftOut;
  }

  /// Runs the functor on each input's element for this sample and class.
  template <class Op, class T>
  OPS_HD void apply(const typename Op::template Fn<T>& fn, const Located& at, std::int64_t label,
                    T* out) const {
    constexpr int kInputs = Op::Inputs::kCount;
    typename AnyFloats<T>::Raw raw[kInputs] = {};
    OPS_UNROLL
    for (int i = 0; i < kInputs; ++i) {
      const Input& input = inputs[i];
      if (input.data == nullptr) continue;
      const std::int64_t offset = at[kFirstInput + i] + label * input.class_stride;
      raw[i] = AnyFloats<T>(input.dtype).load(input.data, offset);
    }
    T in[kInputs];
    OPS_UNROLL
    for (int i = 0; i < kInputs; ++i) in[i] = AnyFloats<T>(inputs[i].dtype).decode(raw[i]);
    Fault never = Fault::none;
    fn(in, out, never);
  }
};

/// The sums of samples' losses and of their weights.
template <class T>
struct LossSums {
  struct State {
    T loss;
    T mass;
  };

  OPS_HD static State merge(State a, State b) { return {a.loss + b.loss, a.mass + b.mass}; }
};

/// Where a loss's sums end up.
struct LossTotals {
  Reduction reduction;
  DType dtype;
  char* loss;
  /// Null if it is not asked for.
  char* mass;
  /// Whether a mean whose masses sum to 0 is the sum instead.
  bool spares_zero_mass = false;

  template <class T>
  OPS_HD void finish(typename LossSums<T>::State sums) const {
    const AnyFloats<T> floats(dtype);
    if (mass != nullptr) floats.store(mass, 0, sums.mass);
    if (reduction == Reduction::none) return;
    const bool divides = reduction == Reduction::mean && !(spares_zero_mass && sums.mass == 0);
    floats.store(loss, 0, divides ? sums.loss / sums.mass : sums.loss);
  }
};

template <class Op, class T>
OPS_HD typename LossSums<T>::State loss_at(const LabelJob& job,
                                           const typename Op::template Fn<T>& fn,
                                           const LabelJob::Located& at) {
  T terms[2] = {};
  const std::int64_t label = job.class_of(at);
  if (label != LabelJob::kLeftOut) job.apply<Op>(fn, at, label, terms);
  return {terms[0], terms[1]};
}

/// One sample's share of the sums, which is nothing if its loss is a result by itself.
template <class Op, class T>
OPS_HD typename LossSums<T>::State take_loss(const LabelJob& job,
                                             const typename Op::template Fn<T>& fn,
                                             Reduction reduction, std::uint32_t sample) {
  LabelJob::Located at;
  job.offsets.locate(sample, at);
  const auto own = loss_at<Op, T>(job, fn, at);
  if (reduction != Reduction::none) return own;
  AnyFloats<T>(job.dtype).store(job.result, at[LabelJob::kResult], own.loss);
  return {0, 0};
}

/// Writes one sample's gradient, if `is_own` holds for its offset in the result.
template <class Op, class T, class Test>
OPS_HD void place_gradient(const LabelJob& job, const typename Op::template Fn<T>& fn,
                           std::uint32_t sample, const Test& is_own) {
  LabelJob::Located at;
  job.offsets.locate(sample, at);
  const std::int64_t label = job.class_of(at);
  const std::int64_t offset = at[LabelJob::kResult] + label * job.result_class_stride;
  if (label == LabelJob::kLeftOut || !is_own(offset)) return;
  T value;
  job.apply<Op>(fn, at, label, &value);
  AnyFloats<T>(job.dtype).store(job.result, offset, value);
}

/// How the GPU sums one piece's losses.
struct LossLaunch {
  int blocks;
  int threads;
  /// A `LossSums::State` for each block; null where one block finishes by itself.
  void* partials;
  LossTotals totals;
};

template <class Op>
void label_loss_cuda(const LabelJob& job, const Scalar* parameters, const LossLaunch& plan,
                     const GpuLaunch& gpu);

void merge_losses_cuda(const void* partials, int count, const LossTotals& totals,
                       const GpuLaunch& gpu);

/// With `zeroes`, the result is aligned, dense rows of classes, and the kernel writes all of it.
template <class Op>
void label_gradient_cuda(const LabelJob& job, const Scalar* parameters, bool zeroes,
                         const GpuLaunch& gpu);

}  // namespace ops::kernels
