#include <algorithm>

#include "kernels/attention/attention_job.h"
#include "kernels/attention/weights.h"
#include "kernels/common/arithmetic.h"
#include "kernels/common/cpu_runs.h"
#include "kernels/layout/cast.h"
#include "kernels/matmul/gemm.h"
#include "kernels/matmul/operands.h"
#include "kernels/matmul/views.h"
#include "kernels/random/keep_mask.h"
#include "ops/runtime/detail/geometry.h"
#include "ops/runtime/detail/gpu.h"
#include "ops/runtime/detail/parallel.h"
#include "ops/runtime/vendor.h"

namespace ops::kernels {
namespace {

/// Rows of half weights start at multiples of 16 bytes, for the product that follows.
constexpr std::int64_t kRowMultiple = 8;

struct OneThread {
  /// It sums a whole row by itself.
  template <class T>
  using Total = double;

  int rank = 0;
  int size = 1;

  static auto largest(auto value) { return value; }
  static auto sum(auto value) { return value; }
};

template <class T>
void weigh(const WeightsJob& job, const Iteration& rows, Device device) {
  if (device.is_cpu()) {
    const std::int64_t grain = ceil_div(kCpuGrain, job.length);
    return detail::parallel_for(rows.numel(), grain, [&](std::int64_t begin, std::int64_t end) {
      for (Walker row(rows, begin); begin < end; ++begin, row.advance(1)) {
        RowOffsets at;
        for (int i = 0; i < WeightsJob::kOperands; ++i) at[i] = row.offset(i);
        weigh_row<T>(job, at, OneThread{});
      }
    });
  }
#if OPS_WITH_CUDA
  const detail::GpuScope gpu(device);
  for_each_piece(rows,
                 [&](const Iteration& piece) { weigh_cuda<T>(job, piece, GpuLaunch::in(gpu)); });
#endif
}

/// The same queries' rows of each tensor of the scores' shape. From `mask` on they may be
/// undefined.
struct Tile {
  std::int64_t first_query;
  Tensor scores, weights, mask, kept;
  /// It has one column.
  Tensor logsumexp;
  Tensor gradients;
};

Tensor rows_in(const Tensor& whole, std::int64_t first, std::int64_t count) {
  return whole.defined() ? narrowed(whole, whole.rank() - 2, first, count) : whole;
}

void weigh_tile(const AttentionJob& job, const Tile& tile) {
  Dims shape = tile.scores.shape();
  shape.pop_back();
  Iteration rows(shape);
  for (const Tensor* tensor :
       {&tile.scores, &tile.weights, &tile.mask, &tile.kept, &tile.logsumexp}) {
    Dims strides = tensor->strides();
    strides.resize(shape.size());
    rows.add_operand(&strides);
  }
  Dims query_steps = Dims::filled(shape.size(), 0);
  query_steps.back() = 1;
  rows.add_operand(&query_steps);
  rows.simplify(WeightsJob::kScores);
  rows.start[WeightsJob::kQuery] = tile.first_query;

  const auto elements = [](const Tensor& tensor) {
    return Elements{static_cast<char*>(tensor.data()), tensor.dtype()};
  };
  const WeightsJob weights{.scores = elements(tile.scores).data,
                           .weights = elements(tile.weights),
                           .mask = elements(tile.mask),
                           .mask_step = tile.mask.defined() ? tile.mask.strides().back() : 0,
                           .kept = static_cast<const bool*>(tile.kept.data()),
                           .length = job.scores_shape.back(),
                           .scale = job.scale,
                           .dropout_scale = dropout_scale(job.dropout),
                           .is_causal = job.is_causal,
                           .logsumexp = elements(tile.logsumexp).data,
                           .gradients = elements(tile.gradients).data};
  const bool is_double = tile.scores.dtype() == DType::f64;
  (is_double ? weigh<double> : weigh<float>)(weights, rows, job.out.device());
}

/// A product in which consecutive heads of `a` may share one of `shared`.
void multiply_heads(const Tensor& out, const Tensor& a, const Tensor& shared, double scale = 1) {
  if (out.numel() == 0) return;
  const std::int64_t groups = shared.rank() > 2 ? shared.size(-3) : 1;
  if (groups == 1 || groups == out.size(-3)) return gemm(out, a, shared, {.alpha = scale});
  gemm(with_split_axis(out, out.rank() - 3, groups), with_split_axis(a, a.rank() - 3, groups),
       with_axis(shared, shared.rank() - 2), {.alpha = scale});
}

/// Adds `scale` times the product of `a`, transposed, and `b`. Consecutive heads add to one of
/// `sums`.
void add_products(const Tensor& sums, const Tensor& a, const Tensor& b, double scale,
                  bool is_first) {
  if (sums.numel() == 0) return;
  const std::int64_t groups = sums.size(1);
  for (std::int64_t member = 0; member < a.size(1) / groups; ++member) {
    const auto of_member = [&](const Tensor& heads) {
      return selected(
          with_swapped_axes(with_swapped_axes(with_split_axis(heads, 1, groups), 1, 2), 0, 1),
          member);
    };
    const Tensor addend = is_first && member == 0 ? Tensor() : sums;
    gemm(sums, transposed(of_member(a)), of_member(b), {addend, scale});
  }
}

/// Undefined without dropout.
Tensor draw_kept(const AttentionJob& job) {
  if (job.dropout == 0) return {};
  Tensor kept = Tensor::allocate(job.scores_shape, DType::b8, job.out.device());
  draw_keep_mask(kept, job.dropout);
  return kept;
}

/// Where to compute `result` in this dtype: itself, if it has that.
Tensor computed_in(const Tensor& result, DType dtype) {
  return result.dtype() == dtype ? result
                                 : Tensor::allocate(result.shape(), dtype, result.device());
}

void round_into(const Tensor& result, const Tensor& computed) {
  if (result.numel() > 0 && result.dtype() != computed.dtype()) copy_on_device(result, computed);
}

std::int64_t padded_length(const AttentionJob& job) {
  return round_up(job.scores_shape.back(), kRowMultiple);
}

Tensor allocate_rows(const AttentionJob& job, std::int64_t queries, DType dtype) {
  Dims shape = job.scores_shape;
  shape[shape.size() - 2] = queries;
  shape.back() = padded_length(job);
  const Tensor padded = Tensor::allocate(shape, dtype, job.out.device());
  return narrowed(padded, shape.size() - 1, 0, job.scores_shape.back());
}

/// As many as the workspace limit allows, but at least one.
std::int64_t queries_per_tile(const AttentionJob& job, std::int64_t bytes_per_score) {
  Dims row = job.scores_shape;
  row[row.size() - 2] = bytes_per_score;
  row.back() = padded_length(job);
  const std::size_t fitting = workspace_limit() / detail::checked_numel(row);
  return static_cast<std::int64_t>(std::clamp<std::size_t>(fitting, 1, job.out.size(-2)));
}

}  // namespace

void attend_composed(const AttentionJob& job) {
  const DType scores_dtype = summed_in(job.out.dtype());
  const bool rounds_weights = job.weights_dtype != scores_dtype;
  const std::int64_t queries = job.out.size(-2);
  const std::int64_t step = queries_per_tile(
      job, size_of(scores_dtype) + (rounds_weights ? size_of(job.weights_dtype) : 0));

  const Tensor values = converted(job.value, job.weights_dtype);
  const Tensor mask = job.mask.defined() ? expanded(job.mask, job.scores_shape) : Tensor();
  const Tensor kept = draw_kept(job);
  const Tensor result = computed_in(job.out, job.weights_dtype);
  const Tensor logsumexp = job.logsumexp.defined() ? with_axis(job.logsumexp, 3) : Tensor();

  for (std::int64_t first = 0; first < queries; first += step) {
    const std::int64_t count = std::min(step, queries - first);
    const auto rows_of = [&](const Tensor& whole) { return rows_in(whole, first, count); };
    const Tensor scores = allocate_rows(job, count, scores_dtype);
    const Tensor weights = rounds_weights ? allocate_rows(job, count, job.weights_dtype) : scores;
    multiply_heads(scores, rows_of(job.query), transposed(job.key));
    weigh_tile(job, {first, scores, weights, rows_of(mask), rows_of(kept), rows_of(logsumexp), {}});
    multiply_heads(rows_of(result), weights, values);
  }
  round_into(job.out, result);
}

void differentiate_composed(const AttentionJob& job, const AttentionGradients& gradients) {
  const DType dtype = summed_in(job.out.dtype());
  const std::int64_t queries = job.out.size(-2);
  // BLAS adds a product's terms one after another, so short tiles keep the keys' sums accurate.
  constexpr std::int64_t kMostQueriesOnCpu = 64;
  const std::int64_t step = std::min(queries_per_tile(job, std::int64_t{2} * size_of(dtype)),
                                     job.out.device().is_cpu() ? kMostQueriesOnCpu : queries);

  const Tensor query = converted(job.query, dtype);
  const Tensor key = converted(job.key, dtype);
  const Tensor value = converted(job.value, dtype);
  const Tensor of_out = converted(gradients.out, dtype);
  const Tensor mask = job.mask.defined() ? expanded(job.mask, job.scores_shape) : Tensor();
  const Tensor kept = draw_kept(job);
  const Tensor of_query = computed_in(gradients.query, dtype);
  const Tensor of_key = computed_in(gradients.key, dtype);
  const Tensor of_value = computed_in(gradients.value, dtype);

  for (std::int64_t first = 0; first < queries; first += step) {
    const std::int64_t count = std::min(step, queries - first);
    const auto rows_of = [&](const Tensor& whole) { return rows_in(whole, first, count); };
    const Tensor weights = allocate_rows(job, count, dtype);
    const Tensor of_scores = allocate_rows(job, count, dtype);
    multiply_heads(weights, rows_of(query), transposed(key));
    multiply_heads(of_scores, rows_of(of_out), transposed(value));
    weigh_tile(job, {first, weights, weights, rows_of(mask), rows_of(kept), {}, of_scores});
    multiply_heads(rows_of(of_query), of_scores, key, job.scale);
    add_products(of_key, of_scores, rows_of(query), job.scale, first == 0);
    add_products(of_value, weights, rows_of(of_out), 1, first == 0);
    if (gradients.mask.defined()) copy_on_device(rows_of(gradients.mask), of_scores);
  }
  round_into(gradients.query, of_query);
  round_into(gradients.key, of_key);
  round_into(gradients.value, of_value);
}

}  // namespace ops::kernels
