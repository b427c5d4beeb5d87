// Chooses each pass's engine by a model of its time, in microseconds on an H200.
#include <algorithm>
#include <limits>
#include <vector>

#include "kernels/common/arithmetic.h"
#include "kernels/convolution/direct.h"
#include "kernels/convolution/products.h"
#include "kernels/matmul/tile_product.h"

namespace ops::kernels::conv {
namespace {

constexpr double kLaunch = 2.2;
constexpr double kBytesPerTime = 5e6;
constexpr double kPackedBytesPerTime = 3.5e6;
constexpr double kProductsPerTime = 3.4e8;
/// How much slower `gemm` multiplies when the filters, or the planes, are misaligned.
constexpr double kOddFiltersCost = 2;
constexpr double kOddPlanesCost = 4;
/// The tile kernel's step for a block, at full width, when a multiprocessor is busy...
constexpr double kLargeStep = 0.3;
constexpr double kSmallStep = 0.165;
/// ...and when the block has to wait for its loads.
constexpr double kWaitingStep = 0.42;
constexpr double kFirstWait = 1.7;
constexpr int kLeastSplitSteps = 4;

/// What the model knows of a pass.
struct Product {
  Pass pass;
  std::int64_t rows;
  std::int64_t columns;
  std::int64_t terms;
  /// The smaller access width of the two factors.
  int width;
  std::int64_t element_bytes;

