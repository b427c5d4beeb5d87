#include "kernels/common/cluster.cuh"

namespace ops::kernels {

#ifdef OPS_EMULATED_GPU

BlockLimits block_limits() { return {}; }

#else

namespace {

constexpr int kPortableClusterBlocks = 8;

int attribute_of_gpu(cudaDeviceAttr attribute) {
  int device = 0;
  int value = 0;
  check_launch_status(cudaGetDevice(&device));
  check_launch_status(cudaDeviceGetAttribute(&value, attribute, device));
  return value;
}

__global__ void probe() {}

/// Code built for an older architecture has no clusters, even when it runs on a newer GPU. Only the
/// driver knows which code it runs: given "80;90-real", an sm_120 takes the PTX for 80.
bool has_clusters() {
  cudaFuncAttributes attributes{};
  check_launch_status(cudaFuncGetAttributes(&attributes, probe));
  return attributes.ptxVersion >= 90;
}

}  // namespace

BlockLimits block_limits() {
  // Asking CUDA for them would be much of a small call's host time.
  thread_local int known_device = -1;
  thread_local BlockLimits known;
  int device = 0;
  check_launch_status(cudaGetDevice(&device));
  if (device != known_device) {
    known = {attribute_of_gpu(cudaDevAttrMaxSharedMemoryPerMultiprocessor),
             attribute_of_gpu(cudaDevAttrMaxSharedMemoryPerBlockOptin),
             has_clusters() ? kPortableClusterBlocks : 1};
    known_device = device;
  }
  return known;
}

#endif

}  // namespace ops::kernels
