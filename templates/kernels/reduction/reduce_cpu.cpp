#include "kernels/reduction/reduce_cpu.h"

#include <algorithm>
#include <vector>

#include "kernels/common/arithmetic.h"
#include "ops/runtime/detail/parallel.h"

namespace ops::kernels {
namespace {

/// The share of one output that a thread takes at a time. It is fixed, so that results do not
/// depend on the number of threads.
constexpr std::int64_t kShare = 1 << 16;

/// Combines the next `count` reduced elements of one output. Halving keeps rounding errors
/// logarithmic in the count.
template <class T>
AnyState combine_range(const ReduceJob& job, const ReduceSteps<T>& steps, const Walker& output,
                       Walker& at, std::int64_t count, T (*runs)[kRunLength]) {
  if (count == 0) return steps.identity;
  const std::int64_t longest = std::min<std::int64_t>(job.reduced.axes[0].size, kRunLength);
  if (count > std::min<std::int64_t>(at.run(), kRunLength)) {
    const std::int64_t front =
        count > 2 * longest ? count / (2 * longest) * longest : std::min(at.run(), longest);
    const AnyState first = combine_range(job, steps, output, at, front, runs);
    return steps.merge(first, combine_range(job, steps, output, at, count - front, runs));
  }
  for (int i = 0; i < job.inputs; ++i) {
    load_run(job.operands[i], output.offset(i) + at.offset(i), at.stride(i),
             static_cast<int>(count), job.through[i], runs[i]);
  }
  const AnyState state = steps.combine_run(job, runs, static_cast<int>(count),
                                           at.offset(job.inputs), at.stride(job.inputs));
  at.advance(count);
  return state;
}

template <class T>
AnyState combine_share(const ReduceJob& job, const ReduceSteps<T>& steps, const Walker& output,
                       std::int64_t share) {
  T runs[kMaxOperands][kRunLength];
  Walker at(job.reduced, share * kShare);
  const std::int64_t count = std::min(kShare, job.reduced.numel() - share * kShare);
  return combine_range(job, steps, output, at, count, runs);
}

template <class T>
AnyState combine_shares(const ReduceJob& job, const ReduceSteps<T>& steps, const Walker& output) {
  const std::int64_t shares = ceil_div(job.reduced.numel(), kShare);
  if (shares <= 1) return combine_share(job, steps, output, 0);
  std::vector<AnyState> states(shares);
  detail::parallel_for(shares, 1, [&](std::int64_t begin, std::int64_t end) {
    for (; begin < end; ++begin) states[begin] = combine_share(job, steps, output, begin);
  });
  for (std::int64_t gap = 1; gap < shares; gap *= 2) {
    for (std::int64_t i = 0; i + gap < shares; i += 2 * gap) {
      states[i] = steps.merge(states[i], states[i + gap]);
    }
  }
  return states[0];
}

}  // namespace

template <class T>
void reduce_runs(const ReduceJob& job, const ReduceSteps<T>& steps) {
  const std::int64_t grain = ceil_div(kCpuGrain, job.reduced.numel() + 1);
  detail::parallel_for(job.kept.numel(), grain, [&](std::int64_t begin, std::int64_t end) {
    for (Walker output(job.kept, begin); begin < end; ++begin, output.advance(1)) {
      steps.finish(job, combine_shares(job, steps, output), output);
    }
  });
}

template void reduce_runs(const ReduceJob&, const ReduceSteps<float>&);
template void reduce_runs(const ReduceJob&, const ReduceSteps<double>&);
template void reduce_runs(const ReduceJob&, const ReduceSteps<std::int64_t>&);

}  // namespace ops::kernels
