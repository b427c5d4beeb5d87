#include "ops/runtime/tensor.h"

#include <utility>

#include "device_scope.h"
#include "driver/driver.h"
#include "ops/runtime/detail/fail.h"
#include "ops/runtime/detail/geometry.h"
#include "ops/runtime/detail/gpu.h"

namespace ops {
namespace {

using detail::fail;

/// Checks a view's description, and gives its number of elements.
std::int64_t checked_view(DType dtype, const Dims& shape, const Dims& strides) {
  if (size_of(dtype) == 0) fail(dtype, " is not a dtype");
  if (strides.size() != shape.size()) {
    fail("shape ", shape, " and strides ", strides, " differ in length");
  }
  for (const std::int64_t stride : strides) {
    if (stride < 0) fail("strides ", strides, " must not be negative");
  }
  return detail::checked_numel(shape);
}

/// The bytes from a storage's start to the end of a checked view's last element.
std::size_t bytes_reached(DType dtype, const Dims& shape, const Dims& strides,
                          std::int64_t offset) {
  std::int64_t bytes = 0;
  if (__builtin_add_overflow(detail::extent(shape, strides), offset, &bytes) ||
      __builtin_mul_overflow(bytes, size_of(dtype), &bytes)) {
    fail("the size in bytes of ", dtype, " shape ", shape, " with strides ", strides,
         " and offset ", offset, " overflows 64 bits");
  }
  return static_cast<std::size_t>(bytes);
}

void expect_aligned(const void* data, DType dtype) {
  const auto size = static_cast<std::uintptr_t>(size_of(dtype));
  if ((reinterpret_cast<std::uintptr_t>(data) & (size - 1)) != 0) {
    fail("the data of a ", dtype, " tensor must be aligned to ", size, " bytes");
  }
}

/// A kernel that touched memory out of its GPU's reach would end the CUDA context.
void expect_addressable(const void* data, Device device) {
  const detail::DeviceScope scope(device);
  // What a capture allocates with cudaMallocAsync exists only while the graph runs.
  if (!driver::can_address(device.index(), data) &&
      !driver::capture_id(current_stream().handle())) {
    fail("data does not point to memory of ", device);
  }
}

std::size_t axis_of(const Tensor& tensor, std::int64_t axis) {
  if (tensor.rank() == 0) fail("a 0-dim tensor has no dimension ", axis);
  return static_cast<std::size_t>(detail::wrap_axis(axis, tensor.rank(), "dimension"));
}

}  // namespace

Tensor::Tensor(std::shared_ptr<Storage> storage, DType dtype, Dims shape, Dims strides,
               std::int64_t offset)
    : storage_(std::move(storage)),
      shape_(std::move(shape)),
      strides_(std::move(strides)),
      offset_(offset),
      numel_(checked_view(dtype, shape_, strides_)),
      dtype_(dtype) {
  if (storage_ == nullptr) fail("cannot make a view of an undefined tensor");
  if (offset < 0) fail("storage offset ", offset, " must not be negative");
  device_ = storage_->device();
  const std::size_t reached = bytes_reached(dtype, shape_, strides_, offset);
  const bool inside = reached <= storage_->bytes();
  if (!inside && numel_ != 0) {
    fail(dtype, " shape ", shape_, " with strides ", strides_, " and offset ", offset, " needs ",
         reached, " bytes, but the storage has ", storage_->bytes());
  }
  if (device_.is_meta() || storage_->data() == nullptr) return;
  data_ = static_cast<char*>(storage_->data()) + (inside ? offset * size_of(dtype) : 0);
  if (numel_ != 0) expect_aligned(data_, dtype);
}

Tensor::Tensor(const Dims& shape, Dims strides, DType dtype, Device device, bool pinned)
    : shape_(shape),
      strides_(std::move(strides)),
      numel_(checked_view(dtype, shape_, strides_)),
      device_(device),
      dtype_(dtype) {
  storage_ = std::make_shared<Storage>(bytes_reached(dtype, shape_, strides_, 0), device, pinned);
  data_ = storage_->data();
}

Tensor Tensor::allocate(const Dims& shape, DType dtype, Device device) {
  return {shape, detail::dense_strides(shape), dtype, device, false};
}

Tensor Tensor::allocate(const Dims& shape, const Dims& strides, DType dtype, Device device,
                        bool pinned) {
  return {shape, strides, dtype, device, pinned};
}

Tensor Tensor::wrap_number(const Scalar& value) {
  // One heap block, and no call to an allocator that the program may be counting on for results.
  struct Number {
    Complex<double> element{};
    Storage storage{&element, sizeof(element), Device::cpu(), {}};
  };
  const auto number = std::make_shared<Number>();
  value.store(value.dtype(), &number->element);
  Tensor tensor({number, &number->storage}, value.dtype(), {}, {});
  tensor.wrapped_number_ = true;
  return tensor;
}

std::int64_t Tensor::size(std::int64_t axis) const { return shape_[axis_of(*this, axis)]; }

std::int64_t Tensor::stride(std::int64_t axis) const { return strides_[axis_of(*this, axis)]; }

bool Tensor::is_contiguous(MemoryFormat format) const {
  std::int64_t expected = 1;
  const auto comes_next = [&](std::size_t axis) {
    const bool matches = shape_[axis] == 1 || strides_[axis] == expected;
    expected *= shape_[axis];
    return matches;
  };
  const bool channels_last =
      format == MemoryFormat::channels_last || format == MemoryFormat::channels_last_3d;
  if (channels_last) {
    if (rank() != (format == MemoryFormat::channels_last ? 4 : 5) || !comes_next(1)) return false;
  } else if (numel_ == 0) {
    return true;
  }
  for (std::size_t axis = shape_.size(); axis-- > 0;) {
    if (!(channels_last && axis == 1) && !comes_next(axis)) return false;
  }
  return true;
}

Tensor Tensor::as_strided(Dims shape, Dims strides, std::int64_t offset) const {
  return {storage_, dtype_, std::move(shape), std::move(strides), offset};
}

void Tensor::expect_dtype(DType expected) const {
  if (!defined()) fail("an undefined tensor has no data");
  if (expected != dtype_) fail("asked for ", expected, " data, but the tensor is ", dtype_);
}

Tensor from_blob(void* data, const Dims& shape, DType dtype, Device device, Deleter deleter) {
  const detail::OperatorScope scope("from_blob");
  return from_blob(data, shape, detail::dense_strides(shape), dtype, device, std::move(deleter));
}

Tensor from_blob(void* data, const Dims& shape, const Dims& strides, DType dtype, Device device,
                 Deleter deleter) {
  const detail::OperatorScope scope("from_blob");
  // Every check comes before the Storage, so that a refused call leaves `data` with its owner.
  const bool empty = checked_view(dtype, shape, strides) == 0;
  const std::size_t bytes = bytes_reached(dtype, shape, strides, 0);
  if (!empty) expect_aligned(data, dtype);
  if (!empty && data != nullptr && device.is_cuda()) expect_addressable(data, device);
  return {std::make_shared<Storage>(data, bytes, device, std::move(deleter)), dtype, shape,
          strides};
}

Tensor from_host(const void* data, const Dims& shape, DType dtype, Device device) {
  const detail::OperatorScope scope("from_host");
  Tensor tensor = Tensor::allocate(shape, dtype, device);
  if (tensor.numel() == 0 || device.is_meta()) return tensor;
  if (data == nullptr) fail("data is null, but shape ", shape, " has elements");
  detail::copy_bytes(tensor.data(), device, data, Device::cpu(), tensor.storage()->bytes());
  return tensor;
}

void detail::expect_value_count(std::size_t count, const Dims& shape) {
  const OperatorScope scope("from_vector");
  const std::int64_t expected = checked_numel(shape);
  if (std::cmp_not_equal(count, expected)) {
    fail("shape ", shape, " needs ", expected, " values, but got ", count);
  }
}

}  // namespace ops
