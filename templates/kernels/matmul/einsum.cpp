#include "kernels/matmul/einsum.h"

#include <algorithm>
#include <limits>
#include <utility>
#include <vector>

#include "kernels/common/host.h"
#include "kernels/layout/copy.h"
#include "kernels/matmul/equation.h"
#include "kernels/matmul/gemm.h"
#include "kernels/matmul/operands.h"

// Every tensor here has an axis for each label of the equation, of size 1 where it does not vary.
namespace ops::kernels {
namespace {

/// A view of a tensor whose axes have `labels`. A repeated label takes the diagonal.
Tensor by_label(const Tensor& tensor, const Dims& labels, std::size_t count) {
  Dims shape = Dims::filled(count, 1);
  Dims strides = Dims::filled(count, 0);
  for (std::int64_t axis = 0; axis < tensor.rank(); ++axis) {
    if (tensor.size(axis) == 1) continue;
    shape[labels[axis]] = tensor.size(axis);
    strides[labels[axis]] += tensor.stride(axis);
  }
  return tensor.as_strided(shape, strides, tensor.offset());
}

Dims picked(const Dims& values, const Dims& labels) {
  return host::collect(labels, [&](std::int64_t label) { return values[label]; });
}

/// A view with only these axes. The others have size 1.
Tensor with_labels(const Tensor& tensor, const Dims& labels) {
  return tensor.as_strided(picked(tensor.shape(), labels), picked(tensor.strides(), labels),
                           tensor.offset());
}

/// In the order of the tensor's memory, so that they merge if they can.
Dims slowest_first(Dims labels, const Tensor& tensor) {
  std::ranges::sort(labels, {},
                    [&](std::int64_t label) { return std::pair(-tensor.stride(label), label); });
  return labels;
}

/// As [batch..., rows, columns]: a view if there is one, and otherwise a copy.
Tensor as_matrices(const Tensor& tensor, const Dims& batch, const Dims& rows, const Dims& columns) {
  const auto count = [&](const Dims& labels) {
    return host::product(picked(tensor.shape(), labels));
  };
  const Dims shape = host::joined(picked(tensor.shape(), batch), {count(rows), count(columns)});
  const Tensor ordered = with_labels(tensor, host::joined(host::joined(batch, rows), columns));
  if (const auto strides = host::view_strides(ordered, shape)) {
    return ordered.as_strided(shape, *strides, ordered.offset());
  }
  Output dense;
  duplicate(dense, {"an operand", ordered}, {}, MemoryFormat::contiguous);
  return dense.tensor.as_strided(shape, detail::dense_strides(shape), 0);
}

class Contraction {
 public:
  Contraction(TensorList tensors, const Equation& equation, const EinsumSteps& steps)
      : equation_(equation), steps_(steps), labels_(host::range(std::ssize(equation.sizes))) {
    for (const Tensor& tensor : tensors) {
      factors_.push_back(by_label(tensor, equation.operands[factors_.size()], labels_.size()));
    }
  }

  /// It may be a view of the only operand.
  Tensor run() {
    const DType dtype = working_dtype();
    for (std::size_t k = 0; k < factors_.size(); ++k) {
      factors_[k] = converted(factors_[k], dtype);
      const Dims axes = summed_labels(k, k);
      if (!axes.empty()) factors_[k] = steps_.sum({factors_[k], axes});
    }
    while (factors_.size() > 1) {
      const auto [first, second] = best_pair();
      factors_[first] = contracted(first, second);
      factors_.erase(factors_.begin() + static_cast<std::ptrdiff_t>(second));
    }
    return factors_[0];
  }

 private:
  /// Half types are widened where a small result would otherwise be rounded more than once.
  DType working_dtype() const {
    const DType dtype = factors_[0].dtype();
    const bool is_one_step =
        factors_.size() == 1 ||
        (factors_.size() == 2 && summed_labels(0, 0).empty() && summed_labels(1, 1).empty());
    if (is_one_step || !is_floating(dtype)) return dtype;
    double multiplications = 1;
    for (const std::int64_t size : equation_.sizes) multiplications *= static_cast<double>(size);
    return factor_dtype(dtype, factors_[0].device(), multiplications);
  }

