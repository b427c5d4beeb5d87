#include "kernels/matmul/blas_product.h"

#include <memory>
#include <tuple>
#include <utility>

#include "kernels/layout/cast.h"
#include "kernels/layout/move.h"
#include "kernels/matmul/blas_plan.h"
#include "kernels/matmul/matmul_tuning.h"
#include "kernels/matmul/operands.h"
#include "kernels/matmul/short_product.h"
#include "kernels/matmul/tile_plan.h"
#include "ops/runtime/detail/geometry.h"

namespace ops::kernels {
namespace {

/// Matrices with their sizes, and their memory if they are a temporary.
struct Block {
  Matrices matrices;
  std::int64_t batch, rows, columns;
  std::shared_ptr<Storage> memory = nullptr;

  BlasMatrices for_blas() const { return *as_blas(matrices, rows, columns); }

  Tensor as_tensor(Device device) const {
    const Dims shape{batch, rows, columns};
    const Dims strides{matrices.batch_stride, matrices.row_stride, matrices.column_stride};
    const auto [data, dtype] = matrices.first;
    const std::size_t bytes = detail::extent(shape, strides) * size_of(dtype);
    return {std::make_shared<Storage>(data, bytes, device, Deleter()), dtype, shape, strides};
  }
};

/// Row-major, with each row at a multiple of 16 bytes.
Block allocate_padded(std::int64_t batch, std::int64_t rows, std::int64_t columns, DType dtype,
                      Device device) {
  const std::int64_t unit = kVectorBytes / size_of(dtype);
  const std::int64_t leading = round_up(columns, unit);
  const std::size_t bytes = detail::checked_numel({batch, rows, leading, size_of(dtype)});
  auto memory = std::make_shared<Storage>(bytes, device);
  const Elements first{static_cast<char*>(memory->data()), dtype};
  return {{first, batch > 1 ? rows * leading : 0, leading, 1}, batch, rows, columns, memory};
}

void copy_block(const Block& to, const Block& from, Device device) {
  copy_on_device(to.as_tensor(device), from.as_tensor(device));
}

Block transposed(Block block) {
  block.matrices = block.matrices.transposed();
  std::swap(block.rows, block.columns);
  return block;
}

/// The first rows and columns.
Block corner(Block block, std::int64_t rows, std::int64_t columns) {
  block.rows = rows;
  block.columns = columns;
  return block;
}

/// A copy with room for `rows` by `columns`, which keeps the order of the axes. The rest of that
/// room is not set. A matrix that repeats is copied once.
Block staged(Block input, std::int64_t rows, std::int64_t columns, DType dtype, Device device) {
  if (input.matrices.batch_stride == 0) input.batch = 1;
  const Block copy = is_column_major(input.matrices, input.rows, input.columns)
                         ? transposed(allocate_padded(input.batch, columns, rows, dtype, device))
                         : allocate_padded(input.batch, rows, columns, dtype, device);
  copy_block(corner(copy, input.rows, input.columns), input, device);
  return copy;
}

/// Padding adds terms to every sum only along k. Elsewhere it makes results that nothing reads.
void zero_columns_from(Block block, std::int64_t first, Device device) {
  block.matrices = block.matrices.from(0, 0, first);
  block.columns -= first;
  run_fill(block.as_tensor(device), 0);
}

/// Puts the addend in the result, where every library can read it.
void add_in_place(BlasCall& call, const Block& out, const Block& addend, Device device) {
  if (addend.matrices.first.data != out.matrices.first.data) {
    copy_block(corner(out, addend.rows, addend.columns), addend, device);
  }
  call.addend = call.out;
}

/// Whether the addend is the same in every row, so that cuBLASLt can add it as a bias. For a single
/// column that would forgo its matrix-vector kernels.
bool adds_bias(const Product& product, double beta) {
  const Matrices& addend = product.addend;
  return addend.is_present() && addend.first.data != product.out.first.data && beta == 1 &&
         product.n > 1 && addend.batch_stride == 0 && (addend.row_stride == 0 || product.m == 1);
}

#if OPS_WITH_CUDA

bool try_cublas_with_bias(BlasCall call, const Block& addend, const detail::GpuScope& gpu) {
  Block bias = corner(addend, 1, addend.columns);
  const auto [data, dtype] = bias.matrices.first;
  if (bias.columns != call.n || bias.matrices.column_stride != 1 || dtype != call.output_dtype ||
      !is_aligned(data, kVectorBytes)) {
    const Block copy = allocate_padded(1, 1, call.n, call.output_dtype, gpu.device());
    bias.batch = 1;
    copy_block(corner(copy, 1, bias.columns), bias, gpu.device());
    bias = copy;
  }
  call.bias = bias.matrices.first.data;
  call.beta = 0;
  return run_cublas(call, gpu);
}

/// False, with at most the addend put in the result, where cuBLASLt has no algorithm.
bool try_cublas(BlasCall call, const Block& out, const Block& addend, const detail::GpuScope& gpu) {
  if (!addend.matrices.is_present()) return run_cublas(call, gpu);
  const DType dtype = call.output_dtype;
  const auto direct = as_blas(addend.matrices, addend.rows, addend.columns);
  if (direct && !direct->is_transposed && addend.matrices.first.dtype == dtype &&
      addend.rows == call.m && addend.columns == call.n &&
      row_alignment(*direct, dtype) >= row_alignment(call.out, dtype)) {
    call.addend = *direct;
  } else {
    add_in_place(call, out, addend, gpu.device());
  }
  return run_cublas(call, gpu);
}

#endif

/// Some of cuBLASLt's kernels round a half product before they add to it: a matrix or, if they are
/// for misaligned rows, even a bias.
bool may_round_twice(const Product& product, double beta) {
  return product.addend.is_present() && !(adds_bias(product, beta) && is_aligned_product(product));
}

/// A small product that might be rounded twice is made in f32.
DType output_dtype_for(const Product& product, double beta, Device device) {
  const DType dtype = product.out.first.dtype;
  if (device.is_cuda() && !may_round_twice(product, beta)) return dtype;
  return factor_dtype(dtype, device, product.multiplications());
}

/// Does a half product for which cuBLASLt has only slow kernels, if one of ours suits it.
bool try_own_kernel([[maybe_unused]] const Product& product,
                    [[maybe_unused]] Factors<double> factors, [[maybe_unused]] Device device) {
#if OPS_WITH_CUDA
  const DType dtype = product.a.first.dtype;
  if (!device.is_cuda() || size_of(dtype) != 2 || !matmul_tuning().uses_own_kernels) return false;
  if (is_aligned_product(product) && !may_round_twice(product, factors.beta)) return false;
  const detail::GpuScope scope(device);
  const GpuLaunch gpu = GpuLaunch::in(scope);
  const bool is_unscaled =
      factors.alpha == 1 && (factors.beta == 1 || !product.addend.is_present());
  if (const auto plan =
          is_unscaled ? plan_tile_product(product, gpu.multiprocessors) : std::nullopt) {
    tile_product_cuda(*plan, dtype, gpu);
    return true;
  }
  if (!may_round_twice(product, factors.beta)) return false;
  if (const auto plan = plan_short_product(product, gpu.multiprocessors)) {
    short_product_cuda(*plan, Factors<float>(factors.alpha, factors.beta), gpu);
    return true;
  }
#endif
  return false;
}

/// For sizes that the libraries take.
void multiply_piece(const Product& product, Factors<double> factors, Device device) {
  const Block result{product.out, product.batch, product.m, product.n};
  const Block addend{product.addend, product.batch, product.m, product.n};
  const bool has_bias = adds_bias(product, factors.beta);
  const DType given_dtype = product.a.first.dtype;
  const DType input_dtype = device.is_cpu() ? summed_in(given_dtype) : given_dtype;
  const DType output_dtype = output_dtype_for(product, factors.beta, device);
  const Staging staging = plan_staging(product, device.is_cuda());
  const auto [m, n, k] = std::tuple(staging.m, staging.n, staging.k);

  Block a{product.a, product.batch, product.m, product.k};
  Block b{product.b, product.batch, product.k, product.n};
  if (staging.a || input_dtype != given_dtype) a = staged(a, m, k, input_dtype, device);
  if (staging.b || input_dtype != given_dtype) b = staged(b, k, n, input_dtype, device);
  if (k != product.k) {
    zero_columns_from(a, product.k, device);
    zero_columns_from(transposed(b), product.k, device);
  }
  const bool stages_out = staging.out || output_dtype != product.out.first.dtype;
  const Block out =
      stages_out ? allocate_padded(product.batch, m, n, output_dtype, device) : result;

  BlasCall call{.input_dtype = input_dtype,
                .output_dtype = output_dtype,
                .batch = product.batch,
                .m = m,
                .n = n,
                .k = k,
                .out = out.for_blas(),
                .a = a.for_blas(),
                .b = b.for_blas(),
                .addend = out.for_blas(),
                .bias = nullptr,
                .alpha = factors.alpha,
                .beta = addend.matrices.is_present() ? factors.beta : 0};
  if (device.is_cpu()) {
    if (addend.matrices.is_present()) add_in_place(call, out, addend, device);
    run_openblas(call);
  } else {
#if OPS_WITH_CUDA
    const detail::GpuScope gpu(device);
    if (!(has_bias && try_cublas_with_bias(call, addend, gpu)) &&
        !try_cublas(call, out, addend, gpu)) {
      const GpuLaunch launch = GpuLaunch::in(gpu);
      if (input_dtype == DType::f64) return multiply_cuda(product, factors, launch);
      return multiply_cuda(product, Factors<float>(factors.alpha, factors.beta), launch);
    }
#endif
  }
  if (stages_out) copy_block(result, corner(out, product.m, product.n), device);
}

/// Partial sums stay in f32 or f64 until the last has been added.
void multiply_in_steps(const Product& product, Factors<double> factors, Device device) {
  const std::int64_t most = matmul_tuning().max_blas_size;
  const Block total = allocate_padded(product.batch, product.m, product.n,
                                      summed_in(product.out.first.dtype), device);
  Product step = product;
  step.out = total.matrices;
  if (product.addend.is_present()) {
    copy_block(total, {product.addend, product.batch, product.m, product.n}, device);
    step.addend = total.matrices;
  }
  for (std::int64_t start = 0; start < product.k; start += most) {
    step.k = smaller(most, product.k - start);
    step.a = product.a.from(0, 0, start);
    step.b = product.b.from(0, start, 0);
    multiply_piece(step, factors, device);
    step.addend = total.matrices;
    factors.beta = 1;
  }
  copy_block({product.out, product.batch, product.m, product.n}, total, device);
}

}  // namespace

void multiply_with_blas(const Product& given, Factors<double> factors, Device device) {
  const bool turns = is_column_major(given.out, given.m, given.n);
  const Product product = turns ? given.transposed() : given;
  if (try_own_kernel(product, factors, device)) return;
  const MatmulTuning& limits = matmul_tuning();
  // Equal pieces, so that the last is not a short one.
  const std::int64_t matrices =
      ceil_div(product.batch, ceil_div(product.batch, limits.max_blas_batch));
  const std::int64_t side = limits.max_blas_side;
  const auto multiply = product.k > limits.max_blas_size ? multiply_in_steps : multiply_piece;
  for (std::int64_t matrix = 0; matrix < product.batch; matrix += matrices) {
    for (std::int64_t row = 0; row < product.m; row += side) {
      for (std::int64_t column = 0; column < product.n; column += side) {
        multiply(product.part({matrix, matrices}, {row, side}, {column, side}), factors, device);
      }
    }
  }
}

}  // namespace ops::kernels
