#include "kernels/layout/copy.h"

#include "kernels/common/checks.h"
#include "kernels/common/layouts.h"
#include "kernels/common/overlap.h"
#include "kernels/layout/cast.h"
#include "kernels/layout/move.h"
#include "ops/runtime/detail/fail.h"
#include "ops/runtime/detail/geometry.h"
#include "ops/runtime/detail/gpu.h"

namespace ops::kernels {
namespace {

using detail::fail;

bool have_one_dense_layout(const Tensor& a, const Tensor& b) {
  return a.dtype() == b.dtype() && a.shape() == b.shape() &&
         detail::is_dense(a.shape(), a.strides()) &&
         steps_alike(a.shape(), a.strides(), b.strides());
}

/// Only dense blocks cross between devices. The GPU's side does any casting and reordering.
void transfer(const Tensor& destination, const Tensor& source, bool non_blocking) {
  if (have_one_dense_layout(destination, source)) {
    return detail::copy_bytes(destination.data(), destination.device(), source.data(),
                              source.device(), source.numel() * size_of(source.dtype()),
                              non_blocking);
  }
  const auto dense_like = [](const Tensor& like, Device device) {
    const Dims strides = strides_like(like, like.shape(), MemoryFormat::preserve);
    return Tensor::allocate(like.shape(), strides, like.dtype(), device);
  };
  const Tensor& model = destination.device().is_cpu() ? destination : source;
  Tensor sent = source;
  if (!have_one_dense_layout(model, source)) {
    sent = dense_like(model, source.device());
    copy_on_device(sent, source);
  }
  if (have_one_dense_layout(destination, sent)) return transfer(destination, sent, non_blocking);
  const Tensor received = dense_like(sent, destination.device());
  transfer(received, sent, non_blocking && received.device().is_cuda());
  copy_on_device(destination, received);
}

/// After the destination's own checks.
void write(const Output& destination, const Operand& source, bool non_blocking) {
  const Tensor& to = destination.tensor;
  if (to.device().is_meta()) return;
  if (source.is_on_host()) {
    if (to.numel() != 0) run_fill(to, source.value());
    return;
  }
  const Tensor& from = *source.tensor();
  if (from.device().is_meta()) fail(source.name(), " is on meta and has no data to copy");
  if (to.numel() == 0 || (is_same_view(to, from) && to.dtype() == from.dtype())) return;
  expect_disjoint_or_same(destination, source.name(), from);
  if (to.device() == from.device()) {
    copy_on_device(to, from);
  } else {
    transfer(to, from, non_blocking);
  }
}

}  // namespace

void copy(const Output& destination, const Operand& source, bool non_blocking) {
  const Dims& shape = destination.tensor.shape();
  if (source.tensor() != nullptr && !broadcasts_to(source.tensor()->shape(), shape)) {
    fail(source.name(), " of shape ", source.tensor()->shape(), " does not broadcast to ",
         destination.name, " of shape ", shape);
  }
  expect_writable(destination, shape, source.dtype(), Casting::any);
  write(destination, source, non_blocking);
}

void fill(const Output& destination, const Operand& value) {
  const Tensor& whole = destination.tensor;
  if (value.tensor() != nullptr && value.tensor()->rank() != 0) {
    fail(value.name(), " must have no dimensions, but has shape ", value.tensor()->shape());
  }
  if (value.is_number()) expect_fits(value.name(), value.value(), whole.dtype());

  Dims shape = whole.shape();
  for (std::size_t axis = 0; axis < shape.size(); ++axis) {
    if (whole.strides()[axis] == 0 && shape[axis] > 1) shape[axis] = 1;
  }
  const Output once(destination.name, whole.as_strided(shape, whole.strides(), whole.offset()));
  if (value.is_on_host() || !overlaps(whole, *value.tensor())) return write(once, value, false);
  // As in `x.fill_(x[0])`.
  Output saved;
  duplicate(saved, value);
  write(once, {value.name(), saved.tensor}, false);
}

void duplicate(Output& out, const Operand& source, const TensorOptions& options,
               std::optional<MemoryFormat> format, bool non_blocking) {
  if (source.tensor() == nullptr) fail(source.name(), " must be a tensor");
  const Tensor& from = *source.tensor();
  const DType dtype = options.dtype.value_or(from.dtype());
  const Device device = options.device.value_or(from.device());
  const Dims strides = strides_like(from, from.shape(), format.value_or(MemoryFormat::preserve));
  if (out.tensor.defined()) {
    expect_same_device(out.name, out.tensor, "the result", device);
    expect_writable(out, from.shape(), dtype, Casting::none);
  } else {
    const bool pinned = options.pin_memory.value_or(false);
    out.tensor = Tensor::allocate(from.shape(), strides, dtype, device, pinned);
  }
  write(out, source, non_blocking);
}

Tensor packed_copy(const Tensor& tensor, DType dtype) {
  Output copied;
  duplicate(copied, {"a tensor", tensor}, dtype, MemoryFormat::contiguous);
  return std::move(copied.tensor);
}

Tensor packed(const Tensor& tensor, DType dtype) {
  return tensor.dtype() == dtype && tensor.is_contiguous() ? tensor : packed_copy(tensor, dtype);
}

}  // namespace ops::kernels
