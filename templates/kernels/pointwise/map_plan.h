#pragma once

#include <cstdint>

#include "kernels/pointwise/map_job.h"

namespace ops::kernels {

enum class MapVariant : std::uint8_t {
  /// Every tensor is one aligned run.
  flat,
  /// A thread takes a pack of neighbouring elements, and each operand reaches them its own way.
  strided,
  /// Any dtypes and strides, an element at a time.
  casting,
};

/// How one operand of the strided kernel reaches a pack.
enum class Access : std::uint8_t {
  constant,
  /// One access at the pack's position, even across rows.
  dense,
  /// One access in the pack's row.
  aligned,
  /// Two aligned loads and a shift; by element for a pack that spans two rows.
  shifted,
  /// One element for each row.
  broadcast,
  by_element,
};

struct MapPlan {
  MapVariant variant;
  Access access[kMaxOperands];
};

/// Whether the tuned kernels for these element types can serve the job.
bool has_dtypes(const MapJob& job, DType input, DType output);

/// Plans a piece of the job for tuned kernels whose packs have `pack` elements.
MapPlan plan_map(const MapJob& job, const Iteration& piece, int pack);

}  // namespace ops::kernels
