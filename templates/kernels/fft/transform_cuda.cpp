#include "kernels/fft/transform.h"
#include "ops/runtime/detail/fail.h"
#include "ops/runtime/detail/plan_log.h"
#include "ops/runtime/detail/vendor_library.h"

#if OPS_WITH_CUDA_LIBRARIES && __has_include(<cufftXt.h>)
#include <cufftXt.h>

#include <algorithm>
#include <array>
#include <list>
#include <memory>
#include <mutex>
#include <string>

#include "ops/runtime/vendor.h"

#define OPS_CUFFT(name, ...) check(OPS_VENDOR_FUNCTION(cufft(), name)(__VA_ARGS__), #name)

namespace ops::kernels {
namespace {

using Kind = Transform::Kind;

detail::VendorLibrary& cufft() {
  static auto* const library =
      new detail::VendorLibrary("cuFFT", {"libcufft.so." + std::to_string(CUFFT_VER_MAJOR)},
                                "install the CUDA Toolkit, or run `pip install nvidia-cufft`");
  return *library;
}

void check(cufftResult status, const char* function) {
  if (status == CUFFT_ALLOC_FAILED) detail::fail("cuFFT is out of memory in ", function);
  if (status != CUFFT_SUCCESS) {
    detail::fail("cuFFT's ", function, " failed with status ", static_cast<int>(status));
  }
}

struct PlanKey {
  int gpu;
  cudaDataType input;
  cudaDataType output;
  int rank;
  std::array<long long, kMaxSignalRank> sizes;
  std::int64_t batch;

  static PlanKey of(const Transform& transform, Device device) {
    const cudaDataType real = transform.is_double ? CUDA_R_64F : CUDA_R_32F;
    const cudaDataType complex = transform.is_double ? CUDA_C_64F : CUDA_C_32F;
    return {device.index(),
            transform.kind == Kind::from_real ? real : complex,
            transform.kind == Kind::to_real ? real : complex,
            transform.rank,
            {transform.sizes[0], transform.sizes[1], transform.sizes[2]},
            transform.batch};
  }

  bool operator==(const PlanKey&) const = default;
};

/// It has no workspace of its own, so all streams can share it.
class Plan {
 public:
  explicit Plan(const PlanKey& key) : key_(key) { OPS_CUFFT(cufftCreate, &handle_); }
  Plan(const Plan&) = delete;
  Plan& operator=(const Plan&) = delete;

  ~Plan() {
    const detail::OutsideCapture outside;
    destroy_(handle_);
  }

  static std::shared_ptr<Plan> make(PlanKey key) {
    const detail::OutsideCapture outside;
    auto plan = std::make_shared<Plan>(key);
    const cudaDataType arithmetic =
        key.input == CUDA_R_32F || key.input == CUDA_R_64F ? key.output : key.input;
    OPS_CUFFT(cufftSetAutoAllocation, plan->handle_, 0);
    OPS_CUFFT(cufftXtMakePlanMany, plan->handle_, key.rank, &key.sizes[kMaxSignalRank - key.rank],
              nullptr, 1, 1, key.input, nullptr, 1, 1, key.output, key.batch,
              &plan->workspace_bytes_, arithmetic);
    return plan;
  }

  const PlanKey& key() const { return key_; }
  std::size_t workspace_bytes() const { return workspace_bytes_; }

  void run(const Transform& transform, const detail::GpuScope& scope) {
    detail::log_step("cuFFT, ", transform.batch, " of rank ", transform.rank, ", ",
                     workspace_bytes_, " workspace bytes");
    const detail::Workspace workspace(workspace_bytes_, scope.device());
    const bool is_forward = transform.kind == Kind::forward || transform.kind == Kind::from_real;
    const std::scoped_lock lock(mutex_);
    OPS_CUFFT(cufftSetStream, handle_, scope.stream());
    if (workspace_bytes_ != 0) OPS_CUFFT(cufftSetWorkArea, handle_, workspace.data());
    OPS_CUFFT(cufftXtExec, handle_, transform.input, transform.output,
              is_forward ? CUFFT_FORWARD : CUFFT_INVERSE);
  }

