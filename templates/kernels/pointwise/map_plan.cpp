#include "kernels/pointwise/map_plan.h"

namespace ops::kernels {
namespace {

/// In shorter rows most warps hold a pack that spans two rows, and would pay for both ways.
constexpr std::int64_t kMinShiftedPacks = 4 * kWarpSize;

Access choose_access(const MapJob& job, const Iteration& piece, int operand, int pack) {
  if (job.is_constant(operand)) return Access::constant;
  const Elements& elements = job.operands[operand];
  const int pack_bytes = pack * size_of(elements.dtype);
  const bool starts_aligned = is_aligned(elements.at(piece.start[operand]), pack_bytes);
  if (starts_aligned && piece.is_dense(operand)) return Access::dense;

  const Axis& row = piece.axes[0];
  const bool whole_packs = row.size % pack == 0;
  const std::int64_t stride = row.strides[operand];
  if (stride == 1 && whole_packs && starts_aligned && piece.rows_align(operand, pack)) {
    return Access::aligned;
  }
  if (operand < job.outputs) return Access::by_element;
  if (stride == 0) return Access::broadcast;
  const bool few_span_rows = whole_packs || row.size >= kMinShiftedPacks * pack;
  return stride == 1 && few_span_rows && pack_bytes == kVectorBytes ? Access::shifted
                                                                    : Access::by_element;
}

}  // namespace

bool has_dtypes(const MapJob& job, DType input, DType output) {
  for (int i = 0; i < job.iteration.operands; ++i) {
    const DType common = i < job.outputs ? output : input;
    const DType wanted = job.through[i] == DType::b8 ? DType::b8 : common;
    if (job.operands[i].dtype != wanted) return false;
  }
  return job.dtype == input;
}

MapPlan plan_map(const MapJob& job, const Iteration& piece, int pack) {
  MapPlan plan{MapVariant::flat, {}};
  for (int i = 0; i < piece.operands; ++i) {
    const Access access = plan.access[i] = choose_access(job, piece, i, pack);
    if (access != Access::constant && access != Access::dense) plan.variant = MapVariant::strided;
  }
  // A pack may span two rows, but no more.
  if (plan.variant == MapVariant::strided && piece.axes[0].size < pack) {
    plan.variant = MapVariant::casting;
  }
  return plan;
}

}  // namespace ops::kernels
