// Depthwise convolutions of contiguous planes. A block's part of each operand is one run of
// memory, which moves through shared memory in 16-byte pieces however odd its rows are.
#include "kernels/common/panel_copy.cuh"
#include "kernels/common/span.cuh"
#include "kernels/convolution/depthwise_walk.cuh"

namespace ops::kernels::conv {
namespace {

__device__ __forceinline__ int clamped(int value, int most) {
  return value < 0 ? 0 : smaller(value, most);
}

/// A block's run of an operand. In shared memory it keeps its misalignment.
template <int Width>
struct Stage {
  static constexpr int kCount = kVectorBytes / Width;

  const Sheets& sheets;
  char* shared;
  int first_row;
  int rows;
  int start;
  int length;

  __device__ __forceinline__ Stage(const Sheets& sheets, char* memory, const BlockPlace& block,
                                   int top, int height)
      : sheets(sheets),
        shared(memory + kStageMargin),
        first_row(clamped(sheets.top + top, sheets.height)),
        rows(clamped(sheets.top + top + height, sheets.height) - first_row),
        start((block.first_channel * sheets.height + first_row) * sheets.width),
        length(((block.channels - 1) * sheets.height + rows) * sheets.width) {}

  __device__ __forceinline__ Span<Width> span() const { return {sheets.data, sheets.extent}; }
  __device__ __forceinline__ int offset(int sample) const {
    return start + sample * sheets.sample_stride;
  }
  __device__ __forceinline__ int shift(int sample) const {
    return span().misalignment(offset(sample));
  }

  __device__ __forceinline__ void fetch(int sample, int threads) const {
    const int first = offset(sample) - shift(sample);
    const int end = shift(sample) + length;
    const char* global = sheets.data + std::int64_t{first} * Width;
    const int own = static_cast<int>(threadIdx.x) * kCount;
    if (first >= 0 && first + end + kCount <= sheets.extent) [[likely]] {
      OPS_NO_UNROLL
      for (int i = own; i < end; i += threads * kCount) {
        start_copy<kVectorBytes>(shared + i * Width, global + i * Width);
      }
      return;
    }
    OPS_NO_UNROLL
    for (int i = own; i < end; i += threads * kCount) {
      if (span().holds(first + i)) {
        start_copy<kVectorBytes>(shared + i * Width, global + i * Width);
      } else {
        Vector edge{};
        span().mend(edge, first + i);
        store(shared + i * Width, edge);
      }
    }
  }

  __device__ __forceinline__ void flush(int sample, int threads) const {
    const int begin = shift(sample);
    const int end = begin + length;
    char* global = sheets.data + std::int64_t{offset(sample) - begin} * Width;
    const int thread = static_cast<int>(threadIdx.x);
    const int first_whole = begin > 0 ? kCount : 0;
    const int end_whole = end & -kCount;
    OPS_NO_UNROLL
    for (int i = first_whole + thread * kCount; i < end_whole; i += threads * kCount) {
      store(global + i * Width, load<kVectorBytes>(shared + i * Width));
    }
    const bool is_head = thread < kCount;
    const int edge = is_head ? thread : end_whole + thread - kCount;
    if (edge >= begin && edge < end && is_head == (edge < first_whole)) {
      store(global + edge * Width, load<Width>(shared + edge * Width));
    }
  }
};

/// A thread's strip of a staged operand, `Count` columns wide.
template <class S, int Count>
struct StagedStrip {
  static constexpr int kWidth = sizeof(S);
  static constexpr int kPerWord = 4 / kWidth;
  static constexpr int kWords = ceil_div(Count, kPerWord);

  struct Row {
    std::uint32_t words[kWords];

    __device__ __forceinline__ float at(int column) const {
      return element<float, S>({{words[column / kPerWord]}}, column % kPerWord);
    }
  };

  char* shared;
  /// Of the strip's first column in the stage's first row, in bytes.
  int origin;
  int pitch;
  /// Of the first strip's first column.
  int left_byte;
  /// The strip's first row, counted from the stage's.
  int top;
  int rows;
  /// Ones for the elements that lie in the plane.
  std::uint32_t masks[kWords]{};

  __device__ __forceinline__ StagedStrip(const Stage<kWidth>& stage, int channel, int row,
                                         int column)
      : shared(stage.shared),
        pitch(stage.sheets.width * kWidth),
        left_byte(stage.sheets.left * kWidth),
        top(stage.sheets.top + row - stage.first_row),
        rows(stage.rows) {
    const int left = stage.sheets.left + column;
    origin = channel * stage.sheets.height * pitch + left * kWidth;
    OPS_UNROLL
    for (int c = 0; c < Count; ++c) {
      if (static_cast<unsigned>(left + c) < static_cast<unsigned>(stage.sheets.width)) {
        masks[c / kPerWord] |= bits_of(c);
      }
    }
    // A strip that is all padding may start beyond the stage's margin.
    if (left >= stage.sheets.width) origin = 0;
  }

  __device__ __forceinline__ static constexpr std::uint32_t bits_of(int column) {
    return kPerWord == 1 ? ~0U : 0xffffU << (column % 2 * 16);
  }

  __device__ __forceinline__ StagedStrip shifted(int elements) const {
    StagedStrip strip = *this;
    strip.origin += elements * kWidth;
    return strip;
  }

  __device__ __forceinline__ bool holds(int row) const {
    return static_cast<unsigned>(top + row) < static_cast<unsigned>(rows);
  }

  /// Whether each word of the strip lies wholly in the plane or wholly outside it.
  __device__ __forceinline__ bool is_paired() const {
    return kPerWord == 1 || ((origin | pitch | left_byte) & 2) == 0;
  }

