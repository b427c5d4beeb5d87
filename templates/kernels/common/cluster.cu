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

/// Code built for an older architecture has no clusters, even when it runs on a newer GPU.
bool has_clusters() {
  const int gpu = 100 * attribute_of_gpu(cudaDevAttrComputeCapabilityMajor) +
                  10 * attribute_of_gpu(cudaDevAttrComputeCapabilityMinor);
  bool found = false;
  for (const int built_for : {__CUDA_ARCH_LIST__}) found |= built_for >= 900 && built_for <= gpu;
  return found;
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
