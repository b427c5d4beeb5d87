#include "kernels/layout/index_plan.h"

#include <algorithm>

#include "kernels/common/iteration.h"
#include "kernels/common/tuning.h"

namespace ops::kernels {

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
  // A pack may span two rows, but no more.
  const bool packs = dense && is_aligned(job.output, kVectorBytes) && job.width <= 4 &&
                     job.axes[0].size * job.width >= kVectorBytes;
  return packs ? IndexVariant::packs : IndexVariant::elements;
}

}  // namespace ops::kernels
