#include "kernels/linalg/routines.h"
#include "ops/runtime/detail/vendor_library.h"

#if OPS_WITH_CUDA_LIBRARIES

#include <cusolverDn.h>

#include <algorithm>
#include <limits>
#include <memory>
#include <optional>
#include <vector>

#include "kernels/layout/copy.h"
#include "kernels/linalg/cusolver_session.h"
#include "kernels/linalg/matrices.h"
#include "kernels/linalg/solve.h"
#include "ops/runtime/vendor.h"

namespace ops::kernels::linalg {
namespace {

/// Of one batched call. Some fail on more, as they spread the batch over a short axis of the grid.
constexpr std::int64_t kMostMatrices = 16384;
/// What gesvdjBatched takes, and up to where syevjBatched is the fastest.
constexpr int kMostJacobiRows = 32;
/// Each sweep is checked for convergence; ill-conditioned matrices need many.
constexpr int kMostSweeps = 400;

// Where one batched call beats a call for each matrix. Estimates, which no timing has tuned.

bool batches_lu(std::int64_t count, int rows, int columns) {
  return rows == columns && count > 1 && rows <= std::min<std::int64_t>(32 * count, 512);
}

bool batches_trsm(std::int64_t count, int order) {
  return count > 1 && (order < 64 || (count > 8 && order <= 512));
}

bool batches_qr(std::int64_t count, int rows) {
  return rows <= 256 && count >= std::max(2, rows / 16);
}

bool batches_eigh(std::int64_t count, int order) { return order <= (count > 1 ? 2048 : 512); }

cudaDataType cuda_type(const Tensor& tensor) {
  if (tensor.dtype() == DType::f32) return CUDA_R_32F;
  if (tensor.dtype() == DType::f64) return CUDA_R_64F;
  return tensor.dtype() == DType::c64 ? CUDA_C_32F : CUDA_C_64F;
}

/// A pointer to whichever element type a routine wants.
struct Pointer {
  void* address;

  template <class T>
  operator T*() const {
    return static_cast<T*>(address);
  }
};

Pointer at(const Tensor& batch, std::int64_t index) { return {matrix_of(batch, index)}; }

/// A real number on the host, where cuBLAS reads its factors by default.
class Factor {
 public:
  Factor(double value, DType dtype) { Scalar(value).store(dtype, &memory_); }
  Pointer pointer() { return {&memory_}; }

 private:
  Complex<double> memory_{};
};

/// The address of each matrix of one or two batches of one length, on the GPU.
class Addresses {
 public:
  explicit Addresses(const Tensor& first, const Tensor& second = {})
      : count_(count_of(first)),
        table_(Tensor::allocate({second.defined() ? 2 * count_ : count_}, DType::i64,
                                first.device())) {
    run(
        ListAddresses{
            static_cast<char**>(table_.data()), count_, {series_of(first), series_of(second)}},
        table_.numel(), table_);
  }

  Pointer of_first(std::int64_t index) const { return {table_.data<std::int64_t>() + index}; }
  Pointer of_second(std::int64_t index) const { return of_first(count_ + index); }

 private:
  static ListAddresses::Series series_of(const Tensor& batch) {
    if (!batch.defined()) return {};
    return {static_cast<char*>(batch.data()), batch.strides()[0] * size_of(batch.dtype())};
  }

