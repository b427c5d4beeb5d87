#include "kernels/linalg/factor.h"

#include <algorithm>
#include <string>

#include "kernels/common/checks.h"
#include "kernels/layout/copy.h"
#include "kernels/linalg/matrices.h"
#include "ops/runtime/detail/geometry.h"

namespace ops::kernels {
namespace {

using namespace linalg;

constexpr const char* kCheckingErrors = "checking for errors, which the _ex operators leave out,";

/// About how many multiplications one thread does in the time of one call of a library on a GPU.
/// Below that for each matrix, a job over the whole batch beats a loop of calls.
constexpr double kMultiplicationsPerCall = 512;
/// A job's threads read straight from memory, so they fall behind on matrices of more elements.
constexpr std::int64_t kMostElementsForJob = 4096;

bool suits_a_job(const Tensor& batch, double multiplications) {
  return batch.size(1) * batch.size(2) <= kMostElementsForJob &&
         multiplications <= kMultiplicationsPerCall * static_cast<double>(count_of(batch));
}

void eliminate(const Tensor& a, const Tensor& pivots, const Tensor& info, bool swaps_rows) {
  const Routines& routines = routines_for(a);
  const double multiplications = static_cast<double>(a.size(1) * a.size(2)) * rows_of(pivots);
  const bool is_small_oblong = rows_of(a) != columns_of(a) && suits_a_job(a, multiplications);
  if (is_small_oblong || (!swaps_rows && a.device().is_cpu())) {
    return run(Eliminate{batch_of(a), batch_of(pivots), swaps_rows, info.data<std::int32_t>()},
               count_of(a), a);
  }
  routines.lu(a, swaps_rows ? pivots : Tensor(), info);
  if (swaps_rows) return;
  run(KeepRows{pivots.data<std::int32_t>(), rows_of(pivots)}, pivots.numel(), pivots);
}

/// A routine sets every code, but none is called for matrices without elements.
Tensor info_for(const Tensor& matrices) {
  if (!has_elements(matrices)) return new_info(matrices);
  return Tensor::allocate(batch_shape_of(matrices), DType::i32, matrices.device());
}

/// May overwrite `reflectors`, which are geqrf's.
Tensor q_from(const Tensor& reflectors, const Tensor& scales, std::int64_t columns) {
  const std::int64_t rows = reflectors.size(-2);
  const double multiplications = 2 * static_cast<double>(rows * scales.size(-1));
  const Tensor batch = flat(reflectors);
  if (!has_elements(batch) ||
      (suits_a_job(batch, multiplications) && columns <= 2 * columns_of(batch))) {
    const Tensor q = new_matrices(reflectors, rows, columns);
    run(Reflect{batch_of(flat(q)), batch_of(batch), batch_of(flat_vectors(scales))},
        count_of(batch) * columns, q);
    return q;
  }
  Tensor q = reflectors;
  if (columns != reflectors.size(-1)) {
    q = new_matrices(reflectors, rows, columns);
    rewrite(q, reflectors, {});
  }
  routines_for(q).form_q(flat(q), flat_vectors(scales));
  return q;
}

/// The copy that an iterative routine works on. The libraries may hang or end the process on
/// elements that are not finite, so they get zeros, and `expect_converged` throws afterwards.
class Iterated {
 public:
  Iterated(const Tensor& matrices, RewriteRules rules) {
    if (has_elements(matrices)) expect_no_capture(matrices.device(), "checking for convergence");
    work_ = column_major_copy(matrices);
    if (!has_elements(work_)) return;
    codes_ = Tensor::allocate({2, count_of(flat(work_))}, DType::i32, work_.device());
    fill({"info", codes_}, {"zero", Scalar(0)});
    rules.non_finite = codes_.data<std::int32_t>();
    rewrite(work_, work_, rules);
  }

  const Tensor& matrices() const { return work_; }
  Tensor info() const { return flat_numbers(selected(codes_, 1)); }

  void expect_converged() const {
    // One read serves both questions.
    const Tensor on_host = codes_on_host(codes_);
    const Dims batch = batch_shape_of(work_);
    const auto row = [&](std::int64_t index) {
      return on_host.as_strided(batch, detail::dense_strides(batch), index * codes_.size(1));
    };
    expect_success(row(0), [](int) { return "holds NaN or an infinity"; });
    expect_success(row(1), [](int code) {
      return "could not be decomposed: the iteration did not converge (code " +
             std::to_string(code) + ")";
    });
  }

