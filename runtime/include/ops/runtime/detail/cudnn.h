#pragma once

#include "ops/runtime/detail/vendor_library.h"

// cuDNN 9 through its backend's graph interface. It is optional: without its headers nothing below
// exists, and without its library `has_cudnn()` is false.
#if OPS_WITH_CUDA_LIBRARIES && __has_include(<cudnn_graph.h>)
#define OPS_WITH_CUDNN 1
#else
#define OPS_WITH_CUDNN 0
#endif

#if OPS_WITH_CUDNN

#include <cudnn_graph.h>

#include <cstdint>
#include <functional>
#include <initializer_list>
#include <memory>
#include <span>
#include <vector>

#include "ops/runtime/dims.h"
#include "ops/runtime/dtype.h"

namespace ops::detail {

bool has_cudnn();
/// As `CUDNN_VERSION`, of the loaded library.
std::size_t cudnn_version();

/// For f16, bf16, f32, f64, i32, i64 and bool.
cudnnDataType_t cudnn_type(DType dtype);

/// A backend descriptor. Copies share it, and it keeps alive the descriptors that it refers to.
class CudnnDescriptor {
 public:
  explicit CudnnDescriptor(cudnnBackendDescriptorType_t type);

  using Name = cudnnBackendAttributeName_t;
  CudnnDescriptor& set(Name name, cudnnBackendAttributeType_t type, std::int64_t count,
                       const void* values);
  /// One value, such as an enum, whose type `type` names.
  template <class T>
  CudnnDescriptor& set(Name name, cudnnBackendAttributeType_t type, const T& value) {
    return set(name, type, 1, static_cast<const void*>(&value));
  }
  CudnnDescriptor& set(Name name, const Dims& values);
  CudnnDescriptor& set(Name name, DType dtype);
  CudnnDescriptor& set(Name name, const CudnnDescriptor& other);
  CudnnDescriptor& set(Name name, std::span<const CudnnDescriptor> others);

  /// Keeps alive a descriptor that this one refers to indirectly.
  CudnnDescriptor& keep(const CudnnDescriptor& other);

  CudnnDescriptor& finalize();
  /// False where cuDNN does not support what is described.
  bool try_finalize();

  cudnnBackendDescriptor_t get() const;

 private:
  struct State;

  std::shared_ptr<State> state_;
};

/// Its address must be a multiple of 16 bytes: some engines ignore a smaller alignment.
struct CudnnTensor {
  enum class Kind : std::uint8_t {
    on_gpu,
    /// One number, whose address at execution is on the host.
    by_value,
    /// Passed between a graph's operations, and never stored.
    intermediate,
  };

  /// Names the tensor within its graph.
  std::int64_t id;
  DType dtype;
  Dims shape;
  Dims strides;
  Kind kind = Kind::on_gpu;
};

CudnnDescriptor describe_for_cudnn(const CudnnTensor& tensor);

/// Finalized operations, in the order that they run.
struct CudnnGraph {
  std::vector<CudnnDescriptor> operations;
  /// The inputs are f32, so tensor cores would mean TF32.
  bool is_f32 = false;
  cudnnBackendHeurMode_t heuristic = CUDNN_HEUR_MODE_A;
  /// The global indices of engines whose numerical notes leave out that they lose digits.
  std::vector<std::int64_t> unsound_engines = {};
};

struct CudnnPlan;

/// One call's use of cuDNN. It borrows a handle that no other thread is using, with the plans that
/// were made on it, and points it at the current stream.
class CudnnCall {
 public:
  explicit CudnnCall(const GpuScope& gpu);
  ~CudnnCall();
  CudnnCall(const CudnnCall&) = delete;
  CudnnCall& operator=(const CudnnCall&) = delete;

  /// The plan that cuDNN's heuristics rank first among those that give the same bits on every run,
  /// keep their precision and fit the workspace limit; null if there is none. The answer is cached
  /// under `kind` and `key`, which must determine the graph; `build` runs only on a miss.
  /// `bytes_taken` of the limit are in use already.
  std::shared_ptr<CudnnPlan> plan(const char* kind, std::span<const std::int64_t> key,
                                  const std::function<CudnnGraph()>& build,
                                  std::size_t bytes_taken = 0);

  struct Binding {
    std::int64_t id;
    const void* data;
  };
  /// Allocates the workspace and queues the work.
  void run(const std::shared_ptr<CudnnPlan>& plan, std::span<const Binding> tensors);
  void run(const std::shared_ptr<CudnnPlan>& plan, std::initializer_list<Binding> tensors) {
    run(plan, std::span(tensors.begin(), tensors.size()));
  }

 private:
  struct Context;
  struct Pool;

  const GpuScope& gpu_;
  std::unique_ptr<Context> context_;
};

}  // namespace ops::detail

#endif
