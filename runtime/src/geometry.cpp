#include "ops/runtime/detail/geometry.h"

#include <algorithm>

#include "ops/runtime/detail/fail.h"

namespace ops {

std::string to_string(const Dims& dims) {
  std::string text = "[";
  for (const std::int64_t value : dims) {
    if (text.size() > 1) text += ", ";
    text += std::to_string(value);
  }
  return text + "]";
}

std::string to_string(MemoryFormat format) {
  switch (format) {
    case MemoryFormat::contiguous: return "contiguous";
    case MemoryFormat::preserve: return "preserve";
    case MemoryFormat::channels_last: return "channels_last";
    case MemoryFormat::channels_last_3d: return "channels_last_3d";
  }
  return "memory format " + std::to_string(static_cast<int>(format));
}

namespace detail {

std::int64_t checked_numel(const Dims& shape) {
  if (shape.size() > kMaxRank) {
    fail("a tensor has at most ", kMaxRank, " dimensions, but got ", shape.size());
  }
  // Zeros stay out of the product, so that no product of some of the sizes overflows either.
  std::int64_t product = 1;
  bool empty = false;
  for (const std::int64_t size : shape) {
    if (size < 0) fail("shape ", shape, " has a negative size");
    if (size == 0) {
      empty = true;
    } else if (__builtin_mul_overflow(product, size, &product)) {
      fail("shape ", shape, " has too many elements: their count overflows 64 bits");
    }
  }
  return empty ? 0 : product;
}

std::int64_t extent(const Dims& shape, const Dims& strides) {
  std::int64_t count = 1;
  bool overflow = false;
  for (std::size_t axis = 0; axis < shape.size(); ++axis) {
    if (shape[axis] == 0) return 0;
    std::int64_t reach = 0;
    overflow |= __builtin_mul_overflow(shape[axis] - 1, strides[axis], &reach);
    overflow |= __builtin_add_overflow(count, reach, &count);
  }
  if (overflow) fail("shape ", shape, " with strides ", strides, " overflows 64-bit offsets");
  return count;
}

Dims dense_strides(const Dims& shape, MemoryFormat format) {
  checked_numel(shape);
  const std::size_t rank = shape.size();
  Dims strides = Dims::filled(rank, 1);
  if (format == MemoryFormat::contiguous) {
    for (std::size_t axis = rank; axis-- > 1;) {
      strides[axis - 1] = strides[axis] * std::max<std::int64_t>(shape[axis], 1);
    }
    return strides;
  }
  if (format != MemoryFormat::channels_last && format != MemoryFormat::channels_last_3d) {
    fail("memory_format ", format, " does not give a new tensor's strides");
  }
  const std::size_t expected_rank = format == MemoryFormat::channels_last ? 4 : 5;
  if (rank != expected_rank) {
    fail("memory_format ", format, " needs ", expected_rank, " dimensions, but the shape is ",
         shape);
  }
  std::int64_t stride = shape[1];
  for (std::size_t axis = rank; axis-- > 2;) {
    strides[axis] = stride;
    stride *= shape[axis];
  }
  strides[0] = stride;
  return strides;
}

bool is_dense(const Dims& shape, const Dims& strides) {
  struct Axis {
    std::int64_t size;
    std::int64_t stride;
  };
  SmallVector<Axis, 8> axes;
  for (std::size_t axis = 0; axis < shape.size(); ++axis) {
    if (shape[axis] == 0) return true;
    if (shape[axis] > 1) axes.push_back({shape[axis], strides[axis]});
  }
  std::ranges::sort(axes, {}, &Axis::stride);
  std::int64_t expected = 1;
  for (const auto [size, stride] : axes) {
    if (stride != expected) return false;
    expected *= size;
  }
  return true;
}

std::int64_t wrap_axis(std::int64_t axis, std::int64_t rank, const char* argument) {
  const std::int64_t count = std::max<std::int64_t>(rank, 1);
  if (axis < -count || axis >= count) {
    fail(argument, " ", axis, " is out of range: expected ", -count, " to ", count - 1);
  }
  return axis < 0 ? axis + count : axis;
}

}  // namespace detail
}  // namespace ops
