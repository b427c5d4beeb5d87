#include "file_elements.h"

#include <algorithm>
#include <array>
#include <span>

#include "ops/runtime/detail/gpu.h"
#include "pinned_memory.h"
#include "stream_order.h"

namespace ops::detail {
namespace {

/// One such buffer is filled while the GPU takes the other.
constexpr std::size_t kReadBytes = std::size_t{2} << 20;
constexpr std::int64_t kWriteBytes = std::int64_t{8} << 20;

void read_piece(const InputFile& file, std::uint64_t offset, std::span<char> piece, DType dtype,
                std::endian order) {
  file.read(offset, piece.data(), piece.size());
  // Kernels rely on a bool being 0 or 1.
  if (dtype == DType::b8) {
    for (char& value : piece) value = static_cast<char>(value != 0);
  }
  if (order == std::endian::native) return;
  const int width = size_of(dtype) / (is_complex(dtype) ? 2 : 1);
  for (auto number = piece.begin(); number != piece.end(); number += width) {
    std::reverse(number, number + width);
  }
}

void read_to_gpu(const InputFile& file, std::uint64_t offset, const Tensor& tensor,
                 std::endian order) {
  const GpuScope gpu(tensor.device());
  refuse_capture(gpu.stream(), "loading a file");
  const std::shared_ptr<void> buffers = allocate_pinned(2 * kReadBytes);
  std::array<std::shared_ptr<CUevent_st>, 2> copied;
  const std::size_t bytes = tensor.storage()->bytes();
  for (std::size_t done = 0, turn = 0; done < bytes; done += kReadBytes, turn ^= 1) {
    if (copied[turn] != nullptr) driver::synchronize_event(copied[turn].get());
    const std::span piece(static_cast<char*>(buffers.get()) + (turn * kReadBytes),
                          std::min(kReadBytes, bytes - done));
    read_piece(file, offset + done, piece, tensor.dtype(), order);
    driver::copy(static_cast<char*>(tensor.data()) + done, piece.data(), piece.size(),
                 gpu.stream());
    copied[turn] = mark(gpu.stream());
  }
  wait_and_report(gpu.stream(), gpu.device());
}

/// Cuts the view along its first long axis until the pieces fit in `buffer`.
void write_pieces(OutputFile& file, const Tensor& view, const Tensor& buffer) {
  if (view.numel() <= buffer.numel()) {
    view.copy_to_host(buffer.data(), view.dtype());
    file.write(buffer.data(), static_cast<std::size_t>(view.numel() * size_of(view.dtype())));
    return;
  }
  Dims shape = view.shape();
  std::size_t axis = 0;
  while (shape[axis] == 1) ++axis;
  const std::int64_t length = shape[axis];
  const std::int64_t step = std::max<std::int64_t>(buffer.numel() / (view.numel() / length), 1);
  for (std::int64_t start = 0; start < length; start += step) {
    shape[axis] = std::min(step, length - start);
    const std::int64_t offset = view.offset() + (start * view.strides()[axis]);
    write_pieces(file, view.as_strided(shape, view.strides(), offset), buffer);
  }
}

}  // namespace

std::optional<std::uint64_t> bytes_of(const Dims& shape, int element_bits) {
  std::int64_t bits = element_bits;
  for (const std::int64_t size : shape) {
    if (size != 0 && __builtin_mul_overflow(bits, size, &bits)) return std::nullopt;
  }
  return std::ranges::count(shape, 0) != 0 ? 0 : static_cast<std::uint64_t>(bits / 8);
}

void read_elements(const InputFile& file, std::uint64_t offset, const Tensor& tensor,
                   std::endian order) {
  if (tensor.numel() == 0 || tensor.device().is_meta()) return;
  if (tensor.device().is_cuda()) {
    read_to_gpu(file, offset, tensor, order);
  } else {
    read_piece(file, offset, {static_cast<char*>(tensor.data()), tensor.storage()->bytes()},
               tensor.dtype(), order);
  }
}

void write_elements(OutputFile& file, const Tensor& tensor) {
  const std::int64_t size = size_of(tensor.dtype());
  if (tensor.numel() == 0) return;
  if (tensor.device().is_cpu() && tensor.is_contiguous()) {
    file.write(tensor.data(), static_cast<std::size_t>(tensor.numel() * size));
    return;
  }
  const std::int64_t count = std::min(tensor.numel(), kWriteBytes / size);
  write_pieces(file, tensor, Tensor::allocate({count}, tensor.dtype(), Device::cpu()));
}

}  // namespace ops::detail
