#include "kernels/common/launch.cuh"
#include "kernels/convolution/depthwise_lines.h"
#include "kernels/convolution/direct.h"

namespace ops::kernels::conv {
namespace {

constexpr int kWarps = 4;
constexpr int kPerLane = kLineRun / kWarpSize;

struct Lines {
  char* data;
  int length;
  int sample_stride;
  int channel_stride;

  static Lines of(const Field& field) {
    return {field.data, static_cast<int>(field.plane()), static_cast<int>(field.stride[0]),
            static_cast<int>(field.stride[1])};
  }

  template <class S>
  __device__ S* line(int sample, int channel) const {
    return reinterpret_cast<S*>(data) + (sample * sample_stride + channel * channel_stride);
  }

  __device__ bool has(int position) const {
    return static_cast<unsigned>(position) < static_cast<unsigned>(length);
  }
};

struct LinesLaunch {
  Lines window;
  /// `x`, for the weight's gradient.
  Lines own;
  Lines result;
  const char* weights;
  const char* bias;
  float* partials;
  int channels;
  int taps;
  int dilation;
  /// From a result to the first element of the window that it reads.
  int shift;
  bool is_flipped;
  int runs;
  Divisor line_runs;
  Divisor shares;
};

/// Loads `Count` elements for each lane, all before the first is used. Those off the line are 0.
template <int Count, class S>
__device__ __forceinline__ void load_run(float (&values)[Count], const Lines& lines, const S* line,
                                         int position) {
  S loaded[Count];
  OPS_UNROLL
  for (int j = 0; j < Count; ++j) {
    const int at = position + j * kWarpSize;
    loaded[j] = lines.has(at) ? line[at] : S{};
  }
  OPS_UNROLL
  for (int j = 0; j < Count; ++j) values[j] = convert<float>(loaded[j]);
}

template <class S>
__device__ __forceinline__ void stage_run(float* stage, const LinesLaunch& p, const S* line,
                                          int position) {
  // Few filters reach further than one more element for each lane.
  float values[kPerLane + 1];
  load_run(values, p.window, line, position);
  OPS_UNROLL
  for (int j = 0; j <= kPerLane; ++j) stage[j * kWarpSize] = values[j];
  const int end = kLineRun + (p.taps - 1) * p.dilation;
  OPS_NO_UNROLL
  for (int at = kLineRun + kWarpSize; at < end; at += kWarpSize) {
    stage[at] = p.window.has(position + at) ? convert<float>(line[position + at]) : 0.0F;
  }
}

template <class S, bool WantsWeights>
__global__ void __launch_bounds__(kWarps* kWarpSize)
    lines_kernel(const __grid_constant__ LinesLaunch p) {
  __shared__ float stages[kWarps][kLineRun + kMostLineReach];
  const int lane = static_cast<int>(threadIdx.x % kWarpSize);
  float* stage = stages[threadIdx.x / kWarpSize] + lane;
  std::uint32_t task = blockIdx.x * kWarps + threadIdx.x / kWarpSize;
  const int share = p.shares.take(task);
  const int channel = static_cast<int>(task);
  if constexpr (WantsWeights) admit_next_kernel();
  if (channel >= p.channels) return;

  const int tap = channel * p.taps + (p.is_flipped ? p.taps - 1 - lane : lane);
  const bool has_weight = lane < p.taps && p.result.data != nullptr;
  const float weight = has_weight ? convert<float>(reinterpret_cast<const S*>(p.weights)[tap]) : 0;
  const float bias = bias_of<float, S>(p.bias, channel);
  float gradient = 0;
  OPS_NO_UNROLL
  for (int run = share; run < p.runs; run += static_cast<int>(p.shares.value)) {
    auto sample = static_cast<std::uint32_t>(run);
    const int position = p.line_runs.take(sample) * kLineRun + lane;
    float own[kPerLane];
    if constexpr (WantsWeights) load_run(own, p.own, p.own.line<S>(sample, channel), position);
    stage_run(stage, p, p.window.line<S>(sample, channel), position + p.shift);
    __syncwarp();
    float sums[kPerLane]{};
    OPS_NO_UNROLL
    for (int k = 0; k < p.taps; ++k) {
      const float factor = __shfl_sync(~0U, weight, k);
      float products = 0;
      OPS_UNROLL
      for (int j = 0; j < kPerLane; ++j) {
        const float value = stage[k * p.dilation + j * kWarpSize];
        sums[j] += factor * value;
        if constexpr (WantsWeights) products += own[j] * value;
      }
      if constexpr (WantsWeights) {
        for (int lanes = kWarpSize / 2; lanes > 0; lanes /= 2) {
          products += __shfl_xor_sync(~0U, products, lanes);
        }
        if (lane == k) gradient += products;
      }
    }
    __syncwarp();
    if (p.result.data == nullptr) continue;
    S* result = p.result.line<S>(sample, channel) + position;
    OPS_UNROLL
    for (int j = 0; j < kPerLane; ++j) {
      if (p.result.has(position + j * kWarpSize))
        result[j * kWarpSize] = convert<S>(sums[j] + bias);
    }
  }
  if (WantsWeights && lane < p.taps) p.partials[share * p.channels * p.taps + tap] = gradient;
}

}  // namespace

void depthwise_lines_cuda(const Job& job, int shares, float* partials, const GpuLaunch& gpu) {
  const Field& own = job.is_forward ? job.y : job.x;
  const auto taps = static_cast<int>(job.taps());
  const auto dilation = static_cast<int>(job.window.dilation[kAxes - 1]);
  const auto padding = static_cast<int>(job.window.padding[kAxes - 1]);
  const auto line_runs = ceil_div<std::int64_t>(own.plane(), kLineRun);
  const LinesLaunch lines{.window = Lines::of(job.is_forward ? job.x : job.y),
                          .own = Lines::of(job.x),
                          .result = Lines::of(job.is_forward ? job.y : job.dx),
                          .weights = job.w.data,
                          .bias = job.bias,
                          .partials = partials,
                          .channels = static_cast<int>(own.channels()),
                          .taps = taps,
                          .dilation = dilation,
                          .shift = job.is_forward ? -padding : padding - (taps - 1) * dilation,
                          .is_flipped = !job.is_forward,
                          .runs = static_cast<int>(own.samples() * line_runs),
                          .line_runs = Divisor::of(line_runs),
                          .shares = Divisor::of(shares)};
  const Grid grid{ceil_div<std::int64_t>(own.channels() * shares, kWarps), kWarps * kWarpSize};
  visit_element_type(job.dtype, [&]<class S>(S) {
    if constexpr (std::is_same_v<SumOf<S>, float>) {
      launch(job.wants_dw() ? lines_kernel<S, true> : lines_kernel<S, false>, grid, gpu, lines);
    }
  });
}

}  // namespace ops::kernels::conv
