#include "kernels/layout/transpose_plan.h"

#include <algorithm>

#include "kernels/common/tuning.h"

namespace ops::kernels {
namespace {

constexpr int kUsualTile = 64;

/// Tiles of at most `most` elements, in whole vectors and as even as can be.
std::int32_t cut(std::int32_t size, std::int32_t most, std::int32_t vector) {
  if (size <= most) return size;
  const std::int32_t tiles = ceil_div(size, most - most % vector);
  return ceil_div(ceil_div(size, tiles), vector) * vector;
}

/// A side whose rows follow each other is one long run if a tile takes them whole, which keeps
/// vectors aligned however odd the rows are: 7x7 images, three channels.
bool wants_whole_rows(const TileSide& side, std::int32_t capacity, std::int32_t vector) {
  return side.size <= kUsualTile ||
         (side.size % vector != 0 && side.pitch == side.size && side.size * 2 * vector <= capacity);
}

bool is_vectorized(const TileSide& side, const TileSide& other, std::int32_t vector) {
  const auto whole = [&](std::int64_t count) { return count % vector == 0; };
  if (side.tile == side.size && side.pitch == side.size) {
    return whole(std::int64_t{other.tile} * side.size) &&
           whole(std::int64_t{other.size} * side.size);
  }
  return whole(side.tile) && whole(side.size) && whole(side.pitch);
}

bool planes_align(const Iteration& planes, int operand, const char* data, std::int32_t vector) {
  return is_aligned(data, kVectorBytes) &&
         std::all_of(planes.axes.begin(), planes.axes.end(),
                     [&](const Axis& axis) { return axis.strides[operand] % vector == 0; });
}

}  // namespace

std::optional<TransposePlan> plan_transpose(const Move& move) {
  const auto& axes = move.iteration.axes;
  const Axis& written = axes[0];
  if (written.strides[Move::kDestination] != 1 || written.strides[Move::kSource] <= 1) return {};
  const Axis* read = std::find_if(
      axes.begin(), axes.end(), [](const Axis& axis) { return axis.strides[Move::kSource] == 1; });
  if (read == axes.end() || move.width == kVectorBytes) return {};
  if (written.size * read->size < tuning().min_transposed_plane) return {};

  const auto side = [](const Axis& along, std::int64_t pitch) {
    return TileSide{static_cast<std::int32_t>(along.size), 0, static_cast<std::int32_t>(pitch),
                    false};
  };
  TransposePlan plan{side(written, read->strides[Move::kDestination]),
                     side(*read, written.strides[Move::kSource]), move.iteration};
  plan.planes.axes.erase_at(read - axes.begin());
  plan.planes.axes.erase_at(0);

  const std::int32_t capacity = tile_capacity(move.width);
  const std::int32_t vector = kVectorBytes / move.width;
  const bool source_first = wants_whole_rows(plan.source, capacity, vector) &&
                            (plan.source.size < plan.destination.size ||
                             !wants_whole_rows(plan.destination, capacity, vector));
  TileSide& first = source_first ? plan.source : plan.destination;
  TileSide& second = source_first ? plan.destination : plan.source;
  first.tile =
      wants_whole_rows(first, capacity, vector) ? first.size : cut(first.size, kUsualTile, vector);
  second.tile = cut(second.size, capacity / first.tile, vector);

  plan.destination.vectorized =
      is_vectorized(plan.destination, plan.source, vector) &&
      planes_align(plan.planes, Move::kDestination, move.destination, vector);
  plan.source.vectorized = is_vectorized(plan.source, plan.destination, vector) &&
                           planes_align(plan.planes, Move::kSource, move.source, vector);
  return plan;
}

}  // namespace ops::kernels
