#include "kernels/resample/warp.h"

#include <algorithm>
#include <array>

#include "kernels/common/cpu_runs.h"
#include "kernels/common/host_lists.h"
#include "kernels/common/results.h"
#include "kernels/common/tuning.h"
#include "kernels/indexing/scatter.h"
#include "kernels/layout/copy.h"
#include "ops/runtime/detail/fail.h"
#include "ops/runtime/detail/gpu.h"
#include "ops/runtime/detail/parallel.h"

namespace ops::kernels {
namespace {

using detail::fail;

/// The result's shape.
Dims check_warp(DTypeSet dtypes, const Operand& image, const Operand& grid,
                const WarpRules& rules) {
  const Dims& sizes = image.tensor()->shape();
  const Dims& points = grid.tensor()->shape();
  expect_dtype_in(dtypes, image.dtype(), {image});
  if (sizes.size() != 4 || sizes[2] == 0 || sizes[3] == 0) {
    fail(image.name(), " must be [N, C, H, W] with at least one pixel, but has shape ", sizes);
  }
  if (points.size() != 4 || points[0] != sizes[0] || points[3] != 2) {
    fail(grid.name(), " must be [", sizes[0], ", rows, columns, 2], but has shape ", points);
  }
  if (grid.dtype() != image.dtype()) {
    fail(grid.name(), " is ", grid.dtype(), " but ", image.name(), " is ", image.dtype());
  }
  expect_same_device(grid.name(), *grid.tensor(), image.name(), image.tensor()->device());
  if (rules.padding < 0 || rules.padding > 2) {
    fail("padding_mode must be 0 (zeros), 1 (border) or 2 (reflection), not ", rules.padding);
  }
  return {sizes[0], sizes[1], points[1], points[2]};
}

/// A call whose arguments are checked, and which has points and channels.
struct Warp {
  const WarpKernel& kernel;
  const Scalar* parameters;
  const WarpRules& rules;
  const Tensor& image;
  const Tensor& grid;
  const Tensor& values;
  /// The grid's gradient; without one, the grid stands in.
  const Tensor& slopes;

  template <class Body>
  void for_each_job(const Body& body) const {
    Iteration points({grid.size(0), grid.size(1), grid.size(2)});
    const std::array<Dims, WarpJob::kOperands> operands{
        host::removed(grid.strides(), 3), Dims{image.stride(0), 0, 0},
        host::removed(values.strides(), 1), host::removed(slopes.strides(), 3),
        Dims{image.size(2) * image.size(3), 0, 0}};
    for (const Dims& strides : operands) points.add_operand(&strides);
    points.simplify(WarpJob::kValues);
    for_each_piece(points, [&](const Iteration& piece) { body(job_for(piece)); });
  }

  WarpJob::ImageAxis axis_of(std::int64_t axis) const {
    const auto size = static_cast<std::int32_t>(
        std::min<std::int64_t>(image.size(axis), WarpJob::ImageAxis::kFarthest));
    return {size, rules.align_corners ? size - 1 : size,
            image.stride(axis) * size_of(image.dtype())};
  }

  WarpJob job_for(const Iteration& piece) const {
    const std::int64_t lanes = image.device().is_cuda() ? kWarpSize : 1;
    const int width = size_of(image.dtype());
    const auto start = [&](const Tensor& tensor, int operand) {
      return static_cast<char*>(tensor.data()) + piece.start[operand] * width;
    };
    return {.dtype = image.dtype(),
            .width = width,
            .outside = static_cast<Outside>(rules.padding),
            .first_point = 0,
            .points = static_cast<std::uint32_t>(piece.numel()),
            .seats = Divisor::of(round_up(piece.numel(), lanes)),
            .groups = Divisor::of(1),
            .channels = image.size(1),
            .group_channels = image.size(1),
            .grid = start(grid, WarpJob::kGrid),
            .image = start(image, WarpJob::kImage),
            .values = start(values, WarpJob::kValues),
            .slopes = start(slopes, WarpJob::kSlopes),
            .grid_stride = grid.stride(3),
            .slope_stride = slopes.stride(3),
            .image_step = image.stride(1) * width,
            .value_step = values.stride(1) * width,
            .axes = {axis_of(3), axis_of(2)},
            .edge = rules.align_corners ? 0 : -0.5F,
            .row_cells = image.size(3),
            .first_cell = piece.start[WarpJob::kCells],
            .cells = nullptr,
            .shares = nullptr,
            .offsets = Offsets<WarpJob::kOperands>::of(piece)};
  }

  void run(const WarpJob& job, WarpTask task) const {
    if (image.device().is_cpu()) {
      const std::int64_t work = job.group_channels * kernel.taps * kernel.taps;
      detail::parallel_for(job.threads(), ceil_div(kCpuGrain, work), [&](auto begin, auto end) {
        kernel.cpu(job, task, parameters, begin, end);
      });
      return;
    }
    const detail::GpuScope scope(image.device());
#if OPS_WITH_CUDA
    kernel.cuda(job, task, parameters, GpuLaunch::in(scope));
#endif
  }

