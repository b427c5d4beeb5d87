#include <algorithm>

#include "kernels/common/cluster.cuh"
#include "kernels/common/tensor_cores.cuh"
#include "kernels/convolution/narrow_patch.cuh"

namespace ops::kernels::conv {
namespace {

constexpr int kUnits = NarrowWeights::kWarpUnits;
constexpr int kPitch = NarrowWeights::kUnitPitch;

struct WeightsLaunch {
  NarrowWeights plan;
  float* partials;
  bool overlaps_previous;
};

/// A warp's sums, for its units and the part's filters.
template <class S, int Bands>
struct Sums {
  const NarrowWeights& plan;
  /// Which units the warp has, and which of the runs of 32 positions.
  int member, share, shares;
  int lane = static_cast<int>(threadIdx.x % kWarpSize);
  float sums[Bands][kUnits][4]{};

  /// Shared memory holds the box of `y`, the patch of `x`, and a vector of zeros. Both factors of a
  /// position past the end are those zeros, since an infinity must not meet a made-up 0.
  __device__ __forceinline__ void add_box(const char* shared, const Place& box) {
    const int x_start = plan.y_vectors();
    const int zeros = (x_start + plan.x_vectors()) * kVectorBytes;
    const auto load_at = [&](int offset) {
      return load_matrices<true>(shared + smaller(offset, zeros));
    };
    int distances[kUnits];
    OPS_UNROLL
    for (int u = 0; u < kUnits; ++u) distances[u] = plan.distances[member * kUnits + u];
    const int count = plan.boxes.each.count();
    OPS_NO_UNROLL
    for (int first = share * kWarpSize; first < count; first += shares * kWarpSize) {
      std::uint32_t beyond = first + lane;
      const Place within = plan.boxes.each.take(beyond);
      const Place at{box.sample + within.sample, box.row + within.row, box.column + within.column};
      const bool exists = beyond == 0 && is_inside(plan.y.source, at);
      const std::uint32_t existing = __ballot_sync(~0U, exists);
      const int in_x = exists ? (x_start + plan.x.position(within)) * kVectorBytes : zeros;
      Vector gradients[Bands][2];
      OPS_UNROLL
      for (int half = 0; half < 2; ++half) {
        const int position = 16 * half + lane / 16 * 8 + lane % 8;
        const int own = (first + position + lane / 8 % 2 * count) * kVectorBytes;
        const int in_y = (existing >> position & 1U) != 0 ? own : zeros;
        OPS_UNROLL
        for (int i = 0; i < Bands; ++i)
          gradients[i][half] = load_at(in_y + 2 * i * count * kVectorBytes);
      }
      Vector next = load_at(in_x + distances[0]);
      OPS_UNROLL
      for (int u = 0; u < kUnits; ++u) {
        const Vector inputs = next;
        if (u + 1 < kUnits) next = load_at(in_x + distances[u + 1]);
        OPS_UNROLL
        for (int i = 0; i < Bands; ++i) {
          multiply_add<S>(sums[i][u], gradients[i][0], inputs.words[0], inputs.words[1]);
          multiply_add<S>(sums[i][u], gradients[i][1], inputs.words[2], inputs.words[3]);
        }
      }
    }
  }

