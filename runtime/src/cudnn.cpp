#include "ops/runtime/detail/cudnn.h"

#if OPS_WITH_CUDNN

#include <algorithm>
#include <array>
#include <map>
#include <string>
#include <tuple>
#include <utility>

#include "never_throw.h"
#include "ops/runtime/detail/fail.h"
#include "ops/runtime/detail/plan_log.h"
#include "ops/runtime/vendor.h"

#define OPS_CUDNN(name) OPS_VENDOR_FUNCTION(library(), name)

namespace ops::detail {

struct CudnnPlan {
  CudnnDescriptor descriptor;
  std::size_t workspace_bytes;
};

namespace {

/// A handle forgets its plans when it has this many.
constexpr std::size_t kMostPlans = 4096;
constexpr std::int64_t kAlignment = 16;

VendorLibrary& library() {
  static auto& instance = *new VendorLibrary(
      "cuDNN 9", {"libcudnn.so.9"}, "install NVIDIA's cudnn9 package, or nvidia-cudnn with pip");
  return instance;
}

void check(cudnnStatus_t status, const char* action) {
  if (status == CUDNN_STATUS_SUCCESS) return;
  std::array<char, 512> reason{};
  OPS_CUDNN(cudnnGetLastErrorString)(reason.data(), reason.size());
  fail("cuDNN failed to ", action, ": ", OPS_CUDNN(cudnnGetErrorString)(status), " ",
       reason.data());
}

/// One at a time: cuDNN wants the first made before threads ask for theirs.
cudnnHandle_t create_handle() {
  static auto& mutex = *new std::mutex;
  const std::scoped_lock lock(mutex);
  cudnnHandle_t handle = nullptr;
  check(OPS_CUDNN(cudnnCreate)(&handle), "create a handle");
  return handle;
}

/// Reads up to `values.size()` values, and gives how many there are.
template <class T>
std::int64_t read(const CudnnDescriptor& from, CudnnDescriptor::Name name,
                  cudnnBackendAttributeType_t type, std::span<T> values) {
  std::int64_t count = 0;
  check(OPS_CUDNN(cudnnBackendGetAttribute)(from.get(), name, type, std::ssize(values), &count,
                                            static_cast<void*>(values.data())),
        "read an attribute");
  return count;
}

std::vector<cudnnBackendDescriptor_t> pointers_to(std::span<const CudnnDescriptor> descriptors) {
  std::vector<cudnnBackendDescriptor_t> pointers(descriptors.size());
  std::ranges::transform(descriptors, pointers.begin(), &CudnnDescriptor::get);
  return pointers;
}

/// Engine configurations, best first.
std::vector<CudnnDescriptor> ranked_configurations(const CudnnDescriptor& heuristics) {
  constexpr auto kResults = CUDNN_ATTR_ENGINEHEUR_RESULTS;
  const std::int64_t most = read(heuristics, kResults, CUDNN_TYPE_BACKEND_DESCRIPTOR,
                                 std::span<cudnnBackendDescriptor_t>());
  std::vector<CudnnDescriptor> configurations;
  if (most == 0) return configurations;
  while (std::ssize(configurations) < most) {
    configurations.emplace_back(CUDNN_BACKEND_ENGINECFG_DESCRIPTOR);
  }
  auto pointers = pointers_to(configurations);
  const auto count = read(heuristics, kResults, CUDNN_TYPE_BACKEND_DESCRIPTOR, std::span(pointers));
  configurations.erase(configurations.begin() + std::min(count, most), configurations.end());
  return configurations;
}

bool has_sound_arithmetic(const CudnnDescriptor& configuration, const CudnnGraph& graph) {
  const CudnnDescriptor engine(CUDNN_BACKEND_ENGINE_DESCRIPTOR);
  cudnnBackendDescriptor_t pointer = engine.get();
  read(configuration, CUDNN_ATTR_ENGINECFG_ENGINE, CUDNN_TYPE_BACKEND_DESCRIPTOR,
       std::span(&pointer, 1));
  std::int64_t index = 0;
  read(engine, CUDNN_ATTR_ENGINE_GLOBAL_INDEX, CUDNN_TYPE_INT64, std::span(&index, 1));
  if (std::ranges::count(graph.unsound_engines, index) > 0) return false;
  std::vector<cudnnBackendNumericalNote_t> notes(CUDNN_NUMERICAL_NOTE_TYPE_COUNT);
  notes.resize(
      read(engine, CUDNN_ATTR_ENGINE_NUMERICAL_NOTE, CUDNN_TYPE_NUMERICAL_NOTE, std::span(notes)));
  return std::ranges::none_of(notes, [&](cudnnBackendNumericalNote_t note) {
    // The transforms lose digits, and spread a NaN beyond its window.
    return note == CUDNN_NUMERICAL_NOTE_FFT || note == CUDNN_NUMERICAL_NOTE_WINOGRAD ||
           note == CUDNN_NUMERICAL_NOTE_NONDETERMINISTIC ||
           note == CUDNN_NUMERICAL_NOTE_DOWN_CONVERT_INPUTS ||
           note == CUDNN_NUMERICAL_NOTE_REDUCED_PRECISION_REDUCTION ||
           (note == CUDNN_NUMERICAL_NOTE_TENSOR_CORE && graph.is_f32 && !allow_tf32());
  });
}

std::shared_ptr<CudnnPlan> make_plan(cudnnHandle_t handle, const CudnnGraph& graph,
                                     std::size_t allowance) {
  CudnnDescriptor operations(CUDNN_BACKEND_OPERATIONGRAPH_DESCRIPTOR);
  operations.set(CUDNN_ATTR_OPERATIONGRAPH_OPS, graph.operations)
      .set(CUDNN_ATTR_OPERATIONGRAPH_HANDLE, CUDNN_TYPE_HANDLE, handle);
  if (!operations.try_finalize()) return nullptr;

  for (const cudnnBackendHeurMode_t mode : {graph.heuristic, CUDNN_HEUR_MODE_FALLBACK}) {
    CudnnDescriptor heuristics(CUDNN_BACKEND_ENGINEHEUR_DESCRIPTOR);
    heuristics.set(CUDNN_ATTR_ENGINEHEUR_OPERATION_GRAPH, operations)
        .set(CUDNN_ATTR_ENGINEHEUR_MODE, CUDNN_TYPE_HEUR_MODE, mode);
    if (!heuristics.try_finalize()) continue;
    for (CudnnDescriptor& configuration : ranked_configurations(heuristics)) {
      if (!has_sound_arithmetic(configuration, graph)) continue;
      CudnnDescriptor plan(CUDNN_BACKEND_EXECUTION_PLAN_DESCRIPTOR);
      plan.set(CUDNN_ATTR_EXECUTION_PLAN_ENGINE_CONFIG, configuration)
          .set(CUDNN_ATTR_EXECUTION_PLAN_HANDLE, CUDNN_TYPE_HANDLE, handle)
          .keep(operations);
      if (!plan.try_finalize()) continue;
      std::int64_t bytes = 0;
      read(plan, CUDNN_ATTR_EXECUTION_PLAN_WORKSPACE_SIZE, CUDNN_TYPE_INT64, std::span(&bytes, 1));
      if (std::cmp_greater(bytes, allowance)) continue;
      return std::make_shared<CudnnPlan>(CudnnPlan{plan, static_cast<std::size_t>(bytes)});
    }
  }
  return nullptr;
}

}  // namespace

bool has_cudnn() { return library().is_available(); }

std::size_t cudnn_version() { return OPS_CUDNN(cudnnGetVersion)(); }

cudnnDataType_t cudnn_type(DType dtype) {
  switch (dtype) {
    case DType::b8: return CUDNN_DATA_BOOLEAN;
    case DType::i32: return CUDNN_DATA_INT32;
    case DType::i64: return CUDNN_DATA_INT64;
    case DType::f16: return CUDNN_DATA_HALF;
    case DType::bf16: return CUDNN_DATA_BFLOAT16;
    case DType::f32: return CUDNN_DATA_FLOAT;
    case DType::f64: return CUDNN_DATA_DOUBLE;
    default: fail("cuDNN does not take ", dtype);
  }
}

struct CudnnDescriptor::State {
  cudnnBackendDescriptor_t descriptor = nullptr;
  std::vector<CudnnDescriptor> kept;

