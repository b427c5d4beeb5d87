#include "kernels/matmul/blas_call.h"
#include "ops/runtime/detail/vendor_library.h"

#if OPS_WITH_CUDA_LIBRARIES

#include <cublasLt.h>

#include <algorithm>
#include <array>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <utility>

#include "ops/runtime/detail/fail.h"
#include "ops/runtime/detail/plan_log.h"
#include "ops/runtime/vendor.h"

#define OPS_CUBLAS(name) OPS_VENDOR_FUNCTION(library(), name)

// cuBLASLt is column-major, so it is given the transposed product: b first, and n rows by m
// columns.
namespace ops::kernels {
namespace {

/// What NVIDIA recommends for Hopper; more gains nothing.
constexpr std::size_t kMostWorkspace = std::size_t{32} << 20;
/// A thread forgets its plans when it has this many.
constexpr std::size_t kMostPlans = 4096;
/// How many of the best algorithms are considered at a time.
constexpr int kCandidates = 4;
/// Along k, of the tensor cores' kernels.
constexpr std::int64_t kShortestTile = 32;
constexpr std::int64_t kMostFixedElements = 96 << 20;
constexpr std::int64_t kThinnestSide = 8;

detail::VendorLibrary& library() {
  static auto& instance =
      *new detail::VendorLibrary("cuBLASLt", {"libcublasLt.so." + std::to_string(CUBLAS_VER_MAJOR)},
                                 "install the CUDA Toolkit, or nvidia-cublas with pip");
  return instance;
}

void check(cublasStatus_t status, const char* action) {
  if (status == CUBLAS_STATUS_SUCCESS) return;
  detail::fail("cuBLASLt failed to ", action, ": ", OPS_CUBLAS(cublasLtGetStatusString)(status));
}

/// One for each GPU, which all threads and streams may share.
cublasLtHandle_t handle_of(Device device) {
  static auto& mutex = *new std::mutex;
  static auto& handles = *new std::map<int, cublasLtHandle_t>;
  const std::scoped_lock lock(mutex);
  if (!handles.contains(device.index())) {
    cublasLtHandle_t handle = nullptr;
    check(OPS_CUBLAS(cublasLtCreate)(&handle), "create a handle");
    handles.emplace(device.index(), handle);
  }
  return handles.at(device.index());
}

template <class Opaque>
using Owned = std::unique_ptr<Opaque, cublasStatus_t (*)(Opaque*)>;
using Operation = Owned<cublasLtMatmulDescOpaque_t>;
using Layout = Owned<cublasLtMatrixLayoutOpaque_t>;
using Preference = Owned<cublasLtMatmulPreferenceOpaque_t>;

template <class T>
void set(const Operation& on, cublasLtMatmulDescAttributes_t name, T value) {
  check(OPS_CUBLAS(cublasLtMatmulDescSetAttribute)(on.get(), name, static_cast<const void*>(&value),
                                                   sizeof(T)),
        "describe a product");
}

template <class T>
void set(const Layout& on, cublasLtMatrixLayoutAttribute_t name, T value) {
  check(OPS_CUBLAS(cublasLtMatrixLayoutSetAttribute)(on.get(), name, &value, sizeof(T)),
        "describe a matrix");
}

template <class T>
void set(const Preference& on, cublasLtMatmulPreferenceAttributes_t name, T value) {
  check(OPS_CUBLAS(cublasLtMatmulPreferenceSetAttribute)(on.get(), name, &value, sizeof(T)),
        "set a preference");
}

cudaDataType_t cuda_type(DType dtype) {
  if (dtype == DType::f16) return CUDA_R_16F;
  if (dtype == DType::bf16) return CUDA_R_16BF;
  return dtype == DType::f32 ? CUDA_R_32F : CUDA_R_64F;
}

/// Only up to 16 bytes, so that the algorithm, and with it the result's bits, do not depend on
/// where an allocator put a tensor.
std::uint32_t alignment_of(const BlasMatrices& matrices) {
  return alignment_up_to_16(reinterpret_cast<std::uintptr_t>(matrices.data));
}

std::size_t workspace_allowance() { return std::min(kMostWorkspace, workspace_limit()); }

Operation describe_operation(const BlasCall& call) {
  const bool is_double = call.input_dtype == DType::f64;
  cublasComputeType_t arithmetic = is_double ? CUBLAS_COMPUTE_64F : CUBLAS_COMPUTE_32F;
  if (call.input_dtype == DType::f32 && allow_tf32()) arithmetic = CUBLAS_COMPUTE_32F_FAST_TF32;
  cublasLtMatmulDesc_t created = nullptr;
  check(OPS_CUBLAS(cublasLtMatmulDescCreate)(&created, arithmetic,
                                             is_double ? CUDA_R_64F : CUDA_R_32F),
        "describe a product");
  Operation operation(created, OPS_CUBLAS(cublasLtMatmulDescDestroy));
  set(operation, CUBLASLT_MATMUL_DESC_TRANSA, call.b.is_transposed ? CUBLAS_OP_T : CUBLAS_OP_N);
  set(operation, CUBLASLT_MATMUL_DESC_TRANSB, call.a.is_transposed ? CUBLAS_OP_T : CUBLAS_OP_N);
  if (call.bias != nullptr) {
    set(operation, CUBLASLT_MATMUL_DESC_EPILOGUE, CUBLASLT_EPILOGUE_BIAS);
    set(operation, CUBLASLT_MATMUL_DESC_BIAS_POINTER, call.bias);
  }
  return operation;
}

Layout describe_layout(const BlasMatrices& matrices, DType dtype, std::int64_t batch,
                       std::int64_t rows, std::int64_t columns) {
  if (matrices.is_transposed) std::swap(rows, columns);
  cublasLtMatrixLayout_t created = nullptr;
  check(OPS_CUBLAS(cublasLtMatrixLayoutCreate)(&created, cuda_type(dtype), columns, rows,
                                               matrices.leading),
        "describe a matrix");
  Layout layout(created, OPS_CUBLAS(cublasLtMatrixLayoutDestroy));
  if (batch > 1) {
    set(layout, CUBLASLT_MATRIX_LAYOUT_BATCH_COUNT, static_cast<std::int32_t>(batch));
    set(layout, CUBLASLT_MATRIX_LAYOUT_STRIDED_BATCH_OFFSET, matrices.batch_stride);
  }
  return layout;
}

Preference describe_preference(const BlasCall& call) {
  cublasLtMatmulPreference_t created = nullptr;
  check(OPS_CUBLAS(cublasLtMatmulPreferenceCreate)(&created), "set a preference");
  Preference preference(created, OPS_CUBLAS(cublasLtMatmulPreferenceDestroy));
  set(preference, CUBLASLT_MATMUL_PREF_MAX_WORKSPACE_BYTES, std::uint64_t{workspace_allowance()});
  set(preference, CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_A_BYTES, alignment_of(call.b));
  set(preference, CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_B_BYTES, alignment_of(call.a));
  set(preference, CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_C_BYTES, alignment_of(call.addend));
  set(preference, CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_D_BYTES, alignment_of(call.out));
  return preference;
}

struct Plan {
  cublasLtHandle_t handle;
  Operation operation;
  Layout a, b, addend, out;
  std::optional<cublasLtMatmulHeuristicResult_t> choice;
};

template <class T>
T setting_of(const cublasLtMatmulAlgo_t& algorithm, cublasLtMatmulAlgoConfigAttributes_t name) {
  T value = 0;
  std::size_t written = 0;
  check(OPS_CUBLAS(cublasLtMatmulAlgoConfigGetAttribute)(&algorithm, name, &value, sizeof(T),
                                                         &written),
        "describe an algorithm");
  return value;
}

/// False for one that splits the sums, and then rounds their parts to a half type or loses terms.
bool sums_soundly(const cublasLtMatmulAlgo_t& algorithm, const BlasCall& call) {
  const auto scheme = setting_of<std::uint32_t>(algorithm, CUBLASLT_ALGO_CONFIG_REDUCTION_SCHEME);
  const bool rounds = size_of(call.output_dtype) == 2 && scheme != CUBLASLT_REDUCTION_SCHEME_NONE &&
                      scheme != CUBLASLT_REDUCTION_SCHEME_COMPUTE_TYPE;
  // cuBLAS 12 and 13 have kernels that seem to give each part floor(k / parts) terms, rounded up to
  // whole tiles. Where that rounds nothing up, the last k % parts terms are in no part.
  const auto parts = setting_of<std::int32_t>(algorithm, CUBLASLT_ALGO_CONFIG_SPLITK_NUM);
  const bool loses_terms = parts > 1 && call.k % parts != 0 && call.k / parts % kShortestTile == 0;
  return !rounds && !loses_terms;
}

std::optional<cublasLtMatmulHeuristicResult_t> best_choice(const Plan& plan, const BlasCall& call,
                                                           const Preference& preference) {
  std::array<cublasLtMatmulHeuristicResult_t, kCandidates> ranked{};
  int found = 0;
  const cublasStatus_t status = OPS_CUBLAS(cublasLtMatmulAlgoGetHeuristic)(
      plan.handle, plan.operation.get(), plan.b.get(), plan.a.get(), plan.addend.get(),
      plan.out.get(), preference.get(), kCandidates, ranked.data(), &found);
  if (status == CUBLAS_STATUS_NOT_SUPPORTED) return std::nullopt;
  check(status, "choose an algorithm");
  for (int i = 0; i < found; ++i) {
    const bool is_valid = ranked[i].state == CUBLAS_STATUS_SUCCESS;
    if (is_valid && sums_soundly(ranked[i].algo, call)) return ranked[i];
  }
  return std::nullopt;
}

/// Whether the workspace is too small for partial sums. It then holds a counter that hands out
/// tiles, and zeroing it takes a microsecond. Without one, the same kernel has a fixed schedule.
bool only_counts_tiles(const cublasLtMatmulHeuristicResult_t& choice, const BlasCall& call) {
  return choice.workspaceSize > 0 &&
         std::cmp_less(choice.workspaceSize, call.batch * call.m * call.n) &&
         setting_of<std::int32_t>(choice.algo, CUBLASLT_ALGO_CONFIG_SPLITK_NUM) <= 1;
}

/// Handing out tiles pays for itself where they are very many.
bool suits_fixed_schedule(const BlasCall& call) {
  const std::int64_t elements = call.batch * (call.m * call.k + call.k * call.n + call.m * call.n);
  return elements <= kMostFixedElements && std::min({call.m, call.n, call.k}) > kThinnestSide;
}

Plan make_plan(const BlasCall& call, Device device) {
  const detail::OutsideCapture outside;
  Plan plan{handle_of(device),
            describe_operation(call),
            describe_layout(call.a, call.input_dtype, call.batch, call.m, call.k),
            describe_layout(call.b, call.input_dtype, call.batch, call.k, call.n),
            describe_layout(call.addend, call.output_dtype, call.batch, call.m, call.n),
            describe_layout(call.out, call.output_dtype, call.batch, call.m, call.n),
            std::nullopt};
  const Preference preference = describe_preference(call);
  plan.choice = best_choice(plan, call, preference);
  for (const auto schemes :
       {CUBLASLT_REDUCTION_SCHEME_COMPUTE_TYPE, CUBLASLT_REDUCTION_SCHEME_NONE}) {
    if (plan.choice) break;
    set(preference, CUBLASLT_MATMUL_PREF_REDUCTION_SCHEME_MASK, std::uint32_t{schemes});
    plan.choice = best_choice(plan, call, preference);
  }
  if (plan.choice && only_counts_tiles(*plan.choice, call) && suits_fixed_schedule(call)) {
    set(preference, CUBLASLT_MATMUL_PREF_MAX_WORKSPACE_BYTES, std::uint64_t{0});
    if (const auto fixed = best_choice(plan, call, preference)) plan.choice = fixed;
  }
  return plan;
}

/// Everything that a plan depends on.
using Key = std::array<std::int64_t, 26>;

Key key_of(const BlasCall& call, Device device) {
  Key key{call.m,
          call.n,
          call.k,
          call.batch,
          static_cast<std::int64_t>(call.input_dtype),
          static_cast<std::int64_t>(call.output_dtype),
          call.bias != nullptr,
          allow_tf32(),
          static_cast<std::int64_t>(workspace_allowance()),
          device.index()};
  std::size_t next = 10;
  for (const BlasMatrices* matrices : {&call.out, &call.a, &call.b, &call.addend}) {
    key[next++] = matrices->is_transposed;
    key[next++] = matrices->leading;
    key[next++] = matrices->batch_stride;
    key[next++] = alignment_of(*matrices);
  }
  return key;
}

/// Each thread has its own, because a call writes its bias into the plan. Plans live on the host
/// only, so queued work and graphs do not need them.
const Plan& plan_for(const BlasCall& call, Device device) {
  thread_local std::map<Key, Plan> plans;
  const Key key = key_of(call, device);
  if (const auto known = plans.find(key); known != plans.end()) return known->second;
  if (plans.size() >= kMostPlans) plans.clear();
  return plans.emplace(key, make_plan(call, device)).first->second;
}

template <class T>
void run(const Plan& plan, const BlasCall& call, const detail::GpuScope& gpu) {
  const auto alpha = static_cast<T>(call.alpha);
  const auto beta = static_cast<T>(call.beta);
  detail::log_step("cuBLASLt, ", call.batch, " of ", call.m, " x ", call.n, " x ", call.k, " in ",
                   call.input_dtype, call.bias != nullptr ? " with a bias, " : ", ",
                   plan.choice->workspaceSize, " workspace bytes");
  const detail::Workspace workspace(plan.choice->workspaceSize, gpu.device());
  if (call.bias != nullptr) set(plan.operation, CUBLASLT_MATMUL_DESC_BIAS_POINTER, call.bias);
  // An algorithm's first run loads its kernels.
  const detail::OutsideCapture outside;
  check(OPS_CUBLAS(cublasLtMatmul)(
            plan.handle, plan.operation.get(), &alpha, call.b.data, plan.b.get(), call.a.data,
            plan.a.get(), &beta, call.addend.data, plan.addend.get(), call.out.data, plan.out.get(),
            &plan.choice->algo, workspace.data(), workspace.bytes(), gpu.stream()),
        "multiply");
}

}  // namespace

bool run_cublas(const BlasCall& call, const detail::GpuScope& gpu) {
  const Plan& plan = plan_for(call, gpu.device());
  if (!plan.choice) return false;
  (call.input_dtype == DType::f64 ? run<double> : run<float>)(plan, call, gpu);
  return true;
}

}  // namespace ops::kernels

#endif
