#include "kernels/layout/concatenate.h"

#include <algorithm>
#include <string>
#include <vector>

#include "kernels/common/checks.h"
#include "kernels/common/layouts.h"
#include "kernels/common/overlap.h"
#include "kernels/layout/cast.h"
#include "kernels/layout/move.h"
#include "kernels/view/shapes.h"
#include "ops/runtime/detail/fail.h"
#include "ops/runtime/detail/geometry.h"

namespace ops::kernels {
namespace {

using detail::fail;

std::string name_of(const ConcatenateRules& rules, std::size_t index) {
  return std::string(rules.name) + "[" + std::to_string(index) + "]";
}

/// PyTorch lets an empty list-like tensor join tensors of any shape.
bool is_skipped(const Tensor& input) { return input.rank() == 1 && input.numel() == 0; }

/// The dtype of the result, once the inputs are known to exist on one device.
DType check_list(TensorList inputs, const ConcatenateRules& rules) {
  if (inputs.empty()) fail(rules.name, " is empty; it needs at least one tensor");
  DType dtype = inputs[0].dtype();
  for (std::size_t i = 0; i < inputs.size(); ++i) {
    const Tensor& input = inputs[i];
    if (!input.defined() || input.device() != inputs[0].device()) {
      expect_defined(name_of(rules, i).c_str(), input);
      expect_same_device(name_of(rules, i).c_str(), input, name_of(rules, 0).c_str(),
                         inputs[0].device());
    }
    if (rules.new_axis && input.shape() != inputs[0].shape()) {
      fail(name_of(rules, i), " has shape ", input.shape(), " but ", name_of(rules, 0),
           " has shape ", inputs[0].shape());
    }
    if (!rules.new_axis && input.rank() == 0)
      fail(name_of(rules, i), " has no dimensions to join along");
    dtype = promote_types(dtype, input.dtype());
  }
  return dtype;
}

MemoryFormat shared_format(TensorList inputs) {
  const MemoryFormat format = suggest_memory_format(inputs[0]);
  const auto agrees = [&](const Tensor& input) { return suggest_memory_format(input) == format; };
  return std::all_of(inputs.begin(), inputs.end(), agrees) ? format : MemoryFormat::contiguous;
}

struct Layout {
  Dims shape;
  Dims strides;
  std::int64_t axis;
};

Layout joined_layout(TensorList inputs, const ConcatenateRules& rules) {
  const auto model = std::find_if_not(inputs.begin(), inputs.end(), is_skipped);
  if (model == inputs.end()) return {{0}, {1}, 0};
  const std::int64_t axis = detail::wrap_axis(rules.axis, model->rank());
  Dims shape = model->shape();
  std::int64_t length = 0;
  for (std::size_t i = 0; i < inputs.size(); ++i) {
    if (is_skipped(inputs[i])) continue;
    if (inputs[i].rank() == model->rank()) shape[axis] = inputs[i].shape()[axis];
    if (inputs[i].shape() != shape) {
      fail(name_of(rules, i), " has shape ", inputs[i].shape(), " but ",
           name_of(rules, model - inputs.begin()), " has shape ", model->shape(),
           "; they may differ only along dim ", axis);
    }
    if (__builtin_add_overflow(length, shape[axis], &length)) fail("the result is too long");
  }
  shape[axis] = length;
  detail::checked_numel(shape);
  return {shape, detail::dense_strides(shape, shared_format(inputs)), axis};
}

/// PyTorch's strides are those of joining along the axis that follows the new one, or, after the
/// last, of joining inputs that have gained it.
Layout stacked_layout(TensorList inputs, const ConcatenateRules& rules) {
  const Tensor& model = inputs[0];
  const std::int64_t axis = detail::wrap_axis(rules.axis, model.rank() + 1);
  const auto count = static_cast<std::int64_t>(inputs.size());
  Dims shape = model.shape();
  shape.insert_at(axis, count);
  detail::checked_numel(shape);
  if (axis == model.rank()) {
    std::vector<Tensor> extended;
    extended.reserve(inputs.size());
    for (const Tensor& input : inputs) {
      Dims sizes = input.shape();
      Dims strides = input.strides();
      sizes.push_back(1);
      strides.push_back(1);
      extended.push_back(input.as_strided(sizes, strides, input.offset()));
    }
    return {shape, detail::dense_strides(shape, shared_format(extended)), axis};
  }
  Dims joined = model.shape();
  joined[axis] *= count;
  const Tensor whole = Tensor::allocate(
      joined, detail::dense_strides(joined, shared_format(inputs)), DType::u8, Device::meta());
  return {shape, host::view_strides(whole, shape).value(), axis};
}

void check_given(const Output& out, TensorList inputs, const ConcatenateRules& rules,
                 const Dims& shape, DType dtype) {
  expect_same_device(out.name, out.tensor, rules.name, inputs[0].device());
  expect_writable(out, shape, dtype, Casting::same_kind);
  for (std::size_t i = 0; i < inputs.size(); ++i) {
    if (overlaps(out.tensor, inputs[i])) expect_disjoint(out, name_of(rules, i).c_str(), inputs[i]);
  }
}

}  // namespace

void concatenate(Output& out, TensorList inputs, const ConcatenateRules& rules) {
  const DType dtype = check_list(inputs, rules);
  const Device device = inputs[0].device();
  const Layout layout =
      rules.new_axis ? stacked_layout(inputs, rules) : joined_layout(inputs, rules);
  if (out.tensor.defined()) {
    check_given(out, inputs, rules, layout.shape, dtype);
  } else {
    out.tensor = Tensor::allocate(layout.shape, layout.strides, dtype, device);
  }
  const Tensor& result = out.tensor;
  if (device.is_meta() || result.numel() == 0) return;

  Dims strides = result.strides();
  const std::int64_t step = strides[layout.axis];
  if (rules.new_axis) strides.erase_at(layout.axis);
  std::vector<Move> moves;
  moves.reserve(inputs.size());
  std::int64_t offset = result.offset();
  for (const Tensor& input : inputs) {
    if (input.numel() == 0) continue;
    const Tensor place = result.as_strided(input.shape(), strides, offset);
    if (input.dtype() == result.dtype()) {
      moves.push_back(move_between(place, input));
    } else {
      copy_on_device(place, input);
    }
    offset += step * (rules.new_axis ? 1 : input.shape()[layout.axis]);
  }
  run_moves(moves, device);
}

}  // namespace ops::kernels