 private:
  PlanKey key_;
  decltype(&cufftDestroy) destroy_ = OPS_VENDOR_FUNCTION(cufft(), cufftDestroy);
  cufftHandle handle_ = 0;
  std::size_t workspace_bytes_ = 0;
  std::mutex mutex_;
};

/// Planning a length with a larger prime factor waits for the GPU, which would ruin a capture.
void expect_plannable(const PlanKey& key, const detail::GpuScope& scope) {
  constexpr long long kLargestFactor = 127;
  for (const long long length : key.sizes) {
    long long rest = length;
    for (long long factor = 2; factor <= kLargestFactor; ++factor) {
      while (rest % factor == 0) rest /= factor;
    }
    if (rest == 1 || scope.new_graph_counter() == nullptr) continue;
    detail::fail("cuFFT cannot plan ", std::int64_t{length}, " points during a graph capture, as ",
                 "that has a prime factor above 127; make the same call once before capturing");
  }
}

std::shared_ptr<Plan> find_plan(const Transform& transform, const detail::GpuScope& scope) {
  const PlanKey key = PlanKey::of(transform, scope.device());
  constexpr std::size_t kMostPlans = 512;
  static std::mutex mutex;
  // Never destroyed, as CUDA may be gone by then. The latest used comes first.
  static auto& plans = *new std::list<std::shared_ptr<Plan>>;
  const std::scoped_lock lock(mutex);
  const auto found = std::ranges::find(plans, key, &Plan::key);
  if (found != plans.end()) {
    plans.splice(plans.begin(), plans, found);
  } else {
    expect_plannable(key, scope);
    plans.push_front(Plan::make(key));
    if (plans.size() > kMostPlans) plans.pop_back();
  }
  return plans.front();
}

/// The signals from `first` on.
Transform part_of_batch(Transform transform, std::int64_t first, std::int64_t count) {
  const auto advance = [&](void*& data, bool is_real) {
    const std::int64_t parts = is_real ? transform.length() : 2 * transform.frequencies();
    const std::int64_t lines = first * transform.sizes[0] * transform.sizes[1];
    data = static_cast<char*>(data) + lines * parts * (transform.is_double ? 8 : 4);
  };
  advance(transform.input, transform.kind == Kind::from_real);
  advance(transform.output, transform.kind == Kind::to_real);
  transform.batch = count;
  return transform;
}

/// Halves a batch whose workspace is over the limit, into even parts, which stay aligned.
void run_in_parts(const Transform& transform, const detail::GpuScope& scope) {
  const std::shared_ptr<Plan> plan = find_plan(transform, scope);
  if (plan->workspace_bytes() > workspace_limit() && transform.batch > 2) {
    const std::int64_t front = (transform.batch + 3) / 4 * 2;
    run_in_parts(part_of_batch(transform, 0, front), scope);
    return run_in_parts(part_of_batch(transform, front, transform.batch - front), scope);
  }
  detail::hold_for_graph(scope, plan);
  plan->run(transform, scope);
}

}  // namespace

void transform_cuda(const Transform& transform, const detail::GpuScope& scope) {
  const GpuLaunch gpu = GpuLaunch::in(scope);
  if (transform.kind == Kind::to_real) make_hermitian_cuda(transform, gpu);
  run_in_parts(transform, scope);
  if (transform.scale != 1) scale_output_cuda(transform, gpu);
}

}  // namespace ops::kernels

#else

void ops::kernels::transform_cuda(const Transform&, const detail::GpuScope&) {
  detail::fail(
      "on a GPU this needs cuFFT, whose headers were missing when libops was built. To "
      "get them, install the CUDA Toolkit and build again");
}

#endif
