#include "kernels/layout/overwrite.h"

#include "kernels/common/checks.h"
#include "kernels/common/host_tensors.h"
#include "kernels/creation/create.h"
#include "kernels/layout/copy.h"
#include "ops/runtime/detail/fail.h"

namespace ops::kernels {

void overwrite(Output& out, const Operand& whole, const Region& region, const Operand& part) {
  const Tensor& original = *whole.tensor();
  const Tensor replaced = region(original);
  if (replaced.storage() != original.storage()) {
    detail::fail("the region must be a view of ", whole.name());
  }
  if (replaced.shape() != part.tensor()->shape()) {
    detail::fail(part.name(), " has shape ", part.tensor()->shape(), " but replaces a part of ",
                 whole.name(), " of shape ", replaced.shape());
  }
  if (part.tensor()->device().is_meta()) {
    expect_same_device(part.name(), *part.tensor(), whole.name(), original.device());
  }
  create_strided(out, original.shape(), host::distinct_strides(original),
                 {.dtype = original.dtype(), .device = original.device()});
  expect_disjoint(out, part.name(), *part.tensor());
  const Output target(out.name, region(out.tensor));
  if (target.tensor.storage() != out.tensor.storage()) {
    detail::fail("the region is no view of ", out.name, " with strides ", out.tensor.strides());
  }
  if (replaced.numel() != original.numel()) copy(out, whole);
  copy(target, part);
}

}  // namespace ops::kernels
