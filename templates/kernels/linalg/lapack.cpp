#include <algorithm>
#include <cmath>
#include <cstddef>
#include <limits>
#include <string>
#include <type_traits>

#include "kernels/layout/copy.h"
#include "kernels/linalg/routines.h"
#include "kernels/matmul/blas_call.h"
#include "kernels/matmul/views.h"
#include "ops/runtime/detail/fail.h"
#include "ops/runtime/detail/plan_log.h"
#include "ops/runtime/detail/vendor_library.h"

namespace ops::kernels::linalg {
namespace {

/// A Fortran routine for one dtype, called without a header.
class Routine {
 public:
  /// The names lack the letter of the dtype.
  Routine(const Tensor& a, const char* real_name, const char* complex_name = nullptr) {
    const bool is_double = to_real(a.dtype()) == DType::f64;
    const bool is_real = !is_complex(a.dtype());
    std::string name(1, is_real ? "sd"[is_double] : "cz"[is_double]);
    name += is_real || complex_name == nullptr ? real_name : complex_name;
    function_ = openblas().symbol((name + "_").c_str());
    detail::log_step("LAPACK ", name, ", ", count_of(a), " of ", rows_of(a), " x ", columns_of(a));
  }

  /// Fortran takes everything by address, and then the length of each string: here up to four.
  template <class... Arguments>
  void operator()(const Arguments&... arguments) const {
    using Length = std::size_t;
    using Function = void(decltype(address(arguments))..., Length, Length, Length, Length);
    reinterpret_cast<Function*>(function_)(address(arguments)..., 1, 1, 1, 1);
  }

 private:
  template <class T>
  static const void* address(const T& argument) {
    static_assert(std::is_pointer_v<T> || std::is_same_v<T, int> || std::is_same_v<T, char>);
    if constexpr (std::is_pointer_v<T>) {
      return argument;
    } else {
      return &argument;
    }
  }

  void* function_;
};

Tensor scratch(std::int64_t length, DType dtype) {
  if (length > std::numeric_limits<int>::max() || length < 0) {
    detail::fail("the matrix is too large for LAPACK's 32-bit workspace");
  }
  return Tensor::allocate({std::max<std::int64_t>(length, 1)}, dtype, Device::cpu());
}

/// Calls `body(index, work, length)` once to ask for the length, and then for each matrix.
template <class Body>
void with_workspace(const Tensor& a, const Body& body) {
  const Tensor answer = scratch(1, a.dtype());
  body(0, answer.data(), -1);
  // A float may have rounded a large length down.
  const double wanted = Scalar::load(to_real(a.dtype()), answer.data()).to<double>();
  const Tensor work = scratch(std::llround(wanted * (1 + 0x1p-22)) + 1, a.dtype());
  for (std::int64_t i = 0; i < count_of(a); ++i) {
    body(i, work.data(), static_cast<int>(work.numel()));
  }
}

/// A real number in any of the dtypes.
Tensor constant(double value, DType dtype) {
  Tensor number = scratch(1, dtype);
  Scalar(value).store(dtype, number.data());
  return number;
}

class Lapack final : public Routines {
 public:
  void cholesky(const Tensor& a, const Tensor& info) const override {
    const Routine potrf(a, "potrf");
    for (std::int64_t i = 0; i < count_of(a); ++i) {
      potrf('L', rows_of(a), matrix_of(a, i), rows_of(a), matrix_of(info, i));
    }
  }

  void lu(const Tensor& a, const Tensor& pivots, const Tensor& info) const override {
    const Routine getrf(a, "getrf");
    for (std::int64_t i = 0; i < count_of(a); ++i) {
      getrf(rows_of(a), columns_of(a), matrix_of(a, i), rows_of(a), matrix_of(pivots, i),
            matrix_of(info, i));
    }
  }

  void solve_triangular(const Tensor& a, const Tensor& b,
                        std::initializer_list<Triangle> triangles) const override {
    const Routine trsm(b, "trsm");
    const Tensor one = constant(1, b.dtype());
    for (std::int64_t i = 0; i < count_of(b); ++i) {
      for (const Triangle& triangle : triangles) {
        trsm(triangle.is_left ? 'L' : 'R', triangle.is_upper ? 'U' : 'L',
             "NTC"[static_cast<int>(triangle.form)], triangle.has_unit_diagonal ? 'U' : 'N',
             rows_of(b), columns_of(b), one.data(), matrix_of(a, i), leading_of(a), matrix_of(b, i),
             leading_of(b));
      }
    }
  }

  void qr(const Tensor& a, const Tensor& scales) const override {
    const Routine geqrf(a, "geqrf");
    with_workspace(a, [&](std::int64_t i, void* work, int length) {
      int info = 0;
      geqrf(rows_of(a), columns_of(a), matrix_of(a, i), rows_of(a), matrix_of(scales, i), work,
            length, &info);
    });
  }

  void form_q(const Tensor& a, const Tensor& scales) const override {
    const Routine orgqr(a, "orgqr", "ungqr");
    with_workspace(a, [&](std::int64_t i, void* work, int length) {
      int info = 0;
      orgqr(rows_of(a), columns_of(a), rows_of(scales), matrix_of(a, i), rows_of(a),
            matrix_of(scales, i), work, length, &info);
    });
  }

