#pragma once

#include <cstdint>
#include <type_traits>

#include "kernels/common/functor.h"
#include "kernels/common/gpu_launch.h"
#include "kernels/common/iteration.h"

namespace ops::kernels {

/// Along an axis that passes through, the rule says the same again and again. A group of this many
/// planes of one such axis shares the work of asking it, and has their loads in flight together.
inline constexpr int kSummedPlanes = 8;

struct SumPlanes {
  std::int64_t count = 1;
  std::int64_t output_stride = 0;
  std::int64_t input_stride = 0;
};

/// A checked call of the summing index skeleton.
struct IndexSumJob {
  /// The iteration's operands. The last is followed by the rule's other coordinates.
  enum OperandIndex : std::uint8_t { kOutput, kInput, kFirstPlane, kCoordinate };

  /// Over the output's elements in the first plane of each group.
  Iteration iteration;
  SumPlanes planes;
  /// The input's ruled axes.
  Dims sizes;
  Dims strides;
  Dims parameters;
  void* output = nullptr;
  const void* input = nullptr;
  DType dtype = DType::f32;
  GpuLaunch gpu;
};

/// Calls `body(S{})` with the element type of `dtype`. Only those that `Op` takes are compiled.
template <class Op, class Body>
void visit_summed_type(DType dtype, const Body& body) {
  detail::visit_real(dtype, [&]<class S>(S element) {
    if constexpr (Op::kDTypes.contains(dtype_of<S>())) body(element);
  });
}

/// A job as plain data, which a kernel can take by value.
template <class Op>
struct TapSummer {
  static constexpr int kOperands = IndexSumJob::kCoordinate + Op::kOutputAxes;

  void* output;
  const void* input;
  SumPlanes planes;
  std::int64_t sizes[Op::kInputAxes]{};
  std::int64_t strides[Op::kInputAxes]{};
  std::int64_t parameters[Op::kParameters + 1]{};

  explicit TapSummer(const IndexSumJob& job)
      : output(job.output), input(job.input), planes(job.planes) {
    for (int d = 0; d < Op::kInputAxes; ++d) {
      sizes[d] = job.sizes[d];
      strides[d] = job.strides[d];
    }
    for (int i = 0; i < Op::kParameters; ++i) parameters[i] = job.parameters[i];
  }

  /// Writes one element in each plane of a group, given the offsets of the iteration's operands.
  template <class S>
  OPS_HD void sum(const std::int64_t* offsets, Fault& fault) const {
    // A whole group is the common case, and needs no test for each plane.
    const std::int64_t left = planes.count - offsets[IndexSumJob::kFirstPlane];
    if (left >= kSummedPlanes) return sum_planes<S, kSummedPlanes>(offsets, 0, fault);
    OPS_NO_UNROLL
    for (int plane = 0; plane < left; ++plane) sum_planes<S, 1>(offsets, plane, fault);
  }

  template <class S, int Count>
  OPS_HD void sum_planes(const std::int64_t* offsets, int first, Fault& fault) const {
    // Unsigned integers wrap as the result must.
    using Total = std::conditional_t<std::is_integral_v<S>, std::uint64_t,
                                     std::conditional_t<std::is_same_v<S, double>, double, float>>;
    const std::int64_t origin = offsets[IndexSumJob::kInput] + first * planes.input_stride;
    Total totals[Count]{};
    const auto add = [&](const std::int64_t (&from)[Op::kInputAxes]) {
      bool inside = true;
      OPS_UNROLL
      for (int d = 0; d < Op::kInputAxes; ++d) {
        inside &= static_cast<std::uint64_t>(from[d]) < static_cast<std::uint64_t>(sizes[d]);
      }
      if (!inside) return;
      const S* tap = static_cast<const S*>(input) + origin;
      OPS_UNROLL
      for (int d = 0; d < Op::kInputAxes; ++d) tap += from[d] * strides[d];
      OPS_UNROLL
      for (int k = 0; k < Count; ++k) totals[k] += convert<Total>(tap[k * planes.input_stride]);
    };
    Op::taps(offsets + IndexSumJob::kCoordinate, parameters, add, fault);
    S* to = static_cast<S*>(output) + offsets[IndexSumJob::kOutput] + first * planes.output_stride;
    OPS_UNROLL
    for (int k = 0; k < Count; ++k) to[k * planes.output_stride] = convert<S>(totals[k]);
  }
};

template <class Op>
void index_sum_cuda(const IndexSumJob& job);

}  // namespace ops::kernels
