// Chooses among the sorting kernels, and gives them their scratch memory.
#if OPS_WITH_CUDA

#include <algorithm>
#include <bit>
#include <limits>

#include "kernels/sort/radix_sort.h"
#include "kernels/sort/sort_batch.h"
#include "kernels/sort/sort_job.h"
#include "kernels/sort/sort_tuning.h"
#include "ops/runtime/detail/fail.h"
#include "ops/runtime/detail/gpu.h"
#include "ops/runtime/detail/plan_log.h"

namespace ops::kernels {
namespace {

int bits_for(std::uint32_t count) { return static_cast<int>(std::bit_width(count - 1)); }

/// Sorts several lines' keys as one array, then sorts that by line, which keeps their order.
void sort_by_radix(const SortBatch& batch, TaggedKeys tagged, Device device, const GpuLaunch& gpu) {
  const std::uint32_t count = tagged.lines * batch.length;
  Buffers keys{nullptr, nullptr, tagged.key_bytes};
  Buffers tags{nullptr, nullptr, sizeof(std::uint32_t)};
  SmallVector<RadixSort, 2> sorts{{&keys, &tags, count, 0, batch.code.bits}};
  if (tagged.lines > 1) {
    sorts.push_back(
        {&tags, &keys, count, tagged.position_bits, tagged.position_bits + bits_for(tagged.lines)});
  }
  std::size_t scratch_bytes = 1;
  for (const RadixSort& sort : sorts) {
    std::size_t needed = 0;
    radix_sort(sort, nullptr, needed, gpu);
    scratch_bytes = std::max(scratch_bytes, needed);
  }

  const std::size_t elements = count;
  const auto room = [&](const Buffers& of) { return Storage(elements * of.element_bytes, device); };
  const Storage arrays[] = {room(keys), room(keys), room(tags), room(tags)};
  const Storage scratch(scratch_bytes, device);
  keys = {arrays[0].data(), arrays[1].data(), keys.element_bytes};
  tags = {arrays[2].data(), arrays[3].data(), tags.element_bytes};
  const auto current = [&] {
    tagged.keys = keys.current;
    tagged.tags = static_cast<std::uint32_t*>(tags.current);
    return tagged;
  };
  write_tagged_keys(batch, current(), gpu);
  for (const RadixSort& sort : sorts) {
    detail::log_step("CUB radix sort of ", count, " keys, ", sort.end_bit - sort.first_bit,
                     " bits");
    radix_sort(sort, scratch.data(), scratch_bytes, gpu);
  }
  read_tagged_keys(batch, current(), gpu);
}

void sort_long_lines(const SortBatch& batch, Device device, const GpuLaunch& gpu) {
  const int position_bits = bits_for(batch.length);
  const auto together = static_cast<std::uint32_t>(
      std::max<std::int64_t>(1, sort_tuning().max_radix_pairs >> position_bits));
  for (std::uint32_t first = 0; first < batch.lines; first += together) {
    const TaggedKeys tagged{.keys = nullptr,
                            .tags = nullptr,
                            .key_bytes = batch.code.bits > 32 ? 8 : 4,
                            .position_bits = position_bits,
                            .first_line = first,
                            .lines = std::min(together, batch.lines - first)};
    sort_by_radix(batch, tagged, device, gpu);
  }
}

void sort_whole_lines(const SortBatch& batch, Device device, const GpuLaunch& gpu) {
  const std::int64_t blocks = batch.lines * ceil_div<std::int64_t>(batch.length, kRankedPerBlock);
  if (batch.length <= kMaxRankedLength &&
      blocks <= sort_tuning().ranking_blocks * gpu.multiprocessors) {
    sort_by_ranking(batch, gpu);
  } else if (batch.length <= kMaxNetworkLength) {
    sort_by_network(batch, gpu);
  } else {
    sort_long_lines(batch, device, gpu);
  }
}

void select_then_sort(SortBatch batch, Device device, const GpuLaunch& gpu) {
  const std::int64_t length = batch.length;
  const std::int64_t sharers = length <= sort_tuning().max_unshared_selection
                                   ? 1
                                   : std::max(1U, gpu.multiprocessors / batch.lines);
  // Smaller blocks wait less for one another, where there are enough to fill the GPU.
  const bool are_many = batch.lines >= 4U * gpu.multiprocessors;
  const int threads = are_many ? kSelectDigits : kMaxSelectThreads;
  const std::int64_t tile = std::int64_t{threads} * kSelectLoads;
  const std::int64_t chunk_length = ceil_div(length, sharers * tile) * tile;
  const std::int64_t chunks = ceil_div(length, chunk_length);

  const std::size_t kept = std::size_t{batch.lines} * batch.kept;
  const Storage chosen(kept * batch.code.width, device);
  const Storage origins(kept * sizeof(std::uint32_t), device);
  const Storage tallies(chunks > 1 ? 2 * chunks * batch.lines * sizeof(Tally) : 0, device);
  const Selection selection{.chosen = chosen.data(),
                            .origins = static_cast<std::uint32_t*>(origins.data()),
                            .threads = threads,
                            .chunks = static_cast<std::uint32_t>(chunks),
                            .chunk_length = static_cast<std::uint32_t>(chunk_length),
                            .tallies = static_cast<Tally*>(tallies.data())};
  select_least(batch, selection, gpu);

  batch.source = selection.chosen;
  batch.origins = selection.origins;
  batch.steps[0] = 1;
  batch.length = batch.kept;
  sort_whole_lines(batch, device, gpu);
}

}  // namespace

void sort_cuda(const SortJob& job, Device device) {
  const Lines& lines = job.lines;
  if (lines.length > std::numeric_limits<std::int32_t>::max()) {
    detail::fail("a GPU sorts fewer than 2^31 elements along an axis, not ", lines.length);
  }
  const detail::GpuScope scope(device);
  const GpuLaunch gpu = GpuLaunch::in(scope);
  const bool selects =
      lines.length >= sort_tuning().min_selected_length && 2 * job.kept <= lines.length;
  for_each_piece(lines.starts, [&](const Iteration& piece) {
    const auto start = [&](int operand) {
      return lines.operands[operand].at(piece.start[operand]);
    };
    const SortBatch batch{.source = start(0),
                          .values = start(1),
                          .indices = reinterpret_cast<std::int64_t*>(start(2)),
                          .origins = nullptr,
                          .steps = {lines.steps[0], lines.steps[1], lines.steps[2]},
                          .lines = static_cast<std::uint32_t>(piece.numel()),
                          .length = static_cast<std::uint32_t>(lines.length),
                          .kept = static_cast<std::uint32_t>(job.kept),
                          .code = job.code,
                          .starts = Offsets<3>::of(piece)};
    if (selects) return select_then_sort(batch, device, gpu);
    sort_whole_lines(batch, device, gpu);
  });
}

}  // namespace ops::kernels

#endif
