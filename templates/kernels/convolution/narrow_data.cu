#include "kernels/common/cluster.cuh"
#include "kernels/common/tensor_cores.cuh"
#include "kernels/convolution/direct.h"
#include "kernels/convolution/narrow_patch.cuh"

namespace ops::kernels::conv {
namespace {

/// Of a band's weights for one step: a vector for each lane.
constexpr int kOperandBytes = kWarpSize * kVectorBytes;
constexpr int kRun = NarrowData::kRun;
/// A warp's results on their way out: the rows of a chunk, padded to spread over the banks.
constexpr int kOutboxPitch = 2 * kRun + kVectorBytes;
constexpr int kOutboxBytes = kChunkChannels * kOutboxPitch;

struct DataLaunch {
  NarrowData plan;
  char* packed;
  const char* bias;
  const char* weights;
  /// Between the weights of neighbouring channels of the result and of the source, and of groups.
  int result_stride, source_stride, group_stride;
};

/// A block packs one step of a part. A thread has a word of each band.
__global__ void __launch_bounds__(kOperandBytes / 4)
    pack_kernel(const __grid_constant__ DataLaunch p) {
  admit_next_kernel();
  const NarrowData& plan = p.plan;
  std::uint32_t group = blockIdx.x / plan.steps();
  const int part = plan.parts.take(group);
  const int thread = static_cast<int>(threadIdx.x);
  const int unit = static_cast<int>(blockIdx.x % plan.steps()) * 2 + thread / 2 % 2;
  const int channel = plan.chunks[unit] * kChunkChannels + thread / 4 % 4 * 2;
  const int channels = plan.distances[unit] != kNoUnit ? plan.patch.source.channels - channel : 0;
  const auto* weights = reinterpret_cast<const std::uint16_t*>(p.weights);
  auto* packed = reinterpret_cast<std::uint32_t*>(p.packed + std::size_t{blockIdx.x} * plan.bands *
                                                                 kOperandBytes);
  for (int band = 0; band < plan.bands; ++band) {
    const int result = (part * plan.bands + band) * kBandChannels + thread % 2 * 8 + thread / 16;
    const std::uint32_t first = group * p.group_stride + result * p.result_stride +
                                channel * p.source_stride + plan.taps[unit];
    const int count = result < plan.result.channels ? channels : 0;
    const std::uint32_t low = count > 0 ? weights[first] : 0;
    const std::uint32_t high = count > 1 ? weights[first + p.source_stride] : 0;
    packed[band * blockDim.x + thread] = low | high << 16;
  }
}

/// A warp's results: a run of the box's positions, in one phase and one part of the channels.
template <class S, int Bands>
struct Task {
  const DataLaunch& p;
  int group, part, phase, first_position;
  int lane = static_cast<int>(threadIdx.x % kWarpSize);
  float sums[Bands][kRun / 8][4]{};

  /// One of the run's positions.
  struct Spot {
    int in_patch;
    /// For the part's first channel.
    std::uint32_t in_result;
    bool exists;
  };

  __device__ __forceinline__ int first_channel() const { return part * Bands * kBandChannels; }

  __device__ __forceinline__ Spot spot(const Place& box, int position) const {
    const NarrowData& plan = p.plan;
    std::uint32_t beyond = first_position + position;
    const Place within = plan.boxes.each.take(beyond);
    const Place at{
        box.sample + within.sample,
        (box.row + within.row) * plan.row_phases + (phase >> (plan.column_phases - 1)),
        (box.column + within.column) * plan.column_phases + (phase & (plan.column_phases - 1))};
    return {plan.patch.position(within),
            offset_in(plan.result, at, group * plan.result.channels + first_channel()),
            beyond == 0 && is_inside(plan.result, at)};
  }

