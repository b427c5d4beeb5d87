#include "host_read.h"

#include <algorithm>
#include <cstring>
#include <functional>

#include "ops/runtime/detail/fail.h"
#include "ops/runtime/detail/geometry.h"
#include "ops/runtime/detail/gpu.h"
#include "stream_order.h"

namespace ops {
namespace detail {
namespace {

/// Fetching this many bytes that nobody wants costs about as much as one more copy.
constexpr std::int64_t kCheapBytes = std::int64_t{64} << 10;
/// A run is fetched whole, gaps included, while at least one element in this many is wanted.
constexpr std::int64_t kSparsest = 4;

/// Calls `body(offset)` for every position of `shape`, in row-major order.
template <class Body>
void for_each_offset(const Dims& shape, const Dims& strides, const Body& body) {
  Dims position = Dims::filled(shape.size(), 0);
  std::int64_t offset = 0;
  while (true) {
    body(offset);
    std::size_t axis = shape.size();
    for (; axis > 0 && position[axis - 1] + 1 == shape[axis - 1]; --axis) {
      offset -= position[axis - 1] * strides[axis - 1];
      position[axis - 1] = 0;
    }
    if (axis == 0) return;
    ++position[axis - 1];
    offset += strides[axis - 1];
  }
}

void gather(const char* source, DType from, const Dims& shape, const Dims& strides,
            char* destination, DType to) {
  const std::int64_t source_size = size_of(from);
  const auto size = static_cast<std::size_t>(size_of(to));
  for_each_offset(shape, strides, [&](std::int64_t offset) {
    const char* element = source + (offset * source_size);
    if (from == to) {
      std::memcpy(destination, element, size);
    } else {
      Scalar::load(from, element).store(to, destination);
    }
    destination += size;
  });
}

/// How a strided view comes over in few copies that carry little else. Each copy brings `rows`
/// runs of `run` elements, `pitch` apart; there is one for each position of `outer_shape`.
struct Fetch {
  std::int64_t run = 1;
  std::int64_t rows = 1;
  std::int64_t pitch = 0;
  Dims outer_shape;
  Dims outer_strides;
  /// The view's strides in what the copies bring, laid end to end, and that buffer's length.
  Dims fetched_strides;
  std::int64_t fetched_count = 0;
};

Fetch plan_fetch(const Dims& shape, const Dims& strides, std::int64_t element_size) {
  SmallVector<std::size_t, 8> axes;
  for (std::size_t axis = 0; axis < shape.size(); ++axis) {
    if (shape[axis] > 1 && strides[axis] > 0) axes.push_back(axis);
  }
  std::ranges::sort(axes, {}, [&](std::size_t axis) { return strides[axis]; });

  Fetch fetch;
  fetch.fetched_strides = strides;
  const bool all_is_cheap = extent(shape, strides) * element_size <= kCheapBytes;
  for (std::int64_t wanted = 1; !axes.empty(); axes.erase_at(0)) {
    const std::size_t axis = axes.front();
    const std::int64_t longer = fetch.run + ((shape[axis] - 1) * strides[axis]);
    wanted *= shape[axis];
    if (!all_is_cheap && strides[axis] >= fetch.run && longer / kSparsest > wanted) break;
    fetch.run = longer;
  }

  // The longest of the other axes makes the rows, so that there are as few copies as can be.
  std::ranges::sort(axes, std::greater{}, [&](std::size_t axis) { return shape[axis]; });
  fetch.fetched_count = fetch.run;
  for (const std::size_t axis : axes) {
    if (axis == axes.front()) {
      fetch.rows = shape[axis];
      fetch.pitch = strides[axis];
    } else {
      fetch.outer_shape.insert_at(0, shape[axis]);
      fetch.outer_strides.insert_at(0, strides[axis]);
    }
    fetch.fetched_strides[axis] = fetch.fetched_count;
    fetch.fetched_count *= shape[axis];
  }
  return fetch;
}

void read_from_gpu(const Tensor& tensor, const Dims& shape, const Dims& strides, char* destination,
                   DType dtype) {
  const GpuScope gpu(tensor.device());
  refuse_capture(gpu.stream(), "reading a tensor's values");
  const std::int64_t size = size_of(tensor.dtype());
  const Fetch fetch = plan_fetch(shape, strides, size);
  const Tensor fetched = Tensor::allocate({fetch.fetched_count}, tensor.dtype(), Device::cpu());
  const auto run_bytes = static_cast<std::size_t>(fetch.run * size);
  const auto rows = static_cast<std::size_t>(fetch.rows);
  char* next = static_cast<char*>(fetched.data());
  for_each_offset(fetch.outer_shape, fetch.outer_strides, [&](std::int64_t offset) {
    driver::copy_rows_to_host(next, static_cast<const char*>(tensor.data()) + (offset * size),
                              run_bytes, rows, static_cast<std::size_t>(fetch.pitch * size),
                              gpu.stream());
    next += run_bytes * rows;
  });
  wait_and_report(gpu.stream(), gpu.device());
  gather(static_cast<const char*>(fetched.data()), tensor.dtype(), shape, fetch.fetched_strides,
         destination, dtype);
}

}  // namespace

void read_elements(const Tensor& tensor, const Dims& shape, const Dims& strides, void* destination,
                   DType dtype) {
  char* bytes = static_cast<char*>(destination);
  if (tensor.device().is_cuda()) {
    read_from_gpu(tensor, shape, strides, bytes, dtype);
  } else {
    gather(static_cast<const char*>(tensor.data()), tensor.dtype(), shape, strides, bytes, dtype);
  }
}

}  // namespace detail

void Tensor::expect_values() const {
  if (!defined()) detail::fail("an undefined tensor has no values to read");
  if (device_.is_meta()) detail::fail("a meta tensor has no values to read");
}

void Tensor::fail_to_fit_on_host() const {
  detail::fail("out of memory: the host cannot hold the values of a tensor of shape ", shape_);
}

void Tensor::copy_to_host(void* destination, DType dtype) const {
  using detail::fail;
  expect_values();
  if (size_of(dtype) == 0) fail(dtype, " is not a dtype");
  if (numel_ == 0) return;
  if (destination == nullptr) fail("the destination of a copy to the host is null");
  if (dtype == dtype_ && is_contiguous()) {
    detail::copy_bytes(destination, Device::cpu(), data_, device_,
                       static_cast<std::size_t>(numel_ * size_of(dtype)));
  } else {
    detail::read_elements(*this, shape_, strides_, destination, dtype);
  }
}

Scalar Tensor::item() const {
  const detail::OperatorScope scope("item");
  if (defined() && numel_ != 1) detail::fail("expected one element, but the shape is ", shape_);
  Complex<double> element{};
  copy_to_host(&element, dtype_);
  return Scalar::load(dtype_, &element);
}

}  // namespace ops
