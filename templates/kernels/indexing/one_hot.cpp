#include "kernels/indexing/one_hot.h"

#include <algorithm>

#include "kernels/indexing/masked.h"
#include "kernels/indexing/scatter.h"
#include "ops/runtime/detail/fail.h"

namespace ops::kernels {

void one_hot(Output& out, const Operand& labels, std::int64_t classes) {
  const Tensor& tensor = *labels.tensor();
  if (tensor.dtype() != DType::i64)
    detail::fail(labels.name(), " must be i64, not ", tensor.dtype());
  if (classes == -1 && tensor.numel() != 0) {
    if (tensor.device().is_meta()) fail_without_data();
    const std::int64_t largest = std::ranges::max(tensor.to_vector<std::int64_t>());
    classes = std::clamp<std::int64_t>(largest, 0, INT64_MAX - 1) + 1;
  }
  if (classes < 1) detail::fail("the number of classes must be positive, not ", classes);
  Dims shape = tensor.shape();
  Dims strides = tensor.strides();
  shape.push_back(1);
  strides.push_back(1);
  const Tensor column = tensor.as_strided(shape, strides, tensor.offset());
  shape.back() = classes;
  scatter_into_zeros(out, shape, Picks::elements({labels.name(), column}, -1), {"one", Scalar(1)},
                     {});
}

}  // namespace ops::kernels