  /// A lane finds and stores a pair of neighbours, or else two positions a warp apart.
  template <int Width>
  __device__ __forceinline__ void run(const char* patch, char* outbox, const Place& box) {
    constexpr int kTurns = 2 / Width;
    Spot spots[kTurns];
    OPS_UNROLL
    for (int turn = 0; turn < kTurns; ++turn)
      spots[turn] = spot(box, lane * Width + turn * kWarpSize);
    // Lanes take from one another the positions that they point to for the matrix loads.
    const int line = lane / 16 * 8 + lane % 8;
    int starts[kRun / 16];
    OPS_UNROLL
    for (int j = 0; j < kRun / 16; ++j) {
      const int position =
          __shfl_sync(~0U, spots[j / 2 % kTurns].in_patch, (16 * j + line) / Width % kWarpSize);
      starts[j] = (position + line % Width * p.plan.patch.column_step) * kVectorBytes;
    }
    if (p.bias != nullptr) start_with_bias();
    multiply(patch, starts);
    store_results<Width>(outbox, spots);
  }

  __device__ __forceinline__ void start_with_bias() {
    const int channels = p.plan.result.channels;
    OPS_UNROLL
    for (int chunk = 0; chunk < 2 * Bands; ++chunk) {
      const int channel =
          smaller(first_channel() + chunk * kChunkChannels + lane / 4, channels - 1);
      const float bias = bias_of<float, S>(p.bias, group * channels + channel);
      OPS_UNROLL
      for (int k = 0; k < kRun / 4; ++k) sums[chunk / 2][k / 2][chunk % 2 * 2 + k % 2] = bias;
    }
  }

  __device__ __forceinline__ void multiply(const char* patch, const int (&starts)[kRun / 16]) {
    const NarrowData& plan = p.plan;
    const int zeros = plan.patch_vectors() * kVectorBytes;
    const int first = plan.first_step[phase];
    const int end = plan.first_step[phase + 1];
    const std::uint32_t first_operand = (group * plan.parts.value + part) * plan.steps() + first;
    const char* packed =
        p.packed + std::size_t{first_operand} * Bands * kOperandBytes + lane * kVectorBytes;
    const std::uint32_t own_unit = (lane & 8) != 0 ? 0x4432 : 0x4410;
    const auto fetch = [&](Vector(&weights)[Bands], int step) {
      OPS_UNROLL
      for (int i = 0; i < Bands; ++i) {
        if (step < end) weights[i] = load<kVectorBytes>(packed + i * kOperandBytes);
      }
      packed += Bands * kOperandBytes;
    };
    const auto add = [&](const Vector(&weights)[Bands], int step) {
      const auto both = load<4>(reinterpret_cast<const char*>(plan.distances + 2 * step));
      const int distance = static_cast<int>(__byte_perm(both.words[0], 0, own_unit)) * kVectorBytes;
      Vector terms[kRun / 16];
      OPS_UNROLL
      for (int j = 0; j < kRun / 16; ++j)
        terms[j] = load_matrices<false>(patch + smaller(starts[j] + distance, zeros));
      OPS_UNROLL
      for (int j = 0; j < kRun / 16; ++j) {
        OPS_UNROLL
        for (int i = 0; i < Bands; ++i) {
          multiply_add<S>(sums[i][2 * j], weights[i], terms[j].words[0], terms[j].words[1]);
          multiply_add<S>(sums[i][2 * j + 1], weights[i], terms[j].words[2], terms[j].words[3]);
        }
      }
    };
    // The weights come a step ahead of their use.
    Vector even[Bands]{};
    Vector odd[Bands]{};
    fetch(even, first);
    OPS_NO_UNROLL
    for (int step = first; step < end; step += 2) {
      fetch(odd, step + 1);
      add(even, step);
      if (step + 1 == end) break;
      fetch(even, step + 2);
      add(odd, step + 1);
    }
  }

