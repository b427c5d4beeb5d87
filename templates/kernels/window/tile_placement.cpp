#include "kernels/window/tile_placement.h"

#include <tuple>

namespace ops::kernels::window_tiles {
namespace {

/// As `kRunCost`, for a thread that moves across runs.
constexpr double kStrandCost = 30;

/// Shares a tensor's runs among its threads in the way that takes them the fewest instructions.
void form_teams(StagedTensor& tensor, const Placement& placement) {
  const std::int64_t threads = tensor.threads;
  const std::int64_t vectors = ceil_div<std::int64_t>(placement.run_bytes, kVectorBytes);
  const auto cost = [](std::int64_t rounds, double start, std::int64_t moves) {
    constexpr double kMoveCost = 10;
    return static_cast<double>(rounds) * (start + kMoveCost * static_cast<double>(moves));
  };
  std::int64_t best_team = threads;
  double best = cost(placement.runs, kRunCost, ceil_div(vectors, threads));
  // A small team leaves many of the sectors that it touches part filled.
  const std::int64_t smallest = vectors > 2 * kWarpSize ? 16 : (vectors > 8 ? 8 : 4);
  for (std::int64_t team = kWarpSize; team >= smallest; team /= 2) {
    const double found =
        cost(ceil_div(placement.runs, threads / team), kRunCost, ceil_div(vectors, team));
    if (found < best) std::tie(best, best_team) = std::pair(found, team);
  }
  const std::int64_t inner = tensor.inner_runs.value;
  tensor.moves_across_runs =
      placement.is_tight && tensor.outer.axis != kTileAxes &&
      cost(ceil_div(vectors * inner, threads), kStrandCost, placement.runs / inner) < best;
  tensor.team = Divisor::of(tensor.moves_across_runs ? vectors : best_team);
  tensor.teams = static_cast<std::uint32_t>(threads / best_team);
}

}  // namespace

Placement place(const TiledTensor& operand, const Extents& box) {
  Placement placement;
  std::int64_t extent = operand.width;
  for (bool is_whole = true; is_whole && placement.run_axes < kTileAxes; ++placement.run_axes) {
    const int axis = operand.order[placement.run_axes];
    if (operand.strides[axis] != extent) break;
    // Planes that would share their banks are kept apart, since a warp works on several.
    const bool collide = axis == kChannels && placement.run_axes == 2 && box[axis] > kTileLanes &&
                         extent % kBankBytes == 0 && operand.strides[kRows] < kBankBytes;
    if (collide) break;
    placement.pitches[axis] = extent;
    extent *= box[axis];
    is_whole = box[axis] == operand.sizes[axis];
  }
  placement.run_bytes = placement.spread = extent;
  // Between runs goes room for the rest of their first and last vectors.
  placement.is_tight = extent % kVectorBytes == 0 && operand.has_aligned_runs(placement.run_axes);
  const std::int64_t slack = placement.is_tight ? 0 : kVectorBytes - operand.width;
  for (int k = placement.run_axes; k < kTileAxes; ++k) {
    const int axis = operand.order[k];
    if (box[axis] == 1) continue;
    std::int64_t pitch = extent + slack;
    if (axis == kChannels && extent % kBankBytes == 0) {
      pitch = std::max(pitch, extent + operand.strides[kRows] % kBankBytes);
    }
    pitch += (operand.strides[axis] - pitch) & (kVectorBytes - 1);
    placement.pitches[axis] = pitch;
    placement.runs *= box[axis];
    placement.spread += (box[axis] - 1) * operand.strides[axis];
    extent += (box[axis] - 1) * pitch;
  }
  // A thread may read one vector past the end.
  placement.bytes = round_up(extent + slack, kVectorBytes) + kVectorBytes;
  return placement;
}

void stage(StagedTensor& tensor, const TiledTensor& operand, std::int64_t images,
           const Extents& box) {
  const Placement placement = place(operand, box);
  tensor.width = narrow(operand.width);
  tensor.data = operand.data;
  tensor.end = operand.data + (images - 1) * operand.image_stride + operand.width;
  tensor.image_stride = operand.image_stride;
  tensor.inner = tensor.outer = {kTileAxes, 0, 0};
  for (int k = 0; k < kTileAxes; ++k) {
    const int axis = operand.order[k];
    tensor.end += (operand.sizes[axis] - 1) * operand.strides[axis];
    tensor.strides[axis] = narrow(operand.strides[axis]);
    tensor.pitches[axis] = narrow(placement.pitches[axis]);
    if (k < placement.run_axes) {
      tensor.run_strides[axis] = tensor.strides[axis];
    } else if (box[axis] > 1) {
      StagedTensor::Level& level = tensor.inner.axis == kTileAxes ? tensor.inner : tensor.outer;
      level = {axis, tensor.strides[axis], tensor.pitches[axis]};
    }
  }
  tensor.inner_runs = Divisor::of(tensor.inner.axis == kTileAxes ? 1 : box[tensor.inner.axis]);
  tensor.is_ragged =
      !is_aligned(tensor.data, kVectorBytes) || !is_aligned(tensor.end, kVectorBytes);
  form_teams(tensor, placement);
}

}  // namespace ops::kernels::window_tiles
