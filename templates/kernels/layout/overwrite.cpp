#include "kernels/layout/overwrite.h"

#include "kernels/common/checks.h"
#include "kernels/common/host_tensors.h"
#include "kernels/creation/create.h"
#include "kernels/layout/copy.h"
#include "ops/runtime/detail/fail.h"

namespace ops::kernels {
namespace {

/// The region of `whole`, which `part` must be able to replace.
Tensor checked_region(const char* name, const Tensor& whole, const Region& region,
                      const Operand& part, bool broadcast) {
  Tensor replaced = region(whole);
  if (replaced.storage() != whole.storage()) detail::fail("the region must be a view of ", name);
  const Dims& shape = part.tensor()->shape();
  if (broadcast ? !broadcasts_to(shape, replaced.shape()) : shape != replaced.shape()) {
    detail::fail(part.name(), " has shape ", shape, " but replaces a part of ", name, " of shape ",
                 replaced.shape());
  }
  return replaced;
}

}  // namespace

void overwrite(Output& out, const Operand& whole, const Region& region, const Operand& part,
               const OverwriteRules& rules) {
  const Tensor& original = *whole.tensor();
  const Tensor replaced = checked_region(whole.name(), original, region, part, rules.broadcast);
  if (part.tensor()->device().is_meta()) {
    expect_same_device(part.name(), *part.tensor(), whole.name(), original.device());
  }
  const Dims strides = rules.memory_format
                           ? strides_like(original, original.shape(), *rules.memory_format)
                           : host::distinct_strides(original);
  create_strided(out, original.shape(), strides,
                 {.dtype = original.dtype(), .device = original.device()});
  expect_disjoint(out, part.name(), *part.tensor());
  const Output target(out.name, region(out.tensor));
  if (target.tensor.storage() != out.tensor.storage()) {
    detail::fail("the region is no view of ", out.name, " with strides ", out.tensor.strides());
  }
  if (replaced.numel() != original.numel()) copy(out, whole);
  copy(target, part);
}

void embed(Output& out, const Dims& shape, const Scalar& value, const Region& region,
           const Operand& part) {
  create(out, shape, {.dtype = part.dtype(), .device = part.tensor()->device()});
  expect_writable(out, shape, part.dtype(), Casting::none);
  expect_disjoint(out, part.name(), *part.tensor());
  const Output target(out.name, checked_region(out.name, out.tensor, region, part, false));
  fill(out, {"the fill value", value});
  copy(target, part);
}

}  // namespace ops::kernels
