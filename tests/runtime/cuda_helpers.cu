#include "tests/runtime/cuda_helpers.cuh"
#include "tests/runtime/tensors.h"

namespace ops::test {
namespace {

constexpr int kThreads = 256;

__global__ void spin(long long cycles) {
  const long long start = clock64();
  while (clock64() - start < cycles) __nanosleep(1000);
}

__global__ void add(int* out, const int* in, int addend, std::int64_t count) {
  for (std::int64_t i = threadIdx.x; i < count; i += kThreads) out[i] = in[i] + addend;
}

__global__ void store_fault(detail::Fault* flag, detail::Fault fault) { *flag = fault; }

}  // namespace

Graph::Graph(const std::function<void()>& work) {
  cudaStream_t stream = current_stream().handle();
  EXPECT_CUDA(cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal));
  EXPECT_NO_THROW(work());
  cudaGraph_t graph = nullptr;
  EXPECT_CUDA(cudaStreamEndCapture(stream, &graph));
  EXPECT_CUDA(cudaGraphInstantiate(&executable_, graph));
  EXPECT_CUDA(cudaGraphDestroy(graph));
}

void delay() {
  const detail::GpuScope gpu(Device::cuda());
  spin<<<1, 1, 0, gpu.stream()>>>(400'000'000);
  detail::check_launch(cudaGetLastError());
}

void add_into(const Tensor& out, const Tensor& in, int addend) {
  const detail::GpuScope gpu(out.device());
  add<<<1, kThreads, 0, gpu.stream()>>>(out.data<int>(), in.data<int>(), addend, out.numel());
  detail::check_launch(cudaGetLastError());
}

Tensor plus(const Tensor& in, int addend) {
  Tensor out = Tensor::allocate(in.shape(), in.dtype(), in.device());
  add_into(out, in, addend);
  return out;
}

void report(detail::Fault fault) {
  const detail::GpuScope gpu(Device::cuda());
  store_fault<<<1, 1, 0, gpu.stream()>>>(gpu.fault_flag(), fault);
  detail::check_launch(cudaGetLastError());
}

void write_from(const Tensor& tensor, int first) {
  const std::vector<int> values = count_from(first, tensor.numel());
  detail::copy_bytes(tensor.data(), tensor.device(), values.data(), Device::cpu(),
                     values.size() * sizeof(int));
}

void load_kernels() {
  cudaFuncAttributes attributes{};
  EXPECT_CUDA(cudaFuncGetAttributes(&attributes, spin));
  EXPECT_CUDA(cudaFuncGetAttributes(&attributes, add));
  EXPECT_CUDA(cudaFuncGetAttributes(&attributes, store_fault));
}

}  // namespace ops::test
