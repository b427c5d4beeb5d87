#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <iosfwd>
#include <memory>
#include <new>
#include <span>
#include <stdexcept>
#include <string>
#include <vector>

#include "ops/runtime/device.h"
#include "ops/runtime/dims.h"
#include "ops/runtime/dtype.h"
#include "ops/runtime/options.h"
#include "ops/runtime/scalar.h"
#include "ops/runtime/storage.h"

namespace ops {

/// A strided view of shared storage. Copying a Tensor copies the view, never the elements, and a
/// const Tensor's elements can still be written. Strides and offsets count elements.
class Tensor {
 public:
  /// An undefined tensor: an absent optional argument or result.
  Tensor() = default;
  /// Throws unless sizes and strides are not negative and every element lies inside `storage`.
  Tensor(std::shared_ptr<Storage> storage, DType dtype, Dims shape, Dims strides,
         std::int64_t offset = 0);

  /// New uninitialised memory, contiguous or with the given strides.
  static Tensor allocate(const Dims& shape, DType dtype, Device device);
  static Tensor allocate(const Dims& shape, const Dims& strides, DType dtype, Device device,
                         bool pinned = false);
  /// A plain number where a signature wants a tensor: 0-dim, on the CPU, promoting as a number.
  static Tensor wrap_number(const Scalar& value);

  bool defined() const { return storage_ != nullptr; }
  DType dtype() const { return dtype_; }
  Device device() const { return device_; }
  const Dims& shape() const { return shape_; }
  const Dims& strides() const { return strides_; }
  std::int64_t offset() const { return offset_; }
  std::int64_t rank() const { return static_cast<std::int64_t>(shape_.size()); }
  std::int64_t numel() const { return numel_; }
  /// A negative axis counts from the end.
  std::int64_t size(std::int64_t axis) const;
  std::int64_t stride(std::int64_t axis) const;
  bool is_contiguous(MemoryFormat format = MemoryFormat::contiguous) const;
  bool is_wrapped_number() const { return wrapped_number_; }
  const std::shared_ptr<Storage>& storage() const { return storage_; }

  /// The first element, in the memory of the tensor's device. Null on `meta`.
  void* data() const { return data_; }
  /// Throws unless `T` is the tensor's element type.
  template <class T>
  T* data() const {
    expect_dtype(dtype_of<T>());
    return static_cast<T*>(data_);
  }

  /// Another view of the same storage; `offset` counts from the storage's start.
  Tensor as_strided(Dims shape, Dims strides, std::int64_t offset) const;

  /// The only element. A host read: it waits for the current stream.
  Scalar item() const;
  /// The elements in row-major order, converted to `T`. A host read.
  template <class T>
  std::vector<T> to_vector() const {
    expect_values();
    try {
      using Stored = std::conditional_t<std::is_same_v<T, bool>, std::uint8_t, T>;
      std::vector<Stored> values(static_cast<std::size_t>(numel_));
      copy_to_host(values.data(), dtype_of<T>());
      if constexpr (std::is_same_v<T, bool>) {
        return {values.begin(), values.end()};
      } else {
        return values;
      }
    } catch (const std::bad_alloc&) {
      fail_to_fit_on_host();
    } catch (const std::length_error&) {
      fail_to_fit_on_host();
    }
  }
  /// Writes `numel()` elements of `dtype` to host memory in row-major order. A host read.
  void copy_to_host(void* destination, DType dtype) const;

 private:
  Tensor(const Dims& shape, Dims strides, DType dtype, Device device, bool pinned);
  void expect_dtype(DType expected) const;
  void expect_values() const;
  [[noreturn]] void fail_to_fit_on_host() const;

  std::shared_ptr<Storage> storage_;
  void* data_ = nullptr;
  Dims shape_;
  Dims strides_;
  std::int64_t offset_ = 0;
  std::int64_t numel_ = 0;
  Device device_;
  DType dtype_ = DType::f32;
  bool wrapped_number_ = false;
};

/// A list argument: `{a, b}`, a vector or a span. It does not own its tensors.
class TensorList : public std::span<const Tensor> {
 public:
  using span::span;
  TensorList(std::span<const Tensor> tensors) : span(tensors) {}
  TensorList(std::initializer_list<Tensor> tensors) : span(tensors.begin(), tensors.size()) {}
};

/// Views memory that the program owns, without copying. `data` is aligned to the element size.
/// When this throws, the deleter has not run and the memory is still the caller's.
Tensor from_blob(void* data, const Dims& shape, DType dtype, Device device, Deleter deleter = {});
Tensor from_blob(void* data, const Dims& shape, const Dims& strides, DType dtype, Device device,
                 Deleter deleter = {});

/// A new contiguous tensor holding a copy of row-major host data, which may be freed on return.
Tensor from_host(const void* data, const Dims& shape, DType dtype, Device device = Device::cpu());

namespace detail {
void expect_value_count(std::size_t count, const Dims& shape);
}

template <class T>
  requires(!std::is_same_v<T, bool>)
Tensor from_vector(const std::vector<T>& values, const Dims& shape, Device device = Device::cpu()) {
  detail::expect_value_count(values.size(), shape);
  return from_host(values.data(), shape, dtype_of<T>(), device);
}

/// Keeps the tensor's memory, even if its last view goes, until the work queued so far on `stream`
/// is done. Call it after queueing work on a stream other than the one that allocated the tensor.
void hold_until_done(const Tensor& tensor, const Stream& stream = current_stream());

/// The values, shortened when there are many, then the dtype, shape and device. A host read.
std::string to_string(const Tensor& tensor);
std::ostream& operator<<(std::ostream& stream, const Tensor& tensor);

}  // namespace ops
