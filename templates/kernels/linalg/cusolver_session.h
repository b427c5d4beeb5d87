#pragma once

#include <cusolverDn.h>

#include <algorithm>
#include <map>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "kernels/linalg/routines.h"
#include "ops/runtime/detail/fail.h"
#include "ops/runtime/detail/plan_log.h"
#include "ops/runtime/detail/vendor_library.h"
#include "ops/runtime/vendor.h"

#define OPS_SOLVER(name) OPS_VENDOR_FUNCTION(cusolver(), name)
#define OPS_BLAS(name) OPS_VENDOR_FUNCTION(cublas(), name)

/// The status of that one of four functions which is for `dtype`.
#define OPS_BY_DTYPE(find, dtype, s, d, c, z, ...) \
  ((dtype) == DType::f32   ? find(s)(__VA_ARGS__)  \
   : (dtype) == DType::f64 ? find(d)(__VA_ARGS__)  \
   : (dtype) == DType::c64 ? find(c)(__VA_ARGS__)  \
                           : find(z)(__VA_ARGS__))
#define OPS_SOLVER_OF(dtype, real, complex, ...)                                              \
  OPS_BY_DTYPE(OPS_SOLVER, dtype, cusolverDnS##real, cusolverDnD##real, cusolverDnC##complex, \
               cusolverDnZ##complex, __VA_ARGS__)
#define OPS_BLAS_OF(dtype, name, ...)                                                       \
  OPS_BY_DTYPE(OPS_BLAS, dtype, cublasS##name, cublasD##name, cublasC##name, cublasZ##name, \
               __VA_ARGS__)

// Opening cuSOLVER and cuBLAS, and the handles and workspaces of their calls.
namespace ops::kernels::linalg {

/// What NVIDIA recommends for cuBLAS on Hopper, and the least that it asks for.
constexpr std::size_t kMostBlasWorkspace = std::size_t{32} << 20;
constexpr std::size_t kLeastBlasWorkspace = std::size_t{16} << 10;

inline detail::VendorLibrary& cusolver() {
  static auto& instance = *new detail::VendorLibrary(
      "cuSOLVER", {"libcusolver.so." + std::to_string(CUSOLVER_VER_MAJOR)},
      "install the CUDA Toolkit, or nvidia-cusolver with pip");
  return instance;
}

inline detail::VendorLibrary& cublas() {
  static auto& instance =
      *new detail::VendorLibrary("cuBLAS", {"libcublas.so." + std::to_string(CUBLAS_VER_MAJOR)},
                                 "install the CUDA Toolkit, or nvidia-cublas with pip");
  return instance;
}

inline void check(cusolverStatus_t status, const char* routine) {
  if (status == CUSOLVER_STATUS_SUCCESS) return;
  detail::fail("cuSOLVER's ", routine, " failed with status ", static_cast<int>(status));
}

inline void check(cublasStatus_t status, const char* routine) {
  if (status == CUBLAS_STATUS_SUCCESS) return;
  detail::fail("cuBLAS's ", routine, " failed: ", OPS_BLAS(cublasGetStatusString)(status));
}

/// Made at first use and never destroyed, as CUDA may be gone by then.
struct Handles {
  cusolverDnHandle_t solver = nullptr;
  cusolverDnParams_t parameters = nullptr;
  cublasHandle_t blas = nullptr;
};

/// The handles that no call is using.
struct IdleHandles {
  std::mutex mutex;
  std::map<int, std::vector<Handles>> by_device;
};

inline IdleHandles& idle_handles() {
  static auto& instance = *new IdleHandles;
  return instance;
}

/// One call's use of the libraries. A handle holds its stream, so threads cannot share one.
class Session {
 public:
  Session(const Tensor& a, const char* routine) : gpu_(a.device()) {
    detail::log_step(routine, ", ", count_of(a), " of ", rows_of(a), " x ", columns_of(a), " in ",
                     a.dtype());
    const std::scoped_lock lock(idle_handles().mutex);
    idle_ = &idle_handles().by_device[a.device().index()];
    if (idle_->empty()) return;
    handles_ = idle_->back();
    idle_->pop_back();
  }

  ~Session() {
    const std::scoped_lock lock(idle_handles().mutex);
    idle_->push_back(handles_);
  }

  Session(const Session&) = delete;
  Session& operator=(const Session&) = delete;

  cusolverDnHandle_t solver() {
    if (handles_.solver == nullptr) {
      cusolverDnHandle_t created = nullptr;
      check(OPS_SOLVER(cusolverDnCreate)(&created), "cusolverDnCreate");
      handles_.solver = created;
    }
    check(OPS_SOLVER(cusolverDnSetStream)(handles_.solver, gpu_.stream()), "cusolverDnSetStream");
    return handles_.solver;
  }

  cusolverDnParams_t parameters() {
    if (handles_.parameters == nullptr) {
      check(OPS_SOLVER(cusolverDnCreateParams)(&handles_.parameters), "cusolverDnCreateParams");
    }
    return handles_.parameters;
  }

  /// `operand_bytes` sizes the workspace, which would otherwise be the handle's, for any stream.
  cublasHandle_t blas(std::size_t operand_bytes = 0) {
    if (handles_.blas == nullptr) {
      cublasHandle_t created = nullptr;
      check(OPS_BLAS(cublasCreate_v2)(&created), "cublasCreate");
      handles_.blas = created;
    }
    // Setting the stream forgets the workspace, so it comes first.
    check(OPS_BLAS(cublasSetStream_v2)(handles_.blas, gpu_.stream()), "cublasSetStream");
    const std::size_t wanted = std::min({4 * operand_bytes, kMostBlasWorkspace, workspace_limit()});
    const detail::Workspace& work =
        blas_workspace_.emplace(std::max(wanted, kLeastBlasWorkspace), gpu_.device());
    check(OPS_BLAS(cublasSetWorkspace_v2)(handles_.blas, work.data(), work.bytes()),
          "cublasSetWorkspace");
    return handles_.blas;
  }

 private:
  detail::GpuScope gpu_;
  /// Making a handle, and a routine's first run, allocate and load kernels.
  detail::OutsideCapture outside_;
  std::vector<Handles>* idle_;
  Handles handles_;
  std::optional<detail::Workspace> blas_workspace_;
};

/// What the routines named X ask for.
struct WorkSizes {
  std::size_t on_device = 0;
  std::size_t on_host = 0;
};

class Work {
 public:
  Work(WorkSizes sizes, Device device, bool pinned = false)
      : on_device_(std::max<std::size_t>(sizes.on_device, 1), device),
        on_host_(Tensor::allocate({static_cast<std::int64_t>(sizes.on_host) + 1}, {1}, DType::u8,
                                  Device::cpu(), pinned)) {}

  void* on_device() const { return on_device_.data(); }
  void* on_host() const { return on_host_.data(); }

 private:
  detail::Workspace on_device_;
  Tensor on_host_;
};

/// For the older routines, which count elements.
inline detail::Workspace work_of(int length, const Tensor& a) {
  if (length < 0) detail::fail("the matrix is too large for cuSOLVER's 32-bit workspace");
  return {(static_cast<std::size_t>(length) + 1) * size_of(a.dtype()), a.device()};
}

}  // namespace ops::kernels::linalg
