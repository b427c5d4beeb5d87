#include "kernels/linalg/solve.h"

#include <limits>

#include "kernels/common/checks.h"
#include "kernels/common/host.h"
#include "kernels/layout/copy.h"
#include "kernels/linalg/factor.h"
#include "kernels/linalg/matrices.h"
#include "kernels/matmul/gemm.h"

namespace ops::kernels {
namespace {

using namespace linalg;

Form form_named(std::string_view name) {
  if (name == "N") return Form::plain;
  if (name == "T") return Form::transposed;
  if (name != "C") detail::fail("trans must be N, T or C, not '", name, "'");
  return Form::adjoint;
}

/// Whether BLAS can read these square matrices where they lie.
bool is_column_major(const Tensor& a) {
  return a.size(-1) == 1 || (a.stride(-2) == 1 && a.stride(-1) >= a.size(-2) &&
                             a.stride(-1) <= std::numeric_limits<int>::max());
}

/// Square matrices as BLAS reads them, one for each right-hand side.
class Systems {
 public:
  /// `form` is the adjoint if that of any later solve is.
  Systems(const Tensor& a, Form form, const Tensor& b)
      : is_complex_(is_complex(a.dtype())),
        is_flipped_(!is_column_major(a) && !conjugates(form) && is_column_major(transposed(a))) {
    const Tensor lying = is_flipped_ ? transposed(a) : a;
    matrices_ = flat(broadcast_like(is_column_major(lying) ? lying : column_major_copy(lying), b));
  }

  void solve_in_place(const Tensor& b, const Triangle& only) const {
    routines_for(b).solve_triangular(matrices_, flat(b), {as_it_lies(only)});
  }

  void solve_in_place(const Tensor& b, const Triangle& first, const Triangle& second) const {
    routines_for(b).solve_triangular(matrices_, flat(b), {as_it_lies(first), as_it_lies(second)});
  }

  /// With the product of the two triangles, as in an LU factorization.
  void solve_lu_in_place(const Tensor& b, Form form) const {
    const bool starts_upper = form != Form::plain;
    solve_in_place(b, {starts_upper, !starts_upper, form}, {!starts_upper, starts_upper, form});
  }

 private:
  /// BLAS can conjugate only what it transposes, so such matrices cannot be read flipped.
  bool conjugates(Form form) const { return is_complex_ && form == Form::adjoint; }

  Triangle as_it_lies(Triangle triangle) const {
    if (conjugates(triangle.form)) return triangle;
    triangle.is_upper = triangle.is_upper != is_flipped_;
    triangle.form = (triangle.form == Form::plain) != is_flipped_ ? Form::plain : Form::transposed;
    return triangle;
  }

