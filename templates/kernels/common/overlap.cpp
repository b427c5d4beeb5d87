#include "kernels/common/overlap.h"

#include <algorithm>
#include <cstdint>
#include <numeric>

#include "kernels/common/layouts.h"
#include "ops/runtime/detail/geometry.h"

namespace ops::kernels {
namespace {

/// Decides whether a sum of terms `step * x`, each with 0 <= x <= most, can equal a target.
class BoundedSum {
 public:
  void add(std::int64_t step, std::int64_t most) {
    if (step == 0 || most == 0) return;
    for (Term& term : terms_) {
      if (term.step == step) {
        term.most += most;
        return;
      }
    }
    terms_.push_back({step, most, 0, 0});
  }

  bool may_equal(std::int64_t target) {
    std::sort(terms_.begin(), terms_.end(), [](Term a, Term b) { return a.step < b.step; });
    std::int64_t reach = 0;
    std::int64_t divisor = 0;
    for (Term& term : terms_) {
      term.reach_below = reach;
      reach += term.step * term.most;
      divisor = term.divisor = std::gcd(divisor, term.step);
    }
    return target >= 0 && search(terms_.size(), target);
  }

 private:
  struct Term {
    std::int64_t step;
    std::int64_t most;
    /// The largest sum of the smaller terms.
    std::int64_t reach_below;
    /// What divides every sum of this term and the smaller ones.
    std::int64_t divisor;
  };

  // Views of one dense tensor leave a choice of two or three at each level.
  bool search(std::size_t count, std::int64_t target) {
    if (count == 0) return target == 0;
    const Term& term = terms_[count - 1];
    if (target % term.divisor != 0) return false;
    for (std::int64_t x = std::min(term.most, target / term.step); x >= 0; --x) {
      const std::int64_t rest = target - x * term.step;
      if (rest > term.reach_below) break;
      if (--budget_ < 0 || search(count - 1, rest)) return true;
    }
    return false;
  }

  SmallVector<Term, 16> terms_;
  int budget_ = 1 << 20;
};

std::int64_t address(const Tensor& tensor) {
  return static_cast<std::int64_t>(reinterpret_cast<std::uintptr_t>(tensor.data()));
}

std::int64_t span_bytes(const Tensor& tensor) {
  return detail::extent(tensor.shape(), tensor.strides()) * size_of(tensor.dtype());
}

bool ends_before(const Storage& first, const Storage& second) {
  return reinterpret_cast<std::uintptr_t>(first.data()) + first.bytes() <=
         reinterpret_cast<std::uintptr_t>(second.data());
}

/// Out of line, so that the usual answer of `overlaps` takes a few instructions.
[[gnu::noinline]] bool elements_overlap(const Tensor& a, const Tensor& b) {
  const std::int64_t b_end = address(b) + span_bytes(b);
  if (b_end <= address(a) || address(a) + span_bytes(a) <= address(b)) return false;

  // Walking forwards through `a` and backwards through `b` must be able to meet.
  const std::int64_t unit =
      std::gcd(std::gcd(size_of(a.dtype()), size_of(b.dtype())), b_end - address(a));
  BoundedSum walk;
  for (const Tensor* tensor : {&a, &b}) {
    const std::int64_t width = size_of(tensor->dtype()) / unit;
    walk.add(1, width - 1);
    for (std::size_t axis = 0; axis < tensor->shape().size(); ++axis) {
      walk.add(tensor->strides()[axis] * width, tensor->shape()[axis] - 1);
    }
  }
  return walk.may_equal((b_end - address(a)) / unit - 1);
}

}  // namespace

bool overlaps(const Tensor& a, const Tensor& b) {
  if (a.device() != b.device() || a.device().is_meta()) return false;
  if (a.numel() == 0 || b.numel() == 0) return false;
  return !ends_before(*a.storage(), *b.storage()) && !ends_before(*b.storage(), *a.storage()) &&
         elements_overlap(a, b);
}

bool overlaps_itself(const Tensor& tensor) {
  if (tensor.numel() <= 1 || tensor.is_contiguous()) return false;
  const Dims& shape = tensor.shape();
  const Dims& strides = tensor.strides();
  // Two colliding elements first differ on some axis, by 1 or more; later axes differ either way.
  for (std::size_t first = 0; first < shape.size(); ++first) {
    if (shape[first] == 1) continue;
    BoundedSum difference;
    difference.add(strides[first], shape[first] - 2);
    std::int64_t target = -strides[first];
    for (std::size_t axis = first + 1; axis < shape.size(); ++axis) {
      difference.add(strides[axis], 2 * (shape[axis] - 1));
      target += strides[axis] * (shape[axis] - 1);
    }
    if (difference.may_equal(target)) return true;
  }
  return false;
}

bool is_same_view(const Tensor& out, const Tensor& input) {
  if (out.data() != input.data() || out.device() != input.device()) return false;
  if (size_of(out.dtype()) != size_of(input.dtype())) return false;
  return steps_alike(out.shape(), out.strides(), broadcast_strides(input, out.shape()));
}

}  // namespace ops::kernels
