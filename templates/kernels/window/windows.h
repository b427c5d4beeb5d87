#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "kernels/window/axis_rule.h"
#include "ops/runtime/tensor.h"

// From an operator's arguments to its windows. Each function takes the shape of the forward
// operator's input, [N,] C and then the windows' axes, and throws for arguments that do not fit it.
namespace ops::kernels {

inline constexpr int kMaxWindowAxes = 3;

struct Windows {
  Dims input_shape;
  Dims output_shape;
  int axes = 0;
  /// Depth, height and width. With fewer axes, the first ones have one element.
  std::array<WideRule, kMaxWindowAxes> rules{};
};

/// A list holds one number for all axes, or one for each.
struct Sliding {
  Dims kernel;
  /// Empty for the kernel's size.
  Dims stride{};
  /// May also hold a pair, before and after, for each axis.
  Dims padding{0};
  Dims dilation{1};
  bool ceil_mode = false;
  bool count_padding = true;
  std::optional<std::int64_t> divisor{};
  /// The number of windows along each axis, in place of PyTorch's rule and its limit on padding.
  std::optional<Dims> size{};
  /// Whether any axis of the input may be empty.
  bool takes_empty = false;
};

struct Resampling {
  /// "nearest", "linear" or "cubic".
  std::string_view filter;
  Dims size;
  /// What input and output have in common: "edges", the centres of their "corners", or "origins".
  std::string_view align;
  /// The output's size over the input's, for each axis. Where there is none above 0, sizes decide.
  std::vector<double> scales{};
  /// Whether `scales` also move the pixels along an axis that keeps its size while another changes.
  bool always_scale = false;
  /// Whether the input may have no channels.
  bool takes_empty = false;
};

Windows sliding_windows(const Dims& shape, std::int64_t axes, const Sliding& sliding);
Windows adaptive_windows(const Dims& shape, std::int64_t axes, const Dims& size,
                         bool takes_empty = false);
Windows resampling_windows(const Dims& shape, std::int64_t axes, DType dtype,
                           const Resampling& resampling);

/// Whether one window holds exactly the elements of each plane, which are floating.
bool is_global(const Windows& windows, const Tensor& input);

/// Whether PyTorch would give windows over the tensor's last `axes` a channels-last result.
bool has_channels_last(const Tensor& tensor, std::int64_t axes);

namespace host {

/// `size`, or the shape's axes after N and C times `factors`. Exactly one of them must be given.
Dims scaled_size(const Dims& shape, const std::optional<Dims>& size,
                 const std::optional<std::vector<double>>& factors);

inline std::vector<double> scale_list(std::optional<double> first, std::optional<double> second) {
  return {first.value_or(0), second.value_or(0)};
}

inline std::vector<double> scale_list(const std::optional<std::vector<double>>& scales) {
  return scales.value_or(std::vector<double>{});
}

}  // namespace host
}  // namespace ops::kernels
