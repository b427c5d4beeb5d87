#include <algorithm>
#include <cstdint>
#include <limits>
#include <optional>
#include <utility>

#include "kernels/common/cluster.h"
#include "kernels/common/iteration.h"
#include "kernels/window/tile_placement.h"
#include "kernels/window/window_plan.h"

// Chooses a tile by estimating the instructions that a few shapes would take.
namespace ops::kernels {
namespace {

using namespace window_tiles;

/// More than any tile takes.
constexpr std::int64_t kSharedBytes = 1 << 17;

// A thread's instructions, roughly, for each of these.
constexpr double kBlockCost = 300;
constexpr double kItemCost = 90;
constexpr double kResultRowCost = 24;
constexpr double kSourceRowCost = 14;
/// With the time that a vector takes in the L2 cache.
constexpr double kVectorCost = 30;

/// The size of the fewest equal parts, each at most `most`, that cover `whole`.
std::int64_t balanced(std::int64_t whole, std::int64_t most) {
  return ceil_div(whole, ceil_div(whole, most));
}

/// How many bytes apart, around the banks of shared memory, two addresses `pitch` apart lie.
std::int64_t bank_distance(std::int64_t pitch) {
  return std::min(pitch % kBankBytes, kBankBytes - pitch % kBankBytes);
}

struct Candidate {
  Extents tile{};
  std::int64_t item_rows = 0;
  double cost = std::numeric_limits<double>::infinity();
};

class TilePlanner {
 public:
  TilePlanner(const WideProblem& problem, Pooling pooling, int multiprocessors)
      : problem_(problem),
        pooling_(pooling),
        multiprocessors_(multiprocessors),
        rows_(problem.rules[1]),
        columns_(problem.rules[2]),
        row_taps_(most_taps(rows_)),
        column_taps_(most_taps(columns_)),
        source_(problem.source, size_of(problem.dtype),
                {problem.channels, rows_.source_size(), columns_.source_size()}),
        result_(problem.result, size_of(problem.dtype),
                {problem.channels, rows_.result_size(), columns_.result_size()}),
        indices_(problem.indices, problem.index_bytes(), routes() ? source_.sizes : result_.sizes),
        is_interleaved_(problem.inner_channels.value > 1) {
    const std::int64_t most =
        std::min<std::int64_t>(std::max(row_taps_, column_taps_), kSharedBytes);
    const int unrolled = unrolled_taps(pooling, narrow(most));
    is_unrolled_ = unrolled != 0;
    taps_ = is_unrolled_ ? unrolled : narrow(most);
    entry_words_ = table_words(pooling == Pooling::blend ? taps_ : 0);
  }

  std::optional<TilePlan> plan() {
    if (!source_.has_runs() || !result_.has_runs()) return std::nullopt;
    if (has_indices(pooling_) && !indices_.has_runs()) return std::nullopt;
    const WindowTuning& tuning = window_tuning();
    const double total = dense_bytes(result_.sizes) * static_cast<double>(problem_.images);
    const double enough = multiprocessors_ * tuning.tiles_per_multiprocessor;
    const double shrinking =
        std::clamp<double>(enough * tuning.tile_bytes[2] / total, 1, tuning.most_shrinking);
    for (const int bytes : tuning.tile_bytes) search(static_cast<std::int64_t>(bytes / shrinking));
    if (best_.item_rows == 0) search(tuning.tile_bytes[2]);
    if (best_.item_rows == 0 || tile_count(best_.tile) > kLargestOffset) return std::nullopt;
    return TilePlan{layer_step() * tiles_in_layer(), narrow(shared_bytes(best_.tile)),
                    arrangement(), layout()};
  }

 private:
  bool routes() const { return pooling_ == Pooling::route; }

  Extents source_box(const Extents& tile) const {
    return {tile[kChannels], reach(rows_, row_taps_, tile[kRows]),
            reach(columns_, column_taps_, tile[kColumns])};
  }

  template <class Body>
  void for_each_operand(const Extents& tile, const Body& body) const {
    const Extents box = source_box(tile);
    body(source_, box);
    body(result_, tile);
    if (has_indices(pooling_)) body(indices_, routes() ? box : tile);
  }

  std::int64_t table_bytes(const Extents& tile) const {
    return std::int64_t{sizeof(TileHeader)} + (tile[kRows] + tile[kColumns]) * entry_words_ * 4;
  }

  /// Without tables and padding.
  double dense_bytes(const Extents& tile) const {
    double bytes = 0;
    for_each_operand(tile, [&](const TiledTensor& operand, const Extents& box) {
      bytes += static_cast<double>(operand.width * box[0]) * static_cast<double>(box[1] * box[2]);
    });
    return bytes;
  }

