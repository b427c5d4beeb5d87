#include "kernels/indexing/scatter_cuda.h"
#include "kernels/indexing/slices.cuh"
#include "kernels/layout/units.h"

namespace ops::kernels {
namespace {

struct Contest {
  std::int32_t* winners;
  Positions positions;
};

/// The first round leaves any of a key's positions, which saves clearing the whole table.
template <bool IsFirstRound>
__global__ void __launch_bounds__(kSliceThreads) compete(const __grid_constant__ Contest contest) {
  await_previous_kernel();
  admit_next_kernel();
  const std::uint32_t position = blockIdx.x * kSliceThreads + threadIdx.x;
  if (position >= contest.positions.count) return;
  const std::int64_t key = contest.positions.key_at(position);
  if (key == Positions::kNowhere) return;
  const auto mine = static_cast<std::int32_t>(position);
  if constexpr (IsFirstRound) {
    contest.winners[key] = mine;
  } else if (contest.winners[key] < mine) {
    atomicMax(contest.winners + key, mine);
  }
}

struct Replace {
  Tiling tiling;
  bool rivals_agree;
  const std::int32_t* winners;
  Offsets<2> units;
  Positions positions;

  __device__ __forceinline__ bool wins(std::uint32_t position, std::int64_t key) const {
    if (rivals_agree) return true;
    if (winners != nullptr) return winners[key] == static_cast<std::int32_t>(position);
    bool is_last = true;
    for (auto turn = positions.turn_of(position) + 1; turn < positions.rivals.value; ++turn) {
      position += positions.rival_step.value;
      is_last &= positions.key_at(position) != key;
    }
    return is_last;
  }
};

template <int Bytes>
__global__ void __launch_bounds__(kSliceThreads)
    replace_units(const __grid_constant__ Replace job) {
  const TileSeat seat(job.tiling);
  if (seat.row >= job.tiling.rows || seat.slot >= job.tiling.slots) return;
  std::int32_t offsets[2];
  job.units.locate(seat.slot, offsets);
  await_previous_kernel();
  const Positions& positions = job.positions;
  const Positions::Fetched fetched = positions.fetch(seat.row);
  const Unit<Bytes> unit =
      load<Bytes>(positions.values + fetched.offsets[kFrom] + std::int64_t{offsets[kFrom]} * Bytes);
  const std::int64_t key = positions.key_of(fetched);
  if (key == Positions::kNowhere || !job.wins(seat.row, key)) return;
  store(positions.slice_of(key) + std::int64_t{offsets[kTo]} * Bytes, unit);
}

}  // namespace

void launch_contest(const Positions& positions, std::int32_t* winners, const GpuLaunch& gpu) {
  const Grid grid{ceil_div<std::int64_t>(positions.count, kSliceThreads), kSliceThreads, true};
  const Contest contest{winners, positions};
  launch(&compete<true>, grid, gpu, contest);
  launch(&compete<false>, grid, gpu, contest);
}

void launch_replace(const ScatterJob& job, const std::int32_t* winners, const GpuLaunch& gpu) {
  Iteration units = job.slice;
  const int width = widen(units, size_of(job.dtype), job.alignment);
  const Tiling tiling = Tiling::of(job.positions.count, units.numel(), 1, job.side_by_side);
  const Replace replace{tiling, job.rivals_agree, winners, Offsets<2>::of(units), job.positions};
  visit_width(width,
              [&](auto bytes) { launch(&replace_units<bytes>, grid_of(tiling), gpu, replace); });
}

}  // namespace ops::kernels
