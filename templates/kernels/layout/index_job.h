#pragma once

#include <cstdint>

#include "kernels/common/functor.h"
#include "kernels/common/gpu_launch.h"
#include "kernels/layout/units.h"
#include "ops/runtime/dims.h"

namespace ops::kernels {

/// One axis of the output.
struct IndexAxis {
  static constexpr int kPassesThrough = -1;

  std::int64_t size;
  std::int64_t output_stride;
  /// The input's axis at the same place. Unused for an axis of a rule over the last axes.
  std::int64_t input_size;
  std::int64_t input_stride;
  /// Which of the rule's axes this is.
  int slot;
};

/// A checked call of an index rule.
struct IndexJob {
  /// The fastest first; at least one.
  SmallVector<IndexAxis, 8> axes;
  /// A per-axis rule's parameters, slot after slot; otherwise the rule's only set.
  Dims parameters;
  /// The input's last axes, for a rule over those.
  Dims last_sizes;
  Dims last_strides;
  char* output = nullptr;
  const char* input = nullptr;
  std::int64_t numel = 0;
  std::int64_t input_extent = 0;
  int width = 0;
  /// The fill element, repeated.
  Unit<kVectorBytes> fill{};
  GpuLaunch gpu;
};

// The two forms of rule, behind one interface. A `Cursor` learns an output element's coordinates
// through `place`, in any order; `locate` then says where in the input it comes from.

template <class Offset>
struct Source {
  Offset offset;
  bool inside;

  /// Moves to `coordinate` of an input axis. Out-of-range coordinates wrap harmlessly.
  OPS_HD void step(std::int64_t coordinate, std::int64_t size, std::int64_t stride) {
    using Unsigned = std::make_unsigned_t<Offset>;
    inside &= static_cast<std::uint64_t>(coordinate) < static_cast<std::uint64_t>(size);
    offset = static_cast<Offset>(offset +
                                 static_cast<Unsigned>(coordinate) * static_cast<Unsigned>(stride));
  }
};

template <class Op>
struct EachAxis {
  static constexpr bool kMayFault = Op::kMayFault;

  struct AxisRule {
    std::int64_t parameters[Op::kParameters + 1];
  };

  template <class Offset>
  struct Cursor {
    Source<Offset> source{0, true};
  };

  static EachAxis of(const IndexJob&) { return {}; }

  static AxisRule axis_rule(const IndexJob& job, int slot) {
    AxisRule rule{};
    for (int i = 0; i < Op::kParameters; ++i) {
      rule.parameters[i] = job.parameters[slot * Op::kParameters + i];
    }
    return rule;
  }

  template <class Offset>
  OPS_HD void place(Cursor<Offset>& cursor, const IndexAxis& axis, const AxisRule& rule,
                    std::int64_t i, Fault& fault) const {
    cursor.source.step(Op::source(i, rule.parameters, fault), axis.input_size, axis.input_stride);
  }

  template <class Offset>
  OPS_HD Source<Offset> locate(const Cursor<Offset>& cursor, Fault&) const {
    return cursor.source;
  }
};

template <class Op>
struct LastAxes {
  static constexpr bool kMayFault = Op::kMayFault;

  struct AxisRule {};

  template <class Offset>
  struct Cursor {
    Source<Offset> source{0, true};
    Offset at[Op::kOutputAxes + 1]{};
  };

  std::int64_t parameters[Op::kParameters + 1];
  std::int64_t sizes[Op::kInputAxes + 1];
  std::int64_t strides[Op::kInputAxes + 1];

  static LastAxes of(const IndexJob& job) {
    LastAxes rule{};
    for (int i = 0; i < Op::kParameters; ++i) rule.parameters[i] = job.parameters[i];
    for (int i = 0; i < Op::kInputAxes; ++i) {
      rule.sizes[i] = job.last_sizes[i];
      rule.strides[i] = job.last_strides[i];
    }
    return rule;
  }

  static AxisRule axis_rule(const IndexJob&, int) { return {}; }

  // Comparing with every slot keeps the coordinates in registers, as indexing would not.
  template <class Offset>
  OPS_HD void place(Cursor<Offset>& cursor, const IndexAxis& axis, const AxisRule&, std::int64_t i,
                    Fault&) const {
    OPS_UNROLL
    for (int slot = 0; slot < Op::kOutputAxes; ++slot) {
      cursor.at[slot] = slot == axis.slot ? static_cast<Offset>(i) : cursor.at[slot];
    }
  }

  template <class Offset>
  OPS_HD Source<Offset> locate(const Cursor<Offset>& cursor, Fault& fault) const {
    std::int64_t at[Op::kOutputAxes + 1]{};
    std::int64_t from[Op::kInputAxes + 1]{};
    OPS_UNROLL
    for (int slot = 0; slot < Op::kOutputAxes; ++slot) at[slot] = cursor.at[slot];
    Source<Offset> source = cursor.source;
    source.inside &= Op::source(at, parameters, from, fault);
    OPS_UNROLL
    for (int i = 0; i < Op::kInputAxes; ++i) source.step(from[i], sizes[i], strides[i]);
    return source;
  }
};

/// A job's rule and axes as plain data, which a kernel can take by value.
template <class Rule, class Offset, int MaxRank>
struct IndexMap {
  using Cursor = typename Rule::template Cursor<Offset>;

  int rank;
  Rule rule;
  struct {
    IndexAxis axis;
    typename Rule::AxisRule rule;
  } axes[MaxRank];

  explicit IndexMap(const IndexJob& job)
      : rank(static_cast<int>(job.axes.size())), rule(Rule::of(job)), axes{} {
    for (int d = 0; d < rank; ++d) {
      const IndexAxis& axis = axes[d].axis = job.axes[d];
      if (axis.slot != IndexAxis::kPassesThrough) axes[d].rule = Rule::axis_rule(job, axis.slot);
    }
  }

  OPS_HD void place(Cursor& cursor, int d, Offset i, Fault& fault) const {
    const IndexAxis& axis = axes[d].axis;
    if (axis.slot == IndexAxis::kPassesThrough) {
      cursor.source.offset += i * static_cast<Offset>(axis.input_stride);
    } else {
      rule.place(cursor, axis, axes[d].rule, i, fault);
    }
  }

  /// Where element `i` of a row comes from, given the row's cursor.
  OPS_HD Source<Offset> locate(Cursor row, Offset i, Fault& fault) const {
    place(row, 0, i, fault);
    return rule.locate(row, fault);
  }
};

template <class Rule>
void index_cuda(const IndexJob& job);

}  // namespace ops::kernels
