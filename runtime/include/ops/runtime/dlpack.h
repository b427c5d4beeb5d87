#pragma once

// DLPack 1.x, over the program's own copy of its header. A copy that was included before this one,
// such as <ATen/dlpack.h>, serves too. <ops/ops.h> leaves this out, and the library needs neither.
#ifndef DLPACK_MAJOR_VERSION
#include <dlpack/dlpack.h>
#endif

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <utility>

#include "ops/runtime/detail/fail.h"
#include "ops/runtime/detail/geometry.h"
#include "ops/runtime/tensor.h"

static_assert(DLPACK_MAJOR_VERSION == 1, "libops needs DLPack 1.x");

namespace ops {

struct DLPackOptions {
  /// The stream on which the other library uses a GPU tensor. The taker's stream then waits for the
  /// giver's, and the memory stays until the taker's work is done. The taker's stream must outlive
  /// the exchanged tensor. Leave it out when both use the current stream.
  std::optional<Stream> stream = std::nullopt;
  /// Exporting, marks the tensor read-only. Importing, accepts a tensor that is so marked, which
  /// you must then not write.
  bool read_only = false;
};

/// Shares the tensor's memory, until the taker calls the result's deleter, on any thread.
inline DLManagedTensorVersioned* to_dlpack(const Tensor& tensor, const DLPackOptions& options = {});

/// Takes over `managed`, whose deleter runs when the last view goes. When this throws, the deleter
/// has not run and `managed` is still the caller's.
inline Tensor from_dlpack(DLManagedTensorVersioned* managed, const DLPackOptions& options = {});

/// Views the memory as `from_blob` does: for a borrowed tensor, or one of DLPack 0.x.
inline Tensor from_dlpack(const DLTensor& tensor, Deleter deleter = {});

namespace detail {

inline DLDataType dlpack_type(DType dtype) {
  std::uint8_t code = kDLInt;
  if (is_floating(dtype)) code = dtype == DType::bf16 ? kDLBfloat : kDLFloat;
  if (is_complex(dtype)) code = kDLComplex;
  if (dtype == DType::u8) code = kDLUInt;
  if (dtype == DType::b8) code = kDLBool;
  return {code, static_cast<std::uint8_t>(8 * size_of(dtype)), 1};
}

inline DType dtype_of_dlpack(DLDataType type) {
  for (int number = 0; number < kDTypeCount && type.lanes == 1; ++number) {
    const DLDataType ours = dlpack_type(static_cast<DType>(number));
    if (ours.code == type.code && ours.bits == type.bits) return static_cast<DType>(number);
  }
  fail("the tensor has DLPack's dtype of code ", type.code, ", ", type.bits, " bits and ",
       type.lanes, " lanes, which libops lacks");
}

inline Device device_of_dlpack(DLDevice device) {
  const int type = device.device_type;
  if (type == kDLCPU || type == kDLCUDAHost) return Device::cpu();
  if (type == kDLCUDA || type == kDLCUDAManaged) return Device::cuda(device.device_id);
  fail("the tensor is on DLPack's device type ", type, ", not the CPU or CUDA");
}

/// Makes `taker` wait for `giver`, and says whether they are two streams at all.
inline bool hand_over(Device device, const Stream& giver, const Stream& taker) {
  if (!device.is_cuda() || giver.handle() == taker.handle()) return false;
  Event ready(device);
  ready.record(giver);
  ready.block(taker);
  return true;
}

/// What an exported tensor's `manager_ctx` points to.
struct DLPackLoan {
  static void end(DLManagedTensorVersioned* managed) noexcept {
    const std::unique_ptr<DLPackLoan> loan(static_cast<DLPackLoan*>(managed->manager_ctx));
    try {
      if (loan->taker) hold_until_done(loan->tensor, *loan->taker);
    } catch (const std::exception&) {
      return;  // The CUDA context is lost, so nothing uses the memory.
    }
  }

