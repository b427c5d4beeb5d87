#include "kernels/indexing/masked.h"

#include <algorithm>
#include <numeric>
#include <utility>
#include <vector>

#include "kernels/common/arithmetic.h"
#include "kernels/common/checks.h"
#include "kernels/common/iteration.h"
#include "kernels/common/layouts.h"
#include "kernels/indexing/masked_job.h"
#include "kernels/layout/copy.h"
#include "ops/runtime/detail/fail.h"
#include "ops/runtime/detail/geometry.h"
#include "ops/runtime/detail/gpu.h"

namespace ops::kernels {
namespace {

using detail::fail;
using Kind = MaskedVisit::Kind;

/// Each warp adds up the tallies before its own, so there cannot be very many.
constexpr std::int64_t kMostStretches = 4096;

Tensor expanded(const Tensor& tensor, const Dims& shape) {
  return tensor.as_strided(shape, broadcast_strides(tensor, shape), tensor.offset());
}

/// A mask that is not on `meta`, ready to be counted and visited.
class Mask {
 public:
  explicit Mask(const Tensor& tensor) : flags_(packed(tensor, DType::b8)) {
    const std::int64_t count = flags_.numel();
    const std::int64_t rounds = ceil_div(count, kMostStretches * Stretches::kRound);
    const std::int64_t length = std::max<std::int64_t>(rounds, 1) * Stretches::kRound;
    stretches_ = {static_cast<const std::uint8_t*>(flags_.data()), count, length,
                  ceil_div(count, length), nullptr};
    if (!is_on_gpu()) return;
    const detail::GpuScope scope(flags_.device());
    tallies_ = Tensor::allocate({stretches_.count}, DType::i64, flags_.device());
    stretches_.tallies = tallies_.data<std::int64_t>();
#if OPS_WITH_CUDA
    launch_tally(stretches_, GpuLaunch::in(scope));
#endif
  }

  /// A host read.
  std::int64_t count() const {
    if (!is_on_gpu()) {
      const auto is_set = [](std::uint8_t flag) { return flag != 0; };
      return std::count_if(stretches_.flags, stretches_.flags + stretches_.flag_count, is_set);
    }
    const auto tallies = tallies_.to_vector<std::int64_t>();
    return std::reduce(tallies.begin(), tallies.end());
  }

  void for_each(const MaskedVisit& visit) const {
    if (!is_on_gpu()) {
      for (std::int64_t position = 0, place = 0; position < stretches_.flag_count; ++position) {
        if (stretches_.flags[position] != 0) visit(position, place++);
      }
      return;
    }
    const detail::GpuScope scope(flags_.device());
#if OPS_WITH_CUDA
    launch_masked(stretches_, visit, GpuLaunch::in(scope, true));
#endif
  }

 private:
  bool is_on_gpu() const { return flags_.device().is_cuda() && flags_.numel() != 0; }

