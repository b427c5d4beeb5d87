#include "kernels/matmul/operands.h"

#include "kernels/common/checks.h"
#include "kernels/layout/copy.h"
#include "kernels/matmul/matmul_tuning.h"
#include "ops/runtime/detail/fail.h"

namespace ops::kernels {

void expect_like(const char* name, const Tensor& tensor, const Operand& model) {
  expect_defined(name, tensor);
  expect_same_device(name, tensor, model.name(), model.tensor()->device());
  if (tensor.dtype() != model.dtype()) {
    detail::fail(name, " has dtype ", tensor.dtype(), " but ", model.name(), " has dtype ",
                 model.dtype());
  }
}

void expect_like(const char* name, const Tensor& tensor, const Operand& model, const Dims& shape) {
  expect_like(name, tensor, model);
  if (tensor.shape() != shape) {
    detail::fail(name, " must have the shape ", shape, ", not ", tensor.shape());
  }
}

Tensor converted(const Tensor& tensor, DType dtype) {
  return tensor.dtype() == dtype ? tensor : packed_copy(tensor, dtype);
}

DType factor_dtype(DType dtype, Device device, double multiplications) {
  const bool pays = device.is_cuda() && multiplications >= matmul_tuning().min_half_multiplications;
  return pays ? dtype : summed_in(dtype);
}

}  // namespace ops::kernels
