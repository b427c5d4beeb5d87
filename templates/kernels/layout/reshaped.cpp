#include "kernels/layout/reshaped.h"

#include "kernels/common/checks.h"
#include "kernels/layout/copy.h"
#include "kernels/view/shapes.h"
#include "ops/runtime/detail/fail.h"

namespace ops::kernels {

Output reshaped_output(const Output& out, const Dims& shape, const Dims& working_shape) {
  const Tensor& given = out.tensor;
  if (!given.defined()) return {};
  expect_writable(out, shape, given.dtype(), Casting::none);
  const auto strides = host::view_strides(given, working_shape);
  if (!strides) return {};
  return {out.name, given.as_strided(working_shape, *strides, given.offset())};
}

void deliver_reshaped(Output& out, const Dims& shape, const Output& working) {
  const Tensor& written = working.tensor;
  if (out.tensor.storage() == written.storage()) return;
  const auto strides = host::view_strides(written, shape);
  if (!strides) {
    detail::fail("a result of shape ", written.shape(), " and strides ", written.strides(),
                 " has no view of shape ", shape);
  }
  Tensor result = written.as_strided(shape, *strides, written.offset());
  if (out.tensor.defined()) return duplicate(out, {"the result", result});
  out.tensor = std::move(result);
}

Dims ruled_shape(Dims shape, std::span<const RuledAxis> axes) {
  for (const RuledAxis& ruled : axes) shape[ruled.axis] = ruled.size;
  return shape;
}

}  // namespace ops::kernels