  std::int64_t count_;
  Tensor table_;
};

/// Calls `body(first, count)` on parts of the batch.
template <class Body>
void in_parts(const Tensor& batch, std::int64_t most, const Body& body) {
  for (std::int64_t first = 0; first < count_of(batch); first += most) {
    body(first, static_cast<int>(std::min(most, count_of(batch) - first)));
  }
}

std::size_t bytes_of(const Tensor& batch) {
  return static_cast<std::size_t>(batch.numel()) * size_of(batch.dtype());
}

/// For routines whose `info` could only name a wrong argument, which their status does too.
Tensor ignored_info(const Tensor& a) {
  return flat_numbers(Tensor::allocate({1}, DType::i32, a.device()));
}

cusolverEigMode_t mode(bool wants_vectors) {
  return wants_vectors ? CUSOLVER_EIG_MODE_VECTOR : CUSOLVER_EIG_MODE_NOVECTOR;
}

void eigh_batched(const Tensor& a, const Tensor& values, cusolverEigMode_t job,
                  const Tensor& info) {
  Session session(a, "cuSOLVER syevBatched");
  const auto handle = session.solver();
  const std::int64_t n = rows_of(a);
  WorkSizes sizes;
  const auto ask = [&](std::int64_t count) {
    return OPS_SOLVER(cusolverDnXsyevBatched_bufferSize)(
        handle, session.parameters(), job, CUBLAS_FILL_MODE_LOWER, n, cuda_type(a), a.data(), n,
        cuda_type(values), values.data(), cuda_type(a), &sizes.on_device, &sizes.on_host, count);
  };
  // Its workspace is large for each matrix, however small, and it counts bytes in 32 bits.
  const std::int64_t addressable = std::numeric_limits<int>::max() / (n * n * size_of(a.dtype()));
  std::int64_t most = std::min({count_of(a), kMostMatrices, addressable});
  while (most > 1 &&
         (ask(most) != CUSOLVER_STATUS_SUCCESS || sizes.on_device > workspace_limit())) {
    most = (most + 1) / 2;
  }
  in_parts(a, most, [&](std::int64_t first, int count) {
    check(ask(count), "syevBatched_bufferSize");
    const Work work(sizes, a.device());
    check(OPS_SOLVER(cusolverDnXsyevBatched)(
              handle, session.parameters(), job, CUBLAS_FILL_MODE_LOWER, n, cuda_type(a),
              at(a, first), n, cuda_type(values), at(values, first), cuda_type(a), work.on_device(),
              sizes.on_device, work.on_host(), sizes.on_host, at(info, first), count),
          "syevBatched");
  });
}

void eigh_by_jacobi(const Tensor& a, const Tensor& values, cusolverEigMode_t job,
                    const Tensor& info) {
  Session session(a, "cuSOLVER syevjBatched");
  const auto handle = session.solver();
  const int n = rows_of(a);
  syevjInfo_t settings = nullptr;
  check(OPS_SOLVER(cusolverDnCreateSyevjInfo)(&settings), "cusolverDnCreateSyevjInfo");
  const std::unique_ptr<syevjInfo, cusolverStatus_t (*)(syevjInfo_t)> owner(
      settings, OPS_SOLVER(cusolverDnDestroySyevjInfo));
  check(OPS_SOLVER(cusolverDnXsyevjSetTolerance)(settings, epsilon_of(values.dtype())),
        "syevjSetTolerance");
  check(OPS_SOLVER(cusolverDnXsyevjSetMaxSweeps)(settings, kMostSweeps), "syevjSetMaxSweeps");
  check(OPS_SOLVER(cusolverDnXsyevjSetSortEig)(settings, 1), "syevjSetSortEig");
  in_parts(a, kMostMatrices, [&](std::int64_t i, int count) {
    int length = 0;
    check(OPS_SOLVER_OF(a.dtype(), syevjBatched_bufferSize, heevjBatched_bufferSize, handle, job,
                        CUBLAS_FILL_MODE_LOWER, n, at(a, i), n, at(values, i), &length, settings,
                        count),
          "syevjBatched_bufferSize");
    const detail::Workspace work = work_of(length, a);
    check(OPS_SOLVER_OF(a.dtype(), syevjBatched, heevjBatched, handle, job, CUBLAS_FILL_MODE_LOWER,
                        n, at(a, i), n, at(values, i), Pointer{work.data()}, length, at(info, i),
                        settings, count),
          "syevjBatched");
  });
}

using JacobiSettings = std::unique_ptr<gesvdjInfo, cusolverStatus_t (*)(gesvdjInfo_t)>;

JacobiSettings jacobi_settings(DType part) {
  gesvdjInfo_t created = nullptr;
  check(OPS_SOLVER(cusolverDnCreateGesvdjInfo)(&created), "cusolverDnCreateGesvdjInfo");
  JacobiSettings settings(created, OPS_SOLVER(cusolverDnDestroyGesvdjInfo));
  check(OPS_SOLVER(cusolverDnXgesvdjSetTolerance)(created, epsilon_of(part)), "gesvdjSetTolerance");
  check(OPS_SOLVER(cusolverDnXgesvdjSetMaxSweeps)(created, kMostSweeps), "gesvdjSetMaxSweeps");
  check(OPS_SOLVER(cusolverDnXgesvdjSetSortEig)(created, 1), "gesvdjSetSortEig");
  return settings;
}

/// Jacobi's method gives V by columns, which is the conjugate of V^H by rows. It wants memory for
/// the vectors even where it does not compute them, and its batched form makes U square.
void svd_by_jacobi(const Tensor& a, const Tensor& u, const Tensor& values, const Tensor& vh,
                   const Tensor& info) {
  const int m = rows_of(a);
  const int n = columns_of(a);
  const bool is_batched = m <= kMostJacobiRows;
  Session session(a, is_batched ? "cuSOLVER gesvdjBatched" : "cuSOLVER gesvdj");
  const auto handle = session.solver();
  const JacobiSettings settings = jacobi_settings(values.dtype());
  const cusolverEigMode_t job = mode(u.defined());
  const int u_columns = is_batched ? m : u.defined() ? columns_of(u) : n;
  const Tensor left = u.defined() && columns_of(u) == u_columns ? u : new_matrices(a, m, u_columns);
  const Tensor right = vh.defined() ? transposed(vh) : new_matrices(a, n, n);
  const int is_thin = u_columns < m || !u.defined() ? 1 : 0;
  int length = 0;
  if (is_batched) {
    in_parts(a, kMostMatrices, [&](std::int64_t i, int count) {
      check(OPS_SOLVER_OF(a.dtype(), gesvdjBatched_bufferSize, gesvdjBatched_bufferSize, handle,
                          job, m, n, at(a, i), m, at(values, i), at(left, i), m, at(right, i), n,
                          &length, settings.get(), count),
            "gesvdjBatched_bufferSize");
      const detail::Workspace work = work_of(length, a);
      check(OPS_SOLVER_OF(a.dtype(), gesvdjBatched, gesvdjBatched, handle, job, m, n, at(a, i), m,
                          at(values, i), at(left, i), m, at(right, i), n, Pointer{work.data()},
                          length, at(info, i), settings.get(), count),
            "gesvdjBatched");
    });
  } else {
    check(OPS_SOLVER_OF(a.dtype(), gesvdj_bufferSize, gesvdj_bufferSize, handle, job, is_thin, m, n,
                        at(a, 0), m, at(values, 0), at(left, 0), m, at(right, 0), n, &length,
                        settings.get()),
          "gesvdj_bufferSize");
    const detail::Workspace work = work_of(length, a);
    for (std::int64_t i = 0; i < count_of(a); ++i) {
      check(OPS_SOLVER_OF(a.dtype(), gesvdj, gesvdj, handle, job, is_thin, m, n, at(a, i), m,
                          at(values, i), at(left, i), m, at(right, i), n, Pointer{work.data()},
                          length, at(info, i), settings.get()),
            "gesvdj");
    }
  }
  if (!u.defined()) return;
  if (left.data() != u.data()) copy({"U", u}, {"the square U", narrowed(left, 2, 0, n)});
  if (is_complex(a.dtype())) rewrite(right, right, {.conjugates = true});
}

/// Of one matrix of the batch.
void svd_by_qr(const Tensor& a, const Tensor& u, const Tensor& values, const Tensor& vh,
               const Tensor& info, std::int64_t index) {
  const Tensor matrix = narrowed(a, 0, index, 1);
  Session session(matrix, "cuSOLVER gesvd");
  const auto handle = session.solver();
  const int m = rows_of(a);
  const int n = columns_of(a);
  const signed char job = !u.defined() ? 'N' : columns_of(u) == n ? 'S' : 'A';
  const Tensor by_columns = u.defined() ? new_matrices(matrix, n, n) : Tensor();
  const Tensor reals = new_matrices(narrowed(values, 0, 0, 1), n, 5);
  int length = 0;
  check(OPS_SOLVER_OF(a.dtype(), gesvd_bufferSize, gesvd_bufferSize, handle, m, n, &length),
        "gesvd_bufferSize");
  const detail::Workspace work = work_of(length, a);
  check(OPS_SOLVER_OF(a.dtype(), gesvd, gesvd, handle, job, job, m, n, at(a, index), m,
                      at(values, index), at(u, index), m, at(by_columns, 0), n,
                      Pointer{work.data()}, length, at(reals, 0), at(info, index)),
        "gesvd");
  if (u.defined()) copy({"Vh", narrowed(vh, 0, index, 1)}, {"cuSOLVER's Vh", by_columns});
}

class Cusolver final : public Routines {
 public:
  void cholesky(const Tensor& a, const Tensor& info) const override {
    const int n = rows_of(a);
    Session session(a, count_of(a) > 1 ? "cuSOLVER potrfBatched" : "cuSOLVER potrf");
    const auto handle = session.solver();
    if (count_of(a) > 1) {
      const Addresses addresses(a);
      return in_parts(a, kMostMatrices, [&](std::int64_t first, int count) {
        check(OPS_SOLVER_OF(a.dtype(), potrfBatched, potrfBatched, handle, CUBLAS_FILL_MODE_LOWER,
                            n, addresses.of_first(first), n, at(info, first), count),
              "potrfBatched");
      });
    }
    WorkSizes sizes;
    check(OPS_SOLVER(cusolverDnXpotrf_bufferSize)(
              handle, session.parameters(), CUBLAS_FILL_MODE_LOWER, n, cuda_type(a), a.data(), n,
              cuda_type(a), &sizes.on_device, &sizes.on_host),
          "potrf_bufferSize");
    const Work work(sizes, a.device());
    check(OPS_SOLVER(cusolverDnXpotrf)(handle, session.parameters(), CUBLAS_FILL_MODE_LOWER, n,
                                       cuda_type(a), a.data(), n, cuda_type(a), work.on_device(),
                                       sizes.on_device, work.on_host(), sizes.on_host, at(info, 0)),
          "potrf");
  }

