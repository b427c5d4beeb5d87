#pragma once

#include <cstdint>

#include "kernels/common/math.h"
#include "kernels/common/memory.cuh"
#include "kernels/window/halving_layout.h"

// Windows that are two apart share few elements, so they need no shared memory: a thread loads all
// that it needs at once, and the L1 cache joins its neighbours' accesses.
namespace ops::kernels {

template <class Op>
struct HalvingLaunch {
  HalvingLayout layout;
  typename Op::template Fn<float> fn;
};

/// A thread's place, and its channels: `kAccesses` runs of `Pack` neighbours.
template <int Lanes, int Pack>
struct HalvingThread {
  static constexpr int kAccesses = Lanes / Pack;

  std::int32_t image;
  std::int32_t row;
  std::int32_t column;
  std::int32_t channels[kAccesses];

  __device__ __forceinline__ HalvingThread(const HalvingLayout& layout, std::uint32_t number) {
    channels[0] = Pack > 1 ? layout.inner_groups.take(number) * Pack : 0;
    column = layout.columns.take(number);
    row = layout.rows.take(number);
    if constexpr (Pack == 1) channels[0] = layout.outer_groups.take(number);
    image = static_cast<std::int32_t>(number);
    // An access past the last channel repeats the first one's work.
    OPS_UNROLL
    for (int access = 1; access < kAccesses; ++access) {
      const std::int32_t channel = channels[0] + access * layout.channel_step;
      channels[access] = channel < layout.channels ? channel : channels[0];
    }
  }

