#include <algorithm>
#include <cstring>
#include <span>
#include <utility>
#include <vector>

#include "kernels/common/cpu_runs.h"
#include "kernels/indexing/scatter_job.h"
#include "kernels/layout/units.h"
#include "ops/runtime/detail/parallel.h"

namespace ops::kernels {
namespace {

/// Threads share out the slice, so each element still gets its values in order.
template <int Width>
void replace_columns(const ScatterJob& job, std::int64_t begin, std::int64_t end) {
  const Positions& positions = job.positions;
  for (Walker at(job.slice, begin); begin < end;) {
    const std::int64_t count = std::min(at.run(), end - begin);
    for (std::uint32_t position = 0; position < positions.count; ++position) {
      const Positions::Fetched fetched = positions.fetch(position);
      const std::int64_t key = positions.key_of(fetched);
      if (key == Positions::kNowhere) continue;
      char* to = positions.slice_of(key) + at.offset(kTo) * Width;
      const char* from = positions.values + fetched.offsets[kFrom] + at.offset(kFrom) * Width;
      for (std::int64_t k = 0; k < count; ++k) {
        std::memcpy(to + k * at.stride(kTo) * Width, from + k * at.stride(kFrom) * Width, Width);
      }
    }
    at.advance(count);
    begin += count;
  }
}

using Keyed = std::pair<std::int64_t, std::uint32_t>;

/// Adds up the values of positions that have one key.
template <class T>
void accumulate_group(const ScatterJob& job, std::span<const Keyed> group) {
  // Longer groups are added up in stretches, which keeps a long sum's rounding error small.
  constexpr std::size_t kStretch = 256;
  const Accumulation<T> rule = job.accumulation<T>();
  const Elements table{job.positions.slice_of(group.front().first), job.dtype};
  Walker at(job.slice, 0);
  for (std::int64_t left = job.slice.numel(); left > 0;) {
    const int count = static_cast<int>(std::min<std::int64_t>(at.run(), kRunLength));
    T totals[kRunLength];
    T stretch[kRunLength];
    T terms[kRunLength];
    std::fill_n(totals, count, rule.identity());
    if (rule.include_self)
      load_run(table, at.offset(kTo), at.stride(kTo), count, job.dtype, totals);
    for (std::size_t first = 0; first < group.size(); first += kStretch) {
      std::fill_n(stretch, count, rule.identity());
      for (const Keyed& member : group.subspan(first, std::min(kStretch, group.size() - first))) {
        const Elements values{const_cast<char*>(job.positions.values_at(member.second)), job.dtype};
        load_run(values, at.offset(kFrom), at.stride(kFrom), count, job.dtype, terms);
        rule.add(first == 0 ? totals : stretch, terms, count, rule.scale);
      }
      if (first != 0) rule.add(totals, stretch, count);
    }
    rule.finish(totals, count, std::ssize(group), job.dtype);
    store_run(table, at.offset(kTo), at.stride(kTo), count, job.dtype, totals);
    at.advance(count);
    left -= count;
  }
}

void accumulate(const ScatterJob& job) {
  std::vector<Keyed> sorted;
  sorted.reserve(job.positions.count);
  for (std::uint32_t position = 0; position < job.positions.count; ++position) {
    const std::int64_t key = job.positions.key_at(position);
    if (key != Positions::kNowhere) sorted.emplace_back(key, position);
  }
  std::sort(sorted.begin(), sorted.end());
  const auto accumulate_groups_starting_in = [&](std::int64_t begin, std::int64_t end) {
    for (auto first = sorted.begin() + begin; first < sorted.begin() + end; ++first) {
      if (first != sorted.begin() && first[-1].first == first->first) continue;
      const auto differs = [&](const Keyed& other) { return other.first != first->first; };
      const std::span<const Keyed> group(first, std::find_if(first, sorted.end(), differs));
      visit_accumulator(job.dtype, [&]<class T>(T) { accumulate_group<T>(job, group); });
    }
  };
  detail::parallel_for(std::ssize(sorted), ceil_div(kCpuGrain, job.slice.numel()),
                       accumulate_groups_starting_in);
}

}  // namespace

void scatter_cpu(const ScatterJob& job) {
  if (job.combine != Combine::replace) return accumulate(job);
  const std::int64_t grain = std::max<std::int64_t>(kCpuGrain / job.positions.count, kRunLength);
  detail::parallel_for(job.slice.numel(), grain, [&](std::int64_t begin, std::int64_t end) {
    visit_width(size_of(job.dtype), [&](auto width) { replace_columns<width>(job, begin, end); });
  });
}

}  // namespace ops::kernels