  void lu(const Tensor& a, const Tensor& pivots, const Tensor& info) const override {
    const int m = rows_of(a);
    const int n = columns_of(a);
    if (batches_lu(count_of(a), m, n)) {
      Session session(a, "cuBLAS getrfBatched");
      const auto handle = session.blas();
      const Addresses addresses(a);
      return in_parts(a, kMostMatrices, [&](std::int64_t first, int count) {
        check(OPS_BLAS_OF(a.dtype(), getrfBatched, handle, n, addresses.of_first(first), n,
                          at(pivots, first), at(info, first), count),
              "getrfBatched");
      });
    }
    // Not Xgetrf, whose pivots have 64 bits.
    Session session(a, "cuSOLVER getrf");
    const auto handle = session.solver();
    int length = 0;
    check(OPS_SOLVER_OF(a.dtype(), getrf_bufferSize, getrf_bufferSize, handle, m, n, at(a, 0), m,
                        &length),
          "getrf_bufferSize");
    const detail::Workspace work = work_of(length, a);
    for (std::int64_t i = 0; i < count_of(a); ++i) {
      check(OPS_SOLVER_OF(a.dtype(), getrf, getrf, handle, m, n, at(a, i), m, Pointer{work.data()},
                          at(pivots, i), at(info, i)),
            "getrf");
    }
  }

