#include "kernels/matmul/groups.h"

#include <algorithm>

#include "kernels/common/host_lists.h"
#include "kernels/matmul/gemm.h"
#include "kernels/matmul/operands.h"
#include "kernels/matmul/views.h"
#include "ops/runtime/detail/fail.h"

namespace ops::kernels {
namespace {

using detail::fail;

Dims result_shape(const Operand& left, const Operand& right, const Dims& rows, bool transposes_left,
                  bool transposes_right) {
  const Dims& a = left.tensor()->shape();
  const Dims& b = right.tensor()->shape();
  if (transposes_left && transposes_right) fail("only one of the factors may be transposed");
  if (a.size() != 2) fail(left.name(), " must be a matrix, not ", a);
  const auto fits = [&](std::int64_t count) { return count >= 0 && count <= a[0]; };
  if (!std::all_of(rows.begin(), rows.end(), fits) || host::sum(rows) != a[0]) {
    fail("batch_sizes ", rows, " must add up to the rows of ", left.name(), " ", a);
  }
  const std::int64_t groups = std::ssize(rows);
  if (transposes_left) {
    if (b.size() != 2 || b[0] != a[0])
      fail(right.name(), " must be a matrix of ", a[0], " rows, not ", b);
    return {groups, a[1], b[1]};
  }
  if (b.size() != 3 || b[0] != groups || b[transposes_right ? 2 : 1] != a[1]) {
    fail(right.name(), " must be ", groups, " matrices of ", a[1],
         transposes_right ? " columns" : " rows", ", not ", b);
  }
  return {a[0], b[transposes_right ? 1 : 2]};
}

}  // namespace

void multiply_groups(Output& out, const Operand& left, const Operand& right, const Dims& rows,
                     bool transposes_left, bool transposes_right) {
  const Tensor& b = *right.tensor();
  expect_like(right.name(), b, left);
  const Dims shape = result_shape(left, right, rows, transposes_left, transposes_right);
  out.tensor = Tensor::allocate(shape, b.dtype(), b.device());
  if (out.tensor.numel() == 0) return;
  std::int64_t first = 0;
  for (std::int64_t group = 0; group < std::ssize(rows); first += rows[group++]) {
    const auto part = [&](const Tensor& matrix) { return narrowed(matrix, 0, first, rows[group]); };
    if (transposes_left) {
      gemm(selected(out.tensor, group), transposed(part(*left.tensor())), part(b));
    } else {
      gemm(part(out.tensor), part(*left.tensor()),
           selected(transposes_right ? transposed(b) : b, group));
    }
  }
}

}  // namespace ops::kernels
