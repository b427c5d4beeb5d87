#include "kernels/common/host_lists.h"

#include <functional>
#include <numeric>

#include "ops/runtime/detail/fail.h"

namespace ops::kernels::host {
namespace {

using detail::fail;

// Lists describe axes. A count far beyond that is a wrong argument, and must not exhaust memory.
constexpr std::int64_t kLongestList = std::int64_t{1} << 20;

}  // namespace

std::size_t checked_index(std::int64_t index, std::size_t size) {
  const auto count = static_cast<std::int64_t>(size);
  if (index < -count || index >= count) {
    fail("index ", index, " is out of range for a list of ", count, " items");
  }
  return static_cast<std::size_t>(index < 0 ? index + count : index);
}

std::int64_t slice_bound(std::int64_t index, std::int64_t size) {
  return std::max<std::int64_t>(std::min(index < 0 ? index + size : index, size), 0);
}

bool contains(std::int64_t item, const Dims& list) {
  return std::find(list.begin(), list.end(), item) != list.end();
}

std::int64_t sum(const Dims& list) {
  return std::accumulate(list.begin(), list.end(), std::int64_t{0});
}

std::int64_t product(const Dims& list) {
  return std::accumulate(list.begin(), list.end(), std::int64_t{1}, std::multiplies<>());
}

Dims filled(std::int64_t count, std::int64_t item) {
  if (count > kLongestList) fail("a list of ", count, " items is too long");
  return Dims::filled(static_cast<std::size_t>(std::max<std::int64_t>(count, 0)), item);
}

Dims range(std::int64_t count) {
  Dims list = filled(count, 0);
  std::iota(list.begin(), list.end(), 0);
  return list;
}

Dims joined(Dims first, const Dims& second) {
  for (const std::int64_t item : second) first.push_back(item);
  return first;
}

Dims reversed(Dims list) {
  std::reverse(list.begin(), list.end());
  return list;
}

Dims replaced(Dims list, std::int64_t index, std::int64_t item) {
  list[checked_index(index, list.size())] = item;
  return list;
}

Dims removed(const Dims& list, std::int64_t index) {
  const auto position = static_cast<std::int64_t>(checked_index(index, list.size()));
  return joined(slice(list, 0, position, 1), slice(list, position + 1, length(list), 1));
}

Dims inserted(const Dims& list, std::int64_t index, std::int64_t item) {
  return joined(joined(slice(list, 0, index, 1), {item}), slice(list, index, length(list), 1));
}

Dims sums_before(Dims list) {
  std::exclusive_scan(list.begin(), list.end(), list.begin(), std::int64_t{0});
  return list;
}

Dims slice(const Dims& list, std::optional<std::int64_t> start, std::optional<std::int64_t> stop,
           std::optional<std::int64_t> step) {
  const std::int64_t count = length(list);
  if (step.value_or(1) < 1) fail("the step of a list's slice must be positive, not ", *step);
  const std::int64_t stride = std::min(step.value_or(1), count);
  const std::int64_t end = slice_bound(stop.value_or(count), count);
  Dims items;
  for (std::int64_t i = slice_bound(start.value_or(0), count); i < end; i += stride) {
    items.push_back(list[i]);
  }
  return items;
}

}  // namespace ops::kernels::host