  ~State() {
    if (descriptor != nullptr) OPS_CUDNN(cudnnBackendDestroyDescriptor)(descriptor);
  }
};

CudnnDescriptor::CudnnDescriptor(cudnnBackendDescriptorType_t type)
    : state_(std::make_shared<State>()) {
  check(OPS_CUDNN(cudnnBackendCreateDescriptor)(type, &state_->descriptor), "create a descriptor");
}

cudnnBackendDescriptor_t CudnnDescriptor::get() const { return state_->descriptor; }

CudnnDescriptor& CudnnDescriptor::set(Name name, cudnnBackendAttributeType_t type,
                                      std::int64_t count, const void* values) {
  const cudnnStatus_t status =
      OPS_CUDNN(cudnnBackendSetAttribute)(get(), name, type, count, values);
  if (status != CUDNN_STATUS_SUCCESS) {
    check(status, ("set attribute " + std::to_string(name)).c_str());
  }
  return *this;
}

CudnnDescriptor& CudnnDescriptor::set(Name name, const Dims& values) {
  return set(name, CUDNN_TYPE_INT64, std::ssize(values), values.data());
}

CudnnDescriptor& CudnnDescriptor::set(Name name, DType dtype) {
  return set(name, CUDNN_TYPE_DATA_TYPE, cudnn_type(dtype));
}

CudnnDescriptor& CudnnDescriptor::set(Name name, const CudnnDescriptor& other) {
  return set(name, std::span(&other, 1));
}

CudnnDescriptor& CudnnDescriptor::set(Name name, std::span<const CudnnDescriptor> others) {
  for (const CudnnDescriptor& other : others) keep(other);
  return set(name, CUDNN_TYPE_BACKEND_DESCRIPTOR, std::ssize(others),
             static_cast<const void*>(pointers_to(others).data()));
}

CudnnDescriptor& CudnnDescriptor::keep(const CudnnDescriptor& other) {
  state_->kept.push_back(other);
  return *this;
}

CudnnDescriptor& CudnnDescriptor::finalize() {
  check(OPS_CUDNN(cudnnBackendFinalize)(get()), "finalize a descriptor");
  return *this;
}

bool CudnnDescriptor::try_finalize() {
  return OPS_CUDNN(cudnnBackendFinalize)(get()) == CUDNN_STATUS_SUCCESS;
}

CudnnDescriptor describe_for_cudnn(const CudnnTensor& tensor) {
  using Kind = CudnnTensor::Kind;
  return CudnnDescriptor(CUDNN_BACKEND_TENSOR_DESCRIPTOR)
      .set(CUDNN_ATTR_TENSOR_DATA_TYPE, tensor.dtype)
      .set(CUDNN_ATTR_TENSOR_DIMENSIONS, tensor.shape)
      .set(CUDNN_ATTR_TENSOR_STRIDES, tensor.strides)
      .set(CUDNN_ATTR_TENSOR_UNIQUE_ID, CUDNN_TYPE_INT64, tensor.id)
      .set(CUDNN_ATTR_TENSOR_BYTE_ALIGNMENT, CUDNN_TYPE_INT64, kAlignment)
      .set(CUDNN_ATTR_TENSOR_IS_VIRTUAL, CUDNN_TYPE_BOOLEAN, tensor.kind == Kind::intermediate)
      .set(CUDNN_ATTR_TENSOR_IS_BY_VALUE, CUDNN_TYPE_BOOLEAN, tensor.kind == Kind::by_value)
      .finalize();
}

/// Neither a handle nor a plan may be used by two threads at once.
struct CudnnCall::Context {
  /// The kind and key, the most workspace, and whether TF32 is allowed.
  using Key = std::tuple<std::string, std::vector<std::int64_t>, std::size_t, bool>;

