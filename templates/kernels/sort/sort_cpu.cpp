#include <algorithm>
#include <array>
#include <numeric>
#include <utility>
#include <vector>

#include "kernels/common/cpu_runs.h"
#include "kernels/sort/sort_job.h"
#include "ops/runtime/detail/parallel.h"

namespace ops::kernels {
namespace {

/// A key and its position. No two are equal, so any sort of them is stable.
using Entry = std::pair<std::uint64_t, std::int64_t>;

constexpr int kDigitBits = 8;
constexpr std::size_t kDigits = 1 << kDigitBits;

void radix_sort(std::vector<Entry>& entries, int bits) {
  std::vector<Entry> moved(entries.size());
  for (int shift = 0; shift < bits; shift += kDigitBits) {
    const auto digit = [&](const Entry& entry) { return (entry.first >> shift) % kDigits; };
    std::array<std::size_t, kDigits> places{};
    for (const Entry& entry : entries) ++places[digit(entry)];
    std::exclusive_scan(places.begin(), places.end(), places.begin(), std::size_t{0});
    for (const Entry& entry : entries) moved[places[digit(entry)]++] = entry;
    entries.swap(moved);
  }
}

/// Puts the `kept` least at the front, in order.
void order_front(std::vector<Entry>& entries, std::int64_t kept, int bits) {
  const auto front_end = entries.begin() + kept;
  if (entries.size() >= kDigits && 8 * kept >= std::ssize(entries))
    return radix_sort(entries, bits);
  std::ranges::nth_element(entries, front_end);
  std::sort(entries.begin(), front_end);
}

template <class Word>
void sort_range(const SortJob& job, std::int64_t begin, std::int64_t end) {
  const Lines& lines = job.lines;
  std::vector<Entry> entries(lines.length);
  Walker walker(lines.starts, begin);
  for (std::int64_t line = begin; line < end; ++line, walker.advance(1)) {
    const auto start = [&](int operand) {
      return lines.operands[operand].at(walker.offset(operand));
    };
    const auto* source = reinterpret_cast<const Word*>(start(0));
    auto* values = reinterpret_cast<Word*>(start(1));
    auto* indices = reinterpret_cast<std::int64_t*>(start(2));
    for (std::int64_t i = 0; i < lines.length; ++i) {
      entries[i] = {job.code.encode(source[i * lines.steps[0]]), i};
    }
    order_front(entries, job.kept, job.code.bits);
    for (std::int64_t i = 0; i < job.kept; ++i) {
      const auto [key, position] = entries[i];
      values[i * lines.steps[1]] =
          job.code.decode(static_cast<Word>(key), source + position * lines.steps[0]);
      indices[i * lines.steps[2]] = position;
    }
  }
}

}  // namespace

void sort_cpu(const SortJob& job) {
  job.code.visit_word([&]<class Word>(Word) {
    detail::parallel_for(
        job.lines.starts.numel(), ceil_div(kCpuGrain, job.lines.length),
        [&](std::int64_t begin, std::int64_t end) { sort_range<Word>(job, begin, end); });
  });
}

}  // namespace ops::kernels
