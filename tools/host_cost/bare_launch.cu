#include "bare_launch.h"

namespace {

constexpr int kThreads = 256;

__global__ void add(float* out, const float* a, const float* b, int count) {
  const auto i = static_cast<int>(blockIdx.x * blockDim.x + threadIdx.x);
  if (i < count) out[i] = a[i] + b[i];
}

}  // namespace

void bare_add(float* out, const float* a, const float* b, int count, CUstream_st* stream) {
  add<<<(count + kThreads - 1) / kThreads, kThreads, 0, stream>>>(out, a, b, count);
}
