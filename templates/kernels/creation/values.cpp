#include "kernels/creation/values.h"

#include <cstddef>
#include <utility>

#include "ops/runtime/detail/fail.h"
#include "ops/runtime/detail/geometry.h"

namespace ops::kernels::host {

Scalar cast_number(const Scalar& value, DType dtype) {
  Complex<double> element{};
  value.store(dtype, &element);
  return Scalar::load(dtype, &element);
}

Tensor from_values(const std::vector<Scalar>& values, const Dims& shape, DType dtype,
                   Device device) {
  const std::int64_t count = detail::checked_numel(shape);
  if (std::cmp_not_equal(values.size(), count)) {
    detail::fail("shape ", shape, " needs ", count, " values, not ", values.size());
  }
  const std::size_t width = size_of(dtype);
  std::vector<std::byte> elements(values.size() * width);
  for (std::size_t k = 0; k < values.size(); ++k) values[k].store(dtype, &elements[k * width]);
  return from_host(elements.data(), shape, dtype, device);
}

Tensor from_values(const Dims& values, const Dims& shape, DType dtype, Device device) {
  return from_values(std::vector<Scalar>(values.begin(), values.end()), shape, dtype, device);
}

}  // namespace ops::kernels::host