  /// Through shared memory, so that neighbouring lanes store neighbouring positions.
  template <int Width>
  __device__ __forceinline__ void store_results(char* outbox,
                                                const Spot (&spots)[2 / Width]) const {
    const Planes& result = p.plan.result;
    const int channels = result.channels - first_channel();
    const std::uint32_t plane_bytes = plane_bytes_of(result);
    OPS_UNROLL
    for (int chunk = 0; chunk < 2 * Bands; ++chunk) {
      const int top = chunk * kChunkChannels;
      if (top >= channels) break;
      __syncwarp();
      OPS_UNROLL
      for (int j = 0; j < kRun / 8; ++j) {
        const float* own = sums[chunk / 2][j] + chunk % 2 * 2;
        const float pair[] = {own[0], own[1]};
        store_front<4>(outbox + lane / 4 * kOutboxPitch + 16 * j + lane % 4 * 4, pack<S>(pair));
      }
      __syncwarp();
      OPS_UNROLL
      for (int turn = 0; turn < 2 / Width; ++turn) {
        char* to = result.data + 2 * std::uint64_t{spots[turn].in_result};
        const int rows = spots[turn].exists ? channels : 0;
        OPS_UNROLL
        for (int row = 0; row < kChunkChannels; ++row) {
          const auto word =
              load<2 * Width>(outbox + row * kOutboxPitch + 2 * (lane * Width + turn * kWarpSize));
          store_if<Width>(top + row < rows, to + std::uint64_t{plane_bytes} * (top + row), word);
        }
      }
    }
  }
};

template <class S, int Bands>
__global__ void __launch_bounds__(kNarrowThreads, NarrowData::resident_blocks(Bands))
    narrow_data_kernel(const __grid_constant__ DataLaunch p) {
  const NarrowData& plan = p.plan;
  char* patch = shared_memory();
  char* zeros = patch + plan.patch_vectors() * kVectorBytes;
  // The shuffle tells the compiler that it is the same for the whole warp.
  const int warp = __shfl_sync(~0U, static_cast<int>(threadIdx.x / kWarpSize), 0);
  admit_next_kernel();
  std::uint32_t index = blockIdx.x;
  const Place box = plan.boxes.take(index);
  const int group = static_cast<int>(index);
  const int channels = plan.patch.source.channels;
  if (threadIdx.x == 0) store(zeros, Vector{});
  stage_patch<4 * Bands>(patch, plan.patch, box, {group * channels, channels});
  await_previous_kernel();
  __syncthreads();
  char* outbox = zeros + kVectorBytes + warp * kOutboxBytes;
  const int tasks =
      static_cast<int>(plan.runs.value * plan.parts.value) * plan.row_phases * plan.column_phases;
  OPS_NO_UNROLL
  for (int number = warp; number < tasks; number += kNarrowWarps) {
    std::uint32_t phase = number;
    const int run = plan.runs.take(phase);
    const int part = plan.parts.take(phase);
    Task<S, Bands> task{p, group, part, static_cast<int>(phase), run * kRun};
    if (plan.result.width == 2) {
      task.template run<2>(patch, outbox, box);
    } else {
      task.template run<1>(patch, outbox, box);
    }
  }
}

template <class S>
auto kernel_for(int bands) {
  return bands == 1 ? &narrow_data_kernel<S, 1> : &narrow_data_kernel<S, 2>;
}

}  // namespace

void narrow_data_cuda(const Job& job, const NarrowData& plan, char* packed, const GpuLaunch& gpu) {
  const auto taps = static_cast<int>(job.taps());
  const auto filter = static_cast<int>(job.w.channels()) * taps;
  DataLaunch work{.plan = plan,
                  .packed = packed,
                  .bias = job.bias,
                  .weights = job.w.data,
                  .result_stride = job.is_forward ? filter : taps,
                  .source_stride = job.is_forward ? taps : filter,
                  .group_stride = static_cast<int>(job.w.numel() / plan.groups)};
  work.plan.patch.source.data = job.is_forward ? job.x.data : job.y.data;
  work.plan.result.data = job.is_forward ? job.y.data : job.dx.data;
  launch(pack_kernel,
         {std::int64_t{plan.groups} * plan.parts.value * plan.steps(), kOperandBytes / 4}, gpu,
         work);
  const ClusterGrid grid{
      .blocks = std::int64_t{plan.groups} * plan.boxes.all.count(),
      .threads = kNarrowThreads,
      .shared_bytes = (plan.patch_vectors() + 1) * kVectorBytes + kNarrowWarps * kOutboxBytes,
      .starts_early = true};
  launch_clusters(
      job.dtype == DType::f16 ? kernel_for<Half>(plan.bands) : kernel_for<BFloat16>(plan.bands),
      grid, gpu, work);
}

}  // namespace ops::kernels::conv