  void eigh(const Tensor& a, const Tensor& values, bool wants_vectors,
            const Tensor& info) const override {
    const Routine syevd(a, "syevd", "heevd");
    const char job = wants_vectors ? 'V' : 'N';
    const int n = rows_of(a);
    // LAPACK's documented lengths. The real routine keeps as many reals in its workspace.
    const std::int64_t order = n;
    const std::int64_t real_count = 1 + 6 * order + (wants_vectors ? 2 * order * order : 0);
    const Tensor reals = scratch(real_count, values.dtype());
    const Tensor integers = scratch(3 + 5 * order, DType::i32);
    const auto integer_count = static_cast<int>(integers.numel());
    with_workspace(a, [&](std::int64_t i, void* work, int length) {
      if (is_complex(a.dtype())) {
        syevd(job, 'U', n, matrix_of(a, i), n, matrix_of(values, i), work, length, reals.data(),
              static_cast<int>(real_count), integers.data(), integer_count, matrix_of(info, i));
      } else {
        syevd(job, 'U', n, matrix_of(a, i), n, matrix_of(values, i), work, length, integers.data(),
              integer_count, matrix_of(info, i));
      }
    });
  }

  /// With the lower one, the SSE ssymv of OpenBLAS 0.3.21 adds in what earlier calls left in its
  /// buffer, times zero. That may be NaN.
  bool eigh_reads_upper() const override { return true; }

  void eig(const Tensor& a, const Tensor& values, const Tensor& vectors,
           const Tensor& info) const override {
    const Routine geev(a, "geev");
    const char job = vectors.defined() ? 'V' : 'N';
    const int n = rows_of(a);
    const Tensor reals = scratch(2 * std::int64_t{n}, to_real(a.dtype()));
    const Tensor unused = scratch(1, a.dtype());
    with_workspace(a, [&](std::int64_t i, void* work, int length) {
      void* right = vectors.defined() ? matrix_of(vectors, i) : unused.data();
      if (is_complex(a.dtype())) {
        geev('N', job, n, matrix_of(a, i), n, matrix_of(values, i), unused.data(), 1, right, n,
             work, length, reals.data(), matrix_of(info, i));
      } else {
        geev('N', job, n, matrix_of(a, i), n, matrix_of(values, i),
             matrix_of(narrowed(values, 2, 1, 1), i), unused.data(), 1, right, n, work, length,
             matrix_of(info, i));
      }
    });
  }

  void svd(const Tensor& a, const Tensor& u, const Tensor& values, const Tensor& vh,
           bool /*may_use_jacobi*/, const Tensor& info) const override {
    const Routine gesdd(a, "gesdd");
    const int m = rows_of(a);
    const int n = columns_of(a);
    const char job = !u.defined() ? 'N' : columns_of(u) == n ? 'S' : 'A';
    const std::int64_t order = n;
    // LAPACK's documented length, for m >= n. Far taller matrices are first reduced to squares.
    const std::int64_t longer = std::min<std::int64_t>(m, 2 * order);
    const std::int64_t real_count = order * (job == 'N' ? 7 : 3 * order + 2 * longer + 7);
    const Tensor reals = scratch(is_complex(a.dtype()) ? real_count : 0, values.dtype());
    const Tensor integers = scratch(8 * order, DType::i32);
    // LAPACK's own lengths would overflow.
    if (u.defined() && 4 * order * order + 7 * order > std::numeric_limits<int>::max()) {
      detail::fail("the matrix is too large for LAPACK's 32-bit workspace");
    }
    const Tensor by_columns = transposed(
        Tensor::allocate(u.defined() ? vh.shape() : Dims{1, 1, 1}, a.dtype(), a.device()));
    with_workspace(a, [&](std::int64_t i, void* work, int length) {
      void* left = u.defined() ? matrix_of(u, i) : by_columns.data();
      void* right = matrix_of(by_columns, u.defined() ? i : 0);
      if (is_complex(a.dtype())) {
        gesdd(job, m, n, matrix_of(a, i), m, matrix_of(values, i), left, m, right, n, work, length,
              reals.data(), integers.data(), matrix_of(info, i));
      } else {
        gesdd(job, m, n, matrix_of(a, i), m, matrix_of(values, i), left, m, right, n, work, length,
              integers.data(), matrix_of(info, i));
      }
    });
    if (u.defined()) copy({"Vh", vh}, {"LAPACK's Vh", by_columns});
  }

  void multiply(const Tensor& out, const Tensor& left, const Tensor& right) const override {
    const Routine gemm(out, "gemm");
    const Tensor one = constant(1, out.dtype());
    const Tensor zero = constant(0, out.dtype());
    for (std::int64_t i = 0; i < count_of(out); ++i) {
      gemm('N', 'N', rows_of(out), columns_of(out), columns_of(left), one.data(),
           matrix_of(left, i), rows_of(left), matrix_of(right, i), rows_of(right), zero.data(),
           matrix_of(out, i), rows_of(out));
    }
  }
};

}  // namespace

const Routines& lapack_routines() {
  static constexpr Lapack kRoutines;
  return kRoutines;
}

}  // namespace ops::kernels::linalg
