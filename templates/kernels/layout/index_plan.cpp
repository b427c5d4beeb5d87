#include "kernels/layout/index_plan.h"

#include <algorithm>
#include <numeric>

#include "kernels/common/arithmetic.h"
#include "kernels/common/iteration.h"
#include "kernels/common/tuning.h"

namespace ops::kernels {
namespace {

std::int64_t threads_to_fill(const IndexJob& job) {
  return std::int64_t{job.gpu.multiprocessors} * tuning().index_threads_per_multiprocessor;
}

}  // namespace

IndexVariant plan_index(const IndexJob& job) {
  bool dense = true;
  std::int64_t covered = 1;
  std::int64_t output_extent = 1;
  for (const IndexAxis& axis : job.axes) {
    dense = dense && (axis.size == 1 || axis.output_stride == covered);
    covered *= axis.size;
    output_extent += (axis.size - 1) * axis.output_stride;
  }
  if (job.axes.size() > kMaxNarrowIndexRank ||
      std::max(output_extent, job.input_extent) > tuning().launch_limit) {
    return IndexVariant::wide_elements;
  }
  // A pack of bytes may run the rule 16 times in a row, while a small call leaves threads idle.
  if (job.width == 1 && job.numel <= threads_to_fill(job)) return IndexVariant::elements;
  // A pack may span two rows, but no more.
  const bool packs = dense && is_aligned(job.output, kVectorBytes) && job.width <= 4 &&
                     job.axes[0].size * job.width >= kVectorBytes;
  return packs ? IndexVariant::packs : IndexVariant::elements;
}

IndexSlabs plan_slabs(const IndexJob& job) {
  const IndexSlabs one{static_cast<std::int32_t>(job.numel), 0};
  const IndexAxis& outer = job.axes.back();
  const std::int64_t vector = kVectorBytes / job.width;
  const std::int64_t threads = threads_to_fill(job);
  const auto slabs = std::min<std::int64_t>(job.numel / vector / threads, tuning().index_slabs);
  if (outer.slot != IndexAxis::kPassesThrough || slabs < 2) return one;
  const std::int64_t multiple = vector / std::gcd(vector, outer.output_stride);
  const std::int64_t thickness = ceil_div(outer.size, slabs * multiple) * multiple;
  if (thickness >= outer.size) return one;
  return {static_cast<std::int32_t>(thickness * outer.output_stride),
          static_cast<std::int32_t>(thickness * outer.input_stride)};
}

Patches plan_patches(const IndexJob& job, const IndexSlabs& slabs) {
  if (job.axes[0].input_stride * job.width < kVectorBytes) return {};
  for (const IndexAxis& axis : job.axes) {
    if (axis.input_stride == 1 && axis.size > 1)
      return Patches::across(axis.output_stride, slabs.output_step, kVectorBytes / job.width);
  }
  return {};
}

}  // namespace ops::kernels