  double bytes() const {
    return static_cast<double>(element_bytes * ((rows + columns) * terms + rows * columns));
  }
};

struct Choice {
  ProductPlan plan{};
  double time = 0;
};

/// Two limits on one kernel overlap, but not wholly.
double overlapped(double a, double b) { return std::max(a, b) + 0.25 * std::min(a, b); }

/// Unfolding aligns it.
int width_of_x(const Job& job) {
  return job.is_pointwise() ? ChannelMatrix::of(job.x).access_width() : ChannelMatrix::kPadding;
}

double merge_time(const Product& product, std::int64_t slabs) {
  return slabs == 0
             ? 0
             : kLaunch / 2 + 5.0 * slabs * product.rows * product.columns / kPackedBytesPerTime;
}

double tiles_time(const Product& product, Tile tile, int splits, int multiprocessors) {
  const TileShape shape = shape_of(tile);
  const double steps = ceil_div<std::int64_t>(product.terms, std::int64_t{shape.depth} * splits);
  const std::int64_t tiles = ceil_div<std::int64_t>(product.rows, shape.rows) *
                             ceil_div<std::int64_t>(product.columns, shape.columns);
  const auto blocks = ceil_div<std::int64_t>(tiles * splits, multiprocessors);
  const double waves = ceil_div<std::int64_t>(blocks, shape.resident_blocks);
  const bool is_by_element = product.width == 1;
  const double narrowness = product.width == ChannelMatrix::kPadding ? 1 : 1.4;
  const double step =
      (tile == Tile::large ? kLargeStep : kSmallStep) * (is_by_element ? 2.1 : narrowness);
  const double busy = static_cast<double>(blocks) * (steps + 1.7) * step;
  const double waiting = waves * (kFirstWait + steps * kWaitingStep * (is_by_element ? 2.6 : 1));
  return kLaunch + overlapped(overlapped(busy, waiting), product.bytes() / kBytesPerTime);
}

Choice choose_tiles(const Job& job, const Product& product, int multiprocessors) {
  const Tuning& tuning = convolution_tuning();
  Choice best{.time = std::numeric_limits<double>::infinity()};
  for (const Tile tile : {Tile::large, Tile::wide, Tile::small}) {
    if (tuning.tile.value_or(tile) != tile) continue;
    const TileShape shape = shape_of(tile);
    const auto steps = ceil_div<std::int64_t>(product.terms, shape.depth);
    const auto consider = [&](std::int64_t wanted) {
      const auto splits = static_cast<int>(ceil_div(steps, ceil_div(steps, wanted)));
      const int slabs =
          splits > 1 || (product.pass == Pass::weight_gradient && job.adds_to_dw) ? splits : 0;
      const double time =
          tiles_time(product, tile, splits, multiprocessors) + merge_time(product, slabs);
      if (time < best.time) best = {{Engine::tiles, tile, slabs}, time};
    };
    const bool can_split = product.pass == Pass::weight_gradient;
    consider(can_split ? tuning.splits.value_or(1) : 1);
    if (!can_split || tuning.splits) continue;
    const std::int64_t tiles = ceil_div<std::int64_t>(product.rows, shape.rows) *
                               ceil_div<std::int64_t>(product.columns, shape.columns);
    for (int resident = 1; resident <= shape.resident_blocks; ++resident) {
      const std::int64_t room = std::int64_t{multiprocessors} * resident / tiles;
      consider(std::max<std::int64_t>(1, std::min(room, steps / kLeastSplitSteps)));
    }
  }
  return best;
}

/// `planes_cost` is what misaligned planes multiply the arithmetic's time by.
double gemm_time(const Job& job, const Product& product, double products, double planes_cost = 1) {
  const bool has_odd_filters =
      ChannelMatrix::of_filters(job.w).access_width() < ChannelMatrix::kPadding ||
      (product.pass == Pass::input_gradient && product.terms % ChannelMatrix::kPadding != 0);
  const double filters_cost = job.is_half() && has_odd_filters ? kOddFiltersCost : 1;
  const double cost = job.is_half() ? std::max(planes_cost, filters_cost) : 1;
  return kLaunch + 1 +
         overlapped(cost * products / kProductsPerTime,
                    filters_cost * product.bytes() / kBytesPerTime);
}

Choice choose_batched(const Job& job, const Product& product, int multiprocessors) {
  const std::int64_t samples = job.y.samples();
  const bool is_weights = product.pass == Pass::weight_gradient;
  const auto whole = [](std::int64_t size) {
    return static_cast<double>(ceil_div<std::int64_t>(size, 64) * 64);
  };
  const double products = static_cast<double>(samples) * whole(job.y.plane()) *
                          whole(product.rows) * whole(is_weights ? product.columns : product.terms);
  const int slabs = is_weights && samples > 1 ? static_cast<int>(samples) : 0;
  const int width = std::min(ChannelMatrix::of(job.y).access_width(), width_of_x(job));
  const double oddness = width == 1 ? 3 * kOddPlanesCost : kOddPlanesCost;
  double time = gemm_time(job, product, products, width == ChannelMatrix::kPadding ? 1 : oddness);
  if (slabs > 0) {
    // Few long products leave multiprocessors idle.
    const double tiles =
        static_cast<double>(samples) * whole(product.rows) * whole(product.columns) / 4096;
    time *= std::max(1.0, 0.55 * multiprocessors / tiles);
  }
  if (job.is_forward && job.bias != nullptr) {
    time += kLaunch + 2.0 * product.element_bytes * job.y.numel() / kBytesPerTime;
  }
  return {{Engine::batched, Tile::large, slabs}, time + merge_time(product, slabs)};
}

/// The best plan for each engine that can do the pass.
std::vector<Choice> choices_for(const Job& job, Pass pass, int multiprocessors) {
  const std::int64_t filters = job.w.samples();
  const std::int64_t length = job.w.channels() * job.taps();
  const std::int64_t positions = job.y.positions();
  const int x_width = width_of_x(job);
  const int y_width = ChannelMatrix::of(job.y).access_width();
  const int w_width = ChannelMatrix::of_filters(job.w).access_width();
  const std::int64_t bytes = size_of(job.dtype);
  Product product{pass, filters, positions, length, std::min(w_width, x_width), bytes};
  if (pass == Pass::input_gradient) {
    product = {pass, length, positions, filters, std::min(w_width, y_width), bytes};
  } else if (pass == Pass::weight_gradient) {
    product = {pass, filters, length, positions, std::min(x_width, y_width), bytes};
  }

  const Choice packed{{Engine::packed},
                      gemm_time(job, product, static_cast<double>(positions) * filters * length)};
  if (job.device.is_cpu()) {
    const bool is_batched = pass != Pass::weight_gradient && job.y.plane() >= 64;
    const Engine wanted =
        convolution_tuning().data_engine.value_or(is_batched ? Engine::batched : Engine::packed);
    return {wanted == Engine::batched && pass != Pass::weight_gradient ? Choice{} : packed};
  }
  std::vector<Choice> choices{packed};
  if (job.window.groups == 1) {
    choices.push_back(choose_batched(job, product, multiprocessors));
    if (job.is_half()) choices.push_back(choose_tiles(job, product, multiprocessors));
  }
  const Tuning& tuning = convolution_tuning();
  const auto forced = pass == Pass::weight_gradient ? tuning.weight_engine : tuning.data_engine;
  const auto found =
      std::ranges::find_if(choices, [&](const Choice& each) { return each.plan.engine == forced; });
  return found != choices.end() ? std::vector{*found} : choices;
}

/// Adds the packing that the engines need, and gives its time.
double complete(const Job& job, ProductsPlan& plan) {
  const bool has_data = job.is_forward || job.wants_dx();
  const bool packed_data = has_data && plan.data.engine == Engine::packed;
  const bool packed_weights = job.wants_dw() && plan.weights.engine == Engine::packed;
  const bool unfolds = !job.is_pointwise();
  plan.packs_x =
      job.is_forward ? unfolds || packed_data : job.wants_dw() && (unfolds || packed_weights);
  plan.packs_y = !job.is_forward && (packed_data || packed_weights);
  plan.folds = packed_data || (job.wants_dx() && (unfolds || job.bias != nullptr));
  plan.folds_sums = (job.wants_dx() && job.taps_overlap()) ||
                    (job.bias != nullptr && (job.device.is_cpu() || job.wants_dx()));

  const std::int64_t windows = ChannelMatrix::packed(job.x.channels() * job.taps(), job.y).numel();
  const std::int64_t results = ChannelMatrix::packed(job.y.channels(), job.y).numel();
  double time = 0;
  const auto add = [&](std::int64_t elements, DType dtype, std::int64_t moved) {
    const std::int64_t bytes = elements * size_of(dtype);
    plan.scratch_bytes += bytes;
    plan.scratch_extent = std::max(plan.scratch_extent, elements);
    if (moved > 0)
      time +=
          kLaunch + static_cast<double>(bytes + moved * size_of(job.dtype)) / kPackedBytesPerTime;
  };
  if (plan.packs_x) add(windows, job.dtype, job.x.numel());
  if (plan.packs_y) add(results, job.dtype, results);
  if (plan.folds) {
    add(job.is_forward ? results : windows, plan.folds_sums ? job.sum_dtype() : job.dtype,
        job.is_forward ? results : job.x.numel());
  }
  add(plan.weights.slabs * job.w.numel(), job.sum_dtype(), 0);
  return time;
}

}  // namespace

ProductsPlan plan_products(const Job& job, int multiprocessors) {
  std::vector<Choice> data(1);
  std::vector<Choice> weights(1);
  if (job.is_forward || job.wants_dx()) {
    data = choices_for(job, job.is_forward ? Pass::forward : Pass::input_gradient, multiprocessors);
  }
  if (job.wants_dw()) weights = choices_for(job, Pass::weight_gradient, multiprocessors);
  ProductsPlan best;
  double least = std::numeric_limits<double>::infinity();
  for (const Choice& for_data : data) {
    for (const Choice& for_weights : weights) {
      ProductsPlan plan{.data = for_data.plan, .weights = for_weights.plan};
      if (const double time = for_data.time + for_weights.time + complete(job, plan);
          time < least) {
        least = time;
        best = plan;
      }
    }
  }
  return best;
}

}  // namespace ops::kernels::conv
