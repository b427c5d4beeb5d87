#include "kernels/optimizer/update_cpu.h"

#include <algorithm>
#include <atomic>

#include "ops/runtime/detail/parallel.h"

namespace ops::kernels {
namespace {

Iteration walk_of(const UpdateJob& job, const UpdateRow& row) {
  if (row.walk >= 0) return job.walks[row.walk];
  Iteration flat(Dims{row.numel});
  const Dims dense{1};
  for (int slot = 0; slot < job.roles.slots(); ++slot) flat.add_operand(&dense);
  return flat;
}

}  // namespace

template <class T>
void update_runs(const UpdateJob& job, const UpdateRow& row, const T* scalars, UpdateRun<T> apply) {
  if (row.numel == 0) return;
  const UpdateFormat& format = row.format;
  const Iteration walk = walk_of(job, row);
  std::atomic<bool> is_flagged = false;
  detail::parallel_for(row.numel, kCpuGrain, [&](std::int64_t begin, std::int64_t end) {
    T runs[kMaxUpdateElements][kRunLength];
    for (Walker at(walk, begin); begin < end;) {
      const auto count =
          static_cast<int>(std::min({at.run(), end - begin, std::int64_t{kRunLength}}));
      for (int slot = 0; slot < job.roles.elements; ++slot) {
        const Elements from{row.elements[slot], format.elements[slot]};
        if (has_bit(format.present, slot)) {
          load_run(from, at.offset(slot), at.stride(slot), count, from.dtype, runs[slot]);
        } else {
          std::fill_n(runs[slot], count, T{0});
        }
      }
      if (apply(job.parameters, scalars, runs, count)) is_flagged = true;
      for (int slot = 0; slot < job.roles.slots(); ++slot) {
        if (!has_bit(format.written, slot)) continue;
        const Elements to{row.elements[slot], format.elements[slot]};
        T* values = runs[slot == job.roles.copy_slot() ? 0 : slot];
        store_run(to, at.offset(slot), at.stride(slot), count, to.dtype, values);
      }
      at.advance(count);
      begin += count;
    }
  });
  if (is_flagged) *job.flag = true;
}

template void update_runs(const UpdateJob&, const UpdateRow&, const float*, UpdateRun<float>);
template void update_runs(const UpdateJob&, const UpdateRow&, const double*, UpdateRun<double>);

}  // namespace ops::kernels