  cudnnHandle_t handle = nullptr;
  std::map<Key, std::shared_ptr<CudnnPlan>> plans;
};

/// The contexts that are not in use. They outlive threads, as graphs and queued work do.
struct CudnnCall::Pool {
  std::mutex mutex;
  std::map<int, std::vector<std::unique_ptr<Context>>> idle_by_device;

  static Pool& instance() {
    static auto& pool = *new Pool;
    return pool;
  }

  std::unique_ptr<Context> take(Device device) {
    const std::scoped_lock lock(mutex);
    auto& idle = idle_by_device[device.index()];
    if (idle.empty()) return nullptr;
    auto context = std::move(idle.back());
    idle.pop_back();
    return context;
  }

  void give_back(Device device, std::unique_ptr<Context> context) {
    const std::scoped_lock lock(mutex);
    idle_by_device[device.index()].push_back(std::move(context));
  }
};

CudnnCall::CudnnCall(const GpuScope& gpu)
    : gpu_(gpu), context_(Pool::instance().take(gpu.device())) {
  const OutsideCapture outside;
  if (context_ == nullptr) {
    context_ = std::make_unique<Context>();
    context_->handle = create_handle();
  }
  check(OPS_CUDNN(cudnnSetStream)(context_->handle, gpu.stream()), "set the stream");
}

CudnnCall::~CudnnCall() {
  never_throw([&] { Pool::instance().give_back(gpu_.device(), std::move(context_)); });
}

std::shared_ptr<CudnnPlan> CudnnCall::plan(const char* kind, std::span<const std::int64_t> key,
                                           const std::function<CudnnGraph()>& build,
                                           std::size_t bytes_taken) {
  const std::size_t limit = workspace_limit();
  const std::size_t allowance = limit - std::min(limit, bytes_taken);
  Context::Key full{kind, {key.begin(), key.end()}, allowance, allow_tf32()};
  auto& plans = context_->plans;
  if (const auto known = plans.find(full); known != plans.end()) return known->second;
  const OutsideCapture outside;
  if (plans.size() >= kMostPlans) plans.clear();
  return plans.emplace(std::move(full), make_plan(context_->handle, build(), allowance))
      .first->second;
}

void CudnnCall::run(const std::shared_ptr<CudnnPlan>& plan, std::span<const Binding> tensors) {
  log_step("cuDNN plan over ", tensors.size(), " tensors, ", plan->workspace_bytes,
           " workspace bytes");
  const Workspace workspace(plan->workspace_bytes, gpu_.device());
  Dims ids;
  SmallVector<const void*, 8> addresses;
  for (const Binding& tensor : tensors) {
    ids.push_back(tensor.id);
    addresses.push_back(tensor.data);
  }
  CudnnDescriptor pack(CUDNN_BACKEND_VARIANT_PACK_DESCRIPTOR);
  pack.set(CUDNN_ATTR_VARIANT_PACK_DATA_POINTERS, CUDNN_TYPE_VOID_PTR, std::ssize(addresses),
           static_cast<const void*>(addresses.data()))
      .set(CUDNN_ATTR_VARIANT_PACK_UNIQUE_IDS, ids)
      .set(CUDNN_ATTR_VARIANT_PACK_WORKSPACE, CUDNN_TYPE_VOID_PTR, workspace.data())
      .finalize();
  hold_for_graph(gpu_, plan);
  // A plan's first run may load its kernels.
  const OutsideCapture outside;
  check(OPS_CUDNN(cudnnBackendExecute)(context_->handle, plan->descriptor.get(), pack.get()),
        "run a plan");
}

}  // namespace ops::detail

#endif
