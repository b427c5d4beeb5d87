#include "kernels/linalg/matrices.h"

#include <algorithm>
#include <limits>
#include <numeric>
#include <span>

#include "kernels/common/checks.h"
#include "kernels/common/host.h"
#include "kernels/layout/copy.h"
#include "ops/runtime/detail/geometry.h"
#include "ops/runtime/detail/vendor_library.h"

namespace ops::kernels::linalg {
namespace {

using detail::fail;

std::string name_of_matrix(const Dims& batch_shape, std::int64_t position) {
  if (batch_shape.empty()) return "the matrix";
  Dims place = batch_shape;
  for (std::size_t axis = place.size(); axis-- > 0;) {
    place[axis] = position % batch_shape[axis];
    position /= batch_shape[axis];
  }
  return "matrix " + to_string(place) + " of the batch";
}

}  // namespace

const Routines& routines_for(const Tensor& matrices) {
  if (std::max(matrices.size(-2), matrices.size(-1)) > std::numeric_limits<int>::max()) {
    fail("matrices must have fewer than 2^31 rows and columns, unlike ", matrices.shape());
  }
  if (matrices.device().is_cpu()) return lapack_routines();
#if OPS_WITH_CUDA_LIBRARIES
  return cusolver_routines();
#else
  fail("this build has no cuSOLVER");
#endif
}

Tensor new_matrices(const Tensor& like, std::int64_t rows, std::int64_t columns) {
  const Dims shape = host::joined(batch_shape_of(like), {columns, rows});
  return transposed(Tensor::allocate(shape, like.dtype(), like.device()));
}

Tensor new_vectors(const Tensor& like, std::int64_t length, DType dtype) {
  return Tensor::allocate(host::joined(batch_shape_of(like), {length}), dtype, like.device());
}

Tensor new_info(const Tensor& like) {
  Tensor info = Tensor::allocate(batch_shape_of(like), DType::i32, like.device());
  fill({"info", info}, {"zero", Scalar(0)});
  return info;
}

Tensor not_asked_for(const Tensor& like) {
  return Tensor::allocate({0}, like.dtype(), like.device());
}

Tensor column_major_copy(const Tensor& matrices) {
  Tensor result = new_matrices(matrices, matrices.size(-2), matrices.size(-1));
  copy({"the copy", result}, {"the matrices", matrices});
  return result;
}

Tensor broadcast_like(const Tensor& matrices, const Tensor& like) {
  return expanded(matrices,
                  with_matrix_axes(batch_shape_of(like), matrices.size(-2), matrices.size(-1)));
}

Tensor flat(const Tensor& matrices) {
  if (!matrices.defined()) return matrices;
  const Dims batch = batch_shape_of(matrices);
  const Dims shape{host::product(batch), matrices.size(-2), matrices.size(-1)};
  Dims strides{0, matrices.stride(-2), matrices.stride(-1)};
  std::int64_t merged = 1;
  for (std::size_t axis = batch.size(); axis-- > 0 && matrices.numel() > 0;) {
    if (batch[axis] == 1) continue;
    if (merged == 1) strides[0] = matrices.strides()[axis];
    if (matrices.strides()[axis] != strides[0] * merged) return flat(column_major_copy(matrices));
    merged *= batch[axis];
  }
  return matrices.as_strided(shape, strides, matrices.offset());
}

Tensor flat_vectors(const Tensor& vectors) {
  return vectors.defined() ? flat(with_axis(vectors, vectors.rank())) : vectors;
}

Tensor flat_numbers(const Tensor& numbers) {
  return numbers.as_strided({numbers.numel(), 1, 1}, {1, 1, 1}, numbers.offset());
}

Batch batch_of(const Tensor& flat_matrices) {
  if (!flat_matrices.defined()) return {};
  const Dims& shape = flat_matrices.shape();
  const Dims& strides = flat_matrices.strides();
  return {static_cast<char*>(flat_matrices.data()),
          is_complex(flat_matrices.dtype()),
          shape[1],
          shape[2],
          strides[0],
          strides[1],
          strides[2]};
}

void rewrite(const Tensor& to, const Tensor& from, const RewriteRules& rules,
             const Tensor& source_rows) {
  if (!has_elements(to)) return;
  const Tensor source = flat(from);
  const Tensor rows = source_rows.defined()
                          ? flat(broadcast_like(with_axis(source_rows, source_rows.rank()), to))
                          : Tensor();
  run(Rewrite{batch_of(flat(to)), batch_of(source), rules, batch_of(rows)}, to.numel(), to);
}

void set_diagonal_to_ones(const Tensor& to) {
  if (!has_elements(to)) return;
  const Tensor batch = flat(to);
  const Tensor diagonal =
      batch.as_strided({batch.size(0), std::min(batch.size(1), batch.size(2))},
                       {batch.stride(0), batch.stride(1) + batch.stride(2)}, batch.offset());
  fill({"the diagonal", diagonal}, {"one", Scalar(1)});
}

void set_to_identity(const Tensor& to) {
  fill({"the identity", to}, {"zero", Scalar(0)});
  set_diagonal_to_ones(to);
}

Tensor source_rows_of(const Tensor& pivots, std::int64_t rows, bool is_inverse) {
  const Device device = pivots.device();
  Tensor result = Tensor::allocate(host::replaced(pivots.shape(), -1, rows), DType::i32, device);
  if (!has_elements(result)) return result;
  Fault on_cpu = Fault::none;
  Fault* fault = device.is_cpu() ? &on_cpu : detail::GpuScope(device).fault_flag();
  const Tensor swaps = flat_vectors(pivots);
  run(TraceRows{batch_of(flat_vectors(result)), batch_of(swaps), is_inverse, fault}, result.numel(),
      result);
  if (on_cpu != Fault::none) fail("index out of range: pivots must be from 1 to ", rows);
  return result;
}

void expect_no_capture(Device device, const char* action) {
  if (device.is_cuda() && detail::GpuScope(device).new_graph_counter() != nullptr) {
    fail(action, " waits for the GPU, so it cannot be captured in a CUDA graph");
  }
}

Tensor codes_on_host(const Tensor& info) {
  if (info.device().is_cpu() && info.is_contiguous()) return info;
  // Pinned, as the driver would stage a long batch's codes.
  const Tensor codes = Tensor::allocate(info.shape(), detail::dense_strides(info.shape()),
                                        DType::i32, Device::cpu(), info.device().is_cuda());
  info.copy_to_host(codes.data(), DType::i32);
  return codes;
}

void expect_success(const Tensor& info, const std::function<std::string(int)>& complaint) {
  if (!has_elements(info)) return;
  const Tensor on_host = codes_on_host(info);
  const std::span codes(on_host.data<std::int32_t>(), on_host.numel());
  // Unlike the search, this is vectorised.
  if (std::reduce(codes.begin(), codes.end(), 0, std::bit_or()) == 0) return;
  const auto failed = std::ranges::find_if(codes, [](std::int32_t code) { return code != 0; });
  fail(name_of_matrix(info.shape(), failed - codes.begin()), " ", complaint(*failed));
}

void deliver_all(std::initializer_list<std::pair<Output&, const Tensor&>> results) {
  for (const auto& [out, result] : results) {
    if (!out.tensor.defined()) continue;
    expect_same_device(out.name, out.tensor, "the result", result.device());
    expect_writable(out, result.shape(), result.dtype(), Casting::same_kind);
    for (const auto& other : results) {
      if (&other.first == &out || !other.first.tensor.defined()) continue;
      expect_disjoint(out, other.first.name, other.first.tensor);
    }
  }
  for (const auto& [out, result] : results) host::deliver(out, result);
}

}  // namespace ops::kernels::linalg
