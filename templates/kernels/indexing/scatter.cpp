#include "kernels/indexing/scatter.h"

#include <algorithm>
#include <utility>

#include "kernels/common/checks.h"
#include "kernels/common/host.h"
#include "kernels/common/layouts.h"
#include "kernels/common/overlap.h"
#include "kernels/indexing/scatter_plan.h"
#include "kernels/layout/copy.h"
#include "ops/runtime/detail/fail.h"
#include "ops/runtime/detail/geometry.h"

namespace ops::kernels {
namespace {

using detail::fail;

Combine parse_combine(const ScatterRules& rules, DType dtype) {
  static constexpr std::pair<std::string_view, Combine> kNames[] = {
      {"sum", Combine::sum}, {"prod", Combine::prod}, {"mean", Combine::mean},
      {"max", Combine::max}, {"min", Combine::min},   {"amax", Combine::max},
      {"amin", Combine::min}};
  if (!rules.combine) return Combine::replace;
  for (const auto& [name, combine] : kNames) {
    if (name != *rules.combine) continue;
    const bool adds = combine == Combine::sum || combine == Combine::mean;
    if ((is_complex(dtype) && !adds) || (dtype == DType::b8 && combine == Combine::mean)) {
      fail("cannot combine values of dtype ", dtype, " by ", name);
    }
    const DType part = part_of(dtype);
    expect_fits("the scale", rules.scale, kFloatComputed.contains(part) ? DType::f32 : part);
    return combine;
  }
  fail("cannot combine by '", *rules.combine, "'; the choices are sum, prod, mean, amax and amin");
}

bool covers(const Dims& values, const Dims& index) {
  const auto padded = [](const Dims& shape) { return shape.empty() ? Dims{1} : shape; };
  return std::ranges::equal(padded(values), padded(index), std::greater_equal<>());
}

/// The strides of the values over the selection.
Dims value_strides(const Operand& values, const Picks& picks, const IndexSelection& selection) {
  const Dims& shape = selection.shape;
  Dims none = Dims::filled(shape.size(), 0);
  if (values.is_number() || selection.is_guessed) return none;
  const Tensor& tensor = *values.tensor();
  const auto expect = [&](bool holds, const char* relation) {
    if (holds) return;
    fail(values.name(), " of shape ", tensor.shape(), " must ", relation, " the shape ", shape,
         " that ", picks.name, " selects");
  };
  if (picks.kind == Picks::Kind::per_axis || picks.kind == Picks::Kind::last_axes) {
    expect(broadcasts_to(tensor.shape(), shape), "broadcast to");
    return broadcast_strides(tensor, shape);
  }
  if (picks.kind == Picks::Kind::slices) {
    expect(tensor.shape() == shape, "have");
  } else if (!selection.is_empty()) {
    expect(covers(tensor.shape(), shape), "cover");
  }
  return tensor.rank() == std::ssize(shape) ? tensor.strides() : none;
}

/// Positions along a stride of 0 take turns. Any others that met in one element would race.
void expect_no_races(const Tensor& region) {
  Dims shape = region.shape();
  for (std::int64_t axis = 0; axis < region.rank(); ++axis) {
    if (region.stride(axis) == 0) shape[axis] = std::min<std::int64_t>(shape[axis], 1);
  }
  if (overlaps_itself(region.as_strided(shape, region.strides(), region.offset()))) {
    fail("cannot write to the shape ", region.shape(), " with the strides ", region.strides(),
         ", whose elements overlap");
  }
}

/// A scatter whose arguments are checked, and which waits for its output's first contents.
class CheckedScatter {
 public:
  CheckedScatter(const Dims& shape, DType dtype, Device device, const Picks& picks,
                 const Operand& values, const ScatterRules& rules)
      : values_(values),
        rules_(rules),
        combine_(parse_combine(rules, dtype)),
        selection_(select(picks, shape, device)),
        value_strides_(value_strides(values, picks, selection_)) {
    if (values.is_number()) {
      expect_fits(values.name(), values.value(), dtype);
    } else if (values.dtype() != dtype) {
      fail(values.name(), " has dtype ", values.dtype(), " but is written into ", dtype);
    }
    if (!values.is_on_host()) {
      expect_same_device(values.name(), *values.tensor(), "the indexed tensor", device);
    }
    if (!selection_.is_empty()) expect_in_range(selection_, rules.skip);
  }

  void expect_output(const Output& out, const Dims& shape, DType dtype, Device device) const {
    expect_same_device(out.name, out.tensor, "the result", device);
    expect_writable(out, shape, dtype, Casting::none);
    if (values_.tensor() != nullptr) expect_disjoint(out, values_.name(), *values_.tensor());
    for (const Indexer& indexer : selection_.indexers) {
      expect_disjoint(out, selection_.name, indexer.tensor);
    }
  }

  void write(const Tensor& table) const {
    if (table.device().is_meta() || selection_.is_empty()) return;
    Tensor values;
    if (values_.is_on_host()) {
      values = Tensor::allocate({}, table.dtype(), table.device());
      fill({values_.name(), values}, values_);
    } else {
      values = *values_.tensor();
    }
    run_scatter(table, selection_, values, value_strides_, combine_, rules_);
  }

 private:
  const Operand& values_;
  const ScatterRules& rules_;
  Combine combine_;
  IndexSelection selection_;
  Dims value_strides_;
};

}  // namespace

void scatter(Output& out, const Operand& table, const Picks& picks, const Operand& values,
             const ScatterRules& rules) {
  const Tensor& from = *table.tensor();
  const CheckedScatter checked(from.shape(), from.dtype(), from.device(), picks, values, rules);
  if (out.tensor.defined()) checked.expect_output(out, from.shape(), from.dtype(), from.device());
  if (!out.tensor.defined() || !is_same_view(out.tensor, from)) {
    duplicate(out, table, {}, rules.format);
  }
  checked.write(out.tensor);
}

void scatter_into_region(Output& out, const Operand& table,
                         const std::function<Tensor(const Tensor&)>& region, const Picks& picks,
                         const Operand& values, const ScatterRules& rules) {
  const Tensor& from = *table.tensor();
  const Output whole(out.name, Tensor::allocate(from.shape(), from.dtype(), from.device()));
  const Tensor view = region(whole.tensor);
  expect_no_races(view);
  const CheckedScatter checked(view.shape(), from.dtype(), from.device(), picks, values, rules);
  copy(whole, table);
  checked.write(view);
  host::deliver(out, whole.tensor);
}

void scatter_into_zeros(Output& out, const Dims& shape, const Picks& picks, const Operand& values,
                        const ScatterRules& rules) {
  detail::checked_numel(shape);
  const DType dtype = rules.dtype.value_or(values.dtype());
  const Tensor* beside = values.is_number() ? picks.index : values.tensor();
  const Device device = beside != nullptr ? beside->device() : Device::cpu();
  const CheckedScatter checked(shape, dtype, device, picks, values, rules);
  if (out.tensor.defined()) {
    checked.expect_output(out, shape, dtype, device);
  } else {
    out.tensor = Tensor::allocate(shape, detail::dense_strides(shape, rules.format), dtype, device);
  }
  fill(out, {"zero", Scalar(0)});
  checked.write(out.tensor);
}

}  // namespace ops::kernels