  /// `step` columns on from pixel (y, x), whose columns are neighbours unless channels are.
  template <class E>
  __device__ __forceinline__ char* at(const Planes<std::int32_t>& planes, int access, int y, int x,
                                      int step = 0) const {
    const int pixel = image * planes.image_stride + y * planes.strides[1];
    E* const elements = reinterpret_cast<E*>(planes.data);
    if constexpr (Pack == 1) {
      return reinterpret_cast<char*>(elements +
                                     (pixel + x + channels[access] * planes.channel_stride) + step);
    }
    return reinterpret_cast<char*>(elements +
                                   (pixel + (x + step) * planes.strides[2] + channels[access]));
  }
};

__device__ __forceinline__ bool is_within(std::int32_t position, std::int32_t size) {
  return static_cast<std::uint32_t>(position) < static_cast<std::uint32_t>(size);
}

template <class Op, class S, int Size, int Pack>
__global__ void __launch_bounds__(kHalvingThreads)
    halve_windows(const __grid_constant__ HalvingLaunch<Op> call) {
  constexpr Pooling kKind = adds(Op::kPooling) ? Pooling::sum : Op::kPooling;
  using Thread = HalvingThread<halving_lanes(kKind, Size, Pack, false), Pack>;
  constexpr int kAccesses = Thread::kAccesses;
  constexpr int kBytes = Pack * sizeof(S);
  using Total = Partial<kKind, float, std::int32_t>;
  const HalvingLayout& layout = call.layout;
  const std::uint32_t number = blockIdx.x * kHalvingThreads + threadIdx.x;
  if (number >= layout.threads) return;
  const Thread own(layout, number);
  const int top = layout.down.start(own.row);
  const int left = layout.across.start(own.column);
  const auto counts = [&](int tap) {
    const int y = tap / Size;
    const int x = tap % Size;
    return (Size == 3 || (y < layout.down.kernel && x < layout.across.kernel)) &&
           is_within(top + y, layout.down.input) && is_within(left + x, layout.across.input);
  };

  Vector taps[Size * Size][kAccesses]{};
  OPS_UNROLL
  for (int tap = 0; tap < Size * Size; ++tap) {
    OPS_UNROLL
    for (int access = 0; access < kAccesses; ++access) {
      const char* address =
          own.template at<S>(layout.source, access, top + tap / Size, left, tap % Size);
      if (counts(tap)) taps[tap][access] = load_front<kBytes>(address);
    }
  }

  const float count = layout.down.count(own.row) * layout.across.count(own.column);
  const float divisor = layout.averages ? count : 1;
  const int width = layout.across.input;
  const int first_index = (top < 0 ? 0 : top) * width + (left < 0 ? 0 : left);
  OPS_UNROLL
  for (int access = 0; access < kAccesses; ++access) {
    float values[Pack];
    Unit<smaller(Pack, 2) * sizeof(std::int64_t)> indices{};
    Unit<smaller(Pack, 2) * sizeof(std::int32_t)> narrow_indices{};
    OPS_UNROLL
    for (int k = 0; k < Pack; ++k) {
      Total total{adds(kKind) ? 0 : Total::Order::template neutral<float>(), first_index};
      OPS_UNROLL
      for (int tap = 0; tap < Size * Size; ++tap) {
        const Total next{call.fn.map(element<float, S>(taps[tap][access], k)),
                         (top + tap / Size) * width + left + tap % Size};
        total.absorb(next, 1, counts(tap));
      }
      if constexpr (adds(kKind)) {
        total.value = detail::kIsHalf<S> ? total.value * math::quick_reciprocal(divisor)
                                         : total.value / divisor;
      }
      values[k] = call.fn.finish(total.value, count);
      if constexpr (finds_indices(kKind))
        indices.words[2 * k] = narrow_indices.words[k] = total.index;
    }
    store_front<kBytes>(own.template at<S>(layout.result, access, own.row, own.column),
                        pack<S>(values));
    if constexpr (finds_indices(kKind)) {
      if (layout.has_narrow_indices) {
        store(own.template at<std::int32_t>(layout.indices, access, own.row, own.column),
              narrow_indices);
      } else {
        store(own.template at<std::int64_t>(layout.indices, access, own.row, own.column), indices);
      }
    }
  }
}

/// A thread's results lie under the window of the same number. Of windows three wide, one neighbour
/// along each axis also reaches one of them: the second if there is padding, else the first.
template <Pooling Kind, class S, int Size, int Pack>
class HalvingGradient {
 public:
  __device__ __forceinline__ HalvingGradient(const HalvingLayout& layout, std::uint32_t number)
      : layout_(layout), own_(layout, number) {
    OPS_UNROLL
    for (int window = 0; window < kWindows; ++window) request(window);
  }

  __device__ __forceinline__ void write() const {
    OPS_UNROLL
    for (int y = 0; y < 2; ++y) {
      const int row = position(layout_.down, own_.row, y);
      if (row >= layout_.down.input) continue;
      if (Pack == 1 && layout_.has_aligned_pairs) {
        write_pairs(y, row);
      } else {
        write_column(y, 0, row);
        write_column(y, 1, row);
      }
    }
  }

 private:
  using Thread = HalvingThread<halving_lanes(Kind, Size, Pack, true), Pack>;
  static constexpr int kAccesses = Thread::kAccesses;
  static constexpr int kWindows = Size == 3 ? 4 : 1;
  static constexpr int kIndexBytes = Pack == 1 ? 4 : 16;

  /// Of the two results along an axis, `which` 0 is the one that the neighbour reaches.
  __device__ __forceinline__ static int position(const HalvingAxis& axis, int own, int which) {
    return 2 * own + (Size == 3 ? which ^ axis.padding : which);
  }

