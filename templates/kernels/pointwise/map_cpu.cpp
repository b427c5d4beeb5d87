#include "kernels/pointwise/map_cpu.h"

#include <algorithm>

#include "ops/runtime/detail/parallel.h"

namespace ops::kernels {

template <class T>
void map_runs(const MapJob& job, MapRun<T> apply) {
  const int operands = job.iteration.operands;
  detail::parallel_for(job.iteration.numel(), kCpuGrain, [&](std::int64_t begin, std::int64_t end) {
    T runs[kMaxOperands][kRunLength];
    for (int i = job.outputs; i < operands; ++i) {
      if (job.is_constant(i)) std::fill_n(runs[i], kRunLength, job.constants[i].to<T>());
    }
    for (Walker at(job.iteration, begin); begin < end;) {
      const auto count =
          static_cast<int>(std::min({at.run(), end - begin, std::int64_t{kRunLength}}));
      for (int i = job.outputs; i < operands; ++i) {
        if (job.is_constant(i)) continue;
        load_run(job.operands[i], at.offset(i), at.stride(i), count, job.through[i], runs[i]);
      }
      const Fault fault = apply(job.parameters, runs, count);
      if (fault != Fault::none) detail::throw_fault(fault);
      for (int i = 0; i < job.outputs; ++i) {
        store_run(job.operands[i], at.offset(i), at.stride(i), count, job.through[i], runs[i]);
      }
      at.advance(count);
      begin += count;
    }
  });
}

template void map_runs(const MapJob&, MapRun<float>);
template void map_runs(const MapJob&, MapRun<double>);
template void map_runs(const MapJob&, MapRun<std::int64_t>);

}  // namespace ops::kernels