  /// The block adds its warps' shares, and writes them in the order of the weights.
  __device__ __forceinline__ void store_sums(float* shared, float* to, int filters,
                                             int channels) const {
    const int warp = static_cast<int>(threadIdx.x / kWarpSize);
    const auto taps = static_cast<int>(plan.taps.value);
    const int share_pitch = static_cast<int>(plan.crew.value) * kUnits * kPitch;
    OPS_UNROLL
    for (int i = 0; i < Bands; ++i) {
      __syncthreads();
      OPS_UNROLL
      for (int k = 0; k < 2 * kUnits; ++k) {
        const float pair[] = {sums[i][k / 2][k % 2 * 2], sums[i][k / 2][k % 2 * 2 + 1]};
        float* own = shared + (warp * kUnits + k / 2) * kPitch + k % 2 * 2 * kWarpSize + 2 * lane;
        store_front<8>(reinterpret_cast<char*>(own), pack<float>(pair));
      }
      __syncthreads();
      const int rows = smaller(filters - i * kBandChannels, kBandChannels);
      OPS_NO_UNROLL
      for (int column = lane; column < channels * taps; column += kWarpSize) {
        std::uint32_t channel = column;
        const int tap = plan.taps.take(channel);
        const float* terms =
            shared + (channel / kChunkChannels * taps + tap) * kPitch + channel % kChunkChannels;
        for (int row = warp; row < rows; row += kNarrowWarps) {
          float sum = 0;
          for (int k = 0; k < shares; ++k) sum += terms[k * share_pitch + row * kChunkChannels];
          to[(i * kBandChannels + row) * plan.x.source.channels * taps + column] = sum;
        }
      }
    }
  }
};

template <class S, int Bands>
__global__ void __launch_bounds__(kNarrowThreads, NarrowWeights::kResidentBlocks)
    narrow_weights_kernel(const __grid_constant__ WeightsLaunch p) {
  // What the sums leave of the registers.
  constexpr int kBatch = Bands == 1 ? 6 : 2;
  const NarrowWeights& plan = p.plan;
  const Planes& x = plan.x.source;
  const Planes& y = plan.y.source;
  admit_next_kernel();
  std::uint32_t slab = blockIdx.x;
  const int first_filter = plan.filter_parts.take(slab) * plan.part_filters;
  const int first_channel = plan.channel_parts.take(slab) * plan.part_channels;
  const int group = plan.groups.take(slab);
  const Channels filters{group * y.channels + first_filter,
                         smaller(y.channels - first_filter, plan.part_filters)};
  const Channels channels{group * x.channels + first_channel,
                          smaller(x.channels - first_channel, plan.part_channels)};
  std::uint32_t share = __shfl_sync(~0U, threadIdx.x / kWarpSize, 0);
  const int member = plan.crew.take(share);
  std::uint32_t shares = kNarrowWarps;
  plan.crew.take(shares);
  Sums<S, Bands> sums{plan, member, static_cast<int>(share), static_cast<int>(shares)};

  char* shared = shared_memory();
  if (threadIdx.x == 0)
    store(shared + (plan.y_vectors() + plan.x_vectors()) * kVectorBytes, Vector{});
  OPS_NO_UNROLL
  for (std::uint32_t number = slab; static_cast<int>(number) < plan.boxes.all.count();
       number += plan.slabs) {
    std::uint32_t rest = number;
    const Place box = plan.boxes.take(rest);
    __syncthreads();
    stage_patch<kBatch>(shared, plan.y, box, filters);
    stage_patch<kBatch>(shared + plan.y_vectors() * kVectorBytes, plan.x, box, channels);
    __syncthreads();
    if (share < shares) sums.add_box(shared, box);
  }
  const std::int64_t filter = std::int64_t{slab} * plan.groups.value * y.channels + filters.first;
  sums.store_sums(reinterpret_cast<float*>(shared),
                  p.partials + (filter * x.channels + first_channel) * plan.taps.value,
                  filters.count, channels.count);
  // Whatever waits for this kernel then has waited for the one before it too.
  if (p.overlaps_previous && blockIdx.x == gridDim.x - 1) await_previous_kernel();
}

template <class S>
auto kernel_for(const NarrowWeights& plan) {
  return plan.part_filters > kBandChannels ? &narrow_weights_kernel<S, 2>
                                           : &narrow_weights_kernel<S, 1>;
}

}  // namespace

void narrow_weights_cuda(const Job& job, const NarrowWeights& plan, float* partials,
                         const GpuLaunch& gpu) {
  constexpr int kSumsBytes = NarrowWeights::kMostUnits * kPitch * sizeof(float);
  const ClusterGrid grid{.blocks = std::int64_t{plan.slabs} * plan.groups.value *
                                   plan.filter_parts.value * plan.channel_parts.value,
                         .threads = kNarrowThreads,
                         .shared_bytes = std::max(
                             (plan.y_vectors() + plan.x_vectors() + 1) * kVectorBytes, kSumsBytes),
                         .starts_early = job.wants_dx()};
  WeightsLaunch work{plan, partials, job.wants_dx()};
  work.plan.x.source.data = job.x.data;
  work.plan.y.source.data = job.y.data;
  launch_clusters(job.dtype == DType::f16 ? kernel_for<Half>(plan) : kernel_for<BFloat16>(plan),
                  grid, gpu, work);
}

}  // namespace ops::kernels::conv