  __device__ __forceinline__ void request(int window) {
    const int row = own_.row + window / 2 * (2 * layout_.down.padding - 1);
    const int column = own_.column + window % 2 * (2 * layout_.across.padding - 1);
    const bool exists =
        is_within(row, layout_.down.output) && is_within(column, layout_.across.output);
    const float count = layout_.down.count(row) * layout_.across.count(column);
    const float divisor = layout_.averages && exists ? count : 1;
    shares_[window] = detail::kIsHalf<S> ? math::quick_reciprocal(divisor) : 1 / divisor;
    if (!exists) return;
    OPS_UNROLL
    for (int access = 0; access < kAccesses; ++access) {
      gradients_[window][access] =
          load_front<Pack * sizeof(S)>(own_.template at<S>(layout_.source, access, row, column));
      if constexpr (Kind == Pooling::route) {
        indices_[window][access] = load_front<kIndexBytes>(
            own_.template at<std::int64_t>(layout_.indices, access, row, column));
      }
    }
  }

  __device__ __forceinline__ float total(int y, int x, int access, int k) const {
    const auto own_index =
        static_cast<std::uint32_t>(position(layout_.down, own_.row, y) * layout_.across.input +
                                   position(layout_.across, own_.column, x));
    float terms[kWindows];
    OPS_UNROLL
    for (int window = 0; window < kWindows; ++window) {
      const float gradient = element<float, S>(gradients_[window][access], k);
      if constexpr (Kind == Pooling::route) {
        terms[window] = indices_[window][access].words[2 * k] == own_index ? gradient : 0;
      } else {
        terms[window] = gradient * shares_[window];
      }
    }
    if constexpr (Size == 2) {
      return y < layout_.down.kernel && x < layout_.across.kernel ? terms[0] : 0;
    } else {
      if (y == 1) return x == 1 ? terms[0] : terms[0] + terms[1];
      return x == 1 ? terms[0] + terms[2] : sum_of_four(terms);
    }
  }

  /// In f32 the order shows, so it is PyTorch's: by rows of windows.
  __device__ __forceinline__ float sum_of_four(const float (&terms)[kWindows]) const {
    const bool is_up = !detail::kIsHalf<S> && layout_.down.padding == 0;
    const bool is_left = !detail::kIsHalf<S> && layout_.across.padding == 0;
    const float upper = is_up ? terms[2] + terms[3] : terms[0] + terms[1];
    const float own = is_up ? terms[0] : terms[2];
    const float other = is_up ? terms[1] : terms[3];
    return upper + (is_left ? other : own) + (is_left ? own : other);
  }

  __device__ __forceinline__ void write_pairs(int y, int row) const {
    const bool is_swapped = Size == 3 && layout_.across.padding != 0;
    OPS_UNROLL
    for (int access = 0; access < kAccesses; ++access) {
      const float reached = total(y, 0, access, 0);
      const float other = total(y, 1, access, 0);
      const float pair[] = {is_swapped ? other : reached, is_swapped ? reached : other};
      store_front<2 * sizeof(S)>(own_.template at<S>(layout_.result, access, row, 2 * own_.column),
                                 pack<S>(pair));
    }
  }

  __device__ __forceinline__ void write_column(int y, int x, int row) const {
    const int column = position(layout_.across, own_.column, x);
    if (column >= layout_.across.input) return;
    OPS_UNROLL
    for (int access = 0; access < kAccesses; ++access) {
      float values[Pack];
      OPS_UNROLL
      for (int k = 0; k < Pack; ++k) values[k] = total(y, x, access, k);
      store_front<Pack * sizeof(S)>(own_.template at<S>(layout_.result, access, row, column),
                                    pack<S>(values));
    }
  }

  const HalvingLayout& layout_;
  Thread own_;
  float shares_[kWindows];
  Vector gradients_[kWindows][kAccesses]{};
  Vector indices_[kWindows][kAccesses]{};
};

template <class Op, class S, int Size, int Pack>
__global__ void __launch_bounds__(kHalvingThreads)
    halve_windows_backward(const __grid_constant__ HalvingLaunch<Op> call) {
  const std::uint32_t number = blockIdx.x * kHalvingThreads + threadIdx.x;
  if (number >= call.layout.threads) return;
  HalvingGradient<Op::kPooling, S, Size, Pack>(call.layout, number).write();
}

}  // namespace ops::kernels
