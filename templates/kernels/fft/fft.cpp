#include "kernels/fft/fft.h"

#include <algorithm>
#include <cmath>
#include <span>

#include "kernels/common/host.h"
#include "kernels/common/iteration.h"
#include "kernels/fft/transform.h"
#include "kernels/indexing/scatter_plan.h"
#include "kernels/layout/copy.h"
#include "ops/runtime/detail/gpu.h"

// A call is a few stages of up to three axes. Each leaves its axes innermost, and they are chosen
// as PyTorch's CUDA chooses them, so that the result has its strides.
namespace ops::kernels {
namespace {

using detail::fail;
using Kind = Transform::Kind;

DType complex_of(DType part) {
  if (part == DType::f16) return DType::c32;
  return part == DType::f32 ? DType::c64 : DType::c128;
}

Dims slowest_first(Dims axes, const Dims& strides) {
  std::ranges::stable_sort(axes, std::greater<>(), [&](std::int64_t d) { return strides[d]; });
  return axes;
}

Dims without_last(const Dims& axes) { return host::removed(axes, -1); }

/// Whether a transform with a real side takes a single stage.
bool is_one_stage(const Dims& axes) {
  return axes.size() <= kMaxSignalRank && !(axes.size() >= 2 && axes[0] == 0 && axes[1] == 1);
}

Tensor copied(const Tensor& tensor, const Dims& strides, DType dtype) {
  Tensor result = Tensor::allocate(tensor.shape(), strides, dtype, tensor.device());
  copy({"the signals", result}, {"the signals", tensor});
  return result;
}

/// A tensor on its way through the stages.
class Signals {
 public:
  /// `shape` has the numbers of points along `axes`.
  Signals(const Operand& input, const Dims& shape, const Dims& axes, std::int64_t normalization)
      : input_(input),
        tensor_(*input.tensor()),
        strides_(tensor_.strides()),
        part_(part_of(tensor_.dtype()) == DType::f64 ? DType::f64 : DType::f32),
        axes_left_(axes.size()) {
    if (normalization < 0 || normalization > 2) {
      fail("normalization must be 0, 1 or 2, not ", normalization);
    }
    double points = 1;
    for (const std::int64_t axis : axes) {
      if (shape.empty() || shape[axis] < 1) {
        fail("there are no points to transform along axis ", axis, " of the shape ", shape);
      }
      points *= static_cast<double>(shape[axis]);
    }
    if (normalization != 0) scale_ = 1 / (normalization == 1 ? std::sqrt(points) : points);
  }

  void keep_first(std::int64_t axis, std::int64_t count) {
    const Dims shape = host::replaced(tensor_.shape(), axis, count);
    tensor_ = tensor_.as_strided(shape, tensor_.strides(), tensor_.offset());
  }

  /// Orders the next stage's batch as if the tensor were contiguous.
  void forget_layout() { strides_ = detail::dense_strides(tensor_.shape()); }

  /// `length` is the number of points along the last of `axes`.
  void run_stage(Kind kind, const Dims& axes, std::int64_t length) {
    const Dims batch = host::filtered(host::range(tensor_.rank()),
                                      [&](std::int64_t d) { return !host::contains(d, axes); });
    const Dims order = host::reversed(host::joined(slowest_first(batch, strides_), axes));
    const Tensor from = dense_input(kind, strides_in_order(tensor_.shape(), order));
    const std::int64_t kept = kind == Kind::from_real ? length / 2 + 1 : length;
    const Dims shape = host::replaced(tensor_.shape(), axes.back(), kept);
    strides_ = strides_in_order(shape, order);
    tensor_ = Tensor::allocate(shape, strides_, kind == Kind::to_real ? part_ : complex_of(part_),
                               from.device());
    is_own_ = true;
    axes_left_ -= axes.size();
    if (from.device().is_meta() || from.numel() == 0) return;

    Transform transform{
        kind,        part_ == DType::f64, static_cast<int>(axes.size()), {1, 1, 1}, 1,
        from.data(), tensor_.data(),      axes_left_ == 0 ? scale_ : 1};
    for (const std::int64_t axis : batch) transform.batch *= shape[axis];
    for (int at = kMaxSignalRank - transform.rank; const std::int64_t axis : axes) {
      transform.sizes[at++] = axis == axes.back() ? length : shape[axis];
    }
    if (from.device().is_cpu()) return transform_cpu(transform);
    transform_cuda(transform, detail::GpuScope(from.device()));
  }

