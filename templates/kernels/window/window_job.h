#pragma once

#include <cstdint>

#include "kernels/common/gpu_launch.h"
#include "kernels/reduction/combine.h"
#include "kernels/window/axis_rule.h"

namespace ops::kernels {

/// How a window's elements become one.
enum class Pooling : std::uint8_t {
  sum,
  max,
  min,
  argmax,
  argmin,
  /// A sum with the rules' weights, which may interpolate or be transposed.
  blend,
  /// The gradient of argmax and argmin: a sum of those elements whose index names the result.
  route,
};

OPS_HD constexpr bool finds_indices(Pooling pooling) {
  return pooling == Pooling::argmax || pooling == Pooling::argmin;
}

OPS_HD constexpr bool has_indices(Pooling pooling) {
  return finds_indices(pooling) || pooling == Pooling::route;
}

OPS_HD constexpr bool adds(Pooling pooling) {
  return pooling == Pooling::sum || pooling == Pooling::blend || pooling == Pooling::route;
}

/// What result `at` reads. Each kind of pooling compiles only the rules that it can meet.
template <Pooling Kind, class I>
OPS_HD Taps<I> taps_of(const AxisRule<I>& rule, I at) {
  if constexpr (Kind == Pooling::blend) return rule.taps(at);
  return Kind == Pooling::route ? rule.windows_over(at) : rule.window(at);
}

/// Some of a window's elements, combined.
template <Pooling Kind, class T, class I>
struct Partial {
  using Order = combine::Extreme<Kind == Pooling::max || Kind == Pooling::argmax>;

  T value;
  /// Where in its plane `value` was found.
  I index;

  /// Takes in elements that come later, if they count.
  OPS_HD void absorb(const Partial& later, T weight, bool counts = true) {
    if constexpr (adds(Kind)) {
      if (counts) value += Kind == Pooling::blend ? weight * later.value : later.value;
    } else if constexpr (finds_indices(Kind)) {
      if (counts & later.displaces(*this)) *this = later;
    } else {
      if (counts) value = Order::apply(value, later.value);
    }
  }

  /// The same for earlier ones, and only for an extreme.
  OPS_HD void absorb_earlier(const Partial& earlier, bool counts) {
    if constexpr (finds_indices(Kind)) {
      if (counts & !displaces(earlier)) *this = earlier;
    } else {
      absorb(earlier, 1, counts);
    }
  }

  /// As in PyTorch, the first extreme wins, but the last NaN.
  OPS_HD bool displaces(const Partial& earlier) const {
    const bool beats = Kind == Pooling::argmax ? value > earlier.value : value < earlier.value;
    return beats | (value != value);
  }
};

/// Any tensor as five axes, in elements. A missing axis has stride 0.
template <class I>
struct Planes {
  char* data;
  I image_stride;
  I channel_stride;
  /// Depth, height and width.
  I strides[3];

  OPS_HD I offset(I image, I channel, I z, I y, I x) const {
    return image * image_stride + channel * channel_stride + z * strides[0] + y * strides[1] +
           x * strides[2];
  }
};

/// One call, in positions and offsets of type `I`.
template <class I>
struct WindowProblem {
  /// Of the result.
  I numel;
  I images;
  I channels;
  /// One of these is `channels` and the other 1, so that results are counted in memory order.
  Denominator<I> inner_channels;
  Denominator<I> outer_channels;
  Denominator<I> result_sizes[3];
  DType dtype;
  bool has_depth;
  /// Whether a sum is divided by its window's count.
  bool averages;
  /// Whether the rules give other weights than 1.
  bool is_weighted;
  /// Whether it is the gradient of dilated windows, which skip some of the results they span.
  bool has_holes;
  /// Whether the indices that are found are i32.
  bool has_narrow_indices;
  /// What a sum starts from: -0 where a lone element must keep its sign.
  float zero;
  Planes<I> source;
  Planes<I> result;
  /// Shaped as the result, or for `route` as the source.
  Planes<I> indices;
  AxisRule<I> rules[3];

  int index_bytes() const { return has_narrow_indices ? 4 : 8; }
};

using WideProblem = WindowProblem<std::int64_t>;
using NarrowProblem = WindowProblem<std::int32_t>;

struct WindowPlan;

template <class Op>
void window_cuda(const WideProblem& problem, const WindowPlan& plan, const Scalar* parameters,
                 const GpuLaunch& gpu);

}  // namespace ops::kernels