  Tensor flags_;
  Tensor tallies_;
  Stretches stretches_{};
};

/// The list's places lie along its first axis.
MaskedVisit visit_of(Kind kind, const Tensor& list) {
  const int width = size_of(list.dtype());
  return {
      kind, width, nullptr, static_cast<char*>(list.data()), list.size(0), list.stride(0) * width,
      0,    {},    {}};
}

MaskedVisit moves_between(Kind kind, const Tensor& strided, const Tensor& list) {
  const Dims row_major = detail::dense_strides(strided.shape());
  Iteration iteration(strided.shape());
  iteration.add_operand(&row_major);
  iteration.add_operand(&strided.strides());
  iteration.simplify(0);
  MaskedVisit visit = visit_of(kind, list);
  visit.strided = static_cast<char*>(strided.data());
  for (const Axis& axis : iteration.axes) {
    visit.sizes[visit.rank] = axis.size;
    visit.strides[visit.rank++] = axis.strides[1] * visit.width;
  }
  return visit;
}

/// For a result whose shape is only now known.
void provide(Output& out, const Dims& shape, const Dims& strides, DType dtype, Operands inputs) {
  const Device device = inputs.begin()->tensor()->device();
  if (!out.tensor.defined()) {
    out.tensor = Tensor::allocate(shape, strides, dtype, device);
    return;
  }
  expect_same_device(out.name, out.tensor, inputs.begin()->name(), device);
  expect_writable(out, shape, dtype, Casting::none);
  for (const Operand& input : inputs) expect_disjoint(out, input.name(), *input.tensor());
}

/// Gives the shape that the two broadcast to.
Dims check_mask(const Operand& table, const Operand& mask) {
  if (mask.dtype() != DType::b8) fail(mask.name(), " must be bool, not ", mask.dtype());
  expect_same_device(mask.name(), *mask.tensor(), table.name(), table.tensor()->device());
  return common_shape({table, mask});
}

}  // namespace

void nonzero(Output& out, const Operand& input, std::optional<std::int64_t> rows) {
  const Tensor& tensor = *input.tensor();
  // As in PyTorch, each axis's coordinates are contiguous.
  const auto provide_rows = [&](std::int64_t count) {
    provide(out, {count, tensor.rank()}, {1, count}, DType::i64, {input});
  };
  if (rows && *rows < 0) fail("the number of rows must not be negative, but is ", *rows);
  if (tensor.device().is_meta()) return rows ? provide_rows(*rows) : fail_without_data();
  const Mask mask(tensor);
  if (rows && tensor.device().is_cpu() && mask.count() > *rows) {
    fail(input.name(), " has ", mask.count(), " elements that are not zero, more than ", *rows);
  }
  provide_rows(rows ? *rows : mask.count());
  if (rows) fill(out, {"padding", Scalar(-1)});
  if (rows ? tensor.numel() == 0 : out.tensor.numel() == 0) return;
  MaskedVisit visit = visit_of(Kind::coordinates, out.tensor);
  for (std::int64_t axis = tensor.rank() - 1; axis >= 0; --axis) {
    visit.sizes[visit.rank] = tensor.shape()[axis];
    visit.strides[visit.rank++] = axis * out.tensor.stride(1) * visit.width;
  }
  mask.for_each(visit);
}

void gather_masked(Output& out, const Operand& table, const Operand& mask) {
  const Dims shape = check_mask(table, mask);
  if (table.tensor()->device().is_meta()) fail_without_data();
  const Mask flags(expanded(*mask.tensor(), shape));
  provide(out, {flags.count()}, {1}, table.dtype(), {table, mask});
  if (out.tensor.numel() == 0) return;
  flags.for_each(moves_between(Kind::gather, expanded(*table.tensor(), shape), out.tensor));
}

void scatter_masked(Output& out, const Operand& table, const Operand& mask, const Operand& values) {
  const Dims shape = check_mask(table, mask);
  const Device device = table.tensor()->device();
  expect_same_device(values.name(), *values.tensor(), table.name(), device);
  if (values.dtype() != table.dtype()) {
    fail(values.name(), " has dtype ", values.dtype(), " but is written into ", table.dtype());
  }
  provide(out, shape, detail::dense_strides(shape), table.dtype(), {values, mask});
  if (device.is_meta()) return;
  const Mask flags(expanded(*mask.tensor(), shape));
  const Tensor list = packed(*values.tensor(), values.dtype());
  if (device.is_cpu() && flags.count() > list.numel()) {
    fail(mask.name(), " has ", flags.count(), " true elements but ", values.name(), " has only ",
         list.numel());
  }
  copy(out, table);
  if (out.tensor.numel() == 0) return;
  flags.for_each(moves_between(Kind::scatter, out.tensor,
                               list.as_strided({list.numel()}, {1}, list.offset())));
}

void fail_without_data() { fail("the result's size depends on data, which meta does not have"); }

}  // namespace ops::kernels