  bool varies(std::size_t factor, std::int64_t label) const {
    return factors_[factor].size(label) != 1;
  }

  /// Those along which these two factors vary, and nothing else does.
  Dims summed_labels(std::size_t first, std::size_t second) const {
    return host::filtered(labels_, [&](std::int64_t label) {
      for (std::size_t k = 0; k < factors_.size(); ++k) {
        if (varies(k, label) != (k == first || k == second)) return false;
      }
      return !host::contains(label, equation_.result);
    });
  }

  /// The two whose product takes the least memory, compared with their own.
  std::pair<std::size_t, std::size_t> best_pair() const {
    std::pair<std::size_t, std::size_t> best{0, 1};
    double least = std::numeric_limits<double>::infinity();
    for (std::size_t second = 1; second < factors_.size(); ++second) {
      for (std::size_t first = 0; first < second; ++first) {
        const Dims summed = summed_labels(first, second);
        double size = 1;
        for (const std::int64_t label : labels_) {
          const bool stays =
              (varies(first, label) || varies(second, label)) && !host::contains(label, summed);
          if (stays) size *= static_cast<double>(equation_.sizes[label]);
        }
        const double growth = size - static_cast<double>(factors_[first].numel()) -
                              static_cast<double>(factors_[second].numel());
        if (growth < least) best = {first, second};
        least = std::min(least, growth);
      }
    }
    return best;
  }

  Tensor contracted(std::size_t first, std::size_t second) const {
    const Tensor& a = factors_[first];
    const Tensor& b = factors_[second];
    const Dims summed = slowest_first(summed_labels(first, second), a.numel() >= b.numel() ? a : b);
    if (summed.empty()) return steps_.multiply({a, b});
    const auto kept = [&](bool in_first, bool in_second) {
      const Dims labels = host::filtered(labels_, [&](std::int64_t label) {
        return varies(first, label) == in_first && varies(second, label) == in_second &&
               !host::contains(label, summed);
      });
      return slowest_first(labels, in_first ? a : b);
    };
    const Dims batch = kept(true, true);
    const Dims rows = kept(true, false);
    const Dims columns = kept(false, true);
    const Dims order = host::joined(host::joined(batch, rows), columns);
    const Tensor dense = Tensor::allocate(picked(equation_.sizes, order), a.dtype(), a.device());
    Tensor product = by_label(dense, order, labels_.size());
    gemm(as_matrices(product, batch, rows, columns), as_matrices(a, batch, rows, summed),
         as_matrices(b, batch, summed, columns));
    return product;
  }

  const Equation& equation_;
  const EinsumSteps& steps_;
  Dims labels_;
  std::vector<Tensor> factors_;
};

Tensor evaluated(TensorList tensors, const Equation& equation, const EinsumSteps& steps) {
  const Tensor& model = tensors[0];
  const Dims shape = picked(equation.sizes, equation.result);
  const bool has_terms = !host::contains(0, equation.sizes);
  const Tensor values = has_terms ? Contraction(tensors, equation, steps).run() : Tensor();
  const bool is_whole = has_terms && values.numel() == detail::checked_numel(shape);
  if (is_whole && values.dtype() == model.dtype() && values.storage() != model.storage()) {
    return with_labels(values, equation.result);
  }
  // A label that the result repeats leaves zeros beside its diagonal.
  Tensor result = Tensor::allocate(shape, model.dtype(), model.device());
  if (!is_whole) fill({"the result", result}, {"zero", Scalar(0)});
  if (has_terms)
    copy({"the result", by_label(result, equation.result, equation.sizes.size())},
         {"the values", values});
  return result;
}

}  // namespace

void einsum(Output& out, TensorList tensors, std::string_view equation, const EinsumSteps& steps) {
  for (const Tensor& tensor : tensors) expect_like("an operand", tensor, {"the first", tensors[0]});
  const Equation labels = read_equation(equation, tensors);
  const DType dtype = tensors[0].dtype();
  if (dtype == DType::b8 || is_complex(dtype)) detail::fail("cannot multiply tensors of ", dtype);
  host::deliver(out, evaluated(tensors, labels, steps));
}

}  // namespace ops::kernels