  DLManagedTensorVersioned managed;
  Tensor tensor;
  std::optional<Stream> taker;
};

}  // namespace detail

inline DLManagedTensorVersioned* to_dlpack(const Tensor& tensor, const DLPackOptions& options) {
  const detail::OperatorScope scope("to_dlpack");
  if (!tensor.defined()) detail::fail("the tensor is undefined");
  const Device device = tensor.device();
  if (device.is_meta()) detail::fail("a meta tensor has no memory to share");

  auto loan = std::make_unique<detail::DLPackLoan>();
  loan->tensor = tensor;
  if (options.stream && detail::hand_over(device, current_stream(), *options.stream)) {
    loan->taker = options.stream;
  }
  DLManagedTensorVersioned& managed = loan->managed;
  managed.version = {DLPACK_MAJOR_VERSION, DLPACK_MINOR_VERSION};
  managed.deleter = detail::DLPackLoan::end;
  managed.flags = options.read_only ? DLPACK_FLAG_BITMASK_READ_ONLY : 0;
  managed.dl_tensor = {.data = tensor.numel() != 0 ? tensor.data() : nullptr,
                       .device = {device.is_cuda() ? kDLCUDA : kDLCPU, device.index()},
                       .ndim = static_cast<std::int32_t>(tensor.rank()),
                       .dtype = detail::dlpack_type(tensor.dtype()),
                       .shape = const_cast<std::int64_t*>(loan->tensor.shape().data()),
                       .strides = const_cast<std::int64_t*>(loan->tensor.strides().data()),
                       .byte_offset = 0};
  managed.manager_ctx = loan.release();
  return &managed;
}

inline Tensor from_dlpack(const DLTensor& tensor, Deleter deleter) {
  const detail::OperatorScope scope("from_dlpack");
  if (tensor.ndim < 0 || tensor.ndim > kMaxRank) {
    detail::fail("a tensor has 0 to ", kMaxRank, " dimensions, but ndim is ", tensor.ndim);
  }
  const auto rank = static_cast<std::size_t>(tensor.ndim);
  if (rank > 0 && tensor.shape == nullptr) detail::fail("shape is null, but ndim is ", rank);
  const Dims shape = std::span(tensor.shape, rank);
  const bool is_empty = detail::checked_numel(shape) == 0;
  Dims strides = tensor.strides != nullptr ? Dims(std::span(tensor.strides, rank))
                                           : detail::dense_strides(shape);
  for (std::size_t axis = 0; axis < rank; ++axis) {
    // A stride that is never stepped may be anything.
    if (strides[axis] < 0 && (is_empty || shape[axis] == 1)) strides[axis] = 1;
  }
  char* data = static_cast<char*>(tensor.data);
  return from_blob(data != nullptr ? data + tensor.byte_offset : nullptr, shape, strides,
                   detail::dtype_of_dlpack(tensor.dtype), detail::device_of_dlpack(tensor.device),
                   std::move(deleter));
}

inline Tensor from_dlpack(DLManagedTensorVersioned* managed, const DLPackOptions& options) {
  const detail::OperatorScope scope("from_dlpack");
  if (managed == nullptr) detail::fail("managed is null");
  if (managed->version.major != DLPACK_MAJOR_VERSION) {
    detail::fail("the tensor uses DLPack ", managed->version.major, ", but libops reads version 1");
  }
  if ((managed->flags & DLPACK_FLAG_BITMASK_READ_ONLY) != 0 && !options.read_only) {
    detail::fail("the tensor is read-only: pass {.read_only = true}, and do not write it");
  }
  const Device device = detail::device_of_dlpack(managed->dl_tensor.device);
  const Deleter give_back = [managed](void*) {
    if (managed->deleter != nullptr) managed->deleter(managed);
  };
  if (!options.stream || !detail::hand_over(device, *options.stream, current_stream())) {
    return from_dlpack(managed->dl_tensor, give_back);
  }
  // The giver may reuse the memory at once, on its own stream.
  return from_dlpack(managed->dl_tensor, [give_back, device, taker = current_stream()](void*) {
    const auto owner = std::make_shared<Storage>(nullptr, 0, device, give_back);
    hold_until_done(Tensor(owner, DType::u8, {0}, {1}), taker);
  });
}

}  // namespace ops
