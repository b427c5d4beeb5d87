#include "kernels/indexing/gather.h"

#include <vector>

#include "kernels/common/checks.h"
#include "kernels/common/layouts.h"
#include "kernels/indexing/addressing.h"
#include "kernels/indexing/masked.h"
#include "kernels/indexing/slices.h"
#include "ops/runtime/detail/geometry.h"

namespace ops::kernels {
namespace {

/// PyTorch lays out the result of advanced indexing like an elementwise one of the table and the
/// indices. On CUDA, indices whose strides differ count as contiguous.
Dims result_strides(const Picks& picks, const IndexSelection& selection,
                    const Dims& table_strides) {
  const Dims& shape = selection.shape;
  if (picks.kind != Picks::Kind::per_axis) return detail::dense_strides(shape);
  std::vector<Dims> strides{table_strides, selection.indexers.front().strides};
  for (const Indexer& indexer : selection.indexers) {
    if (indexer.strides == strides.back()) continue;
    strides.back() = detail::dense_strides(shape);
    for (std::size_t axis = 0; axis < shape.size(); ++axis) {
      if (selection.table_axes[axis] != IndexSelection::kIndexed) strides.back()[axis] = 0;
    }
    break;
  }
  return strides_in_order(shape, order_axes(shape, strides));
}

GatherJob make_job(const Addressing& addressing, const Tensor& out, const Tensor& table) {
  GatherJob job{addressing.iteration,
                static_cast<char*>(out.data()),
                static_cast<const char*>(table.data()),
                size_of(table.dtype()),
                addressing.lookup_count,
                {}};
  std::int64_t alignment = address_bits(job.out) | address_bits(job.table);
  for (int i = 0; i < job.lookup_count; ++i) {
    job.lookups[i] = addressing.lookups[i];
    job.lookups[i].stride *= job.width;
    alignment |= job.lookups[i].stride;
  }
  job.iteration.simplify(GatherJob::kOut);
  job.width = widen(job.iteration, job.width, alignment);
  return job;
}

}  // namespace

void gather(Output& out, const Operand& table, const Picks& picks, const GatherRules& rules) {
  const Tensor& from = *table.tensor();
  const Device device = from.device();
  const IndexSelection selection = select(picks, from.shape(), device);
  if (selection.is_guessed) fail_without_data();
  if (!rules.shard_start && (!selection.is_empty() || picks.kind == Picks::Kind::slices)) {
    expect_in_range(selection, rules.skip);
  }

  const Dims table_strides = selection.strides_of(from);
  if (out.tensor.defined()) {
    expect_same_device(out.name, out.tensor, table.name(), device);
    expect_writable(out, selection.shape, from.dtype(), Casting::none);
    expect_disjoint(out, table.name(), from);
    for (const Indexer& indexer : selection.indexers) {
      expect_disjoint(out, picks.name, indexer.tensor);
    }
  } else {
    const Dims strides = result_strides(picks, selection, table_strides);
    out.tensor = Tensor::allocate(selection.shape, strides, from.dtype(), device);
  }
  if (device.is_meta() || selection.is_empty()) return;
  const Addressing addressing = address(selection, from, out.tensor.strides(), table_strides);
  GatherJob job = make_job(addressing, out.tensor, from);
  job.omissions = {rules.skip.has_value(), rules.shard_start.has_value(), rules.skip.value_or(0),
                   rules.shard_start.value_or(0)};
  run_gather(job, device);
}

}  // namespace ops::kernels
