#pragma once

#include <cuda_runtime.h>
#include <gtest/gtest.h>

#include <functional>

#include "ops/runtime.h"
#include "ops/runtime/detail/gpu.h"

#define EXPECT_CUDA(call) EXPECT_STREQ(cudaGetErrorName(call), "cudaSuccess")

// The program's side of the CUDA tests: its own streams, graphs and kernels.
namespace ops::test {

/// A non-blocking stream that libops only borrows.
class ForeignStream {
 public:
  ForeignStream() { EXPECT_CUDA(cudaStreamCreateWithFlags(&handle_, cudaStreamNonBlocking)); }
  ~ForeignStream() { EXPECT_CUDA(cudaStreamDestroy(handle_)); }
  ForeignStream(const ForeignStream&) = delete;
  ForeignStream& operator=(const ForeignStream&) = delete;

  cudaStream_t handle() const { return handle_; }

 private:
  cudaStream_t handle_ = nullptr;
};

/// What `work` queues on the current stream, captured in CUDA's strictest mode.
class Graph {
 public:
  explicit Graph(const std::function<void()>& work);
  ~Graph() { EXPECT_CUDA(cudaGraphExecDestroy(executable_)); }
  Graph(const Graph&) = delete;
  Graph& operator=(const Graph&) = delete;

  /// On the current stream.
  void replay() const { EXPECT_CUDA(cudaGraphLaunch(executable_, current_stream().handle())); }

 private:
  cudaGraphExec_t executable_ = nullptr;
};

// Small operators on contiguous i32 tensors, queued on the current stream as real ones are.

/// Keeps the stream busy for a fifth of a second.
void delay();
void add_into(const Tensor& out, const Tensor& in, int addend);
Tensor plus(const Tensor& in, int addend);
void report(detail::Fault fault);
/// Overwrites a tensor with `first`, `first + 1`, and so on.
void write_from(const Tensor& tensor, int first);

/// Loads those kernels. CUDA otherwise does so at first use, which may wait for the GPU.
void load_kernels();

}  // namespace ops::test
