#pragma once

#include <cstdint>
#include <initializer_list>

#include "kernels/view/reinterpret.h"
#include "ops/runtime/tensor.h"

// The vendors' routines, which is all of the family that differs between devices.
namespace ops::kernels::linalg {

using host::to_complex;
using host::to_real;

enum class Form : std::uint8_t { plain, transposed, adjoint };

struct Triangle {
  bool is_upper;
  bool has_unit_diagonal;
  Form form;
  /// Solves `a x = b`, and otherwise `x a = b`.
  bool is_left = true;
};

/// Every tensor is [count, rows, columns], dense and column-major unless it says otherwise; a
/// vector is one column. None is empty, and rows and columns fit an int. `a` is overwritten, as in
/// LAPACK. `info` is i32, and gets LAPACK's code for each matrix.
class Routines {
 public:
  /// potrf, of the lower triangle.
  virtual void cholesky(const Tensor& a, const Tensor& info) const = 0;
  /// getrf. Only a GPU takes undefined `pivots`, and then swaps no rows.
  virtual void lu(const Tensor& a, const Tensor& pivots, const Tensor& info) const = 0;
  /// trsm into `b`, with each of `triangles` in turn. `a` is only read. Both may have gaps between
  /// columns and matrices, and `a` may repeat one matrix.
  virtual void solve_triangular(const Tensor& a, const Tensor& b,
                                std::initializer_list<Triangle> triangles) const = 0;
  /// geqrf.
  virtual void qr(const Tensor& a, const Tensor& scales) const = 0;
  /// orgqr.
  virtual void form_q(const Tensor& a, const Tensor& scales) const = 0;
  /// syevd, of the triangle that `eigh_reads_upper` names. With `wants_vectors`, `a` becomes them.
  virtual void eigh(const Tensor& a, const Tensor& values, bool wants_vectors,
                    const Tensor& info) const = 0;
  virtual bool eigh_reads_upper() const = 0;
  /// geev. For a real `a`, `values` has a column of real and one of imaginary parts. `vectors` may
  /// be undefined.
  virtual void eig(const Tensor& a, const Tensor& values, const Tensor& vectors,
                   const Tensor& info) const = 0;
  /// For no fewer rows than columns. `u` is square or like `a`, and `vh` is row-major; or both are
  /// undefined. `may_use_jacobi` allows a faster method that is a little less precise.
  virtual void svd(const Tensor& a, const Tensor& u, const Tensor& values, const Tensor& vh,
                   bool may_use_jacobi, const Tensor& info) const = 0;
  /// gemm, for the complex dtypes.
  virtual void multiply(const Tensor& out, const Tensor& left, const Tensor& right) const = 0;

 protected:
  ~Routines() = default;
};

const Routines& lapack_routines();
/// Only where the build has NVIDIA's libraries.
const Routines& cusolver_routines();

inline std::int64_t count_of(const Tensor& batch) { return batch.shape()[0]; }
inline int rows_of(const Tensor& batch) { return static_cast<int>(batch.shape()[1]); }
inline int columns_of(const Tensor& batch) { return static_cast<int>(batch.shape()[2]); }

/// The distance between columns, as the libraries want it even where there is one.
inline int leading_of(const Tensor& batch) {
  return columns_of(batch) == 1 ? rows_of(batch) : static_cast<int>(batch.strides()[2]);
}

/// Null for an undefined tensor.
inline void* matrix_of(const Tensor& batch, std::int64_t index) {
  if (!batch.defined()) return nullptr;
  return static_cast<char*>(batch.data()) + index * batch.strides()[0] * size_of(batch.dtype());
}

}  // namespace ops::kernels::linalg
