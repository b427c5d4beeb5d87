#include "kernels/indexing/selection.h"

#include <algorithm>
#include <utility>

#include "kernels/common/checks.h"
#include "kernels/common/iteration.h"
#include "kernels/common/layouts.h"
#include "kernels/indexing/masked.h"
#include "kernels/layout/copy.h"
#include "ops/runtime/detail/fail.h"
#include "ops/runtime/detail/geometry.h"

namespace ops::kernels {
namespace {

using detail::fail;

constexpr std::int64_t kIndexed = IndexSelection::kIndexed;

/// Appends the table's axes from `first` up to `last`.
void keep_axes(IndexSelection& selection, const Dims& table, std::int64_t first,
               std::int64_t last) {
  for (std::int64_t axis = first; axis < last; ++axis) {
    selection.shape.push_back(table[axis]);
    selection.table_axes.push_back(axis);
  }
}

void add_indexed_axes(IndexSelection& selection, const Dims& sizes) {
  for (const std::int64_t size : sizes) {
    selection.shape.push_back(size);
    selection.table_axes.push_back(kIndexed);
  }
}

/// `strides` for the axes from `first` on, and 0 for the selection's others.
Dims placed(const Dims& strides, std::size_t first, const IndexSelection& selection) {
  Dims all = Dims::filled(selection.shape.size(), 0);
  std::copy(strides.begin(), strides.end(), all.begin() + first);
  return all;
}

/// A table with no dimensions is indexed as if its shape were [1].
Indexer along_axis(const Picks& picks, const Dims& table, Device device) {
  const std::int64_t axis = detail::wrap_axis(picks.axis, std::ssize(table));
  expect_same_device(picks.name, *picks.index, "the indexed tensor", device);
  if (table.empty()) return {*picks.index, {}, kIndexed, 1, picks.wraps};
  return {*picks.index, {}, axis, table[axis], picks.wraps};
}

IndexSelection select_elements(const Picks& picks, const Dims& table, Device device) {
  Indexer indexer = along_axis(picks, table, device);
  const Tensor& index = indexer.tensor;
  IndexSelection selection{picks.name, {}, {}, {}};
  add_indexed_axes(selection, index.shape());
  // As in PyTorch, an empty index may have any dtype and shape.
  if (index.numel() == 0) return selection;
  expect_index_dtype(picks.name, index);
  if (std::max<std::int64_t>(index.rank(), 1) != std::max<std::int64_t>(std::ssize(table), 1)) {
    fail(picks.name, " of shape ", index.shape(), " must have as many dimensions as the shape ",
         table, " that it indexes");
  }
  for (std::int64_t axis = 0; axis < std::min(index.rank(), std::ssize(table)); ++axis) {
    if (axis == indexer.axis) continue;
    if (index.shape()[axis] > table[axis]) {
      fail(picks.name, " of shape ", index.shape(), " exceeds the shape ", table,
           " that it indexes, on axis ", axis);
    }
    selection.table_axes[axis] = axis;
  }
  indexer.strides = index.strides();
  selection.indexers.push_back(std::move(indexer));
  return selection;
}

IndexSelection select_slices(const Picks& picks, const Dims& table, Device device) {
  Indexer indexer = along_axis(picks, table, device);
  const Tensor& index = indexer.tensor;
  expect_index_dtype(picks.name, index);
  IndexSelection selection{picks.name, {}, {}, {}};
  if (!table.empty()) {
    keep_axes(selection, table, 0, indexer.axis);
    add_indexed_axes(selection, index.shape());
    keep_axes(selection, table, indexer.axis + 1, std::ssize(table));
    indexer.strides = placed(index.strides(), indexer.axis, selection);
  } else if (index.numel() != 1) {
    fail("a tensor with no dimensions takes one index, but ", picks.name, " has ", index.numel());
  }
  selection.indexers.push_back(std::move(indexer));
  return selection;
}

/// Indices on the CPU go with a table on any device.
Tensor index_on(Device device, const Operand& index) {
  if (index.tensor()->device() == device) return *index.tensor();
  if (!index.tensor()->device().is_cpu()) {
    expect_same_device(index.name(), *index.tensor(), "the indexed tensor", device);
  }
  Output moved;
  duplicate(moved, index, device);
  return std::move(moved.tensor);
}

/// A mask over the axes from `first` on stands for the coordinates of its true elements.
void add_mask(IndexSelection& selection, const Tensor& mask, const Dims& table,
              std::int64_t first) {
  if (!std::equal(mask.shape().begin(), mask.shape().end(), table.begin() + first)) {
    fail("a mask of shape ", mask.shape(), " in ", selection.name, " does not match the shape ",
         table, " from axis ", first);
  }
  Output found;
  if (mask.device().is_meta()) {
    selection.is_guessed = true;
    found.tensor = Tensor::allocate({1, mask.rank()}, DType::i64, mask.device());
  } else {
    nonzero(found, {selection.name, mask});
  }
  const Tensor& rows = found.tensor;
  for (std::int64_t k = 0; k < mask.rank(); ++k) {
    const Tensor column = rows.as_strided({rows.size(0)}, {rows.stride(0)}, k * rows.stride(1));
    selection.indexers.push_back({column, {}, first + k, table[first + k], false});
  }
}

bool is_given(const std::optional<Tensor>& index) { return index && index->defined(); }

bool is_mask(const std::optional<Tensor>& index) {
  return is_given(index) && (index->dtype() == DType::b8 || index->dtype() == DType::u8);
}

/// Whether it is None, or a mask with no dimensions.
bool picks_from_no_axis(const std::optional<Tensor>& index) {
  return !is_given(index) || (is_mask(index) && index->rank() == 0);
}

/// Masks with no dimensions, on their own, pick all or nothing along a new axis.
IndexSelection select_all_or_nothing(const Picks& picks, const Dims& table, Device device) {
  IndexSelection selection{picks.name, {}, {}, {}};
  std::int64_t count = 1;
  for (const std::optional<Tensor>& given : picks.indices) {
    if (!is_given(given)) continue;
    const Tensor mask = index_on(device, {picks.name, *given});
    add_mask(selection, mask.as_strided({1}, {1}, mask.offset()), {1}, 0);
    count = std::min(count, selection.indexers.back().tensor.numel());
  }
  if (selection.indexers.empty()) fail(picks.name, " must hold at least one tensor");
  const std::int64_t first = std::ranges::find_if(picks.indices, is_given) - picks.indices.begin();
  keep_axes(selection, table, 0, first);
  add_indexed_axes(selection, {count});
  keep_axes(selection, table, first, std::ssize(table));
  for (Indexer& indexer : selection.indexers) {
    indexer.axis = kIndexed;
    indexer.strides = Dims::filled(selection.shape.size(), 0);
  }
  return selection;
}

/// As in PyTorch, a mask with no dimensions has no effect beside other indices.
void add_indexers(IndexSelection& selection, const Picks& picks, const Dims& table, Device device) {
  std::int64_t axis = 0;
  for (const std::optional<Tensor>& given : picks.indices) {
    const std::int64_t covered = is_mask(given) ? given->rank() : 1;
    if (covered == 0) continue;
    if (axis + covered > std::ssize(table)) fail("too many ", picks.name, " for the shape ", table);
    if (is_mask(given)) {
      add_mask(selection, index_on(device, {picks.name, *given}), table, axis);
    } else if (is_given(given)) {
      expect_index_dtype(picks.name, *given);
      const Tensor index = index_on(device, {picks.name, *given});
      selection.indexers.push_back({index, {}, axis, table[axis], true});
    }
    axis += covered;
  }
}

IndexSelection select_per_axis(const Picks& picks, const Dims& table, Device device) {
  if (picks.indices.size() > table.size()) fail("too many ", picks.name, " for the shape ", table);
  if (std::ranges::all_of(picks.indices, picks_from_no_axis)) {
    return select_all_or_nothing(picks, table, device);
  }
  IndexSelection selection{picks.name, {}, {}, {}};
  add_indexers(selection, picks, table, device);
  std::vector<Indexer>& indexers = selection.indexers;
  Dims common;
  for (const Indexer& indexer : indexers) {
    if (const Dims before = common; !broadcast_into(common, indexer.tensor.shape())) {
      fail(picks.name, " of shapes ", before, " and ", indexer.tensor.shape(), " do not broadcast");
    }
  }
  // The indices' axes replace the indexed ones where those are neighbours, and else come first.
  const bool adjacent = indexers.back().axis - indexers.front().axis < std::ssize(indexers);
  const std::int64_t first = adjacent ? indexers.front().axis : 0;
  keep_axes(selection, table, 0, first);
  add_indexed_axes(selection, common);
  std::int64_t next = first;
  for (const Indexer& indexer : indexers) {
    keep_axes(selection, table, next, indexer.axis);
    next = indexer.axis + 1;
  }
  keep_axes(selection, table, next, std::ssize(table));
  for (Indexer& indexer : indexers) {
    indexer.strides = placed(broadcast_strides(indexer.tensor, common), first, selection);
  }
  return selection;
}

IndexSelection select_last_axes(const Picks& picks, const Dims& table, Device device) {
  if (picks.indices.empty() || !std::ranges::all_of(picks.indices, is_given)) {
    fail(picks.name, " must hold one tensor or more, and no None");
  }
  if (picks.indices.size() > table.size()) fail("too many ", picks.name, " for the shape ", table);
  IndexSelection selection{picks.name, {}, {}, {}};
  std::int64_t axis = std::ssize(table) - std::ssize(picks.indices);
  keep_axes(selection, table, 0, axis);
  for (const std::optional<Tensor>& given : picks.indices) {
    expect_index_dtype(picks.name, *given);
    if (!broadcasts_to(given->shape(), selection.shape)) {
      fail(picks.name, " of shape ", given->shape(), " must broadcast to ", selection.shape);
    }
    const Tensor index = index_on(device, {picks.name, *given});
    const Dims strides = broadcast_strides(index, selection.shape);
    selection.indexers.push_back({index, strides, axis, table[axis], picks.wraps});
    ++axis;
  }
  return selection;
}

}  // namespace

bool IndexSelection::is_empty() const {
  return std::find(shape.begin(), shape.end(), 0) != shape.end();
}

Dims IndexSelection::strides_of(const Tensor& table) const {
  Dims strides;
  for (const std::int64_t axis : table_axes) strides.push_back(stride_along(table, axis));
  return strides;
}

IndexSelection select(const Picks& picks, const Dims& table_shape, Device device) {
  const auto selector = picks.kind == Picks::Kind::elements   ? select_elements
                        : picks.kind == Picks::Kind::slices   ? select_slices
                        : picks.kind == Picks::Kind::per_axis ? select_per_axis
                                                              : select_last_axes;
  IndexSelection selection = selector(picks, table_shape, device);
  detail::checked_numel(selection.shape);
  const auto has_elements = [](const Indexer& indexer) { return indexer.tensor.numel() != 0; };
  if (!selection.is_guessed && std::ranges::all_of(selection.indexers, has_elements)) {
    for (const Indexer& indexer : selection.indexers) {
      if (indexer.size == 0) fail(picks.name, " picks from axis ", indexer.axis, ", of size 0");
    }
  }
  return selection;
}

void expect_in_range(const IndexSelection& selection, std::optional<std::int64_t> skipped) {
  for (const Indexer& indexer : selection.indexers) {
    const Tensor& tensor = indexer.tensor;
    if (!tensor.device().is_cpu() || tensor.numel() == 0) continue;
    const Lookup lookup = lookup_of(tensor, indexer.size, 0, indexer.wraps);
    Iteration iteration(tensor.shape());
    iteration.add_operand(&tensor.strides());
    iteration.simplify(0);
    Walker at(iteration, 0);
    for (std::int64_t done = 0; done < tensor.numel(); done += at.run(), at.advance(at.run())) {
      for (std::int64_t k = 0, unused = 0; k < at.run(); ++k) {
        const std::int64_t index = lookup.read(at.offset(0) + k * at.stride(0));
        if (lookup.step(index, unused) || index == skipped) continue;
        fail(selection.name, " holds ", index, ", which is out of range for an axis of size ",
             indexer.size);
      }
    }
  }
}

void expect_index_dtype(const char* name, const Tensor& index) {
  if (index.dtype() != DType::i64 && index.dtype() != DType::i32) {
    fail(name, " must be i64 or i32, not ", index.dtype());
  }
}

}  // namespace ops::kernels
