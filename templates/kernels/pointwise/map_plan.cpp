#include "kernels/pointwise/map_plan.h"

#include <algorithm>
#include <numeric>

#include "kernels/common/tuning.h"

namespace ops::kernels {
namespace {

/// In shorter rows most warps hold a pack that spans two rows, and would pay for both ways.
constexpr std::int64_t kMinShiftedPacks = 4 * kWarpSize;

/// For each multiprocessor. With more, several elements for a thread make better use of memory.
constexpr std::int64_t kMostSingles = 1536;

Access choose_access(const MapJob& job, const Iteration& piece, int operand, int pack) {
  if (job.is_constant(operand)) return Access::constant;
  const Elements& elements = job.operands[operand];
  const int pack_bytes = pack * size_of(elements.dtype);
  // A pack's bytes are a power of two, which spares a division.
  const auto start = reinterpret_cast<std::uintptr_t>(elements.at(piece.start[operand]));
  const bool starts_aligned = (start & static_cast<std::uintptr_t>(pack_bytes - 1)) == 0;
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
  MapPlan plan{};
  Access hardest = Access::dense;
  for (int i = 0; i < piece.operands; ++i) {
    plan.access[i] = choose_access(job, piece, i, pack);
    hardest = std::max(hardest, plan.access[i]);
  }
  if (hardest == Access::dense) {
    plan.variant = MapVariant::aligned;
    return plan;
  }
  // Stores by element are whole sectors only if neighbouring threads have neighbouring elements.
  const bool scatters = std::count(plan.access, plan.access + job.outputs, Access::by_element) != 0;
  if (piece.axes[0].size < pack || scatters) {
    // A pack may span two rows, but no more.
    plan.variant = MapVariant::casting;
  } else {
    const bool aligned = hardest <= Access::broadcast && piece.numel() % pack == 0;
    plan.variant = aligned ? MapVariant::aligned : MapVariant::strided;
  }
  return plan;
}

std::optional<Iteration> in_strips(const MapJob& job, const Iteration& piece, int pack) {
  const Axis& row = piece.axes[0];
  const std::int64_t strip = std::gcd<std::int64_t>(row.size, tuning().strip_packs * pack);
  if (strip < 2 * pack || strip == row.size || piece.axes.size() == kMaxKernelRank) return {};
  for (int input = job.outputs; input < piece.operands; ++input) {
    const Axis* down = std::find_if(piece.axes.begin() + 1, piece.axes.end(),
                                    [&](const Axis& axis) { return axis.strides[input] == 1; });
    if (row.strides[input] <= 1 || down == piece.axes.end()) continue;
    Axis strips{row.size / strip, row.strides};
    for (std::int64_t& stride : strips.strides) stride *= strip;
    Iteration reordered = piece;
    reordered.axes[0].size = strip;
    reordered.axes.erase_at(down - piece.axes.begin());
    reordered.axes.insert_at(1, *down);
    reordered.axes.insert_at(2, strips);
    return reordered;
  }
  return {};
}

Patches plan_patches(const MapJob& job, const Iteration& piece, int pack) {
  const Axis& row = piece.axes[0];
  for (int input = job.outputs; input < piece.operands && piece.axes.size() > 1; ++input) {
    if (row.strides[input] > 1 && piece.axes[1].strides[input] == 1)
      return Patches::across(row.size, piece.numel(), pack);
  }
  return {};
}

bool suits_singles(const MapJob& job, const Iteration& piece) {
  const bool is_float = kFloatComputed.contains(job.dtype);
  if (job.dtype == DType::f64 || piece.numel() > job.gpu.multiprocessors * kMostSingles)
    return false;
  const DTypeSet& own = is_float ? kFloatComputed : kIntegerComputed;
  const DType computed = is_float ? DType::f32 : DType::i64;
  for (int i = 0; i < piece.operands; ++i) {
    const DType dtype = job.operands[i].dtype;
    const bool is_rounded = job.through[i] != dtype && job.through[i] != computed;
    const bool is_plain =
        dtype == DType::b8 ? i >= job.outputs || !is_rounded : own.contains(dtype) && !is_rounded;
    if (!job.is_constant(i) && !is_plain) return false;
  }
  return true;
}

}  // namespace ops::kernels
