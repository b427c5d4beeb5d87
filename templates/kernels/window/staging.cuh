#pragma once

#include <cstdint>

#include "kernels/common/async_copy.cuh"
#include "kernels/common/cluster.cuh"
#include "kernels/common/memory.cuh"
#include "kernels/window/tile_layout.h"

// Some warps move a box of a tensor to or from shared memory, 16 aligned bytes at a time.
namespace ops::kernels {

/// The same address in shared memory, as one register. The compiler would otherwise keep its terms
/// apart, and add them up again for every access.
__device__ __forceinline__ char* settled(char* shared) {
#ifdef __CUDA_ARCH__
  auto address = static_cast<std::uint32_t>(__cvta_generic_to_shared(shared));
  asm("" : "+r"(address));
  return static_cast<char*>(__cvta_shared_to_generic(address));
#else
  return shared;
#endif
}

__device__ __forceinline__ int misalignment(const char* address) {
  return static_cast<int>(reinterpret_cast<std::uintptr_t>(address) % kVectorBytes);
}

struct Box {
  std::int32_t origin[kTileAxes];
  std::int32_t extent[kTileAxes];
};

/// With `Fetches` it requests every vector that holds a part of the box; otherwise it writes
/// exactly the box's elements.
template <bool Fetches>
class BoxMover {
 public:
  /// `first` is the box's first element in the tensor.
  __device__ __forceinline__ static void move(const StagedTensor& tensor, char* memory, char* first,
                                              int channels, int rows, int columns) {
    const auto along = [&](int axis) {
      if (axis >= kColumns) return axis == kColumns ? columns : 1;
      return axis == kRows ? rows : channels;
    };
    const BoxMover mover{tensor,
                         memory + (tensor.start + misalignment(first)),
                         first,
                         tensor.width + (channels - 1) * tensor.run_strides[kChannels] +
                             (rows - 1) * tensor.run_strides[kRows] +
                             (columns - 1) * tensor.run_strides[kColumns],
                         along(tensor.inner.axis),
                         along(tensor.outer.axis)};
    const std::uint32_t thread = threadIdx.x - tensor.first_thread;
    if (tensor.moves_across_runs) {
      mover.move_across_runs(thread);
    } else {
      mover.move_along_runs(thread);
    }
  }

 private:
  /// Every element is a whole number of these.
  static constexpr int kLooseBytes = 2;

  __device__ __forceinline__ BoxMover(const StagedTensor& tensor, char* shared, char* global,
                                      int run_bytes, int inner_runs, int outer_runs)
      : tensor_(tensor),
        shared_(shared),
        global_(global),
        run_bytes_(run_bytes),
        inner_runs_(inner_runs),
        outer_runs_(outer_runs) {}

  /// Moves vectors while `shared` is below `end`.
  __device__ __forceinline__ static void move_vectors(char* shared, const char* end, int pitch,
                                                      char* global, std::uint32_t stride) {
    OPS_NO_UNROLL
    for (; is_below(shared, end); shared += pitch, global += stride) {
      if constexpr (Fetches) {
        copy_async<kVectorBytes>(shared, global);
      } else {
        store(global, load<kVectorBytes>(shared));
      }
    }
  }

  /// Addresses in shared memory have 32 bits, though their pointers have 64.
  __device__ __forceinline__ static bool is_below(const char* shared, const char* end) {
#ifdef __CUDA_ARCH__
    return static_cast<int>(__cvta_generic_to_shared(shared)) <
           static_cast<int>(__cvta_generic_to_shared(end));
#else
    return shared < end;
#endif
  }

  /// For short runs of whole vectors: a thread takes the same vector of every outer run.
  __device__ __forceinline__ void move_across_runs(std::uint32_t thread) const {
    const std::uint32_t strands = tensor_.team.value * inner_runs_;
    OPS_NO_UNROLL
    for (std::uint32_t strand = thread; strand < strands; strand += tensor_.threads) {
      std::uint32_t inner = strand;
      const int at = tensor_.team.take(inner) * kVectorBytes;
      char* shared = settled(shared_ + (inner * tensor_.inner.pitch + at));
      const int length = at < run_bytes_ ? outer_runs_ * tensor_.outer.pitch : 0;
      move_vectors(shared, shared + length, tensor_.outer.pitch,
                   global_ + (inner * tensor_.inner.stride + at), tensor_.outer.stride);
    }
  }

  /// A team of threads takes each run.
  __device__ __forceinline__ void move_along_runs(std::uint32_t thread) const {
    const int lane = tensor_.team.take(thread);
    const std::uint32_t runs = tensor_.inner_runs.value * outer_runs_;
    OPS_NO_UNROLL
    for (std::uint32_t run = thread; run < runs; run += tensor_.teams) {
      std::uint32_t outer = run;
      const auto inner = static_cast<std::uint32_t>(tensor_.inner_runs.take(outer));
      if (inner >= static_cast<std::uint32_t>(inner_runs_)) continue;
      char* shared = settled(shared_ + (inner * tensor_.inner.pitch + outer * tensor_.outer.pitch));
      move_run(shared, global_ + (inner * tensor_.inner.stride + outer * tensor_.outer.stride),
               lane);
    }
  }

  __device__ __forceinline__ void move_run(char* shared, char* global, int lane) const {
    const auto team = static_cast<int>(tensor_.team.value);
    int begin = -misalignment(global);
    int end = run_bytes_;
    // Of a vector that reaches outside the tensor, only the run's own bytes may be read.
    const bool is_exact =
        !Fetches || (tensor_.is_ragged &&
                     (global + begin < tensor_.data || global + end + kVectorBytes > tensor_.end));
    if (is_exact) {
      begin = smaller(begin & (kVectorBytes - 1), end);
      const int middle = (end - begin) & -kVectorBytes;
      OPS_NO_UNROLL
      for (int loose = lane * kLooseBytes; loose < end - middle; loose += team * kLooseBytes) {
        const int at = loose < begin ? loose : loose + middle;
        store((Fetches ? shared : global) + at,
              load<kLooseBytes>((Fetches ? global : shared) + at));
      }
      end = begin + middle;
    }
    begin += lane * kVectorBytes;
    move_vectors(shared + begin, shared + end, team * kVectorBytes, global + begin,
                 team * kVectorBytes);
  }

  const StagedTensor& tensor_;
  char* shared_;
  char* global_;
  int run_bytes_;
  int inner_runs_;
  int outer_runs_;
};

}  // namespace ops::kernels