  /// The shared memory that a tile takes, or more than there is if its offsets would not fit.
  std::int64_t shared_bytes(const Extents& tile) const {
    std::int64_t bytes = table_bytes(tile);
    for_each_operand(tile, [&](const TiledTensor& operand, const Extents& box) {
      const Placement placement = place(operand, box);
      bytes += placement.bytes + (placement.spread < kLargestOffset ? 0 : kSharedBytes);
    });
    return bytes;
  }

  /// Lengthens one axis of a tile that fits, in whole `unit`s, as far as the budget allows.
  void grow(Extents& tile, int axis, std::int64_t unit) const {
    const std::int64_t size = result_.sizes[axis];
    const std::int64_t units = ceil_div(size, unit);
    const auto bytes_with = [&](std::int64_t count) {
      tile[axis] = std::min(count * unit, size);
      return shared_bytes(tile);
    };
    // Bytes rise about linearly, so a few interpolations between a fit and a misfit come close.
    std::int64_t fitting = ceil_div(tile[axis], unit);
    std::int64_t fitting_bytes = bytes_with(fitting);
    std::int64_t excessive = std::min<std::int64_t>(units, kSharedBytes);
    std::int64_t excessive_bytes = bytes_with(excessive);
    if (excessive_bytes <= budget_) return;
    for (int step = 0; step < 3; ++step) {
      const std::int64_t count = fitting + (excessive - fitting) * (budget_ - fitting_bytes) /
                                               (excessive_bytes - fitting_bytes);
      if (count == fitting) break;
      const std::int64_t bytes = bytes_with(count);
      (bytes <= budget_ ? fitting : excessive) = count;
      (bytes <= budget_ ? fitting_bytes : excessive_bytes) = bytes;
    }
    tile[axis] = std::min(balanced(units, fitting) * unit, size);
  }

  void search(std::int64_t budget) {
    budget_ = budget;
    const std::int64_t channels = problem_.channels;
    if (!is_interleaved_) return search_columns(std::min<std::int64_t>(kTileLanes, channels));
    // Pixels are cut into pieces of whole sectors, or not at all.
    const std::int64_t unit = channel_unit();
    for (const std::int64_t units : {2, 4}) {
      if (units * unit < channels) search_columns(balanced(ceil_div(channels, unit), units) * unit);
    }
    if (channels <= 8 * unit) search_columns(channels);
  }

  std::int64_t channel_unit() const { return is_interleaved_ ? 32 / result_.width : kTileLanes; }

  /// Tries the widest tile that holds one row, and a few narrower ones.
  void search_columns(std::int64_t channels) {
    Extents widest{channels, 1, 1};
    if (shared_bytes(widest) > budget_) return;
    grow(widest, kColumns, 1);
    const std::int64_t size = result_.sizes[kColumns];
    std::int64_t parts = ceil_div(size, widest[kColumns]);
    for (int attempt = 0; attempt < 5 && parts <= size; ++attempt, parts += (parts + 1) / 2) {
      Extents tile{channels, 1, ceil_div(size, parts)};
      if (shared_bytes(tile) > budget_) continue;
      grow(tile, kRows, 1);
      const bool has_all_rows = tile[kRows] == result_.sizes[kRows];
      if (has_all_rows) grow(tile, kChannels, channel_unit());
      consider(tile);
      if (!has_all_rows) continue;
      // Fewer channels may share their columns among the threads more evenly.
      const std::int64_t across = groups_in(tile) * tile[kColumns];
      const std::int64_t even = across > kTileThreads ? across / kTileThreads * kTileThreads
                                                      : kTileThreads / (kTileThreads / across + 1);
      tile[kChannels] = even / tile[kColumns] * kTileLanes / channel_unit() * channel_unit();
      if (tile[kChannels] > 0 && tile[kChannels] < problem_.channels &&
          shared_bytes(tile) <= budget_) {
        consider(tile);
      }
      return;
    }
  }

  std::int64_t tiles_along(const Extents& tile, int axis) const {
    return ceil_div(result_.sizes[axis], tile[axis]);
  }

  std::int64_t tile_count(const Extents& tile) const {
    return problem_.images * tiles_along(tile, kChannels) * tiles_along(tile, kRows) *
           tiles_along(tile, kColumns);
  }

  static std::int64_t groups_in(const Extents& tile) {
    return ceil_div<std::int64_t>(tile[kChannels], kTileLanes);
  }