  void solve_triangular(const Tensor& a, const Tensor& b,
                        std::initializer_list<Triangle> triangles) const override {
    constexpr cublasOperation_t kForms[] = {CUBLAS_OP_N, CUBLAS_OP_T, CUBLAS_OP_C};
    const bool is_batched = batches_trsm(count_of(b), rows_of(a));
    Session session(b, is_batched ? "cuBLAS trsmBatched" : "cuBLAS trsm");
    const auto handle = session.blas(bytes_of(a) + bytes_of(b));
    Factor one(1, b.dtype());
    std::optional<Addresses> addresses;
    if (is_batched) addresses.emplace(a, b);
    for (const Triangle& triangle : triangles) {
      const cublasOperation_t form = kForms[static_cast<int>(triangle.form)];
      const auto side = triangle.is_left ? CUBLAS_SIDE_LEFT : CUBLAS_SIDE_RIGHT;
      const auto part = triangle.is_upper ? CUBLAS_FILL_MODE_UPPER : CUBLAS_FILL_MODE_LOWER;
      const auto diagonal = triangle.has_unit_diagonal ? CUBLAS_DIAG_UNIT : CUBLAS_DIAG_NON_UNIT;
      in_parts(b, addresses ? kMostMatrices : 1, [&](std::int64_t i, int count) {
        if (addresses) {
          check(OPS_BLAS_OF(b.dtype(), trsmBatched, handle, side, part, form, diagonal, rows_of(b),
                            columns_of(b), one.pointer(), addresses->of_first(i), leading_of(a),
                            addresses->of_second(i), leading_of(b), count),
                "trsmBatched");
        } else {
          check(OPS_BLAS_OF(b.dtype(), trsm_v2, handle, side, part, form, diagonal, rows_of(b),
                            columns_of(b), one.pointer(), at(a, i), leading_of(a), at(b, i),
                            leading_of(b)),
                "trsm");
        }
      });
    }
  }