  /// The axes that are already innermost go first.
  void run_complex_stages(Kind kind, Dims axes) {
    while (!axes.empty()) {
      axes = slowest_first(axes, strides_);
      const std::size_t rest = axes.size() - std::min<std::size_t>(axes.size(), kMaxSignalRank);
      run_stage(kind, std::span(axes.begin() + rest, axes.end()), tensor_.size(axes.back()));
      axes.resize(rest);
    }
  }

  void deliver(Output& out) const {
    const DType part = part_of(input_.dtype());
    const DType dtype = is_complex(tensor_.dtype()) ? complex_of(part) : part;
    if (out.tensor.defined()) return host::deliver(out, tensor_);
    const bool is_ready = dtype == tensor_.dtype() && strides_ == tensor_.strides();
    out.tensor = is_ready ? tensor_ : copied(tensor_, strides_, dtype);
  }

 private:
  Tensor dense_input(Kind kind, const Dims& strides) const {
    const DType dtype = kind == Kind::from_real ? part_ : complex_of(part_);
    const bool is_usable = tensor_.dtype() == dtype && (is_own_ || kind != Kind::to_real) &&
                           steps_alike(tensor_.shape(), tensor_.strides(), strides) &&
                           is_aligned(tensor_.data(), size_of(complex_of(part_)));
    return is_usable ? tensor_ : copied(tensor_, strides, dtype);
  }

  const Operand& input_;
  Tensor tensor_;
  /// Those that the tensor has in PyTorch at this point.
  Dims strides_;
  DType part_;
  std::size_t axes_left_;
  double scale_ = 1;
  bool is_own_ = false;
};

Dims nonempty_axes(const Dims& axes, const Operand& input) {
  if (axes.empty()) fail("dim must name at least one axis of ", input.name());
  return host::wrap_axes(axes, input.tensor()->rank());
}

}  // namespace

std::int64_t fft_normalization(std::string_view name, bool forward) {
  if (name == "ortho") return 1;
  if (name != "forward" && name != "backward") {
    fail("normalization must be backward, ortho or forward, not '", name, "'");
  }
  return (name == "forward") == forward ? 2 : 0;
}

void fft_complex(Output& out, const Operand& input, const Dims& axes, std::int64_t normalization,
                 bool forward) {
  const Tensor& tensor = *input.tensor();
  const Dims wrapped = host::wrap_axes(axes, tensor.rank());
  Signals signals(input, tensor.shape(), wrapped, normalization);
  if (axes.empty()) return duplicate(out, input);
  signals.run_complex_stages(forward ? Kind::forward : Kind::inverse, wrapped);
  signals.deliver(out);
}

void fft_from_real(Output& out, const Operand& input, const Dims& axes, std::int64_t normalization,
                   bool onesided) {
  const Dims wrapped = nonempty_axes(axes, input);
  Signals signals(input, input.tensor()->shape(), wrapped, normalization);
  const std::int64_t length = input.tensor()->size(wrapped.back());
  const Kind kind = onesided ? Kind::from_real : Kind::forward;
  if (is_one_stage(wrapped)) {
    signals.run_stage(kind, wrapped, length);
  } else {
    signals.run_stage(kind, {wrapped.back()}, length);
    signals.run_complex_stages(Kind::forward, without_last(wrapped));
    if (!onesided && length / 2 + 1 != length) signals.forget_layout();
  }
  signals.deliver(out);
}

void fft_to_real(Output& out, const Operand& input, const Dims& axes, std::int64_t normalization,
                 std::int64_t length) {
  const Dims wrapped = nonempty_axes(axes, input);
  const Tensor& tensor = *input.tensor();
  const std::int64_t last = wrapped.back();
  Signals signals(input, host::replaced(tensor.shape(), last, length), wrapped, normalization);
  if (tensor.size(last) <= length / 2) {
    fail(length, " points need ", length / 2 + 1, " frequencies along axis ", last, ", but ",
         input.name(), " has shape ", tensor.shape());
  }
  signals.keep_first(last, length / 2 + 1);
  if (is_one_stage(wrapped)) {
    signals.forget_layout();
    signals.run_stage(Kind::to_real, wrapped, length);
  } else {
    signals.run_complex_stages(Kind::inverse, without_last(wrapped));
    signals.run_stage(Kind::to_real, {last}, length);
  }
  signals.deliver(out);
}

}  // namespace ops::kernels
