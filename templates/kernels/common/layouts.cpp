#include "kernels/common/layouts.h"

#include <algorithm>
#include <utility>
#include <vector>

#include "ops/runtime/detail/geometry.h"

namespace ops::kernels {
namespace {

/// Positive when `a` should vary more slowly than `b`, negative when faster, 0 when no operand
/// says.
int compare_axes(std::int64_t a, std::int64_t b, const Dims& shape, std::span<const Dims> strides) {
  for (const Dims& operand : strides) {
    if (operand[a] == 0 || operand[b] == 0) continue;
    if (operand[a] != operand[b]) return operand[a] > operand[b] ? 1 : -1;
    if (shape[a] > shape[b]) return 1;
  }
  return 0;
}

bool looks_channels_last(const Tensor& tensor) {
  const Dims& shape = tensor.shape();
  const Dims& strides = tensor.strides();
  if (strides[1] == 0 || tensor.numel() == 0) return false;
  std::int64_t covered = strides[1] * shape[1];
  for (std::size_t axis = shape.size() - 1; axis >= 2; --axis) {
    if (strides[axis] < covered) return false;
    covered = strides[axis] * shape[axis];
  }
  // When everything but the batch has size 1, the strides say nothing.
  return strides[0] >= covered && covered != strides[1];
}

}  // namespace

bool broadcast_into(Dims& shape, const Dims& other) {
  while (shape.size() < other.size()) shape.insert_at(0, 1);
  std::int64_t* size = shape.end() - other.size();
  for (const std::int64_t wanted : other) {
    if (*size == 1) *size = wanted;
    if (wanted != 1 && wanted != *size) return false;
    ++size;
  }
  return true;
}

bool broadcasts_to(const Dims& from, const Dims& to) {
  return from.size() <= to.size() &&
         std::equal(from.begin(), from.end(), to.end() - from.size(),
                    [](std::int64_t a, std::int64_t b) { return a == 1 || a == b; });
}

Dims broadcast_strides(const Tensor& tensor, const Dims& shape) {
  Dims strides = Dims::filled(shape.size(), 0);
  const std::size_t added = shape.size() - tensor.shape().size();
  for (std::size_t axis = added; axis < shape.size(); ++axis) {
    if (tensor.shape()[axis - added] == shape[axis]) strides[axis] = tensor.strides()[axis - added];
  }
  return strides;
}

bool steps_alike(const Dims& shape, const Dims& a, const Dims& b) {
  for (std::size_t axis = 0; axis < shape.size(); ++axis) {
    if (shape[axis] > 1 && a[axis] != b[axis]) return false;
  }
  return true;
}

// The comparison is no strict order, so the result depends on the sort. Matching PyTorch's strides
// takes an insertion sort that passes over undecided pairs.
Dims order_axes(const Dims& shape, std::span<const Dims> strides) {
  Dims order;
  for (std::size_t placed = 0; placed < shape.size(); ++placed) {
    order.push_back(static_cast<std::int64_t>(shape.size() - 1 - placed));
    std::size_t moving = placed;
    for (std::size_t other = placed; other-- > 0;) {
      const int verdict = compare_axes(order[other], order[moving], shape, strides);
      if (verdict < 0) break;
      if (verdict > 0) std::swap(order[other], order[std::exchange(moving, other)]);
    }
  }
  return order;
}

Dims strides_in_order(const Dims& shape, const Dims& order) {
  Dims strides = Dims::filled(shape.size(), 0);
  std::int64_t step = 1;
  for (const std::int64_t axis : order) {
    strides[axis] = step;
    step *= std::max<std::int64_t>(shape[axis], 1);
  }
  return strides;
}

Dims elementwise_strides(const Dims& shape, std::span<const Tensor* const> inputs) {
  const auto all = [&](const auto& holds) {
    return std::all_of(inputs.begin(), inputs.end(), holds);
  };
  const auto is_full = [&](const Tensor* input) {
    return input != nullptr && input->shape() == shape;
  };
  if (all(is_full)) {
    if (all([](const Tensor* input) { return input->is_contiguous(); })) {
      return detail::dense_strides(shape);
    }
    if (all([](const Tensor* input) {
          return input->is_contiguous(MemoryFormat::channels_last);
        })) {
      return detail::dense_strides(shape, MemoryFormat::channels_last);
    }
    const Dims& first = inputs[0]->strides();
    if (detail::is_dense(shape, first) &&
        all([&](const Tensor* input) { return input->strides() == first; })) {
      return first;
    }
  }
  // Row-major inputs, the usual case, need no sorting.
  if (all([](const Tensor* input) {
        return input == nullptr || input->strides() == detail::dense_strides(input->shape());
      }) &&
      std::find(shape.begin(), shape.end(), 0) == shape.end()) {
    return detail::dense_strides(shape);
  }
  std::vector<Dims> strides;
  strides.reserve(inputs.size());
  for (const Tensor* input : inputs) {
    if (input != nullptr) strides.push_back(broadcast_strides(*input, shape));
  }
  return strides_in_order(shape, order_axes(shape, strides));
}

MemoryFormat suggest_memory_format(const Tensor& tensor) {
  if (tensor.rank() == 4 && looks_channels_last(tensor)) return MemoryFormat::channels_last;
  if (tensor.rank() == 5 && looks_channels_last(tensor)) return MemoryFormat::channels_last_3d;
  return MemoryFormat::contiguous;
}

Dims strides_like(const Tensor& like, const Dims& shape, MemoryFormat format) {
  if (format != MemoryFormat::preserve) return detail::dense_strides(shape, format);
  if (shape.size() != like.shape().size()) return detail::dense_strides(shape);
  if (shape == like.shape() && (like.numel() == 0 || detail::is_dense(shape, like.strides()))) {
    return like.strides();
  }
  return strides_in_order(shape, order_axes(like.shape(), {&like.strides(), 1}));
}

}  // namespace ops::kernels
