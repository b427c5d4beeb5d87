#pragma once

#include <cstdint>

#include "kernels/common/gpu_launch.h"
#include "kernels/indexing/accumulation.h"
#include "kernels/indexing/lookup.h"
#include "kernels/indexing/slices.h"

namespace ops::kernels {

/// A list of indices into the rows of a matrix.
struct PickedRows {
  const char* matrix;
  /// Its stride counts bytes.
  Lookup lookup;
  std::int64_t index_stride;
  /// Null on the CPU, where indices were checked.
  Fault* fault;

  OPS_HD std::int64_t index(std::int64_t sample) const {
    return lookup.read(sample * index_stride);
  }

  /// Null for an index out of range.
  OPS_HD const char* row(std::int64_t index) const {
    std::int64_t offset = 0;
    if (lookup.step(index, offset)) return matrix + offset;
    *fault = Fault::index_out_of_range;
    return nullptr;
  }
};

/// A contiguous result of i64 or i32.
struct IndexList {
  void* data;
  bool is_wide;

  OPS_HD void set(std::int64_t at, std::int64_t value) const {
    if (is_wide) {
      static_cast<std::int64_t*>(data)[at] = value;
    } else {
      static_cast<std::int32_t*>(data)[at] = static_cast<std::int32_t>(value);
    }
  }
};

struct BagJob {
  DType dtype;
  /// A sum, a mean or a maximum.
  Combine combine;
  std::int64_t samples;
  std::int64_t bag_count;
  std::int64_t features;
  std::int64_t padding;
  PickedRows rows;
  Lookup offsets;
  std::int64_t offset_stride;
  /// Each sample's weight, or null.
  const char* factors;
  std::int64_t factor_stride;
  /// Contiguous.
  char* out;
  IndexList bags;
  IndexList sizes;
  IndexList sources;

  /// Where a bag starts, or for `bag_count`, where the last one ends.
  OPS_HD std::int64_t start_of(std::int64_t bag) const {
    return bag < bag_count ? offsets.read(bag * offset_stride) : samples;
  }

  OPS_HD bool is_valid(std::int64_t bag, std::int64_t first, std::int64_t last) const {
    return (bag == 0 ? first == 0 : first >= 0) && first <= last && last <= samples;
  }
};

struct RowDotsJob {
  DType dtype;
  std::int64_t samples;
  /// Of `from`; such a sample gives 0.
  std::int64_t padding;
  PickedRows to;
  PickedRows from;
  /// Contiguous.
  char* out;
};

void launch_bags(const BagJob& job, const Columns& columns, const GpuLaunch& gpu);
void launch_row_dots(const RowDotsJob& job, const Columns& columns, const GpuLaunch& gpu);

}  // namespace ops::kernels
