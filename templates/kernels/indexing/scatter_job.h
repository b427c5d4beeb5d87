#pragma once

#include <cstdint>

#include "kernels/common/gpu_launch.h"
#include "kernels/indexing/accumulation.h"
#include "kernels/indexing/lookup.h"
#include "kernels/indexing/slices.h"
#include "ops/runtime/scalar.h"

namespace ops::kernels {

/// The positions of a scatter, numbered in row-major order. Each sends one slice of values to the
/// slice of the table that its key names. Positions that can have one key are rivals.
struct Positions {
  /// The key of a position whose values go nowhere.
  static constexpr std::int64_t kNowhere = -1;
  static constexpr int kFirstLookup = 2;
  static constexpr int kOperands = kFirstLookup + kMaxLookups;

  struct Step {
    Divisor size;
    /// `kTo` counts keys, and `kFrom` bytes.
    std::int64_t strides[kOperands];
  };

  /// What a position reads before it has a key.
  struct Fetched {
    std::int64_t offsets[kFirstLookup];
    std::int64_t indices[kMaxLookups];
  };

  char* table;
  const char* values;
  /// From one key's slice to the next one's.
  std::int64_t key_bytes;
  std::int64_t key_count;
  std::uint32_t count;
  /// Rivals are `rivals.value` positions that lie `rival_step.value` apart.
  Divisor rivals;
  Divisor rival_step;
  /// Null on the CPU, where indices were checked.
  Fault* fault;
  bool skips;
  std::int64_t skipped;
  int lookup_count;
  /// Their strides count keys.
  Lookup lookups[kMaxLookups];
  int rank;
  Step steps[kMaxKernelRank];

  template <int Operands>
  OPS_HD void locate(std::uint32_t position, std::int64_t (&offsets)[Operands]) const {
    OPS_UNROLL
    for (int i = 0; i < Operands; ++i) offsets[i] = 0;
    const auto add = [&](const Step& step, std::uint32_t coordinate) {
      OPS_UNROLL
      for (int i = 0; i < Operands; ++i) offsets[i] += coordinate * step.strides[i];
    };
    // The slowest axis comes first: it takes no division, and is usually the only one.
    OPS_NO_UNROLL
    for (int d = rank - 1; d > 0; --d) add(steps[d], steps[d].size.take(position));
    add(steps[0], position);
  }

  OPS_HD Fetched fetch(std::uint32_t position) const {
    std::int64_t offsets[kOperands];
    locate(position, offsets);
    return {{offsets[kTo], offsets[kFrom]},
            {lookups[0].read(offsets[kFirstLookup]),
             lookup_count > 1 ? lookups[1].read(offsets[kFirstLookup + 1]) : 0}};
  }

  OPS_HD std::int64_t key_of(const Fetched& fetched) const {
    if (skips && fetched.indices[0] == skipped) return kNowhere;
    std::int64_t key = fetched.offsets[kTo];
    bool in_range = lookups[0].step(fetched.indices[0], key);
    if (lookup_count > 1) in_range &= lookups[1].step(fetched.indices[1], key);
    if (in_range) return key;
    *fault = Fault::index_out_of_range;
    return kNowhere;
  }

  OPS_HD std::int64_t key_at(std::uint32_t position) const { return key_of(fetch(position)); }

  OPS_HD const char* values_at(std::uint32_t position) const {
    std::int64_t offsets[kFirstLookup];
    locate(position, offsets);
    return values + offsets[kFrom];
  }

  OPS_HD char* slice_of(std::int64_t key) const { return table + key * key_bytes; }

  /// How many of its rivals come before `position`.
  OPS_HD std::uint32_t turn_of(std::uint32_t position) const {
    rival_step.take(position);
    return rivals.take(position);
  }
};

/// A scatter after all checks, with few enough positions for one launch.
struct ScatterJob {
  Positions positions;
  /// Over one slice, in elements.
  Iteration slice;
  DType dtype;
  Combine combine;
  bool include_self;
  Scalar scale;
  /// Whether all rivals send the same values.
  bool rivals_agree;
  /// Whether the values of a slice lie closer together than those of neighbouring positions.
  bool side_by_side;
  /// The bitwise or of the table's and the values' addresses and steps between slices, in bytes.
  std::int64_t alignment;

  template <class T>
  Accumulation<T> accumulation() const {
    const T factor = dtype == DType::b8 ? T(scale.to<bool>()) : scale.to<T>();
    return {combine, include_self, factor};
  }

  /// The same scatter over a piece of its slice.
  ScatterJob over(const Iteration& piece) const;
};

void scatter_cpu(const ScatterJob& job);

}  // namespace ops::kernels