  bool is_complex_;
  bool is_flipped_;
  Tensor matrices_;
};

Tensor rewritten(const Tensor& from, const RewriteRules& rules, const Tensor& source_rows = {}) {
  Tensor result = new_matrices(from, from.size(-2), from.size(-1));
  rewrite(result, from, rules, source_rows);
  return result;
}

Tensor lu_solution_on_left(const Tensor& factors, const Tensor& pivots, const Tensor& b,
                           Form form) {
  if (!has_elements(b)) return new_matrices(b, b.size(-2), b.size(-1));
  const Systems systems(factors, form, b);
  const Tensor source_rows = source_rows_of(pivots, b.size(-2), form != Form::plain);
  if (form == Form::plain) {
    Tensor x = rewritten(b, {}, source_rows);
    systems.solve_lu_in_place(x, form);
    return x;
  }
  const Tensor x = column_major_copy(b);
  systems.solve_lu_in_place(x, form);
  return rewritten(x, {}, source_rows);
}

Tensor first_rows(const Tensor& matrices, std::int64_t count) {
  return narrowed(matrices, matrices.rank() - 2, 0, count);
}

Tensor columns_in(const Tensor& matrices, std::int64_t start, std::int64_t count) {
  return narrowed(matrices, matrices.rank() - 1, start, count);
}

void expect_full_rank(const Tensor& r) {
  const Tensor info = new_info(r);
  const Tensor batch = flat(r);
  run(SeekZeros{batch_of(batch), info.data<std::int32_t>()}, count_of(batch) * columns_of(batch),
      batch);
  expect_success(info, [](int) { return "does not have full rank, which the driver gels needs"; });
}

/// Factoring `[a b]` gives `R` and `Q^H b` side by side, and never forms `Q`.
Tensor solution_beside_r(const Tensor& a, const Tensor& b) {
  const std::int64_t order = a.size(-1);
  const Tensor both = new_matrices(a, a.size(-2), order + b.size(-1));
  copy({"the copy", columns_in(both, 0, order)}, {"the matrices", a});
  copy({"the copy", columns_in(both, order, b.size(-1))}, {"the right-hand sides", b});
  const Tensor scales = new_vectors(a, std::min(both.size(-2), both.size(-1)), a.dtype());
  routines_for(both).qr(flat(both), flat_vectors(scales));
  const Tensor top = first_rows(both, order);
  const Tensor r = columns_in(top, 0, order);
  Tensor x = triangular_solution(r, columns_in(top, order, b.size(-1)), true, false, "N", true);
  expect_full_rank(r);
  return x;
}

void write_determinants(const Tensor& values, const Tensor& logarithms, const Tensor& factors,
                        const Tensor& pivots) {
  if (!has_elements(values)) return;
  const std::int64_t runs = host::ceil_divide(factors.size(-1), MultiplyPivots::kRun);
  const std::int64_t words = sizeof(LongProduct) / sizeof(double);
  const Tensor memory =
      Tensor::allocate({values.numel(), runs, words}, DType::f64, values.device());
  auto* products = static_cast<LongProduct*>(memory.data());
  const Tensor batch = flat(factors);
  const Tensor swaps = flat_vectors(pivots);
  run(MultiplyPivots{batch_of(batch), batch_of(swaps), products, runs}, values.numel() * runs,
      batch);
  run(FinishDeterminant{products, runs, batch_of(flat_numbers(values)), logarithms.data()},
      values.numel(), values);
}

}  // namespace

Tensor triangular_solution(const Tensor& a, const Tensor& b, bool upper, bool unit_diagonal,
                           std::string_view form, bool left) {
  expect_same_device("the right-hand side", b, "the matrix", a.device());
  const Form named = form_named(form);
  Tensor x = column_major_copy(b);
  if (has_elements(x)) Systems(a, named, x).solve_in_place(x, {upper, unit_diagonal, named, left});
  return x;
}

Tensor cholesky_solution(const Tensor& factor, const Tensor& b, bool upper) {
  expect_same_device("the right-hand side", b, "the matrix", factor.device());
  Tensor x = column_major_copy(b);
  if (!has_elements(x)) return x;
  const Triangle plain{upper, false, Form::plain};
  const Triangle mirrored{upper, false, Form::adjoint};
  Systems(factor, Form::adjoint, x)
      .solve_in_place(x, upper ? mirrored : plain, upper ? plain : mirrored);
  return x;
}

Tensor lu_solution(const Tensor& factors, const Tensor& pivots, const Tensor& b,
                   std::string_view form, bool left) {
  expect_same_device("the right-hand side", b, "the matrix", factors.device());
  expect_same_device("pivots", pivots, "the matrix", factors.device());
  const Form named = form_named(form);
  if (left) return lu_solution_on_left(factors, pivots, b, named);
  if (named == Form::adjoint) {
    const Tensor x = lu_solution_on_left(factors, pivots, adjoint(b), Form::plain);
    if (is_complex(x.dtype())) rewrite(x, x, {.conjugates = true});
    return transposed(x);
  }
  const Form opposite = named == Form::plain ? Form::transposed : Form::plain;
  return transposed(lu_solution_on_left(factors, pivots, transposed(b), opposite));
}

Tensor lu_inverse(const Tensor& factors, const Tensor& pivots) {
  Tensor x = new_matrices(factors, factors.size(-1), factors.size(-1));
  if (!has_elements(x)) return x;
  rewrite(x, {}, {.diagonal = Diagonal::ones}, source_rows_of(pivots, x.size(-1), false));
  Systems(factors, Form::plain, x).solve_lu_in_place(x, Form::plain);
  return x;
}

Tensor lu_permutation(const Tensor& factors, const Tensor& pivots) {
  expect_same_device("the pivots", pivots, "the factors", factors.device());
  const std::int64_t rows = factors.size(-2);
  const Dims shape = with_matrix_axes(batch_shape_of(factors), rows, rows);
  const bool is_direct = to_real(factors.dtype()) == DType::f64 || factors.dtype() == DType::c64;
  const Tensor ones =
      Tensor::allocate(shape, is_direct ? factors.dtype() : DType::f32, factors.device());
  rewrite(transposed(ones), {}, {.diagonal = Diagonal::ones}, source_rows_of(pivots, rows, false));
  return packed(ones, factors.dtype());
}

Tensor with_unit_diagonal(const Tensor& matrices) {
  set_diagonal_to_ones(matrices);
  return matrices;
}

Tensor full_rank_solution(const Tensor& a, const Tensor& b) {
  expect_same_device("the right-hand side", b, "the matrix", a.device());
  if (!has_elements(a) || !has_elements(b)) {
    Tensor zeros = new_matrices(b, a.size(-1), b.size(-1));
    rewrite(zeros, {}, {});
    return zeros;
  }
  expect_no_capture(a.device(), "checking the rank");
  const bool is_wide = a.size(-2) < a.size(-1);
  // With more right-hand sides than unknowns, most of that factorization would be wasted.
  if (!is_wide && b.size(-1) <= a.size(-1)) return solution_beside_r(a, b);
  Output q, r;
  factor_qr(q, r, {"the matrices", is_wide ? adjoint(a) : a}, false, true);
  expect_full_rank(r.tensor);
  if (!is_wide) {
    const Tensor projected = matrix_product(adjoint(q.tensor), b);
    return triangular_solution(r.tensor, projected, true, false, "N", true);
  }
  const Tensor coordinates = triangular_solution(r.tensor, b, true, false, "C", true);
  // As a product of transposes, it is column-major like the other solutions.
  return transposed(matrix_product(transposed(coordinates), transposed(q.tensor)));
}

Tensor lu_determinant(const Tensor& factors, const Tensor& pivots) {
  Tensor values = Tensor::allocate(batch_shape_of(factors), factors.dtype(), factors.device());
  write_determinants(values, {}, factors, pivots);
  return values;
}

void lu_log_determinant(Output& sign, Output& logarithm, const Operand& factors,
                        const Operand& pivots) {
  const Tensor& lu = *factors.tensor();
  const Tensor signs = Tensor::allocate(batch_shape_of(lu), lu.dtype(), lu.device());
  const Tensor logarithms = Tensor::allocate(signs.shape(), to_real(lu.dtype()), lu.device());
  write_determinants(signs, logarithms, lu, *pivots.tensor());
  deliver_all({{sign, signs}, {logarithm, logarithms}});
}

Tensor adjoint(const Tensor& matrices) {
  if (!is_complex(matrices.dtype())) return transposed(matrices);
  return transposed(rewritten(matrices, {.conjugates = true}));
}

Tensor by_columns(const Tensor& tensor) {
  return tensor.rank() < 2 ? tensor : column_major_copy(tensor);
}

Tensor as_parts(const Tensor& tensor) {
  const std::int64_t parts = is_complex(tensor.dtype()) ? 2 : 1;
  const Dims strides = host::collect(tensor.strides(), [&](auto step) { return parts * step; });
  return host::reinterpreted(tensor, host::joined(tensor.shape(), {parts}),
                             host::joined(strides, {1}), parts * tensor.offset(),
                             to_real(tensor.dtype()));
}

Tensor matrix_product(const Tensor& left, const Tensor& right) {
  expect_same_device("the second factor", right, "the first", left.device());
  Tensor out = transposed(new_matrices(left, right.size(-1), left.size(-2)));
  if (!has_elements(out)) return out;
  if (left.size(-1) == 0) {
    fill({"the product", out}, {"zero", Scalar(0)});
  } else if (is_complex(out.dtype())) {
    const auto operand = [](const Tensor& of) { return flat(transposed(packed(of, of.dtype()))); };
    routines_for(out).multiply(flat(transposed(out)), operand(right), operand(left));
  } else {
    gemm(out, left, right);
  }
  return out;
}

Tensor repeated_product(const Tensor& matrices, std::int64_t exponent) {
  if (exponent == 0) {
    const Tensor identity = new_matrices(matrices, matrices.size(-1), matrices.size(-1));
    set_to_identity(identity);
    return transposed(identity);
  }
  if (exponent == 1) return packed_copy(matrices, matrices.dtype());
  auto bits = static_cast<std::uint64_t>(exponent);
  if (exponent < 0) bits = -bits;
  Tensor product;
  for (Tensor square = matrices;; square = matrix_product(square, square)) {
    if (bits % 2 == 1) product = product.defined() ? matrix_product(product, square) : square;
    bits /= 2;
    if (bits == 0) return product;
  }
}

Tensor cross_product(const Tensor& a, const Tensor& b, std::int64_t axis) {
  expect_same_device("the second tensor", b, "the first", a.device());
  Tensor out = Tensor::allocate(a.shape(), a.dtype(), a.device());
  if (!has_elements(out)) return out;
  const std::int64_t inner = out.stride(axis);
  const auto triples = [&](const Tensor& dense) {
    return batch_of(dense.as_strided({out.numel() / (3 * inner), 3, inner}, {3 * inner, inner, 1},
                                     dense.offset()));
  };
  const Tensor first = packed(a, a.dtype());
  const Tensor second = packed(b, b.dtype());
  run(Cross{triples(out), triples(first), triples(second), out.dtype()}, out.numel(), out);
  return out;
}

}  // namespace ops::kernels
