#include "kernels/common/launch.cuh"
#include "kernels/common/memory.cuh"
#include "kernels/common/offsets.h"
#include "kernels/indexing/gather_job.h"
#include "kernels/layout/units.h"

namespace ops::kernels {
namespace {

constexpr int kThreads = 256;
/// Units per thread, once one each would fill the GPU.
constexpr int kManyItems = 4;
constexpr int kFullThreadsPerMultiprocessor = 2048;

template <int Lookups>
struct Gather {
  static constexpr int kOperands = GatherJob::kFirstLookup + Lookups;

  char* out;
  const char* table;
  Fault* fault;
  std::uint32_t count;
  Omissions omissions;
  Lookup lookups[Lookups];
  Offsets<kOperands> offsets;

  static Gather of(const GatherJob& job, const Iteration& piece, const GpuLaunch& gpu) {
    Gather gather{job.out + piece.start[GatherJob::kOut] * job.width,
                  job.table + piece.start[GatherJob::kTable] * job.width,
                  gpu.fault,
                  static_cast<std::uint32_t>(piece.numel()),
                  job.omissions,
                  {},
                  Offsets<kOperands>::of(piece)};
    for (int i = 0; i < Lookups; ++i) {
      gather.lookups[i] = job.lookups[i].starting_at(piece.start[GatherJob::kFirstLookup + i]);
    }
    return gather;
  }
};

/// Where one thread's units lie. Those past the end repeat the last, so that no load is guarded.
template <int Bytes, int Lookups, int Items>
struct Route {
  std::int32_t to[Items];
  /// In bytes.
  std::int64_t from[Items];
  bool in_range[Items];

  __device__ __forceinline__ explicit Route(const Gather<Lookups>& gather) {
    std::uint32_t positions[Items];
    OPS_UNROLL
    for (int u = 0; u < Items; ++u) positions[u] = smaller(position(u), gather.count - 1);
    std::int32_t offsets[Gather<Lookups>::kOperands][Items];
    gather.offsets.locate(positions, offsets);
    std::int64_t indices[Lookups][Items];
    OPS_UNROLL
    for (int n = 0; n < Lookups * Items; ++n) {
      const int i = n / Items;
      indices[i][n % Items] =
          gather.lookups[i].read(offsets[GatherJob::kFirstLookup + i][n % Items]);
    }
    bool all_in_range = true;
    OPS_UNROLL
    for (int u = 0; u < Items; ++u) {
      to[u] = offsets[GatherJob::kOut][u];
      from[u] = std::int64_t{offsets[GatherJob::kTable][u]} * Bytes;
      in_range[u] = gather.lookups[0].step(gather.omissions.within_shard(indices[0][u]), from[u]);
      OPS_UNROLL
      for (int i = 1; i < Lookups; ++i)
        in_range[u] &= gather.lookups[i].step(indices[i][u], from[u]);
      const bool is_skipped = gather.omissions.is_skipped(indices[0][u]);
      all_in_range &= in_range[u] || is_skipped;
      in_range[u] &= !is_skipped;
    }
    if (!all_in_range && !gather.omissions.is_shard) *gather.fault = Fault::index_out_of_range;
  }

  __device__ __forceinline__ static std::uint32_t position(int u) {
    return (blockIdx.x * Items + u) * kThreads + threadIdx.x;
  }
};

template <int Bytes, int Lookups, int Items>
__global__ void __launch_bounds__(kThreads)
    gather_units(const __grid_constant__ Gather<Lookups> gather) {
  const Route<Bytes, Lookups, Items> route(gather);
  Unit<Bytes> units[Items];
  OPS_UNROLL
  for (int u = 0; u < Items; ++u) {
    units[u] = route.in_range[u] ? load<Bytes>(gather.table + route.from[u]) : Unit<Bytes>{};
  }
  OPS_UNROLL
  for (int u = 0; u < Items; ++u) {
    if (route.position(u) < gather.count) {
      store(gather.out + std::int64_t{route.to[u]} * Bytes, units[u]);
    }
  }
}

__global__ void __launch_bounds__(kThreads)
    merge_indices(const __grid_constant__ Gather<kMaxLookups> gather) {
  const Route<sizeof(std::int64_t), kMaxLookups, 1> route(gather);
  if (route.position(0) >= gather.count) return;
  reinterpret_cast<std::int64_t*>(gather.out)[route.to[0]] = route.in_range[0] ? route.from[0] : -1;
}

Grid grid_for(std::int64_t count, int items) {
  return {ceil_div<std::int64_t>(count, std::int64_t{kThreads} * items), kThreads};
}

template <int Lookups>
void launch_units(const GatherJob& job, const Iteration& piece, const GpuLaunch& gpu) {
  const auto gather = Gather<Lookups>::of(job, piece, gpu);
  const bool is_large =
      piece.numel() > std::int64_t{gpu.multiprocessors} * kFullThreadsPerMultiprocessor;
  visit_width(job.width, [&](auto bytes) {
    if (is_large) {
      launch(&gather_units<bytes, Lookups, kManyItems>, grid_for(gather.count, kManyItems), gpu,
             gather);
    } else {
      launch(&gather_units<bytes, Lookups, 1>, grid_for(gather.count, 1), gpu, gather);
    }
  });
}

}  // namespace

void launch_gather(const GatherJob& job, const Iteration& piece, const GpuLaunch& gpu) {
  if (job.table == nullptr) {
    launch(&merge_indices, grid_for(piece.numel(), 1), gpu,
           Gather<kMaxLookups>::of(job, piece, gpu));
  } else if (job.lookup_count == 1) {
    launch_units<1>(job, piece, gpu);
  } else {
    launch_units<kMaxLookups>(job, piece, gpu);
  }
}

}  // namespace ops::kernels