  void qr(const Tensor& a, const Tensor& scales) const override {
    const int m = rows_of(a);
    const int n = columns_of(a);
    if (batches_qr(count_of(a), m)) {
      Session session(a, "cuBLAS geqrfBatched");
      const auto handle = session.blas();
      const Addresses addresses(a, scales);
      return in_parts(a, kMostMatrices, [&](std::int64_t first, int count) {
        int info_on_host = 0;
        check(OPS_BLAS_OF(a.dtype(), geqrfBatched, handle, m, n, addresses.of_first(first), m,
                          addresses.of_second(first), &info_on_host, count),
              "geqrfBatched");
      });
    }
    Session session(a, "cuSOLVER geqrf");
    const auto handle = session.solver();
    const cudaDataType type = cuda_type(a);
    WorkSizes sizes;
    check(OPS_SOLVER(cusolverDnXgeqrf_bufferSize)(handle, session.parameters(), m, n, type,
                                                  a.data(), m, type, scales.data(), type,
                                                  &sizes.on_device, &sizes.on_host),
          "geqrf_bufferSize");
    const Work work(sizes, a.device());
    const Tensor info = ignored_info(a);
    for (std::int64_t i = 0; i < count_of(a); ++i) {
      check(OPS_SOLVER(cusolverDnXgeqrf)(
                handle, session.parameters(), m, n, type, at(a, i), m, type, at(scales, i), type,
                work.on_device(), sizes.on_device, work.on_host(), sizes.on_host, at(info, 0)),
            "geqrf");
    }
  }

  void form_q(const Tensor& a, const Tensor& scales) const override {
    Session session(a, "cuSOLVER orgqr");
    const auto handle = session.solver();
    const int m = rows_of(a);
    const int n = columns_of(a);
    int length = 0;
    check(OPS_SOLVER_OF(a.dtype(), orgqr_bufferSize, ungqr_bufferSize, handle, m, n,
                        rows_of(scales), at(a, 0), m, at(scales, 0), &length),
          "orgqr_bufferSize");
    const detail::Workspace work = work_of(length, a);
    const Tensor info = ignored_info(a);
    for (std::int64_t i = 0; i < count_of(a); ++i) {
      check(OPS_SOLVER_OF(a.dtype(), orgqr, ungqr, handle, m, n, rows_of(scales), at(a, i), m,
                          at(scales, i), Pointer{work.data()}, length, at(info, 0)),
            "orgqr");
    }
  }