  std::int64_t resident_blocks(const Extents& tile) const {
    const std::int64_t each = shared_bytes(tile) + kReservedSharedBytes;
    return std::clamp<std::int64_t>(BlockLimits{}.shared_bytes_per_multiprocessor / each, 1,
                                    kTileBlocks);
  }

  /// The kernel is bound by the instructions that it issues, so this estimates their time.
  void consider(const Extents& tile) {
    double moving = kBlockCost * kTileThreads;
    for_each_operand(tile, [&](const TiledTensor& operand, const Extents& box) {
      const Placement placement = place(operand, box);
      const std::int64_t vectors = placement.bytes / kVectorBytes;
      moving += static_cast<double>(placement.runs) * kRunCost * (placement.is_tight ? 1 : 12) +
                static_cast<double>(vectors) * kVectorCost;
    });
    const std::int64_t tiles = ceil_div<std::int64_t>(tile_count(tile), multiprocessors_);
    const auto resident = static_cast<double>(std::min(resident_blocks(tile), tiles));
    const std::int64_t across = groups_in(tile) * tile[kColumns];
    const std::int64_t fewest = std::max<std::int64_t>(kTileThreads / across, 1);
    for (const std::int64_t segments : {fewest, fewest + 1, 2 * fewest + 1}) {
      const std::int64_t rows = ceil_div(tile[kRows], segments);
      const std::int64_t items = across * ceil_div(tile[kRows], rows);
      const double item = item_cost(rows);
      const double issued = moving + static_cast<double>(round_up(items, kWarpSize)) * item;
      const double spanned = moving + static_cast<double>(round_up(items, kTileThreads)) * item;
      const double warps = resident * kTileThreads / kWarpSize * issued / spanned;
      const double cost =
          issued * static_cast<double>(tiles) * (1 + window_tuning().half_rate_warps / warps);
      if (cost < best_.cost) best_ = {tile, rows, cost};
    }
  }

  double item_cost(std::int64_t rows) const {
    const std::int64_t rows_read = is_unrolled_ ? reach(rows_, row_taps_, rows) : rows * row_taps_;
    const double tap = has_indices(pooling_) ? 22 : 12;
    const double result = kResultRowCost + (is_unrolled_ ? taps_ * (tap - 6) : 0);
    return kItemCost + static_cast<double>(rows) * result +
           static_cast<double>(rows_read) * (kSourceRowCost + taps_ * tap);
  }

  std::int64_t tiles_in_layer() const {
    return tiles_along(best_.tile, kRows) * tiles_along(best_.tile, kColumns) *
           (is_interleaved_ ? tiles_along(best_.tile, kChannels) : 1);
  }

  /// Blocks take equal numbers of layers, such that the last wave of them is nearly full.
  std::int64_t layer_step() const {
    const std::int64_t tiles = tile_count(best_.tile);
    const std::int64_t wave = multiprocessors_ * resident_blocks(best_.tile);
    const WindowTuning& tuning = window_tuning();
    const std::int64_t each =
        std::max<std::int64_t>(balanced(ceil_div(tiles, wave), tuning.most_tiles_per_block),
                               tuning.fewest_tiles_per_block);
    return ceil_div(tiles / tiles_in_layer(), each);
  }

  Arrangement arrangement() const {
    bool is_packed = problem_.channels % kTileLanes == 0;
    bool is_planar = true;
    for_each_operand(best_.tile, [&](const TiledTensor& operand, const Extents& /*box*/) {
      const std::int64_t access = std::min<std::int64_t>(kTileLanes * operand.width, kVectorBytes);
      is_packed = is_packed && operand.has_pixels_aligned_to(access);
      is_planar = is_planar && operand.runs_along(kColumns);
    });
    if (is_packed) return Arrangement::packed;
    return is_planar ? Arrangement::planar : Arrangement::any;
  }

  /// Whether a warp meets fewer bank conflicts when each thread's planes are neighbours.
  bool prefers_adjacent_planes(const TileLayout& layout) const {
    const auto spacing = [&](std::int64_t planes) {
      const auto of = [&](const StagedTensor& tensor) {
        return std::min<std::int64_t>(bank_distance(planes * tensor.pitches[kChannels]),
                                      tensor.pitches[kRows]);
      };
      return of(layout.tensors[kSource]) * of(layout.tensors[kResult]);
    };
    return spacing(kTileLanes) > spacing(1);
  }

