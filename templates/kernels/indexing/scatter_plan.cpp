#include "kernels/indexing/scatter_plan.h"

#include <algorithm>
#include <numeric>

#include "kernels/common/tuning.h"
#include "kernels/indexing/addressing.h"
#include "kernels/indexing/scatter_cuda.h"
#include "kernels/indexing/scatter_stages.h"
#include "kernels/layout/move.h"
#include "kernels/sort/sort_keys.h"
#include "ops/runtime/detail/gpu.h"

namespace ops::kernels {
namespace {

constexpr int kFirstLookup = Positions::kFirstLookup;
/// An extra operand of the positions' iteration, which keeps their axes in row-major order.
constexpr int kNumber = Positions::kOperands;

#if OPS_WITH_CUDA

/// Up to here, each thread compares its key with its rivals' by itself.
constexpr std::uint32_t kMostComparedRivals = 8;
/// With fewer, the longest possible group is added up sooner than another kernel starts.
constexpr std::uint32_t kFewestChunkedRivals = 8 * kChunkLength;
/// Fewer values, or many more keys than values, are sorted sooner than their sums are cleared.
constexpr std::uint32_t kFewestFixedPointValues = 8192;
constexpr std::int64_t kMostKeysPerValue = 8;
/// Atomics lose to the sort where they queue for one key, or miss the L2 cache.
constexpr std::int64_t kMostValuesPerKey = 256;
constexpr std::int64_t kMostFixedPointKeys = 1 << 22;

template <class Launch>
void for_each_slice_piece(const ScatterJob& job, const Launch& launch) {
  if (job.slice.fits_launch()) return launch(job);
  for_each_piece(job.slice, [&](const Iteration& piece) { launch(job.over(piece)); });
}

void replace_cuda(const ScatterJob& job, Device device, const GpuLaunch& gpu) {
  Tensor winners;
  if (!job.rivals_agree && job.positions.rivals.value > kMostComparedRivals) {
    winners = Tensor::allocate({job.positions.key_count}, DType::i32, device);
    launch_contest(job.positions, winners.data<std::int32_t>(), gpu);
  }
  for_each_slice_piece(job, [&](const ScatterJob& piece) {
    launch_replace(piece, static_cast<const std::int32_t*>(winners.data()), gpu);
  });
}

void accumulate_sorted(const ScatterJob& job, Device device, const GpuLaunch& gpu) {
  const Positions& positions = job.positions;
  const Tensor keys = Tensor::allocate({positions.count}, DType::i64, device);
  launch_keys(positions, keys.data<std::int64_t>(), gpu);
  const SortedKeys sorted = sort_keys(keys, positions.key_count);
  for_each_slice_piece(job, [&](const ScatterJob& piece) {
    const Columns columns = Columns::of(piece.slice, job.dtype, piece.alignment);
    Tensor chunks;
    if (positions.rivals.value >= kFewestChunkedRivals) {
      const Dims shape{positions.count / kChunkLength, columns.slots(), columns.per_slot()};
      const DType total = kFloatComputed.contains(job.dtype) ? DType::f32 : DType::f64;
      chunks = Tensor::allocate(shape, total, device);
    }
    const Groups groups{sorted.keys.data<std::int64_t>(), sorted.positions.data<std::int64_t>(),
                        chunks.data()};
    launch_sorted(piece, columns, groups, gpu);
  });
}

bool sums_single_floats(const ScatterJob& job) {
  return job.combine == Combine::sum && job.include_self && kFloatComputed.contains(job.dtype) &&
         job.slice.numel() == 1;
}

bool suits_fixed_point(const Positions& positions) {
  return positions.count >= kFewestFixedPointValues &&
         positions.key_count <=
             std::min(kMostKeysPerValue * positions.count, kMostFixedPointKeys) &&
         positions.count <= kMostValuesPerKey * positions.key_count;
}

void scatter_cuda(const ScatterJob& job, Device device, const GpuLaunch& gpu) {
  if (job.combine == Combine::replace) {
    replace_cuda(job, device, gpu);
  } else if (job.positions.rivals.value <= kMostComparedRivals) {
    for_each_slice_piece(job, [&](const ScatterJob& piece) { launch_compared(piece, gpu); });
  } else if (sums_single_floats(job) && job.positions.key_count <= kMostHistogramKeys) {
    const Dims shape{histogram_count(job.positions.count), job.positions.key_count};
    launch_histograms(job, Tensor::allocate(shape, DType::f32, device).data<float>(), gpu);
  } else if (sums_single_floats(job) && suits_fixed_point(job.positions)) {
    const Tensor scratch =
        Tensor::allocate({kFixedPointWords * job.positions.key_count}, DType::i32, device);
    run_fill(scratch, 0);
    launch_fixed_point(job, scratch.data(), gpu);
  } else {
    accumulate_sorted(job, device, gpu);
  }
}

#endif

bool is_rival(const Axis& axis) { return axis.strides[kTo] == 0; }

/// Whether `for_each_job` will part rivals.
bool has_too_many_rivals(const Iteration& positions) {
  std::int64_t rivals = 1;
  for (const Axis& axis : positions.axes) rivals *= is_rival(axis) ? axis.size : 1;
  return rivals > tuning().launch_limit ||
         std::ranges::count_if(positions.axes, is_rival) > kMaxKernelRank;
}

/// Addresses complex elements as pairs of real ones.
void split_into_parts(Addressing& addressing) {
  for (Axis& axis : addressing.iteration.axes) {
    for (const int side : {kTo, kFrom}) axis.strides[side] *= 2;
  }
  for (Lookup& lookup : addressing.lookups) lookup.stride *= 2;
  addressing.iteration.axes.insert_at(0, {2, {1, 1}});
}

/// Completes a job for the positions of `iteration`, which fit one launch.
ScatterJob with_positions(ScatterJob job, const Iteration& iteration) {
  Positions& positions = job.positions;
  const int width = size_of(job.dtype);
  positions.table += iteration.start[kTo] * width;
  positions.values += iteration.start[kFrom] * width;
  positions.count = static_cast<std::uint32_t>(iteration.numel());
  positions.rank = static_cast<int>(iteration.axes.size());

  // Keys count the largest step that all offsets into the table are multiples of.
  std::int64_t unit = 0;
  for (const Axis& axis : iteration.axes) unit = std::gcd(unit, axis.strides[kTo]);
  for (const Lookup& lookup : positions.lookups) unit = std::gcd(unit, lookup.stride);
  positions.key_bytes = unit * width;
  unit = std::max<std::int64_t>(unit, 1);
  positions.key_count = (iteration.extent(kTo) - 1) / unit + 1;
  for (int i = 0; i < positions.lookup_count; ++i) {
    Lookup& lookup = positions.lookups[i];
    lookup = lookup.starting_at(iteration.start[kFirstLookup + i]);
    lookup.stride /= unit;
    positions.key_count += (lookup.size - 1) * lookup.stride;
  }

  job.alignment =
      address_bits(positions.table) | address_bits(positions.values) | positions.key_bytes;
  std::int64_t rivals = 1;
  std::int64_t rival_step = 1;
  int remaining = positions.rank;
  for (const Axis& axis : iteration.axes) {
    const PerOperand& strides = axis.strides;
    positions.steps[--remaining] = {Divisor::of(axis.size),
                                    {strides[kTo] / unit, strides[kFrom] * width,
                                     strides[kFirstLookup], strides[kFirstLookup + 1]}};
    job.alignment |= strides[kFrom] * width;
    if (is_rival(axis)) {
      rivals *= axis.size;
      job.rivals_agree &= strides[kFrom] == 0;
    } else if (rivals == 1) {
      rival_step *= axis.size;
    }
  }
  positions.rivals = Divisor::of(rivals);
  positions.rival_step = Divisor::of(rival_step);
  const std::int64_t between_positions = iteration.axes[0].strides[kFrom];
  job.side_by_side =
      between_positions == 0 || job.slice.axes[0].strides[kFrom] <= between_positions;
  return job;
}

/// Calls `run` with jobs that cover the positions in order. Rivals are parted only as a last
/// resort.
template <class Run>
void for_each_job(const ScatterJob& job, Iteration front, const Run& run) {
  if (front.axes.size() <= kMaxKernelRank && front.numel() <= tuning().launch_limit) {
    return run(with_positions(job, front));
  }
  std::size_t chosen = front.axes.size() - 1;
  for (std::size_t axis = 0; axis < front.axes.size(); ++axis) {
    if (!is_rival(front.axes[axis])) chosen = axis;
  }
  Axis& halved = front.axes[chosen];
  Iteration back = front;
  halved.size /= 2;
  back.axes[chosen].size -= halved.size;
  for (int i = 0; i < front.operands; ++i) back.start[i] += halved.size * halved.strides[i];
  for (Iteration* half : {&front, &back}) {
    half->simplify(kNumber);
    for_each_job(job, *half, run);
  }
}

}  // namespace

ScatterJob ScatterJob::over(const Iteration& piece) const {
  ScatterJob job = *this;
  job.positions.table += piece.start[kTo] * size_of(dtype);
  job.positions.values += piece.start[kFrom] * size_of(dtype);
  job.alignment |= address_bits(job.positions.table) | address_bits(job.positions.values);
  job.slice = piece;
  job.slice.start = {};
  return job;
}

void run_scatter(const Tensor& table, const IndexSelection& selection, const Tensor& values,
                 const Dims& value_strides, Combine combine, const ScatterRules& rules) {
  Addressing addressing = address(selection, table, selection.strides_of(table), value_strides);
  const DType dtype = combine == Combine::replace ? table.dtype() : part_of(table.dtype());
  if (dtype != table.dtype()) split_into_parts(addressing);
  ScatterJob job{{}, {}, dtype, combine, rules.include_self, rules.scale, true, true, 0};
  Positions& positions = job.positions;
  positions.table = static_cast<char*>(table.data());
  positions.values = static_cast<const char*>(values.data());
  positions.skips = rules.skip.has_value();
  positions.skipped = rules.skip.value_or(0);
  positions.lookup_count = addressing.lookup_count;
  std::copy_n(addressing.lookups, kMaxLookups, positions.lookups);

  // An axis belongs to the slice when it moves through the table and no index changes along it.
  Iteration numbered;
  numbered.operands = kNumber + 1;
  job.slice.operands = kFirstLookup;
  for (Axis axis : addressing.iteration.axes) {
    const bool in_slice =
        !is_rival(axis) && axis.strides[kFirstLookup] == 0 && axis.strides[kFirstLookup + 1] == 0;
    axis.strides[kNumber] = numbered.numel();
    (in_slice ? job.slice : numbered).axes.push_back(axis);
  }
  job.slice.simplify(kTo);
  numbered.simplify(kNumber);
  const bool needs_whole_groups =
      combine == Combine::mean || (combine != Combine::replace && !rules.include_self);
  if (needs_whole_groups && has_too_many_rivals(numbered)) {
    return scatter_in_stages(table, selection, values, value_strides, combine, rules);
  }

  const Device device = table.device();
  if (device.is_cpu()) return for_each_job(job, numbered, scatter_cpu);
  const detail::GpuScope scope(device);
#if OPS_WITH_CUDA
  const GpuLaunch gpu = GpuLaunch::in(scope, true);
  positions.fault = gpu.fault;
  for_each_job(job, numbered, [&](const ScatterJob& part) { scatter_cuda(part, device, gpu); });
#endif
}

}  // namespace ops::kernels
