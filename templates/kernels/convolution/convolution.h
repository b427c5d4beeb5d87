#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "kernels/common/operand.h"

// The convolution skeleton: one to three spatial axes, plain or transposed, and its gradients.
namespace ops::kernels {

/// Each list has one entry for each spatial axis, or one for all.
struct ConvolutionRules {
  Dims stride{1};
  Dims padding{0};
  Dims dilation{1};
  bool transposed = false;
  Dims output_padding{0};
  std::int64_t groups = 1;
  /// If given, the weight has this many spatial axes, and the input may lack its batch axis.
  std::optional<std::int64_t> axes = std::nullopt;
  /// If given, `padding` is only that before each axis.
  std::optional<Dims> padding_after = std::nullopt;
  /// If given, the layout of the results.
  std::optional<bool> channels_last = std::nullopt;
  /// Whether any axis of the input, or of a filter, may be empty. The sums then have no terms.
  bool takes_empty = false;
};

void convolve(Output& out, const Operand& input, const Operand& weight,
              const std::optional<Tensor>& bias, const ConvolutionRules& rules);

/// Gives the gradients that the three entries of `mask` ask for, and leaves the others alone.
/// `sum_gradient` sums `gradient` over some axes.
void convolve_backward(Output& input_gradient, Output& weight_gradient, Output& bias_gradient,
                       const Operand& gradient, const Operand& input, const Operand& weight,
                       const ConvolutionRules& rules, const std::vector<bool>& mask,
                       const std::function<Tensor(const Dims& axes)>& sum_gradient);

}  // namespace ops::kernels
