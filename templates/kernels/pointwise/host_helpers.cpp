#include "kernels/pointwise/host_helpers.h"

#include <cmath>
#include <limits>
#include <type_traits>

#include "kernels/common/checks.h"
#include "kernels/common/layouts.h"
#include "kernels/layout/copy.h"
#include "ops/runtime/detail/fail.h"

namespace ops::kernels {
namespace {

constexpr double kInfinity = std::numeric_limits<double>::infinity();

Scalar limit(DType dtype, bool is_upper) {
  return detail::visit_real(dtype, [is_upper]<class T>(T) -> Scalar {
    if constexpr (std::is_integral_v<T>) {
      return is_upper ? std::numeric_limits<T>::max() : std::numeric_limits<T>::min();
    } else {
      return is_upper ? kInfinity : -kInfinity;
    }
  });
}

}  // namespace

Scalar lowest(DType dtype) { return limit(dtype, false); }

Scalar highest(DType dtype) { return limit(dtype, true); }

bool fits(const Operand& operand, DType dtype) {
  return !operand.is_on_host() || operand.value().fits(dtype);
}

double divisor_inverse(const Operand& dividend, const Operand& divisor) {
  constexpr DTypeSet kHalfTypes{DType::f16, DType::bf16};
  if (!divisor.is_on_host() || !kHalfTypes.contains(result_dtype({dividend, divisor}))) return 0;
  const float inverse = 1 / divisor.value().to<float>();
  return std::isnormal(inverse) ? inverse : 0;
}

Dims broadcast_shape(const Dims& first, const Dims& second) {
  Dims shape = first;
  if (!broadcast_into(shape, second)) {
    detail::fail("the shapes ", first, " and ", second, " do not broadcast");
  }
  return shape;
}

Tensor cast_on_device(const Tensor& tensor, DType dtype) {
  if (tensor.dtype() == dtype || !tensor.device().is_cuda()) return tensor;
  Output cast;
  duplicate(cast, {"the tensor", tensor}, {dtype});
  return cast.tensor;
}

void allocate_contiguous(Output& out, Operands inputs, DType dtype) {
  if (out.tensor.defined()) return;
  out.tensor = Tensor::allocate(common_shape(inputs), dtype, common_device(inputs, {}));
}

}  // namespace ops::kernels