  void eigh(const Tensor& a, const Tensor& values, bool wants_vectors,
            const Tensor& info) const override {
    const int n = rows_of(a);
    const cusolverEigMode_t job = mode(wants_vectors);
    if (count_of(a) > 1 && n <= kMostJacobiRows) return eigh_by_jacobi(a, values, job, info);
    if (batches_eigh(count_of(a), n)) return eigh_batched(a, values, job, info);
    Session session(a, "cuSOLVER syevd");
    const auto handle = session.solver();
    WorkSizes sizes;
    check(OPS_SOLVER(cusolverDnXsyevd_bufferSize)(
              handle, session.parameters(), job, CUBLAS_FILL_MODE_LOWER, n, cuda_type(a), a.data(),
              n, cuda_type(values), values.data(), cuda_type(a), &sizes.on_device, &sizes.on_host),
          "syevd_bufferSize");
    const Work work(sizes, a.device());
    for (std::int64_t i = 0; i < count_of(a); ++i) {
      check(OPS_SOLVER(cusolverDnXsyevd)(
                handle, session.parameters(), job, CUBLAS_FILL_MODE_LOWER, n, cuda_type(a),
                at(a, i), n, cuda_type(values), at(values, i), cuda_type(a), work.on_device(),
                sizes.on_device, work.on_host(), sizes.on_host, at(info, i)),
            "syevd");
    }
  }

  bool eigh_reads_upper() const override { return false; }

  void eig(const Tensor& a, const Tensor& values, const Tensor& vectors,
           const Tensor& info) const override {
    Session session(a, "cuSOLVER geev");
    const auto handle = session.solver();
    const int n = rows_of(a);
    const cudaDataType type = cuda_type(a);
    const cusolverEigMode_t job = mode(vectors.defined());
    const int leading = vectors.defined() ? n : 1;
    WorkSizes sizes;
    check(OPS_SOLVER(cusolverDnXgeev_bufferSize)(handle, session.parameters(), mode(false), job, n,
                                                 type, a.data(), n, type, values.data(), type,
                                                 nullptr, 1, type, at(vectors, 0), leading, type,
                                                 &sizes.on_device, &sizes.on_host),
          "geev_bufferSize");
    // It does part of its work on the CPU, and copies to and fro.
    const Work work(sizes, a.device(), /*pinned=*/true);
    for (std::int64_t i = 0; i < count_of(a); ++i) {
      check(OPS_SOLVER(cusolverDnXgeev)(
                handle, session.parameters(), mode(false), job, n, type, at(a, i), n, type,
                at(values, i), type, nullptr, 1, type, at(vectors, i), leading, type,
                work.on_device(), sizes.on_device, work.on_host(), sizes.on_host, at(info, i)),
            "geev");
      // A copy from the host's workspace may still be under way.
      synchronize(a.device());
    }
  }

  void svd(const Tensor& a, const Tensor& u, const Tensor& values, const Tensor& vh,
           bool may_use_jacobi, const Tensor& info) const override {
    std::vector<std::int32_t> is_left_over(count_of(a), 1);
    if (may_use_jacobi) {
      svd_by_jacobi(column_major_copy(a), u, values, vh, info);
      info.copy_to_host(is_left_over.data(), DType::i32);
    }
    for (std::int64_t i = 0; i < count_of(a); ++i) {
      if (is_left_over[i] != 0) svd_by_qr(a, u, values, vh, info, i);
    }
  }

  void multiply(const Tensor& out, const Tensor& left, const Tensor& right) const override {
    Session session(out, "cuBLAS gemmStridedBatched");
    const auto handle = session.blas(bytes_of(out) + bytes_of(left) + bytes_of(right));
    const std::int64_t m = rows_of(out);
    const std::int64_t n = columns_of(out);
    const std::int64_t k = columns_of(left);
    Factor one(1, out.dtype());
    Factor zero(0, out.dtype());
    in_parts(out, kMostMatrices, [&](std::int64_t first, int count) {
      check(OPS_BLAS_OF(out.dtype(), gemmStridedBatched, handle, CUBLAS_OP_N, CUBLAS_OP_N, m, n, k,
                        one.pointer(), at(left, first), m, m * k, at(right, first), k, k * n,
                        zero.pointer(), at(out, first), m, m * n, count),
            "gemmStridedBatched");
    });
  }
};

}  // namespace

const Routines& cusolver_routines() {
  static constexpr Cusolver kRoutines;
  return kRoutines;
}

}  // namespace ops::kernels::linalg

#endif
