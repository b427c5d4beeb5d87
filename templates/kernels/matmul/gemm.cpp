#include "kernels/matmul/gemm.h"

#include <algorithm>
#include <utility>

#include "kernels/common/layouts.h"
#include "kernels/layout/cast.h"
#include "kernels/layout/copy.h"
#include "kernels/layout/move.h"
#include "kernels/matmul/blas_call.h"
#include "kernels/matmul/blas_plan.h"
#include "kernels/matmul/blas_product.h"
#include "kernels/matmul/long_product.h"
#include "kernels/matmul/matmul_tuning.h"
#include "kernels/matmul/views.h"
#include "kernels/view/shapes.h"
#include "ops/runtime/detail/geometry.h"
#include "ops/runtime/detail/gpu.h"

namespace ops::kernels {
namespace {

enum : std::uint8_t { kOut, kA, kB, kAddend, kOperands };
constexpr Matrices Product::* kMatrices[] = {&Product::out, &Product::a, &Product::b,
                                             &Product::addend};

/// A product with one batch axis, and a loop over the others.
struct Nest {
  Product product;
  Iteration outer;
};

Product with_batch(Product product, const Axis& axis) {
  product.batch = axis.size;
  for (int i = 0; i < kOperands; ++i) {
    (product.*kMatrices[i]).batch_stride = axis.size > 1 ? axis.strides[i] : 0;
  }
  return product;
}

/// Where every matrix is multiplied by the same b, and they lie row after row, they are one matrix.
Product with_batch_in_rows(Product product) {
  const auto continues = [&](const Matrices& each) {
    return product.m == 1 || each.batch_stride == product.m * each.row_stride;
  };
  if (product.batch == 1 || product.b.batch_stride != 0 || !continues(product.out) ||
      !continues(product.a) || !continues(product.addend)) {
    return product;
  }
  for (Matrices* each : {&product.out, &product.a, &product.addend}) {
    if (product.m == 1) each->row_stride = each->batch_stride;
    each->batch_stride = 0;
  }
  product.m *= std::exchange(product.batch, 1);
  return product;
}

/// Takes the longest batch axis that remains after merging.
Nest nest_of(const Tensor& out, const Tensor& a, const Tensor& b, const Tensor& addend) {
  const Dims batches = batch_shape_of(out);
  Nest nest{{1, out.size(-2), out.size(-1), a.size(-1), {}, {}, {}, {}}, Iteration(batches)};
  Product& product = nest.product;
  const Tensor* const tensors[] = {&out, &a, &b, &addend};
  for (int i = 0; i < kOperands; ++i) {
    if (!tensors[i]->defined()) {
      nest.outer.add_operand(nullptr);
      continue;
    }
    const std::int64_t rows = i == kB ? product.k : product.m;
    const std::int64_t columns = i == kA ? product.k : product.n;
    Dims strides = broadcast_strides(*tensors[i], with_matrix_axes(batches, rows, columns));
    const Elements first{static_cast<char*>(tensors[i]->data()), tensors[i]->dtype()};
    product.*kMatrices[i] = {first, 0, strides[batches.size()], strides.back()};
    strides.resize(batches.size());
    nest.outer.add_operand(&strides);
  }
  nest.outer.simplify(kOut);
  for (Axis& axis : nest.outer.axes) {
    const Product in_rows = with_batch_in_rows(with_batch(product, axis));
    const Product merged = with_batch_in_rows(in_rows.transposed()).transposed();
    if (merged.batch > 1) continue;
    product = merged;
    axis.size = 1;
  }
  Axis& longest = *std::ranges::max_element(nest.outer.axes, {}, &Axis::size);
  product = with_batch(product, longest);
  longest.size = 1;
  return nest;
}

template <class T>
void multiply_plainly(const Product& product, const GemmTerms& terms, Device device) {
  const Factors<T> factors{product.k == 0 ? 0 : terms.alpha.to<T>(), terms.beta.to<T>()};
  if (device.is_cpu()) return multiply_cpu(product, factors);
#if OPS_WITH_CUDA
  const detail::GpuScope gpu(device);
  multiply_cuda(product, factors, GpuLaunch::in(gpu));
#endif
}

bool suits_blas(const Product& product, Device device) {
  if (product.k == 0) return false;
  const double each = product.multiplications() / static_cast<double>(product.batch);
  return device.is_cuda() ||
         (each >= matmul_tuning().min_openblas_multiplications && has_openblas());
}

void multiply_one(const Product& product, const GemmTerms& terms, Device device) {
  const DType dtype = product.out.first.dtype;
  if (!is_floating(dtype)) return multiply_plainly<std::int64_t>(product, terms, device);
  const Factors<double> factors{terms.alpha.to<double>(), terms.beta.to<double>()};
  if (device.is_cpu() && product.k > matmul_tuning().max_cpu_terms) {
    multiply_long_cpu(product, factors,
                      [](const Product& piece) { multiply_one(piece, {}, Device::cpu()); });
  } else if (suits_blas(product, device)) {
    multiply_with_blas(product, factors, device);
  } else if (dtype == DType::f64) {
    multiply_plainly<double>(product, terms, device);
  } else {
    multiply_plainly<float>(product, terms, device);
  }
}

bool is_worth_packing(const Nest& nest, Device device) {
  const MatmulTuning& thresholds = matmul_tuning();
  return device.is_cuda() && nest.product.k > 0 &&
         nest.outer.numel() >= thresholds.min_packed_calls &&
         nest.product.multiplications() < thresholds.min_looped_multiplications;
}

/// The tensor, broadcast to `shape`, with batch axes that merge: itself if they do.
Tensor with_one_batch_axis(const Tensor& tensor, const Dims& shape, bool keeps_values = true) {
  if (!tensor.defined()) return {};
  const Tensor whole = expanded(tensor, shape);
  const std::int64_t count = detail::checked_numel(batch_shape_of(whole));
  if (host::view_strides(whole, {count, whole.size(-2), whole.size(-1)})) return tensor;
  Tensor packed = Tensor::allocate(shape, tensor.dtype(), tensor.device());
  if (keeps_values) copy_on_device(packed, tensor);
  return packed;
}

void multiply_packed(const Tensor& out, const Tensor& a, const Tensor& b, GemmTerms terms) {
  const Dims batches = batch_shape_of(out);
  const Tensor result = with_one_batch_axis(out, out.shape(), /*keeps_values=*/false);
  terms.addend = with_one_batch_axis(terms.addend, out.shape());
  gemm(result, with_one_batch_axis(a, with_matrix_axes(batches, out.size(-2), a.size(-1))),
       with_one_batch_axis(b, with_matrix_axes(batches, a.size(-1), out.size(-1))), terms);
  if (result.data() != out.data()) copy_on_device(out, result);
}

}  // namespace

void gemm(const Tensor& out, const Tensor& a, const Tensor& b, const GemmTerms& terms) {
  const Device device = out.device();
  if (device.is_meta() || out.numel() == 0) return;
  const Tensor addend = terms.beta.to<double>() != 0 ? terms.addend : Tensor();
  Nest nest = nest_of(out, a, b, addend);
  // As in BLAS, a factor of 0 keeps even a NaN out of the result.
  if (terms.alpha.to<double>() == 0) nest.product.k = 0;
  if (nest.product.k == 0 && !addend.defined()) return run_fill(out, 0);
  if (is_worth_packing(nest, device)) {
    return multiply_packed(out, a, b, {addend, terms.alpha, terms.beta});
  }
  if (device.is_cuda() && nest.outer.numel() == 1 && nest.product.k > 0 &&
      pays_to_stack_rows(nest.product)) {
    return gemm(out, packed_copy(a, a.dtype()), b, terms);
  }

  Walker at(nest.outer, 0);
  for (std::int64_t left = nest.outer.numel(); left > 0; --left, at.advance(1)) {
    Product product = nest.product;
    for (int i = 0; i < kOperands; ++i) {
      Elements& first = (product.*kMatrices[i]).first;
      if (first.data != nullptr) first.data = first.at(at.offset(i));
    }
    multiply_one(product, terms, device);
  }
}

}  // namespace ops::kernels
