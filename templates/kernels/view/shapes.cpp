#include "kernels/view/shapes.h"

#include <algorithm>

#include "kernels/common/host_lists.h"
#include "ops/runtime/detail/fail.h"
#include "ops/runtime/detail/geometry.h"

namespace ops::kernels::host {

using detail::fail;

Dims wrap_axes(const Dims& axes, std::int64_t rank) {
  Dims wrapped;
  for (const std::int64_t given : axes) {
    const std::int64_t axis = detail::wrap_axis(given, rank);
    if (contains(axis, wrapped)) fail("dims ", axes, " name axis ", axis, " more than once");
    wrapped.push_back(axis);
  }
  return wrapped;
}

Dims infer_shape(const Dims& shape, std::int64_t numel) {
  const auto unknowns = std::count(shape.begin(), shape.end(), -1);
  if (unknowns > 1 || any_of(shape, [](std::int64_t size) { return size < -1; })) {
    fail("shape ", shape, " may have one -1 and no other negative size");
  }
  Dims inferred = shape;
  std::replace(inferred.begin(), inferred.end(), -1, 1);
  const std::int64_t known = detail::checked_numel(inferred);
  if (unknowns == 1 && known == 0 && numel == 0) {
    fail("the -1 of shape ", shape, " could be any size, since there are no elements");
  }
  if (unknowns == 0 ? known != numel : known == 0 || numel % known != 0) {
    fail("shape ", shape, " cannot hold ", numel, " elements");
  }
  if (unknowns == 0) return inferred;
  return collect(shape, [&](std::int64_t size) { return size == -1 ? numel / known : size; });
}

// The tensor's axes fall into runs that are evenly spaced in memory. Going from the last axis,
// each run must be covered exactly by some of the new axes.
std::optional<Dims> view_strides(const Tensor& tensor, const Dims& shape) {
  if (detail::checked_numel(shape) != tensor.numel()) return std::nullopt;
  if (tensor.numel() == 0 && shape == tensor.shape()) return tensor.strides();
  if (tensor.numel() == 0 || tensor.rank() == 0) return detail::dense_strides(shape);

  const Dims& sizes = tensor.shape();
  const Dims& steps = tensor.strides();
  Dims strides = Dims::filled(shape.size(), 0);
  std::size_t unplaced = shape.size();
  for (std::size_t axis = sizes.size(); axis > 0;) {
    const std::int64_t step = steps[axis - 1];
    std::int64_t run = sizes[--axis];
    while (axis > 0 && (sizes[axis - 1] == 1 || steps[axis - 1] == run * step)) {
      run *= sizes[--axis];
    }
    std::int64_t covered = 1;
    while (unplaced > 0 && (covered < run || shape[unplaced - 1] == 1)) {
      strides[--unplaced] = covered * step;
      covered *= shape[unplaced];
    }
    if (covered != run) return std::nullopt;
  }
  return strides;
}

}  // namespace ops::kernels::host