  __device__ __forceinline__ Row request(int row, bool /*wanted*/) const {
    const std::uint32_t row_mask = holds(row) ? ~0U : 0;
    const int byte = (origin + (top + row) * pitch) & static_cast<int>(row_mask);
    const auto* words = reinterpret_cast<const std::uint32_t*>(shared + (byte & ~3));
    Row result;
    OPS_UNROLL
    for (int w = 0; w < kWords; ++w) {
      std::uint32_t word = words[w];
      if constexpr (kPerWord == 2) {
        word = __funnelshift_r(word, 2 * w + 1 < Count ? words[w + 1] : 0, byte * 8);
      }
      result.words[w] = word & masks[w] & row_mask;
    }
    return result;
  }

  __device__ __forceinline__ void write(int row, const float (&values)[Count]) const {
    char* start = shared + origin + (top + row) * pitch;
    const Vector packed = pack<S>(values);
    if (is_paired()) {
      OPS_UNROLL
      for (int w = 0; w < kWords; ++w) {
        if (holds(row) && masks[w] != 0) store(start + 4 * w, packed.part<4>(w));
      }
      return;
    }
    OPS_UNROLL
    for (int c = 0; c < Count; ++c) {
      if (holds(row) && (masks[c / kPerWord] & bits_of(c)) != 0)
        store(start + c * kWidth, packed.part<kWidth>(c));
    }
  }
};

template <class S, int Filter, int Stride, bool Backward>
__global__ void __launch_bounds__(kDepthwiseThreads, Walker<S, Filter, Stride, Backward>::kResident)
    depthwise_planes_kernel(const __grid_constant__ DepthwiseLaunch p) {
  using Walk = Walker<S, Filter, Stride, Backward>;
  using Staged = Stage<sizeof(S)>;
  constexpr int kSharedBytes = WalkShape{Filter, Stride, Backward}.shared_bytes();
  static_assert(Walk::kSumsBytes <= kSharedBytes);
  __shared__ __align__(16) char stages[kSharedBytes];
  char* shared = kept_in_register(stages);

  const BlockPlace block = BlockPlace::of<false>(p);
  const int band_steps = p.plan.block_strips * p.plan.strip_steps;
  const int band_start = block.band * band_steps;
  const Staged window(p.window, shared, block, band_start * Walk::kNew,
                      band_steps * Walk::kNew + Walk::kKept);
  const Staged result(p.result, shared + p.plan.window_bytes, block, band_start * Walk::kOwnRows,
                      band_steps * Walk::kOwnRows);
  const Staged own(p.own, shared + p.plan.window_bytes + p.plan.own_bytes, block,
                   band_start * Walk::kOwnRows, band_steps * Walk::kOwnRows);
  const bool wants_gradients = Backward && p.partials != nullptr;
  const auto fetch = [&](int sample) {
    window.fetch(sample, p.threads);
    if (wants_gradients) own.fetch(sample, p.threads);
    end_copy_group();
  };
  fetch(block.first_sample);
  admit_next_kernel();

  std::uint32_t slow = threadIdx.x;
  const auto fast = static_cast<std::uint32_t>(p.neighbours.take(slow));
  const int channel = static_cast<int>(p.plan.channels_first ? fast : slow);
  std::uint32_t strip = p.plan.channels_first ? slow : fast;
  const int column = p.columns.take(strip);
  const int step = band_start + static_cast<int>(strip) * p.plan.strip_steps;
  const bool has_strip = channel < block.channels && static_cast<int>(strip) < p.plan.block_strips;
  const int steps = has_strip ? smaller(p.plan.strip_steps, p.plan.steps - step) : 0;
  Walk walker(p, block.first_channel + smaller(channel, block.channels - 1));
  const StagedStrip<S, Walk::kColumns> windowed(window, channel, step * Walk::kNew,
                                                column * Walk::kAdvance);
  const StagedStrip<S, Walk::kOwnColumns> results(result, channel, step * Walk::kOwnRows,
                                                  column * Walk::kOwnColumns);
  // The two have one shape. Without gradients, what is read here goes nowhere.
  auto inputs = results;
  inputs.shared = own.shared;

  OPS_NO_UNROLL
  for (int sample = block.first_sample; sample < block.end_sample; ++sample) {
    await_copy_groups<0>();
    __syncthreads();
    if (steps > 0) {
      walker.walk(steps, windowed.shifted(window.shift(sample)), inputs.shifted(own.shift(sample)),
                  results.shifted(result.shift(sample)));
    }
    __syncthreads();
    if (sample + 1 < block.end_sample) fetch(sample + 1);
    if (p.result.data != nullptr) result.flush(sample, p.threads);
  }
  if constexpr (Backward) {
    if (!wants_gradients) return;
    __syncthreads();
    walker.store_gradients(p, block, reinterpret_cast<float*>(shared),
                           p.plan.block_strips * p.plan.columns);
  }
}

template <class S>
struct Kernels {
  template <int Filter, int Stride, bool Backward>
  static auto get() {
    return &depthwise_planes_kernel<S, Filter, Stride, Backward>;
  }
};

}  // namespace

template <class S>
void depthwise_planes_cuda(const DepthwiseLaunch& job, const GpuLaunch& gpu) {
  launch_walk<Kernels<S>, 3, 5, 7, 9>(job, gpu);
}

template void depthwise_planes_cuda<Half>(const DepthwiseLaunch&, const GpuLaunch&);
template void depthwise_planes_cuda<BFloat16>(const DepthwiseLaunch&, const GpuLaunch&);
template void depthwise_planes_cuda<float>(const DepthwiseLaunch&, const GpuLaunch&);

}  // namespace ops::kernels::conv