 private:
  Tensor work_;
  Tensor codes_;
};

struct Eigenpairs {
  Tensor values, vectors;
};

Eigenpairs eigenpairs_of(const Tensor& matrices, bool wants_vectors) {
  const Iterated work(matrices, {});
  const Tensor& a = work.matrices();
  const std::int64_t order = a.size(-1);
  const DType complex = to_complex(a.dtype());
  Eigenpairs pairs{new_vectors(a, order, complex), {}};
  if (wants_vectors) pairs.vectors = transposed(Tensor::allocate(a.shape(), complex, a.device()));
  if (!has_elements(a)) return pairs;

  const Tensor values = flat_vectors(pairs.values);
  const Tensor vectors = flat(pairs.vectors);
  if (is_complex(a.dtype())) {
    routines_for(a).eig(flat(a), values, vectors, work.info());
  } else {
    const Tensor parts = flat(new_matrices(a, order, 2));
    const Tensor packed = wants_vectors ? flat(new_matrices(a, order, order)) : Tensor();
    routines_for(a).eig(flat(a), parts, packed, work.info());
    run(UnpackEigenpairs{batch_of(values), batch_of(vectors), batch_of(parts), batch_of(packed)},
        (wants_vectors ? vectors : values).numel(), values);
  }
  work.expect_converged();
  return pairs;
}

}  // namespace

void factor_cholesky(Output& factor, Output& info, const Operand& matrices, bool upper,
                     bool check_errors) {
  const Tensor& given = *matrices.tensor();
  if (check_errors && has_elements(given)) expect_no_capture(given.device(), kCheckingErrors);
  // The upper factor of a matrix is the transpose of the lower factor of its transpose.
  Tensor result = column_major_copy(upper ? transposed(given) : given);
  const Tensor codes = info_for(given);
  if (has_elements(result)) {
    const Tensor lower = flat(result);
    routines_for(lower).cholesky(lower, flat_numbers(codes));
    run(FinishCholesky{batch_of(lower), codes.data<std::int32_t>()}, lower.numel(), lower);
    if (upper) result = column_major_copy(transposed(result));
    if (check_errors) {
      expect_success(codes, [](int order) {
        return "is not positive definite: its leading minor of order " + std::to_string(order) +
               " is not positive";
      });
    }
  }
  deliver_all({{factor, result}, {info, codes}});
}

void factor_lu(Output& factors, Output& pivots, Output& info, const Operand& matrices,
               bool swaps_rows, bool check_errors) {
  const Tensor& given = *matrices.tensor();
  if (check_errors && has_elements(given)) expect_no_capture(given.device(), kCheckingErrors);
  const Tensor result = column_major_copy(given);
  const Tensor swaps = new_vectors(given, std::min(given.size(-2), given.size(-1)), DType::i32);
  const Tensor codes = info_for(given);
  if (has_elements(result)) {
    eliminate(flat(result), flat_vectors(swaps), flat_numbers(codes), swaps_rows);
    if (check_errors) {
      expect_success(codes, [](int place) {
        return "is not invertible: pivot " + std::to_string(place) +
               " of its LU factorization is zero";
      });
    }
  }
  deliver_all({{factors, result}, {pivots, swaps}, {info, codes}});
}

void factor_qr(Output& q, Output& r, const Operand& matrices, bool complete, bool wants_q) {
  const Tensor work = column_major_copy(*matrices.tensor());
  const std::int64_t order = std::min(work.size(-2), work.size(-1));
  const std::int64_t inner = complete ? work.size(-2) : order;
  const Tensor scales = new_vectors(work, order, work.dtype());
  if (has_elements(work)) routines_for(work).qr(flat(work), flat_vectors(scales));
  const Tensor triangle = new_matrices(work, inner, work.size(-1));
  rewrite(triangle, work, {.part = Part::upper});
  deliver_all({{q, wants_q ? q_from(work, scales, inner) : not_asked_for(work)}, {r, triangle}});
}

void decompose_hermitian(Output& values, Output& vectors, const Operand& matrices, bool upper,
                         bool wants_vectors) {
  const Tensor& given = *matrices.tensor();
  const bool reads_upper = has_elements(given) && routines_for(given).eigh_reads_upper();
  const bool is_mirrored = upper != reads_upper;
  const Iterated work(is_mirrored ? transposed(given) : given,
                      {.part = reads_upper ? Part::upper : Part::lower,
                       .diagonal = Diagonal::real,
                       .conjugates = is_mirrored});
  const Tensor& a = work.matrices();
  const Tensor ascending = new_vectors(a, a.size(-1), to_real(a.dtype()));
  if (has_elements(a)) {
    routines_for(a).eigh(flat(a), flat_vectors(ascending), wants_vectors, work.info());
    work.expect_converged();
  }
  deliver_all({{values, ascending}, {vectors, wants_vectors ? a : not_asked_for(a)}});
}

void decompose_general(Output& values, Output& vectors, const Operand& matrices) {
  const Eigenpairs pairs = eigenpairs_of(*matrices.tensor(), true);
  // By rows, as PyTorch's CUDA gives them.
  deliver_all(
      {{values, pairs.values}, {vectors, packed_copy(pairs.vectors, pairs.vectors.dtype())}});
}

void general_eigenvalues(Output& values, const Operand& matrices) {
  deliver_all({{values, eigenpairs_of(*matrices.tensor(), false).values}});
}

void decompose_singular(Output& u, Output& values, Output& vh, const Operand& matrices, bool full,
                        bool wants_vectors, bool may_use_jacobi) {
  const Tensor& given = *matrices.tensor();
  // The factors of a wide matrix are the transposes of those of its transpose, swapped.
  const bool is_wide = given.size(-2) < given.size(-1);
  const Iterated work(is_wide ? transposed(given) : given, {});
  const Tensor& a = work.matrices();
  const std::int64_t rows = a.size(-2);
  const std::int64_t order = a.size(-1);
  const Tensor descending = new_vectors(a, order, to_real(a.dtype()));
  const Tensor left = wants_vectors ? new_matrices(a, rows, full ? rows : order) : Tensor();
  const Tensor right = wants_vectors ? transposed(new_matrices(a, order, order)) : Tensor();
  if (has_elements(a)) {
    routines_for(a).svd(flat(a), flat(left), flat_vectors(descending), flat(right), may_use_jacobi,
                        work.info());
    work.expect_converged();
  } else if (wants_vectors) {
    set_to_identity(left);
  }
  if (!wants_vectors) {
    return deliver_all({{u, not_asked_for(a)}, {values, descending}, {vh, not_asked_for(a)}});
  }
  deliver_all({{u, is_wide ? transposed(right) : left},
               {values, descending},
               {vh, is_wide ? transposed(left) : right}});
}

}  // namespace ops::kernels
