#include "kernels/optimizer/claims.h"

#include <algorithm>

#include "kernels/common/overlap.h"
#include "ops/runtime/detail/fail.h"

namespace ops::kernels {

void Claims::add(const UpdateOperand& operand, std::size_t row, bool is_written) {
  const Tensor& tensor = *operand.tensor(row);
  if (tensor.numel() == 0) return;
  std::int64_t extent = tensor.numel();
  if (!tensor.is_contiguous()) {
    if (is_written && overlaps_itself(tensor)) {
      detail::fail("several elements of ", operand.name_at(row), " (shape ", tensor.shape(),
                   ", strides ", tensor.strides(), ") share one address; clone it first");
    }
    extent = 1;
    for (std::int64_t d = 0; d < tensor.rank(); ++d) {
      extent += (tensor.size(d) - 1) * tensor.stride(d);
    }
  }
  if (tensor.device().is_meta()) return;
  const auto begin = reinterpret_cast<std::uintptr_t>(tensor.data());
  const auto bytes = static_cast<std::uintptr_t>(extent * size_of(tensor.dtype()));
  claims_.push_back({begin, begin + bytes, &operand, static_cast<std::uint32_t>(row), is_written});
}

void Claims::expect_disjoint() {
  std::ranges::sort(claims_, {}, &Claim::begin);
  for (auto a = claims_.begin(); a != claims_.end(); ++a) {
    for (auto b = a + 1; b != claims_.end() && b->begin < a->end; ++b) {
      if ((a->is_written || b->is_written) &&
          overlaps(*a->operand->tensor(a->row), *b->operand->tensor(b->row))) {
        detail::fail(a->operand->name_at(a->row), " and ", b->operand->name_at(b->row),
                     " overlap in memory, and the step writes to it");
      }
    }
  }
}

}  // namespace ops::kernels
