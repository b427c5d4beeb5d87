#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "ops/runtime/tensor.h"

// How Paddle's operators on images state a layout, a padding and a size. `sizes` are those of the
// spatial axes. Each function throws for arguments that do not fit them.
namespace ops::kernels::host {

bool is_channels_last(std::string_view data_format);
/// A view of `images` as [N, C, ...].
Tensor channels_first(const Tensor& images, std::string_view data_format);
/// The inverse of that.
Tensor in_data_format(const Tensor& planes, std::string_view data_format);

/// The padding before and after each axis. `algorithm` is EXPLICIT, VALID or SAME, and `paddings`
/// has a number or a pair for each axis.
Dims padding_pairs(std::string_view algorithm, const Dims& paddings, const Dims& sizes,
                   const Dims& kernel, const Dims& strides);

/// How many windows lie along each axis. The last may start in the padding, or beyond it.
Dims pooled_size(const Dims& sizes, const Dims& kernel, const Dims& strides, const Dims& pairs,
                 bool ceil_mode);

/// The factors for `axes` axes, from the tensor or else the list; none where `size_tensors` has
/// any.
std::vector<double> resize_factors(std::int64_t axes, std::optional<TensorList> size_tensors,
                                   const std::optional<Tensor>& scale_tensor,
                                   const std::vector<double>& scale);

/// From the first that is given of `size_tensors`, `out_size`, `factors` and the end of `fixed`.
Dims resized_size(const Dims& sizes, std::optional<TensorList> size_tensors,
                  const std::optional<Tensor>& out_size, const std::vector<double>& factors,
                  const Dims& fixed);

/// `factors` as `resample` takes them. A lone row or column of a 2-D image samples its origin.
std::vector<double> resize_scales(std::vector<double> factors, const Dims& size);

}  // namespace ops::kernels::host