  /// Where there are few points, each one's channels are shared among several threads.
  void sample(WarpJob job) const {
    constexpr std::int64_t kEnoughThreads = 1 << 18;
    const std::int64_t groups = ceil_div<std::int64_t>(kEnoughThreads, job.seats.value);
    job.group_channels = ceil_div(job.channels, groups * kWarpChannels) * kWarpChannels;
    job.groups = Divisor::of(ceil_div(job.channels, job.group_channels));
    run(job, WarpTask::sample);
  }

  /// Adds to `totals`, a row for each cell, the shares of the channels from `first_channel` on.
  void add_shares(WarpJob job, std::int64_t first_channel, const Tensor& totals) const {
    const std::int64_t area = std::int64_t{kernel.taps} * kernel.taps;
    const std::int64_t points = job.points;
    job.values += first_channel * job.value_step;
    job.channels = totals.size(1);
    job.group_channels = 1;
    job.groups = Divisor::of(job.channels);
    // A cell and its place in the scatter's sort take as much room as this many shares.
    constexpr std::int64_t kSharesPerCell = 12;
    const std::int64_t step =
        std::max<std::int64_t>(most_shares() / (area * (job.channels + kSharesPerCell)), 1);
    for (std::int64_t first = 0; first < points; first += step) {
      job.first_point = static_cast<std::uint32_t>(first);
      job.points = static_cast<std::uint32_t>(std::min(step, points - first));
      job.seats = Divisor::of(job.points);
      const std::int64_t rows = job.points * area;
      const Tensor cells = Tensor::allocate({rows}, DType::i64, totals.device());
      const Tensor shares = Tensor::allocate({rows, job.channels}, totals.dtype(), totals.device());
      job.cells = cells.data<std::int64_t>();
      job.shares = static_cast<char*>(shares.data());
      run(job, WarpTask::shares);
      Output out("the totals", totals);
      scatter(out, {"the totals", totals}, Picks::slices({"the cells", cells}, 0),
              {"the shares", shares}, {.combine = "sum", .skip = -1});
    }
  }

  /// This bounds the scratch memory.
  static std::int64_t most_shares() { return ceil_div<std::int64_t>(tuning().launch_limit, 16); }

  void write_image_gradient(const Output& out) const {
    const std::int64_t channels = image.size(1);
    const std::int64_t cells = image.numel() / channels;
    const Tensor totals =
        Tensor::allocate({cells, channels}, compute_dtype(image.dtype()), image.device());
    fill({"the totals", totals}, {"zero", Scalar(0)});
    for (std::int64_t first = 0; first < channels; first += most_shares()) {
      const Dims shape{cells, std::min(most_shares(), channels - first)};
      const Tensor part = totals.as_strided(shape, totals.strides(), first);
      for_each_job([&](const WarpJob& job) { add_shares(job, first, part); });
    }
    const std::int64_t row = image.size(3) * channels;
    const Dims strides{image.size(2) * row, 1, row, channels};
    copy(out, {"the totals", totals.as_strided(image.shape(), strides, 0)});
  }
};

}  // namespace

void run_warp(const WarpKernel& kernel, Output& out, const Operand& image, const Operand& grid,
              Parameters parameters, const WarpRules& rules) {
  prepare_result(out, check_warp(kernel.dtypes, image, grid, rules), image.dtype(), {image, grid});
  if (out.tensor.device().is_meta() || out.tensor.numel() == 0) return;
  const Tensor& points = *grid.tensor();
  const Warp warp{kernel, parameters.begin(), rules, *image.tensor(), points, out.tensor, points};
  warp.for_each_job([&](const WarpJob& job) { warp.sample(job); });
}

void run_warp_gradient(const WarpKernel& kernel, Output& of_image, Output& of_grid,
                       const Operand& gradient, const Operand& image, const Operand& grid,
                       Parameters parameters, const WarpRules& rules) {
  const Dims shape = check_warp(kernel.dtypes, image, grid, rules);
  const Tensor& values = *gradient.tensor();
  const Tensor& pixels = *image.tensor();
  if (values.shape() != shape || values.dtype() != pixels.dtype()) {
    fail(gradient.name(), " must be ", pixels.dtype(), " of shape ", shape, ", but is ",
         values.dtype(), " of shape ", values.shape());
  }
  expect_same_device(gradient.name(), values, image.name(), pixels.device());
  expect_disjoint({&of_image, &of_grid});
  const Operands inputs = {gradient, image, grid};
  if (rules.wants_image) prepare_result(of_image, pixels.shape(), pixels.dtype(), inputs);
  prepare_result(of_grid, grid.tensor()->shape(), pixels.dtype(), inputs);
  if (pixels.device().is_meta()) return;

  const bool is_empty = values.numel() == 0;
  const Warp warp{kernel, parameters.begin(), rules, pixels, *grid.tensor(),
                  values, of_grid.tensor};
  // A single tap is constant between pixels.
  if (is_empty || kernel.taps == 1) {
    fill(of_grid, {"zero", Scalar(0)});
  } else {
    warp.for_each_job([&](const WarpJob& job) { warp.run(job, WarpTask::slopes); });
  }
  if (!rules.wants_image) return;
  if (is_empty) return fill(of_image, {"zero", Scalar(0)});
  warp.write_image_gradient(of_image);
}

}  // namespace ops::kernels
