#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>

#include "ops/runtime/dims.h"

// Lists in specs' host expressions. They behave as Python's do.
namespace ops::kernels::host {

/// `index` in [0, size), counting from the end when negative.
std::size_t checked_index(std::int64_t index, std::size_t size);

/// One end of a slice, in [0, size]: it counts from the end when negative, and is clamped.
std::int64_t slice_bound(std::int64_t index, std::int64_t size);

template <class List>
std::int64_t length(const List& list) {
  return static_cast<std::int64_t>(list.size());
}

template <class List>
typename List::value_type at(const List& list, std::int64_t index) {
  return list[checked_index(index, list.size())];
}

template <class List, class Function>
Dims collect(const List& list, const Function& function) {
  Dims values;
  for (const auto& item : list) values.push_back(function(item));
  return values;
}

template <class Test>
Dims filtered(const Dims& list, const Test& test) {
  Dims kept;
  for (const std::int64_t item : list) {
    if (test(item)) kept.push_back(item);
  }
  return kept;
}

template <class List, class Test>
bool all_of(const List& list, const Test& test) {
  return std::all_of(list.begin(), list.end(), test);
}

template <class List, class Test>
bool any_of(const List& list, const Test& test) {
  return std::any_of(list.begin(), list.end(), test);
}

/// None is the empty list.
template <class T>
Dims as_list(const T& value) {
  return OptionalInts(value).value_or(Dims{});
}

inline Dims as_list(std::optional<std::int64_t> value) { return value ? Dims{*value} : Dims{}; }

bool contains(std::int64_t item, const Dims& list);
std::int64_t sum(const Dims& list);
std::int64_t product(const Dims& list);

/// A negative count is 0.
Dims filled(std::int64_t count, std::int64_t item);
Dims range(std::int64_t count);

Dims joined(Dims first, const Dims& second);
Dims reversed(Dims list);
Dims replaced(Dims list, std::int64_t index, std::int64_t item);
Dims removed(const Dims& list, std::int64_t index);
Dims inserted(const Dims& list, std::int64_t index, std::int64_t item);
/// For each item, the sum of those before it.
Dims sums_before(Dims list);
/// `step` is positive.
Dims slice(const Dims& list, std::optional<std::int64_t> start, std::optional<std::int64_t> stop,
           std::optional<std::int64_t> step);

}  // namespace ops::kernels::host
