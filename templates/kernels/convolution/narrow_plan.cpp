#include <algorithm>

#include "kernels/common/iteration.h"
#include "kernels/convolution/convolution_tuning.h"
#include "kernels/convolution/narrow.h"

namespace ops::kernels::conv {
namespace {

constexpr int kRows = 1;
constexpr int kColumns = 2;
constexpr int kMostChannels = 128;
constexpr int kMostStride = 2;
/// From a filter's first tap to its last, along an axis.
constexpr int kMostReach = 14;
/// Two blocks' worth of a multiprocessor of sm_90, and within one block's on every GPU. It holds a
/// box of two positions at the limits above.
constexpr int kMostPatchBytes = 80 << 10;
/// Of the data kernel's blocks, so that some load while others multiply.
constexpr int kWaves = 2;

int chunks_of(std::int64_t channels) {
  return ceil_div(static_cast<int>(channels), kChunkChannels);
}

/// The size of the fewest equal parts that are no larger than `most`.
int equal_part(int whole, int most) { return ceil_div(whole, ceil_div(whole, most)); }

Planes planes_of(const Field& field, std::int64_t groups) {
  const std::int64_t sample_stride = field.samples() > 1 ? field.stride[0] : 0;
  const bool has_pairs =
      is_aligned(field.data, 4) && (field.size[2 + kColumns] | sample_stride) % 2 == 0;
  return {nullptr,
          static_cast<int>(field.samples()),
          static_cast<int>(field.channels() / groups),
          static_cast<int>(field.size[2 + kRows]),
          static_cast<int>(field.size[2 + kColumns]),
          static_cast<int>(sample_stride),
          has_pairs ? 2 : 1};
}

/// Along one axis: position `i` of a box, in `phase(k)`, reads the source at `i * step + shift(k)`
/// under tap `k`. The default has one tap, which reads the position itself.
struct Taps {
  int count = 1;
  int step = 1;
  int phases = 1;
  /// Of the shifts, before they are divided among the phases.
  int first = 0;
  int spacing = 0;

  static Taps of(const Job& job, int axis, bool reads_x) {
    const auto count = static_cast<int>(job.w.size[2 + axis]);
    const auto stride = static_cast<int>(job.window.stride[axis]);
    const auto padding = static_cast<int>(job.window.padding[axis]);
    const auto dilation = static_cast<int>(job.window.dilation[axis]);
    return reads_x ? Taps{count, stride, 1, -padding, dilation}
                   : Taps{count, 1, stride, padding, -dilation};
  }

  int phase(int k) const { return (first + k * spacing) % phases != 0 ? 1 : 0; }
  int shift(int k) const { return (first + k * spacing + phase(k)) / phases; }
  int lowest() const { return std::min(shift(0), shift(count - 1)); }
  int highest() const { return std::max(shift(0), shift(count - 1)); }
};

struct Size {
  int samples;
  int rows;
  int columns;

  template <class D = SmallDivisor>
  Extent<D> box() const {
    return {D::of(samples), D::of(rows), D::of(columns)};
  }
};

/// An operand, and how boxes read it.
struct Reading {
  Planes source;
  Taps rows;
  Taps columns;
  int chunks;

  /// A patch starts and ends with whole words.
  int left() const { return columns.lowest() & -source.width; }
  int patch_rows(int box_rows) const {
    return (box_rows - 1) * rows.step + rows.highest() - rows.lowest() + 1;
  }
  int patch_columns(int box_columns) const {
    const int last = (box_columns - 1) * columns.step + columns.highest() - left();
    return (last | (source.width - 1)) + 1;
  }

  std::int64_t row_bytes(int box_columns) const {
    return std::int64_t{patch_columns(box_columns)} * chunks * kVectorBytes;
  }

  Patch patch(const Size& box) const {
    const Size words{box.samples, patch_rows(box.rows), patch_columns(box.columns) / source.width};
    return {source, words.box(), rows.step, columns.step, rows.lowest(), left()};
  }

