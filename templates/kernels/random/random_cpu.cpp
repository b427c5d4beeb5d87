#include "kernels/random/random_cpu.h"

#include <algorithm>

#include "ops/runtime/detail/parallel.h"

namespace ops::kernels {
namespace {

template <class T>
void walk(const RandomJob& job, RandomRun<T> apply, bool stores, std::int64_t begin,
          std::int64_t end) {
  const MapJob& map = job.map;
  T runs[kMaxOperands][kRunLength];
  for (int i = map.outputs; i < job.tensors(); ++i) {
    std::fill_n(runs[i], kRunLength, map.is_constant(i) ? map.constants[i].to<T>() : T{});
  }
  for (Walker at(map.iteration, begin); begin < end;) {
    const std::int64_t skipped = begin % kGroupSize<T>;
    const auto count = static_cast<int>(std::min({at.run(), end - begin, kRunLength - skipped}));
    for (int i = map.outputs; i < job.tensors(); ++i) {
      if (map.is_constant(i)) continue;
      load_run(map.operands[i], at.offset(i), at.stride(i), count, map.through[i],
               runs[i] + skipped);
    }
    const Fault fault = apply(job, begin, runs, count);
    if (fault != Fault::none) detail::throw_fault(fault);
    for (int i = 0; stores && i < map.outputs; ++i) {
      store_run(map.operands[i], at.offset(i), at.stride(i), count, map.through[i],
                runs[i] + skipped);
    }
    at.advance(count);
    begin += count;
  }
}

}  // namespace

template <class T>
void random_runs(const RandomJob& job, RandomRun<T> apply, bool may_fault) {
  const auto pass = [&](bool stores) {
    detail::parallel_for(
        job.map.iteration.numel(), kCpuGrain,
        [&](std::int64_t begin, std::int64_t end) { walk(job, apply, stores, begin, end); });
  };
  // A rehearsal finds a bad parameter before any output is touched.
  if (may_fault) pass(false);
  pass(true);
}

template void random_runs(const RandomJob&, RandomRun<float>, bool);
template void random_runs(const RandomJob&, RandomRun<double>, bool);
template void random_runs(const RandomJob&, RandomRun<std::int64_t>, bool);

}  // namespace ops::kernels
