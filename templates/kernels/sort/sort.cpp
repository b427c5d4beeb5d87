#include "kernels/sort/sort.h"

#include <bit>

#include "kernels/common/checks.h"
#include "kernels/common/layouts.h"
#include "kernels/common/overlap.h"
#include "kernels/layout/copy.h"
#include "kernels/sort/sort_job.h"
#include "kernels/sort/sort_keys.h"
#include "ops/runtime/detail/fail.h"
#include "ops/runtime/detail/geometry.h"

namespace ops::kernels {
namespace {

using detail::fail;

std::uint64_t infinity_bits(DType dtype) {
  switch (dtype) {
    case DType::f16: return 0x7c00;
    case DType::bf16: return 0x7f80;
    case DType::f32: return 0x7f800000;
    case DType::f64: return 0x7ff0000000000000;
    default: return 0;
  }
}

void sort_lines(const Tensor& source, std::int64_t axis, const KeyCode& code, const Tensor& values,
                const Tensor& indices) {
  const Device device = source.device();
  if (device.is_meta() || values.numel() == 0) return;
  SortJob job{Lines(source.shape(), axis), values.rank() == 0 ? 1 : values.shape()[axis], code};
  for (const Tensor* tensor : {&source, &values, &indices}) job.lines.add_operand(*tensor);
  job.lines.starts.simplify(0);
  if (device.is_cpu()) return sort_cpu(job);
#if OPS_WITH_CUDA
  sort_cuda(job, device);
#endif
}

Dims result_shape(const Operand& source, std::int64_t axis, const SortRules& rules) {
  Dims shape = source.tensor()->shape();
  if (!rules.count) return shape;
  const std::int64_t length = shape.empty() ? 1 : shape[axis];
  if (*rules.count < 0 || *rules.count > length) {
    fail("cannot take ", *rules.count, " elements along dim ", rules.axis, " of ", source.name(),
         ", which has shape ", shape);
  }
  if (!shape.empty()) shape[axis] = *rules.count;
  return shape;
}

}  // namespace

KeyCode code_for(DType dtype, bool descending) {
  const int bits = dtype == DType::b8 ? 1 : 8 * size_of(dtype);
  const std::uint64_t all = ~std::uint64_t{0} >> (64 - bits);
  const bool is_signed = dtype != DType::b8 && dtype != DType::u8;
  return {.sign = is_signed ? all / 2 + 1 : 0,
          .infinity = infinity_bits(dtype),
          .ceiling = all,
          .flip = descending ? all : 0,
          .width = size_of(dtype),
          .bits = bits};
}

void sort(Output& values, Output& indices, const Operand& source, const SortRules& rules) {
  expect_role(source, Role::common);
  const Tensor& input = *source.tensor();
  const std::int64_t axis = detail::wrap_axis(rules.axis, input.rank());
  const Dims shape = result_shape(source, axis, rules);
  const Dims strides = rules.count ? detail::dense_strides(shape)
                                   : strides_like(input, shape, MemoryFormat::preserve);
  expect_disjoint({&values, &indices});
  bool overwrites_input = false;
  for (Output* out : {&values, &indices}) {
    const DType dtype = out == &values ? input.dtype() : DType::i64;
    if (out->tensor.defined()) {
      expect_same_device(out->name, out->tensor, source.name(), input.device());
      expect_writable(*out, shape, dtype, Casting::none);
      expect_disjoint_or_same(*out, source.name(), input);
      overwrites_input = overwrites_input || is_same_view(out->tensor, input);
    } else {
      out->tensor = Tensor::allocate(shape, strides, dtype, input.device());
    }
  }

  Output spare;
  if (overwrites_input) duplicate(spare, source);
  sort_lines(overwrites_input ? spare.tensor : input, axis,
             code_for(input.dtype(), rules.descending), values.tensor, indices.tensor);
}

SortedKeys sort_keys(const Tensor& keys, std::int64_t bound) {
  Output packed;
  if (keys.dtype() == DType::i64 && keys.is_contiguous()) {
    packed.tensor = keys;
  } else {
    duplicate(packed, {"keys", keys}, DType::i64, MemoryFormat::contiguous);
  }
  const Dims shape{keys.numel()};
  SortedKeys sorted{Tensor::allocate(shape, DType::i64, keys.device()),
                    Tensor::allocate(shape, DType::i64, keys.device())};
  // Read as unsigned, a negative key is above the ceiling too.
  const auto ceiling = static_cast<std::uint64_t>(bound);
  const KeyCode code{.ceiling = ceiling,
                     .width = size_of(DType::i64),
                     .bits = static_cast<int>(std::bit_width(ceiling | 1))};
  sort_lines(packed.tensor.as_strided(shape, {1}, packed.tensor.offset()), 0, code, sorted.keys,
             sorted.positions);
  return sorted;
}

}  // namespace ops::kernels
