#pragma once

#include <bit>
#include <cstdint>

#include "kernels/common/arithmetic.h"
#include "kernels/common/gpu_launch.h"
#include "kernels/convolution/job.h"

// Half convolutions with few channels in a group, from planes to planes on the tensor cores. A
// block copies the patch that a box of positions reads into shared memory, with a position's
// channels side by side in chunks of 8. A chunk under one tap is then a unit: 8 terms of a matrix
// product, at a fixed distance from the position. No product mixes groups.
namespace ops::kernels::conv {

inline constexpr int kNarrowWarps = 8;
inline constexpr int kNarrowThreads = kNarrowWarps * kWarpSize;
inline constexpr int kChunkChannels = 8;
/// The channels of a result that one matrix instruction gives.
inline constexpr int kBandChannels = 16;
/// The distance of a unit that does not exist. It leads past the patch, where there are zeros.
inline constexpr std::uint16_t kNoUnit = 0xffff;

/// Activations in `Layout::planes`.
struct Planes {
  /// Set at the launch: a plan is made before the operands' copies exist.
  char* data;
  int samples;
  /// Of one group.
  int channels;
  int rows;
  int columns;
  int sample_stride;
  /// 2 where each even column and the next can move as one word, and else 1.
  int width;
};

struct Place {
  int sample;
  int row;
  int column;
};

/// As `Divisor`, for numbers below 2^15, in three instructions instead of five.
struct SmallDivisor {
  std::uint32_t value;
  std::uint32_t negated;
  std::uint32_t multiplier;
  std::uint32_t shift;

  static SmallDivisor of(std::int64_t size) {
    const auto value = static_cast<std::uint32_t>(size);
    const std::uint32_t shift = 15 + std::bit_width(value - 1);
    return {value, -value, (1U << shift) / value + 1, shift};
  }

  OPS_HD int take(std::uint32_t& number) const {
    const std::uint32_t whole = number;
    number = (whole * multiplier) >> shift;
    return static_cast<int>(whole + number * negated);
  }
};

/// Samples by rows by columns, numbered with the columns fastest.
template <class Size>
struct Extent {
  Size samples;
  Size rows;
  Size columns;

  OPS_HD int count() const { return static_cast<int>(samples.value * rows.value * columns.value); }

  /// Leaves in `number` how often it has passed all of them.
  OPS_HD Place take(std::uint32_t& number) const {
    const int column = columns.take(number);
    const int row = rows.take(number);
    return {samples.take(number), row, column};
  }
};

using Box = Extent<SmallDivisor>;

/// What a box reads of an operand.
struct Patch {
  Planes source;
  /// Its columns count words of `source.width` positions.
  Box words;
  /// The box's row `r` starts at the source's row `r * row_step + top`, and so for columns.
  int row_step, column_step, top, left;

  OPS_HD int columns() const { return static_cast<int>(words.columns.value) * source.width; }
  OPS_HD int positions() const { return words.count() * source.width; }

  /// Of a place within the box.
  OPS_HD int position(const Place& at) const {
    return (at.sample * static_cast<int>(words.rows.value) + at.row * row_step) * columns() +
           at.column * column_step;
  }
};

/// How positions are cut into boxes.
struct Boxes {
  Box each;
  Extent<Divisor> all;

  /// The first place of a box. Leaves the rest of `number`, as `Box::take` does.
  OPS_HD Place take(std::uint32_t& number) const {
    const Place box = all.take(number);
    return {box.sample * static_cast<int>(each.samples.value),
            box.row * static_cast<int>(each.rows.value),
            box.column * static_cast<int>(each.columns.value)};
  }
};

/// `y` from `x`, or `dx` from `y`. At stride 2, `dx` is four interleaved phases, each with taps of
/// its own, and boxes count a phase's positions.
struct NarrowData {
  static constexpr int kMostUnits = 208;
  static constexpr int kMostPhases = 4;
  /// The positions of a warp at a time.
  static constexpr int kRun = 2 * kWarpSize;
  /// On a multiprocessor, as the registers allow.
  OPS_HD static constexpr int resident_blocks(int bands) { return bands == 1 ? 3 : 2; }

  Boxes boxes;
  Patch patch;
  Planes result;
  int row_phases, column_phases;
  int groups;
  /// A warp computes one or two bands at a time, which is one part of a group's results.
  int bands;
  Divisor parts;
  SmallDivisor runs;
  /// A step is two units. Phase `i` has the steps from `first_step[i]` to `first_step[i + 1]`.
  int first_step[kMostPhases + 1];
  alignas(4) std::uint16_t distances[kMostUnits];
  /// For each unit, its first weight for a result's channel.
  std::uint8_t taps[kMostUnits];
  std::uint8_t chunks[kMostUnits];

  OPS_HD int steps() const { return first_step[row_phases * column_phases]; }
  OPS_HD int patch_vectors() const {
    return ceil_div(patch.source.channels, kChunkChannels) * patch.positions();
  }
  /// The weights in the order of the matrix instruction's operands, as the kernel first copies
  /// them.
  std::int64_t packed_elements() const {
    return std::int64_t{groups} * parts.value * steps() * bands * kBandChannels * 2 *
           kChunkChannels;
  }
};

/// `dw`. A block takes a part of a group's filters and a part of its channels, over a slab of the
/// boxes. Its warps share the part's units, and where there are few, the positions too.
struct NarrowWeights {
  static constexpr int kResidentBlocks = 2;
  static constexpr int kWarpUnits = 9;
  static constexpr int kMostUnits = kWarpUnits * kNarrowWarps;
  /// Floats of a unit's sums for a band, padded to spread over the banks.
  static constexpr int kUnitPitch = kBandChannels * kChunkChannels + 4;

  Boxes boxes;
  Patch x;
  Patch y;
  Divisor filter_parts, channel_parts, groups;
  int part_filters, part_channels;
  Divisor taps;
  /// The warps with different units.
  Divisor crew;
  int slabs;
  /// In bytes.
  int distances[kMostUnits];

  OPS_HD int y_vectors() const { return part_filters / kChunkChannels * y.positions(); }
  OPS_HD int x_vectors() const { return part_channels / kChunkChannels * x.positions(); }
};

bool has_narrow_kernel(const Job& job);

// For activations in planes, and contiguous weights.

NarrowData plan_narrow_data(const Job& job, int multiprocessors);
NarrowWeights plan_narrow_weights(const Job& job, int multiprocessors);

void narrow_data_cuda(const Job& job, const NarrowData& plan, char* packed, const GpuLaunch& gpu);
/// After `narrow_data_cuda`, if the job has both gradients.
void narrow_weights_cuda(const Job& job, const NarrowWeights& plan, float* partials,
                         const GpuLaunch& gpu);

}  // namespace ops::kernels::conv