  std::uint16_t distance(const Patch& in, int chunk, int tap) const {
    return static_cast<std::uint16_t>(chunk * in.positions() +
                                      (rows.shift(tap / columns.count) - in.top) * in.columns() +
                                      columns.shift(tap % columns.count) - in.left);
  }
};

/// The largest box within both limits: whole planes, else whole rows, unless the patch would then
/// be mostly margin. Boxes side by side have an even width, so that words stay aligned.
template <class Bytes>
Size choose_box(const Size& whole, std::int64_t most_positions, std::int64_t most_bytes,
                const Bytes& bytes_for) {
  constexpr int kFewestRows = 6;
  constexpr int kFewestColumns = 32;
  for (int across = 1;; across += ceil_div(across, 4)) {
    const int columns = across == 1 ? whole.columns : ceil_div(whole.columns, 2 * across) * 2;
    const std::int64_t one_row = bytes_for(1, columns);
    if (one_row > most_bytes && columns > 2) continue;
    const std::int64_t more_rows = (most_bytes - one_row) / (bytes_for(2, columns) - one_row);
    const std::int64_t rows = std::min(1 + more_rows, most_positions / columns);
    if (rows < std::min(whole.rows, kFewestRows) && columns > kFewestColumns) continue;
    if (rows < whole.rows || across > 1) {
      return {1, equal_part(whole.rows, std::max(static_cast<int>(rows), 1)), columns};
    }
    const std::int64_t samples = std::min(most_bytes / bytes_for(whole.rows, columns),
                                          most_positions / columns / whole.rows);
    return {equal_part(whole.samples, std::max(static_cast<int>(samples), 1)), whole.rows, columns};
  }
}

Boxes boxes_of(const Size& whole, const Size& box) {
  const Size all{ceil_div(whole.samples, box.samples), ceil_div(whole.rows, box.rows),
                 ceil_div(whole.columns, box.columns)};
  return {box.box(), all.box<Divisor>()};
}

/// Small enough for `blocks` boxes, but with the `least` that gives every warp work.
std::int64_t positions_for(const Size& whole, std::int64_t blocks, std::int64_t least) {
  const std::int64_t all = std::int64_t{whole.samples} * whole.rows * whole.columns;
  return std::min<std::int64_t>(std::max<std::int64_t>(all / blocks, least),
                                convolution_tuning().most_box_positions);
}

void list_units(NarrowData& plan, const Reading& reading) {
  const int taps = reading.rows.count * reading.columns.count;
  int count = 0;
  for (int phase = 0; phase < plan.row_phases * plan.column_phases; ++phase) {
    for (int tap = 0; tap < taps; ++tap) {
      const int row_phase = reading.rows.phase(tap / reading.columns.count);
      const int column_phase = reading.columns.phase(tap % reading.columns.count);
      if (row_phase * plan.column_phases + column_phase != phase) continue;
      const int distance = reading.distance(plan.patch, 0, tap);
      for (int chunk = 0; chunk < reading.chunks; ++chunk, ++count) {
        plan.distances[count] =
            static_cast<std::uint16_t>(distance + chunk * plan.patch.positions());
        plan.taps[count] = static_cast<std::uint8_t>(tap);
        plan.chunks[count] = static_cast<std::uint8_t>(chunk);
      }
    }
    if (count % 2 == 1) plan.distances[count++] = kNoUnit;
    plan.first_step[phase + 1] = count / 2;
  }
}

}  // namespace

bool has_narrow_kernel(const Job& job) {
  const Window& window = job.window;
  if (!job.is_half() || job.x.size[2] * job.w.size[2] * job.y.size[2] != 1 ||
      window.padding[0] != 0) {
    return false;
  }
  for (const int axis : {kRows, kColumns}) {
    if (window.stride[axis] > kMostStride || window.dilation[axis] > kMostReach ||
        (job.w.size[2 + axis] - 1) * window.dilation[axis] > kMostReach) {
      return false;
    }
  }
  const std::int64_t filters = job.w.samples() / window.groups;
  if (std::max(filters, job.w.channels()) > kMostChannels) return false;
  const int read = chunks_of(job.is_forward ? job.w.channels() : filters);
  const bool has_data = job.is_forward || job.wants_dx();
  return job.taps() <= NarrowWeights::kMostUnits &&
         (!has_data || read * job.taps() + NarrowData::kMostPhases <= NarrowData::kMostUnits);
}

NarrowData plan_narrow_data(const Job& job, int multiprocessors) {
  const std::int64_t groups = job.window.groups;
  const Planes source = planes_of(job.is_forward ? job.x : job.y, groups);
  const Reading reading{source, Taps::of(job, kRows, job.is_forward),
                        Taps::of(job, kColumns, job.is_forward), chunks_of(source.channels)};
  NarrowData plan{};
  plan.result = planes_of(job.is_forward ? job.y : job.dx, groups);
  plan.row_phases = reading.rows.phases;
  plan.column_phases = reading.columns.phases;
  if (plan.column_phases > 1) plan.result.width = 1;
  plan.groups = static_cast<int>(groups);
  const int bands = ceil_div(plan.result.channels, kBandChannels);
  plan.bands = std::min(bands, 2);
  plan.parts = Divisor::of(ceil_div(bands, plan.bands));

  const Size whole{source.samples, ceil_div(plan.result.rows, plan.row_phases),
                   ceil_div(plan.result.columns, plan.column_phases)};
  const std::int64_t blocks = ceil_div<std::int64_t>(
      kWaves * NarrowData::resident_blocks(plan.bands) * multiprocessors, groups);
  // More channels need a larger patch to keep the margin small; the rest stays with the L1 cache.
  const int wanted_bytes = std::max(plan.bands == 1 ? 40 : 56, 16 + 8 * reading.chunks) << 10;
  const int tasks_per_run =
      static_cast<int>(plan.parts.value) * plan.row_phases * plan.column_phases;
  const std::int64_t positions =
      positions_for(whole, blocks, kNarrowWarps * NarrowData::kRun / tasks_per_run);
  const Size box = choose_box(
      whole, positions, std::min(wanted_bytes, kMostPatchBytes),
      [&](int rows, int columns) { return reading.patch_rows(rows) * reading.row_bytes(columns); });
  plan.boxes = boxes_of(whole, box);
  plan.patch = reading.patch(box);
  plan.runs = SmallDivisor::of(ceil_div(plan.boxes.each.count(), NarrowData::kRun));
  list_units(plan, reading);
  return plan;
}

NarrowWeights plan_narrow_weights(const Job& job, int multiprocessors) {
  constexpr int kMostPartChunks = 4;
  const std::int64_t groups = job.window.groups;
  const auto taps = static_cast<int>(job.taps());
  const Planes x = planes_of(job.x, groups);
  const Planes y = planes_of(job.y, groups);
  const int most_x_chunks = std::min(kMostPartChunks, NarrowWeights::kMostUnits / taps);
  const Reading of_x{x, Taps::of(job, kRows, true), Taps::of(job, kColumns, true),
                     equal_part(chunks_of(x.channels), most_x_chunks)};
  const Reading of_y{y, {}, {}, equal_part(chunks_of(y.channels), kMostPartChunks)};
  NarrowWeights plan{};
  plan.part_filters = of_y.chunks * kChunkChannels;
  plan.part_channels = of_x.chunks * kChunkChannels;
  plan.filter_parts = Divisor::of(ceil_div(y.channels, plan.part_filters));
  plan.channel_parts = Divisor::of(ceil_div(x.channels, plan.part_channels));
  plan.groups = Divisor::of(groups);
  plan.taps = Divisor::of(taps);
  plan.crew = Divisor::of(ceil_div(of_x.chunks * taps, NarrowWeights::kWarpUnits));

  const Size whole{y.samples, y.rows, y.columns};
  const std::int64_t parts = groups * plan.filter_parts.value * plan.channel_parts.value;
  const std::int64_t slabs = std::max<std::int64_t>(
      std::int64_t{NarrowWeights::kResidentBlocks} * multiprocessors / parts, 1);
  const Size box = choose_box(whole, positions_for(whole, slabs, kNarrowThreads), kMostPatchBytes,
                              [&](int rows, int columns) {
                                return of_x.patch_rows(rows) * of_x.row_bytes(columns) +
                                       rows * of_y.row_bytes(columns);
                              });
  plan.boxes = boxes_of(whole, box);
  plan.x = of_x.patch(box);
  plan.y = of_y.patch(box);
  const int count = plan.boxes.all.count();
  plan.slabs = equal_part(count, static_cast<int>(slabs));
  std::ranges::fill(plan.distances, kNoUnit * kVectorBytes);
  for (int unit = 0; unit < of_x.chunks * taps; ++unit) {
    plan.distances[unit] = of_x.distance(plan.x, unit / taps, unit % taps) * kVectorBytes;
  }
  return plan;
}

}  // namespace ops::kernels::conv
