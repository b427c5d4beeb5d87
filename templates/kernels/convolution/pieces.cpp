#include "kernels/convolution/pieces.h"

#include <algorithm>
#include <utility>

#include "kernels/convolution/convolution_tuning.h"

namespace ops::kernels::conv {
namespace {

void narrow_inputs(Job& job, int axis, std::int64_t first, std::int64_t count) {
  job.x = job.x.narrowed(axis, first, count, job.dtype);
  if (job.wants_dx()) job.dx = job.dx.narrowed(axis, first, count, job.dtype);
}

Job samples_of(Job job, std::int64_t first, std::int64_t end) {
  narrow_inputs(job, 0, first, end - first);
  job.y = job.y.narrowed(0, first, end - first, job.dtype);
  return job;
}

/// The positions from `first` to `end` along an axis of `dx`, or else of `y`, with at least one of
/// the other operand and all that they depend on.
Job positions_of(Job job, int a, std::int64_t first, std::int64_t end) {
  const std::int64_t stride = job.window.stride[a];
  const std::int64_t padding = job.window.padding[a];
  const std::int64_t span = (job.w.size[2 + a] - 1) * job.window.dilation[a] + 1;
  const bool is_of_x = job.wants_dx();
  const std::int64_t size = (is_of_x ? job.y : job.x).size[2 + a];
  const std::int64_t low = std::clamp<std::int64_t>(
      is_of_x ? (first + padding - span + stride) / stride : first * stride - padding, 0, size - 1);
  const std::int64_t high = std::clamp<std::int64_t>(
      is_of_x ? (end - 1 + padding) / stride + 1 : (end - 1) * stride - padding + span, low + 1,
      size);
  const std::int64_t x_first = is_of_x ? first : low;
  const std::int64_t y_first = is_of_x ? low : first;
  narrow_inputs(job, 2 + a, x_first, is_of_x ? end - first : high - low);
  job.y = job.y.narrowed(2 + a, y_first, is_of_x ? high - low : end - first, job.dtype);
  job.window.padding[a] += x_first - y_first * stride;
  return job;
}

}  // namespace

std::optional<std::array<Job, 2>> cut_in_two(const Job& job) {
  const Field& cut = job.wants_dx() ? job.dx : job.y;
  const std::int64_t least = convolution_tuning().min_piece_positions;
  if (cut.positions() < 2 * least) return std::nullopt;
  if (const std::int64_t samples = cut.samples(); samples > 1) {
    const std::int64_t middle = (samples + 1) / 2;
    return {{samples_of(job, 0, middle), samples_of(job, middle, samples)}};
  }
  if (job.wants_dx() && job.wants_dw()) return gradients_of(job);
  const int a = static_cast<int>(std::max_element(cut.size + 2, cut.size + kRank) - cut.size) - 2;
  const std::int64_t middle = (cut.size[2 + a] + 1) / 2;
  return {{positions_of(job, a, 0, middle), positions_of(job, a, middle, cut.size[2 + a])}};
}

std::array<Job, 2> gradients_of(const Job& job) {
  std::array<Job, 2> passes{job, job};
  passes[0].dw = {};
  passes[0].x.data = nullptr;
  passes[0].adds_to_dw = false;
  passes[1].dx = {};
  passes[1].w.data = nullptr;
  return passes;
}

Job group_of(Job job, std::int64_t group) {
  const std::int64_t inputs = job.w.channels();
  const std::int64_t outputs = job.w.samples() / std::exchange(job.window.groups, 1);
  narrow_inputs(job, 1, group * inputs, inputs);
  job.y = job.y.narrowed(1, group * outputs, outputs, job.dtype);
  job.w = job.w.narrowed(0, group * outputs, outputs, job.dtype);
  if (job.wants_dw()) job.dw = job.dw.narrowed(0, group * outputs, outputs, job.dw_dtype());
  if (job.bias != nullptr)
    job.bias += group * (job.is_forward ? outputs : inputs) * size_of(job.dtype);
  return job;
}

}  // namespace ops::kernels::conv
