#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "kernels/common/operand.h"
#include "kernels/indexing/lookup.h"

// Which elements of a table a gather reads, or a scatter writes.
namespace ops::kernels {

/// The ways to index, as the caller gave them. It refers to its arguments.
struct Picks {
  enum class Kind : std::uint8_t { elements, slices, per_axis, last_axes };

  /// Each index picks one element along `axis`, and its own position gives the other coordinates.
  static Picks elements(const Operand& index, std::int64_t axis, bool wraps = false) {
    return {Kind::elements, index.name(), index.tensor(), axis, {}, wraps};
  }
  /// Each index picks a whole slice: the index's axes replace `axis`.
  static Picks slices(const Operand& index, std::int64_t axis, bool wraps = false) {
    return {Kind::slices, index.name(), index.tensor(), axis, {}, wraps};
  }
  /// NumPy's advanced indexing, with masks and negative indices. None keeps an axis whole.
  static Picks per_axis(const char* name, std::span<const std::optional<Tensor>> indices) {
    return {Kind::per_axis, name, nullptr, 0, indices, true};
  }
  /// The indices pick along the table's last axes, one each, and broadcast to its other axes.
  static Picks last_axes(const char* name, std::span<const std::optional<Tensor>> indices) {
    return {Kind::last_axes, name, nullptr, 0, indices, true};
  }

  Kind kind;
  const char* name;
  const Tensor* index;
  std::int64_t axis;
  std::span<const std::optional<Tensor>> indices;
  /// Whether a negative index counts from the end.
  bool wraps;
};

/// An index tensor within a selection.
struct Indexer {
  Tensor tensor;
  /// The tensor's, over the selection's shape.
  Dims strides;
  /// The table's axis, and its size.
  std::int64_t axis;
  std::int64_t size;
  bool wraps;
};

/// What all `Picks` come down to. It depends on the table's shape but not on its strides.
struct IndexSelection {
  /// Marks an axis of the selection along which only the indices move through the table.
  static constexpr std::int64_t kIndexed = -1;

  const char* name;
  Dims shape;
  /// For each axis of `shape`, the table's axis that it runs along, or `kIndexed`.
  Dims table_axes;
  std::vector<Indexer> indexers;
  /// On `meta` a mask has no count, and stands as one index.
  bool is_guessed = false;

  bool is_empty() const;
  /// The table's strides over `shape`.
  Dims strides_of(const Tensor& table) const;
};

/// Checks all but the indices' values. `device` is the table's.
IndexSelection select(const Picks& picks, const Dims& table_shape, Device device);

/// Throws for an index that is out of range and is not `skipped`. It sees only indices on the CPU.
void expect_in_range(const IndexSelection& selection, std::optional<std::int64_t> skipped = {});

void expect_index_dtype(const char* name, const Tensor& index);

/// The stride of an axis that `IndexSelection` names; 0 for `kIndexed`.
inline std::int64_t stride_along(const Tensor& table, std::int64_t axis) {
  return axis == IndexSelection::kIndexed ? 0 : table.strides()[axis];
}

inline Lookup lookup_of(const Tensor& index, std::int64_t size, std::int64_t stride, bool wraps) {
  return {static_cast<const char*>(index.data()), size, stride, wraps ? size : 0,
          index.dtype() == DType::i64};
}

}  // namespace ops::kernels
