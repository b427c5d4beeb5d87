#include "kernels/view/slices.h"

#include <algorithm>

#include "kernels/common/host_lists.h"
#include "ops/runtime/detail/fail.h"
#include "ops/runtime/detail/geometry.h"

namespace ops::kernels::host {
namespace {

using detail::fail;

struct Run {
  std::int64_t first = 0;
  std::int64_t count = 0;
};

Run resolve_slice(std::int64_t size, std::int64_t start, std::int64_t end, std::int64_t step) {
  const std::int64_t direction = step > 0 ? 1 : -1;
  const auto bound = [&](std::int64_t index) {
    const std::int64_t lowest = step > 0 ? 0 : -1;
    return std::clamp(index < 0 ? index + size : index, lowest, lowest + size);
  };
  const std::int64_t distance = bound(end) - bound(start);
  if (distance * direction <= 0) return {};
  return {bound(start), (distance - direction) / step + 1};
}

std::int64_t existing_axis(std::int64_t axis, std::int64_t rank) {
  if (rank == 0) fail("a tensor with no dimensions has no axis ", axis);
  return detail::wrap_axis(axis, rank);
}

}  // namespace

Tensor sliced(const Tensor& tensor, const Dims& axes, const Dims& starts, const Dims& ends,
              const Dims& steps) {
  if (starts.size() != axes.size() || ends.size() != axes.size() || steps.size() != axes.size()) {
    fail("starts ", starts, ", ends ", ends, " and steps ", steps,
         " must each have one number for each of axes ", axes);
  }
  if (contains(0, steps)) fail("steps ", steps, " must not hold 0");
  Dims shape = tensor.shape();
  Dims strides = tensor.strides();
  std::int64_t offset = tensor.offset();
  for (std::size_t k = 0; k < axes.size(); ++k) {
    const std::int64_t axis = existing_axis(axes[k], tensor.rank());
    const Run run = resolve_slice(shape[axis], starts[k], ends[k], steps[k]);
    offset += run.first * strides[axis];
    shape[axis] = run.count;
    if (run.count > 1) strides[axis] *= steps[k];
  }
  for (std::size_t axis = 0; axis < shape.size(); ++axis) {
    if (strides[axis] >= 0) continue;
    offset += std::max<std::int64_t>(shape[axis] - 1, 0) * strides[axis];
    strides[axis] = -strides[axis];
  }
  return tensor.as_strided(shape, strides, offset);
}

Dims backward_axes(const Dims& axes, const Dims& steps, std::int64_t rank) {
  return filtered(range(rank), [&](std::int64_t axis) {
    bool is_backward = false;
    for (std::int64_t k = 0; k < length(axes); ++k) {
      if (existing_axis(axes[k], rank) == axis && at(steps, k) < 0) is_backward = !is_backward;
    }
    return is_backward;
  });
}

Dims inserted_each(Dims list, const Dims& positions, std::int64_t item) {
  for (const std::int64_t position : positions) {
    list = inserted(list, detail::wrap_axis(position, length(list) + 1), item);
  }
  return list;
}

std::int64_t largest(const Dims& list) {
  if (list.empty()) fail("an empty list has no maximum");
  return *std::max_element(list.begin(), list.end());
}

}  // namespace ops::kernels::host
