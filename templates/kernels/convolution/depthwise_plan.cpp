#include <algorithm>
#include <array>
#include <limits>
#include <optional>
#include <utility>

#include "kernels/convolution/convolution_tuning.h"
#include "kernels/convolution/depthwise.h"

namespace ops::kernels::conv {
namespace {

constexpr int kHeight = 1;
constexpr int kWidth = 2;
constexpr int kLongestStrip = 32;
constexpr int kMostBlockSamples = 16;

int narrow(std::int64_t value) { return static_cast<int>(value); }

WalkShape shape_of(const Job& job) {
  return {narrow(job.w.size[4]), narrow(job.window.stride[kWidth]), !job.is_forward};
}

/// Backward, a strip starts at a multiple of the stride in the padded input, so that each of its
/// elements meets the same taps in every strip.
int own_lead(const Job& job, int axis) {
  return job.is_forward ? 0 : narrow(job.window.padding[axis] % job.window.stride[axis]);
}

DepthwisePlan start_plan(const Job& job) {
  const WalkShape shape = shape_of(job);
  const Field& own = job.is_forward ? job.y : job.x;
  DepthwisePlan plan{};
  plan.shape = shape;
  plan.columns = ceil_div(narrow(own.size[4]) + own_lead(job, kWidth), shape.own_columns());
  plan.steps = ceil_div(narrow(own.size[3]) + own_lead(job, kHeight), shape.own_rows());
  return plan;
}

/// Sets the staged bytes for the plan's block, and says whether shared memory holds them.
bool fit_stages(const Job& job, DepthwisePlan& plan) {
  const WalkShape shape = plan.shape;
  const std::int64_t steps = std::int64_t{plan.block_strips} * plan.strip_steps;
  const auto bytes = [&](const Field& field, std::int64_t rows) {
    const std::int64_t last = std::min(rows, field.size[3]) * field.size[4];
    const std::int64_t elements = (plan.block_channels - 1) * field.plane() + last;
    return elements * size_of(job.dtype) / kVectorBytes * kVectorBytes + kStageOverhead;
  };
  const std::int64_t window =
      bytes(job.is_forward ? job.x : job.y, steps * shape.new_rows() + shape.kept_rows());
  const std::int64_t own = bytes(job.is_forward ? job.y : job.x, steps * shape.own_rows());
  if (window + own * (shape.is_backward ? 2 : 1) > shape.shared_bytes()) return false;
  plan.window_bytes = narrow(window);
  plan.own_bytes = narrow(own);
  return true;
}

/// The size of the fewest equal parts of `total` that are at most `most`.
int even_share(std::int64_t total, std::int64_t most) {
  return narrow(ceil_div(total, ceil_div(total, most)));
}

/// Several whole planes to a block, or else a band of one.
std::optional<DepthwisePlan> deal_planes(const Job& job, DepthwisePlan plan) {
  const int strips = ceil_div(plan.steps, plan.strip_steps);
  const int room = kDepthwiseThreads / plan.columns;
  const std::int64_t staged = job.y.plane() + job.x.plane() * (job.is_forward ? 1 : 2);
  const std::int64_t whole_planes =
      (plan.shape.shared_bytes() - 3 * kStageOverhead) / (staged * size_of(job.dtype));
  plan.block_channels =
      even_share(job.x.channels(),
                 std::max<std::int64_t>(1, smaller<std::int64_t>(room / strips, whole_planes)));
  for (int most = std::min(room, strips); most > 0; most = plan.block_strips - 1) {
    plan.block_strips = even_share(strips, most);
    plan.bands = ceil_div(strips, plan.block_strips);
    if (fit_stages(job, plan)) return plan;
  }
  return std::nullopt;
}

DepthwisePlan deal_pixels(const Job& job, DepthwisePlan plan) {
  plan.channels_first = true;
  plan.block_channels = power_of_two_for(job.x.channels(), kWarpSize);
  plan.block_strips = kDepthwiseThreads / plan.block_channels;
  plan.bands = ceil_div(ceil_div(plan.steps, plan.strip_steps) * plan.columns, plan.block_strips);
  return plan;
}

int block_threads(const DepthwisePlan& plan, Layout layout) {
  const int strips = plan.block_strips * (layout == Layout::planes ? plan.columns : 1);
  return ceil_div(strips * plan.block_channels, kWarpSize) * kWarpSize;
}

std::int64_t blocks_per_sample(const Job& job, const DepthwisePlan& plan) {
  return ceil_div<std::int64_t>(job.x.channels(), plan.block_channels) * plan.bands;
}

/// How many turns shared memory takes over one access by the block's first warp, where a strip is
/// `columns` elements from the next and `rows` rows from the next step's.
int bank_conflicts(const DepthwisePlan& plan, const Field& field, int columns, int rows,
                   int element_bytes) {
  struct Axis {
    int count;
    int bytes;
    int at = 0;
  };
  std::array<Axis, 3> axes{
      {{plan.columns, columns * element_bytes},
       {plan.block_strips, plan.strip_steps * rows * narrow(field.size[4]) * element_bytes},
       {plan.block_channels, narrow(field.plane() * element_bytes % 128)}}};
  if (plan.channels_first) std::rotate(axes.begin(), axes.end() - 1, axes.end());
  std::array<int, kWarpSize> by_bank{};
  int most = 0;
  int byte = 0;
  const int lanes = std::min(kWarpSize, plan.columns * plan.block_strips * plan.block_channels);
  for (int lane = 0; lane < lanes; ++lane) {
    most = std::max(most, ++by_bank[byte / 4 % kWarpSize]);
    for (Axis& axis : axes) {
      byte += axis.bytes;
      if (++axis.at < axis.count) break;
      byte -= std::exchange(axis.at, 0) * axis.bytes;
    }
  }
  return most;
}

/// Of shared memory, for one warp.
struct Turns {
  int first_rows;
  int step;
};

Turns shared_turns(const Job& job, const DepthwisePlan& plan) {
  const WalkShape shape = plan.shape;
  const int bytes = size_of(job.dtype);
  const Field& own = job.is_forward ? job.y : job.x;
  const auto words = [&](int columns) { return bytes == 2 ? columns / 2 + 1 : columns; };
  const bool is_paired = bytes == 2 && own.size[4] % 2 == 0 && own_lead(job, kWidth) == 0;
  const int own_accesses = shape.own_columns() / (is_paired ? 2 : 1) +
                           (shape.is_backward ? words(shape.own_columns()) : 0);
  const int row = words(shape.window_columns()) *
                  bank_conflicts(plan, job.is_forward ? job.x : job.y, shape.window_advance(),
                                 shape.new_rows(), bytes);
  const int own_row =
      own_accesses * bank_conflicts(plan, own, shape.own_columns(), shape.own_rows(), bytes);
  return {row * shape.window_rows(), row * shape.new_rows() + own_row * shape.own_rows()};
}

/// Two limits on one kernel overlap, but not wholly.
double overlapped(double a, double b) { return std::max(a, b) + 0.3 * std::min(a, b); }

/// Long strips share their first rows among more steps; short ones make more threads.
double estimated_cycles(const Job& job, const DepthwisePlan& plan, Layout layout,
                        int multiprocessors) {
  const WalkShape shape = plan.shape;
  const int read = 6 + 3 * shape.window_columns();
  const int products = shape.filter * shape.filter * kStripColumns / shape.stride;
  const int step = read * shape.new_rows() + 20 * shape.own_rows() +
                   (shape.is_backward ? 2 * products + 16 * shape.own_rows() : products);
  double path = 200 + read * shape.kept_rows() + step * plan.strip_steps;
  if (layout == Layout::planes) {
    // A multiprocessor's four schedulers take turns at its shared memory.
    const Turns turns = shared_turns(job, plan);
    path = overlapped(path, 4 * (turns.first_rows + turns.step * plan.strip_steps));
  }
  const std::int64_t blocks =
      ceil_div<std::int64_t>(blocks_per_sample(job, plan) * job.x.samples(), multiprocessors);
  const auto waves = ceil_div<std::int64_t>(blocks, shape.resident_blocks());
  const double issue = static_cast<double>(blocks) * block_threads(plan, layout) / 128 * path;
  const double waits = layout == Layout::planes ? 2000 : 600 * (plan.strip_steps + 1);
  const double latency = static_cast<double>(waves) * (waits + path);
  return overlapped(issue, latency);
}

Sheets sheets_of(const Field& field, int top, int left) {
  return {.data = field.data,
          .extent = narrow(field.extent()),
          .height = narrow(field.size[3]),
          .width = narrow(field.size[4]),
          .sample_stride = narrow(field.stride[0]),
          .channel_stride = narrow(field.stride[1]),
          .row_stride = narrow(field.stride[3]),
          .column_stride = narrow(field.stride[4]),
          .top = top,
          .left = left};
}

}  // namespace

bool has_depthwise_kernel(const Job& job, Layout layout) {
  const Window& window = job.window;
  const std::int64_t filter = job.w.size[4];
  const std::int64_t largest = layout == Layout::planes ? 9 : 7;
  if (window.groups != job.x.channels() || window.groups != job.y.channels() ||
      job.sum_dtype() != DType::f32 || filter < 3 || filter > largest || filter % 2 == 0 ||
      job.x.size[2] * job.y.size[2] * job.w.size[2] != 1 || window.padding[0] != 0) {
    return false;
  }
  for (const int a : {kHeight, kWidth}) {
    if (job.w.size[2 + a] != filter || window.stride[a] != window.stride[kWidth] ||
        window.stride[a] > 2 || window.dilation[a] != 1 || window.padding[a] < 0 ||
        window.padding[a] >= filter) {
      return false;
    }
    // Nor may a window lie wholly in the padding after the input.
    if ((job.y.size[2 + a] - 1) * window.stride[a] - window.padding[a] >= job.x.size[2 + a]) {
      return false;
    }
  }
  if (layout != Layout::planes) return true;
  if (job.x.size[4] > kStripColumns * kDepthwiseThreads) return false;
  DepthwisePlan plan = start_plan(job);
  plan.strip_steps = plan.block_strips = plan.block_channels = 1;
  return plan.columns <= kDepthwiseThreads && fit_stages(job, plan);
}

DepthwisePlan plan_depthwise(const Job& job, Layout layout, int multiprocessors) {
  const Tuning& tuning = convolution_tuning();
  DepthwisePlan trial = start_plan(job);
  DepthwisePlan best{};
  double least = std::numeric_limits<double>::infinity();
  const auto consider = [&](const DepthwisePlan& plan) {
    if (const double cycles = estimated_cycles(job, plan, layout, multiprocessors);
        cycles < least) {
      least = cycles;
      best = plan;
    }
  };
  const auto consider_strips = [&](int steps) {
    trial.strip_steps = steps;
    auto plan = layout == Layout::planes ? deal_planes(job, trial) : deal_pixels(job, trial);
    if (!plan) return;
    consider(*plan);
    if (!std::exchange(plan->channels_first, true) && plan->block_channels > 1) consider(*plan);
  };
  for (int most = tuning.strip_steps.value_or(kLongestStrip); most > 0;) {
    const int steps = even_share(trial.steps, most);
    // Strips of an odd length start in different banks.
    if (steps < most && steps < trial.steps && steps % 2 == 0) consider_strips(steps + 1);
    consider_strips(steps);
    if (tuning.strip_steps && best.strip_steps > 0) break;
    most = steps - 1;
  }
  const std::int64_t samples = job.x.samples();
  const std::int64_t spare = blocks_per_sample(job, best) * samples /
                             (std::int64_t{multiprocessors} * tuning.depthwise_blocks + 1);
  best.block_samples = even_share(samples, std::clamp<std::int64_t>(spare, 1, kMostBlockSamples));
  best.slabs = narrow(ceil_div<std::int64_t>(samples, best.block_samples) * best.bands);
  return best;
}

DepthwiseLaunch DepthwiseLaunch::of(const Job& job, Layout layout, const DepthwisePlan& plan,
                                    char* partials) {
  const auto window_start = [&](int axis) {
    const int padding = narrow(job.window.padding[axis]);
    return job.is_forward ? -padding : padding / plan.shape.stride - plan.shape.kept_rows();
  };
  const auto own = [&](const Field& field) {
    return sheets_of(field, -own_lead(job, kHeight), -own_lead(job, kWidth));
  };
  const Field& gradient = job.wants_dx() ? job.dx : job.x.laid_out(layout, nullptr);
  const std::int64_t groups = ceil_div<std::int64_t>(job.x.channels(), plan.block_channels);
  return {.plan = plan,
          .window = sheets_of(job.is_forward ? job.x : job.y, window_start(kHeight),
                              window_start(kWidth)),
          .own = own(job.x),
          .result = own(job.is_forward ? job.y : gradient),
          .weights = job.w.data,
          .bias = job.bias,
          .partials = reinterpret_cast<float*>(partials),
          .samples = narrow(job.x.samples()),
          .channels = narrow(job.x.channels()),
          .columns = Divisor::of(plan.columns),
          .bands = Divisor::of(plan.bands),
          .channel_groups = Divisor::of(groups),
          .neighbours = Divisor::of(plan.channels_first ? plan.block_channels
                                                        : plan.columns * plan.block_strips),
          .blocks = groups * plan.slabs,
          .threads = block_threads(plan, layout)};
}

}  // namespace ops::kernels::conv
