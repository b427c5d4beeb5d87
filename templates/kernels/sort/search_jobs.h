#pragma once

#include <cstdint>

#include "kernels/sort/key_code.h"

// Binary searches in the order of the sort skeleton, as jobs of indexing/each_position.h.
namespace ops::kernels {

/// Contiguous elements of any real dtype, read as keys.
struct Keys {
  const void* data;
  KeyCode code;

  OPS_HD std::uint64_t operator[](std::int64_t at) const {
    if (code.width == 4) return code.encode(static_cast<const std::uint32_t*>(data)[at]);
    if (code.width == 8) return code.encode(static_cast<const std::uint64_t*>(data)[at]);
    if (code.width == 2) return code.encode(static_cast<const std::uint16_t*>(data)[at]);
    return code.encode(static_cast<const std::uint8_t*>(data)[at]);
  }
};

/// The first position from `first` up to `last` that does not come before.
template <class Test>
OPS_HD std::int64_t first_not_before(std::int64_t first, std::int64_t last,
                                     const Test& comes_before) {
  while (first < last) {
    const std::int64_t middle = first + (last - first) / 2;
    if (comes_before(middle)) {
      first = middle + 1;
    } else {
      last = middle;
    }
  }
  return first;
}

/// Finds each value's place in its line of the sequence.
struct SearchJob {
  Keys sequence;
  Keys values;
  void* places;
  std::int64_t count;
  std::int64_t length;
  std::int64_t values_per_line;
  bool after_equals;
  bool is_wide;

  OPS_HD void operator()(std::int64_t position) const {
    const std::uint64_t key = values[position];
    const bool is_nan = values.code.infinity != 0 && key == values.code.ceiling;
    const std::int64_t start = position / values_per_line * length;
    const std::int64_t place = first_not_before(0, length, [&](std::int64_t at) {
      const std::uint64_t other = sequence[start + at];
      return other < key || (other == key && (after_equals || is_nan));
    });
    if (is_wide) {
      static_cast<std::int64_t*>(places)[position] = place;
    } else {
      static_cast<std::int32_t*>(places)[position] = static_cast<std::int32_t>(place);
    }
  }
};

/// One round of a stable merge sort of rows: each finds its place among those of the next run.
struct MergeRowsJob {
  Keys rows;
  std::int64_t count;
  std::int64_t width;
  /// The rows' numbers, in order within each run. Null at first, when they are 0, 1, 2 and so on.
  const std::int64_t* runs;
  std::int64_t run_length;
  std::int64_t* merged;

  OPS_HD std::int64_t row_at(std::int64_t position) const {
    return runs != nullptr ? runs[position] : position;
  }

  OPS_HD bool precedes(std::int64_t row, std::int64_t other) const {
    for (std::int64_t column = 0; column < width; ++column) {
      const std::uint64_t key = rows[row * width + column];
      const std::uint64_t other_key = rows[other * width + column];
      if (key != other_key) return key < other_key;
    }
    return row < other;
  }

  OPS_HD void operator()(std::int64_t position) const {
    const std::int64_t own = position & -run_length;
    const std::int64_t other = smaller(own ^ run_length, count);
    const std::int64_t row = row_at(position);
    const std::int64_t found =
        first_not_before(other, smaller(other + run_length, count),
                         [&](std::int64_t at) { return precedes(row_at(at), row); });
    merged[(own & ~run_length) + (position - own) + (found - other)] = row;
  }
};

}  // namespace ops::kernels
