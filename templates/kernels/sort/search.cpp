#include "kernels/sort/search.h"

#include <algorithm>
#include <cstdint>
#include <utility>

#include "kernels/common/checks.h"
#include "kernels/common/host.h"
#include "kernels/indexing/each_position.h"
#include "kernels/layout/copy.h"
#include "kernels/sort/search_jobs.h"
#include "kernels/sort/sort.h"
#include "kernels/sort/sort_job.h"
#include "ops/runtime/detail/fail.h"

namespace ops::kernels {
namespace {

using detail::fail;

Keys keys_of(const Tensor& contiguous) {
  return {contiguous.data(), code_for(contiguous.dtype(), false)};
}

void expect_matching_lines(const Operand& sequence, const Operand& values) {
  const Dims& lines = sequence.tensor()->shape();
  const Dims& sought = values.tensor()->shape();
  if (lines.empty()) fail(sequence.name(), " must have a dimension");
  if (lines.size() == 1) return;
  if (lines.size() != sought.size() ||
      !std::equal(lines.begin(), lines.end() - 1, sought.begin())) {
    fail(sequence.name(), " of shape ", lines, " must be a vector, or differ from ", values.name(),
         " of shape ", sought, " only in its last size");
  }
}

}  // namespace

void search_sorted(Output& out, const Operand& sequence, const Operand& values, bool after_equals,
                   DType dtype) {
  for (const Operand* input : {&sequence, &values}) expect_role(*input, Role::common);
  const Device device = sequence.tensor()->device();
  expect_same_device(values.name(), *values.tensor(), sequence.name(), device);
  expect_matching_lines(sequence, values);
  const std::int64_t length = sequence.tensor()->size(-1);
  if (dtype != DType::i64 && length > INT32_MAX) fail("i32 cannot hold a place among ", length);

  const DType common = promote_types(sequence.dtype(), values.dtype());
  const Tensor lines = packed(*sequence.tensor(), common);
  const Tensor sought = packed(*values.tensor(), common);
  Tensor places = Tensor::allocate(sought.shape(), dtype, device);
  const std::int64_t values_per_line = lines.rank() == 1 ? sought.numel() : sought.size(-1);
  for_each_position(SearchJob{keys_of(lines), keys_of(sought), places.data(), places.numel(),
                              length, values_per_line, after_equals, dtype == DType::i64},
                    device);
  host::deliver(out, std::move(places));
}

Tensor order_of_rows(const Tensor& matrix) {
  expect_role({"the rows", matrix}, Role::common);
  if (matrix.rank() != 2) fail("cannot order the rows of the shape ", matrix.shape());
  const std::int64_t count = matrix.size(0);
  if (matrix.size(1) == 1) {
    Output values;
    Output order;
    sort(values, order,
         {"the rows", matrix.as_strided({count}, {matrix.stride(0)}, matrix.offset())}, {});
    return std::move(order.tensor);
  }
  const Tensor rows = packed(matrix, matrix.dtype());
  Tensor order = Tensor::allocate({count}, DType::i64, rows.device());
  Tensor merged = Tensor::allocate({count}, DType::i64, rows.device());
  for (std::int64_t run = 1; run == 1 || run < count; run *= 2) {
    const std::int64_t* runs = run == 1 ? nullptr : order.data<std::int64_t>();
    for_each_position(
        MergeRowsJob{keys_of(rows), count, rows.size(1), runs, run, merged.data<std::int64_t>()},
        rows.device());
    std::swap(order, merged);
  }
  return order;
}

}  // namespace ops::kernels