  /// Each tensor gets a warp, and the other warps go where each has the most to move.
  void stage_tensors(TileLayout& layout) const {
    SmallVector<std::int64_t, kTileTensors> bytes;
    for_each_operand(best_.tile, [&](const TiledTensor& operand, const Extents& box) {
      layout.tensors[bytes.size()].threads = kWarpSize;
      bytes.push_back(place(operand, box).bytes);
    });
    for (std::size_t warp = bytes.size(); warp < kTileThreads / kWarpSize; ++warp) {
      const auto load = [&](std::size_t k) { return bytes[k] / layout.tensors[k].threads; };
      std::size_t busiest = 0;
      for (std::size_t k = 1; k < bytes.size(); ++k)
        busiest = load(k) > load(busiest) ? k : busiest;
      layout.tensors[busiest].threads += kWarpSize;
    }
    std::size_t next = 0;
    std::uint32_t thread = 0;
    std::int64_t start = table_bytes(best_.tile);
    for_each_operand(best_.tile, [&](const TiledTensor& operand, const Extents& box) {
      StagedTensor& tensor = layout.tensors[next];
      tensor.first_thread = std::exchange(thread, thread + tensor.threads);
      tensor.start = narrow(std::exchange(start, start + bytes[next++]));
      stage(tensor, operand, problem_.images, box);
    });
  }

  TileLayout layout() const {
    const Extents& tile = best_.tile;
    TileLayout layout{};
    const std::int64_t channel_tiles = tiles_along(tile, kChannels);
    layout.inner_channel_tiles = Divisor::of(is_interleaved_ ? channel_tiles : 1);
    layout.column_tiles = Divisor::of(tiles_along(tile, kColumns));
    layout.row_tiles = Divisor::of(tiles_along(tile, kRows));
    layout.outer_channel_tiles = Divisor::of(is_interleaved_ ? 1 : channel_tiles);
    for (int axis = 0; axis < kTileAxes; ++axis) {
      layout.tile[axis] = narrow(tile[axis]);
      layout.sizes[axis] = narrow(result_.sizes[axis]);
    }
    layout.layers = static_cast<std::uint32_t>(tile_count(tile) / tiles_in_layer());
    layout.layer_step = static_cast<std::uint32_t>(layer_step());
    layout.taps = taps_;
    layout.entry_words = entry_words_;
    layout.averages = problem_.averages;
    layout.is_weighted = problem_.is_weighted;
    layout.rules[0] = narrowed(rows_);
    layout.rules[1] = narrowed(columns_);

    stage_tensors(layout);

    const std::int64_t groups = groups_in(tile);
    layout.item_rows = narrow(best_.item_rows);
    layout.items = narrow(groups * tile[kColumns] * ceil_div(tile[kRows], best_.item_rows));
    layout.has_groups_inside = is_interleaved_;
    layout.inner_items = Divisor::of(is_interleaved_ ? groups : tile[kColumns]);
    layout.outer_items = Divisor::of(is_interleaved_ ? tile[kColumns] : groups);
    const bool is_adjacent = arrangement() == Arrangement::packed ||
                             (!is_interleaved_ && prefers_adjacent_planes(layout));
    layout.group_step = is_adjacent ? kTileLanes : 1;
    layout.lane_step = is_adjacent ? 1 : narrow(groups);
    return layout;
  }

  const WideProblem& problem_;
  Pooling pooling_;
  int multiprocessors_;
  const WideRule& rows_;
  const WideRule& columns_;
  std::int64_t row_taps_;
  std::int64_t column_taps_;
  TiledTensor source_;
  TiledTensor result_;
  TiledTensor indices_;
  bool is_interleaved_;
  bool is_unrolled_;
  int taps_;
  int entry_words_;
  std::int64_t budget_ = 0;
  Candidate best_;
};

bool suits_tiles(const WideRule& rule, Pooling pooling) {
  if (rule.dilation.value != 1) return false;
  // A tile also loads what lies between its windows.
  constexpr std::int64_t kSparsest = 3;
  const std::int64_t taps = most_taps(rule);
  if (rule.result_size() > 2 && reach(rule, taps, 2) - taps > kSparsest * taps) return false;
  const auto is_empty = [&](std::int64_t o) { return rule.window(o).first == rule.window(o).end; };
  return adds(pooling) || !(is_empty(0) || is_empty(rule.output.value - 1));
}

}  // namespace

std::optional<TilePlan> plan_tiles(const WideProblem& problem, Pooling pooling,
                                   int multiprocessors) {
  const WindowTuning& tuning = window_tuning();
  if (problem.has_depth || problem.numel < tuning.min_tiled_results ||
      problem.channels >= tuning.narrow_limit || !suits_tiles(problem.rules[1], pooling) ||
      !suits_tiles(problem.rules[2], pooling)) {
    return std::nullopt;
  }
  return TilePlanner(problem, pooling, multiprocessors).plan();
}

}  // namespace ops::kernels
