#pragma once

#include <cstddef>
#include <cstdint>

#include "kernels/common/gpu_launch.h"
#include "kernels/common/offsets.h"
#include "kernels/sort/key_code.h"

// What the sorting kernels take, and their launchers. sort_cuda.cpp chooses among them.
namespace ops::kernels {

/// Lines that one launch can index.
struct SortBatch {
  const void* source;
  void* values;
  std::int64_t* indices;
  /// Set when `source` holds what `select_least` chose, line after line: their positions.
  const std::uint32_t* origins;
  std::int64_t steps[3];
  std::uint32_t lines;
  std::uint32_t length;
  std::uint32_t kept;
  KeyCode code;
  Offsets<3> starts;
};

inline constexpr int kMaxRankedLength = 8192;
/// Each block finds the places of this many elements.
inline constexpr int kRankedPerBlock = kWarpSize;
/// Compares every element with every other: the most work, but all multiprocessors share it.
void sort_by_ranking(const SortBatch& batch, const GpuLaunch& gpu);

inline constexpr int kMaxNetworkLength = 4096;
/// A bitonic network, with one or several lines in a block.
void sort_by_network(const SortBatch& batch, const GpuLaunch& gpu);

/// Some lines of a batch as the pairs that a radix sort moves. A key has 4 or 8 bytes; a tag is
/// the line, counted from `first_line`, above `position_bits` bits of position.
struct TaggedKeys {
  void* keys;
  std::uint32_t* tags;
  int key_bytes;
  int position_bits;
  std::uint32_t first_line;
  std::uint32_t lines;
};

void write_tagged_keys(const SortBatch& batch, const TaggedKeys& tagged, const GpuLaunch& gpu);
/// Writes the results from pairs that are in order.
void read_tagged_keys(const SortBatch& batch, const TaggedKeys& tagged, const GpuLaunch& gpu);

inline constexpr int kSelectDigitBits = 8;
inline constexpr int kSelectDigits = 1 << kSelectDigitBits;
inline constexpr int kMaxSelectThreads = 1024;
/// The elements that a thread reads at a time.
inline constexpr int kSelectLoads = 8;

/// What one block has found out about its chunk of a line.
struct Tally {
  /// The leading digits of the last key to keep.
  std::uint64_t prefix;
  /// How many keys are less than any that start with the prefix.
  std::uint32_t below;
  /// For each next digit, how many keys are at most the greatest that starts so.
  std::uint32_t up_to[kSelectDigits];
};

struct Selection {
  /// Room for `kept` elements of each line, and for their positions.
  void* chosen;
  std::uint32_t* origins;
  /// In a block: a power of two, and at least `kSelectDigits`.
  int threads;
  /// How many blocks share a line.
  std::uint32_t chunks;
  std::uint32_t chunk_length;
  /// Two for each block; unused when a line is one chunk.
  Tally* tallies;
};

/// Copies the `kept` elements of each line that sort first, in their present order.
void select_least(const SortBatch& batch, const Selection& selection, const GpuLaunch& gpu);

}  // namespace ops::kernels
