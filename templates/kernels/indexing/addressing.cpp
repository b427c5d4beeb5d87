#include "kernels/indexing/addressing.h"

#include <algorithm>
#include <cstring>
#include <numeric>
#include <utility>

#include "kernels/common/cpu_runs.h"
#include "kernels/common/layouts.h"
#include "kernels/layout/units.h"
#include "ops/runtime/detail/gpu.h"
#include "ops/runtime/detail/parallel.h"

namespace ops::kernels {
namespace {

/// The indices are known to be in range, but for those that the job omits.
template <int Width>
void gather_range(const GatherJob& job, std::int64_t begin, std::int64_t end) {
  for (Walker at(job.iteration, begin); begin < end;) {
    const std::int64_t count = std::min(at.run(), end - begin);
    for (std::int64_t k = 0; k < count; ++k) {
      const auto offset_of = [&](int operand) {
        return at.offset(operand) + k * at.stride(operand);
      };
      std::int64_t from = offset_of(GatherJob::kTable) * Width;
      const std::int64_t index = job.lookups[0].read(offset_of(GatherJob::kFirstLookup));
      const bool is_read = job.lookups[0].step(job.omissions.within_shard(index), from) &&
                           !job.omissions.is_skipped(index);
      for (int i = 1; i < job.lookup_count; ++i) {
        job.lookups[i].step(job.lookups[i].read(offset_of(GatherJob::kFirstLookup + i)), from);
      }
      char* to = job.out + offset_of(GatherJob::kOut) * Width;
      if (!is_read) {
        std::memset(to, 0, Width);
      } else if (job.table != nullptr) {
        std::memcpy(to, job.table + from, Width);
      } else {
        std::memcpy(to, &from, sizeof(from));
      }
    }
    at.advance(count);
    begin += count;
  }
}

/// One lookup, with its strides over the selection.
struct Placed {
  Lookup lookup;
  Dims strides;
};

/// One lookup that goes where `a` and `b` together do. Its indices replace `storage`.
Placed merge(Placed a, Placed b, Dims shape, Device device, Tensor& storage) {
  const Dims whole = shape;
  for (std::size_t axis = 0; axis < shape.size(); ++axis) {
    if (a.strides[axis] == 0 && b.strides[axis] == 0) shape[axis] = 1;
  }
  const std::int64_t stride = std::gcd(a.lookup.stride, b.lookup.stride);
  std::int64_t size = 1;
  for (Lookup* lookup : {&a.lookup, &b.lookup}) {
    lookup->stride /= std::max<std::int64_t>(stride, 1);
    size += (lookup->size - 1) * lookup->stride;
  }
  Tensor merged = Tensor::allocate(shape, DType::i64, device);
  GatherJob job{
      Iteration(shape),    static_cast<char*>(merged.data()), nullptr, size_of(DType::i64), 2,
      {a.lookup, b.lookup}};
  job.iteration.add_operand(&merged.strides());
  job.iteration.add_operand(nullptr);
  job.iteration.add_operand(&a.strides);
  job.iteration.add_operand(&b.strides);
  job.iteration.simplify(GatherJob::kOut);
  run_gather(job, device);
  storage = std::move(merged);
  return {lookup_of(storage, size, stride, false), broadcast_strides(storage, whole)};
}

}  // namespace

Addressing address(const IndexSelection& selection, const Tensor& table, const Dims& to,
                   const Dims& from) {
  const auto place = [&](const Indexer& indexer) {
    const std::int64_t stride = indexer.size > 1 ? stride_along(table, indexer.axis) : 0;
    return Placed{lookup_of(indexer.tensor, indexer.size, stride, indexer.wraps), indexer.strides};
  };
  Addressing addressing{Iteration(selection.shape), 0, {}, {}};
  const auto add = [&](const Placed& placed) {
    addressing.lookups[addressing.lookup_count++] = placed.lookup;
    addressing.iteration.add_operand(&placed.strides);
  };
  addressing.iteration.add_operand(&to);
  addressing.iteration.add_operand(&from);
  const std::vector<Indexer>& indexers = selection.indexers;
  Placed front = place(indexers.front());
  for (std::size_t next = 1; next + 1 < indexers.size(); ++next) {
    front = merge(front, place(indexers[next]), selection.shape, table.device(), addressing.merged);
  }
  add(front);
  if (indexers.size() > 1) add(place(indexers.back()));
  return addressing;
}

void run_gather(const GatherJob& job, Device device) {
  if (device.is_cpu()) {
    detail::parallel_for(
        job.iteration.numel(), kCpuGrain, [&](std::int64_t begin, std::int64_t end) {
          visit_width(job.width, [&](auto width) { gather_range<width>(job, begin, end); });
        });
    return;
  }
  const detail::GpuScope scope(device);
#if OPS_WITH_CUDA
  const GpuLaunch gpu = GpuLaunch::in(scope, true);
  for_each_piece(job.iteration, [&](const Iteration& piece) { launch_gather(job, piece, gpu); });
#endif
}

}  // namespace ops::kernels
