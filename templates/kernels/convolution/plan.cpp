#include "kernels/convolution/plan.h"

#include <algorithm>
#include <bit>
#include <cstdlib>

#include "kernels/common/iteration.h"
#include "kernels/common/tuning.h"
#include "kernels/convolution/cudnn_paths.h"
#include "kernels/convolution/depthwise_lines.h"
#include "kernels/convolution/direct.h"
#include "kernels/convolution/relayout.h"

namespace ops::kernels::conv {
namespace {

constexpr int kMostDirectTerms = 128;
constexpr int kMostSeparateGroups = 4;
constexpr int kFewestBatchedGroups = 16;
constexpr int kDirectSlabPositions = 512;
constexpr int kDirectBlocksPerMultiprocessor = 8;

bool is_weight(Field Job::* operand) { return operand == &Job::w || operand == &Job::dw; }

/// Whether more of the activations' elements lie channels-last than in planes.
bool is_mostly_pixels(const Job& job) {
  std::int64_t balance = 0;
  for (const Field* field : {&job.x, &job.y, &job.dx}) {
    if (field->data == nullptr) continue;
    if (field->has(Layout::pixels)) balance += field->numel();
    if (field->has(Layout::planes)) balance -= field->numel();
  }
  return balance > 0;
}

/// cuDNN pads both ends of an axis alike, which a piece of a plane does not.
bool is_evenly_padded(const Job& job) {
  for (int a = 0; a < kAxes; ++a) {
    const std::int64_t padding = job.window.padding[a];
    const std::int64_t room =
        job.x.size[2 + a] + 2 * padding - (job.w.size[2 + a] - 1) * job.window.dilation[a];
    if (padding < 0 || room < 1 || (room - 1) / job.window.stride[a] + 1 != job.y.size[2 + a])
      return false;
  }
  return true;
}

/// For some such gradients, cuDNN 9 starts a kernel that never ends.
bool is_strided_dilated_gradient(const Job& job) {
  return !job.is_forward && std::ranges::max(job.window.stride) > 1 &&
         std::ranges::max(job.window.dilation) > 1;
}

bool can_do(Path path, const Job& job, const Means& means) {
  if (path == Path::direct) return true;
  if (path == Path::each_group) return job.window.groups > 1;
  if (path == Path::each_gradient) return job.wants_dx() && job.wants_dw();
  if (!is_floating(job.dtype)) return false;
  if (path == Path::plane_products) return true;
  if (path == Path::pixel_product) return job.is_pointwise() && job.window.groups == 1;
  if (job.device.is_cpu()) return false;
  if (path == Path::depthwise_planes) return has_depthwise_kernel(job, Layout::planes);
  if (path == Path::depthwise_pixels) return has_depthwise_kernel(job, Layout::pixels);
  if (path == Path::depthwise_lines) return has_lines_kernel(job);
  if (path == Path::narrow) return has_narrow_kernel(job);
  if (path == Path::cudnn_relaid) {
    const bool has_whole_groups =
        job.x.channels() % kChannelGroup == 0 && job.y.channels() % kChannelGroup == 0;
    if (!job.is_half() || (job.window.groups > 1 && !has_whole_groups)) return false;
  }
  return is_evenly_padded(job) && !is_strided_dilated_gradient(job) && means.has_cudnn != nullptr &&
         means.has_cudnn();
}

bool is_tiny(const Job& job) {
  const std::int64_t widest = std::max(job.w.channels(), job.w.samples() / job.window.groups);
  return widest * job.taps() <= kMostDirectTerms &&
         job.y.positions() <= convolution_tuning().direct_products / job.w.numel();
}

/// The narrow kernels save the copies, but multiply at half the rate of the vendor's.
bool prefers_narrow(const Job& job, const Means& means) {
  constexpr std::int64_t kWide = 64;
  const std::int64_t filters = job.w.samples() / job.window.groups;
  const auto [fewer, more] = std::minmax({job.w.channels(), filters});
  if (job.window.groups > 1) {
    // cuDNN takes these gradients a group at a time.
    const bool is_slow_in_cudnn =
        !job.is_forward && (job.y.plane() <= kWide || job.x.plane() > 2 * job.y.plane());
    return fewer < 2 * kWide || is_slow_in_cudnn;
  }
  if (!job.taps_overlap() || job.y.positions() < kWide * means.multiprocessors) return false;
  const bool has_small_forward = job.is_forward && more <= kWide && job.taps() <= 16;
  // A first layer leaves most of each chunk empty, which costs more with more filters.
  if (job.w.channels() < kChunkChannels && !job.wants_dx())
    return filters <= kWide / 2 || has_small_forward;
  return fewer < kWide || has_small_forward;
}

/// Unfolding beats cuDNN where it does not multiply the input, or where the unfolded input is still
/// small beside the result, as in a network's first layer.
bool prefers_unfolding(const Job& job) {
  if (job.window.groups > 1) return false;
  if (!job.taps_overlap()) return true;
  if (job.wants_dx() || job.x.channels() >= kChannelGroup) return false;
  if (!job.is_half() && job.is_forward) return false;
  const std::int64_t positions = job.y.plane() * job.taps();
  return positions <= 4 * job.x.plane() ||
         job.x.channels() * job.taps() <= 32 + 2 * job.y.channels();
}

/// Without tensor cores, cuDNN's exact and deterministic weight gradients are slow. So are products
/// for a few groups, whose long sums cuBLASLt does not split.
bool prefers_unfolded_weights(const Job& job, const Means& means) {
  return job.dtype == DType::f32 && !means.allows_tf32 &&
         (job.window.groups == 1 || job.window.groups >= kFewestBatchedGroups);
}

/// Otherwise cuDNN copies each group out of a channels-last operand, which is slower than its own
/// way from planes.
bool has_fused_groups(const Job& job) {
  const auto width = static_cast<std::uint64_t>(job.w.channels());
  return job.window.groups == 1 ||
         (job.x.channels() == job.y.channels() && std::has_single_bit(width));
}

bool has_few_wide_groups(const Job& job) {
  return job.window.groups <= kMostSeparateGroups && job.w.channels() >= 2 * kChannelGroup;
}

Path choose_path(const Job& job, const Means& means) {
  const auto can = [&](Path path) { return can_do(path, job, means); };
  if (const auto forced = convolution_tuning().path; forced && can(*forced)) return *forced;
  const bool is_pixels = is_mostly_pixels(job);
  if (is_pixels && can(Path::depthwise_pixels)) return Path::depthwise_pixels;
  if (can(Path::depthwise_planes)) return Path::depthwise_planes;
  const bool has_long_lines = job.y.plane() >= convolution_tuning().min_line_length;
  if (!is_pixels && has_long_lines && can(Path::depthwise_lines)) return Path::depthwise_lines;
  if ((is_pixels || job.x.plane() == 1) && can(Path::pixel_product)) return Path::pixel_product;
  const bool is_depthwise = job.w.channels() == 1 && job.w.samples() < 8 * job.window.groups;
  if (!can(Path::plane_products)) return Path::direct;
  if (job.device.is_cpu()) return is_depthwise ? Path::direct : Path::plane_products;
  if (is_tiny(job) && !(job.is_half() && job.is_pointwise() && job.window.groups == 1))
    return Path::direct;
  if (is_depthwise) return is_pixels && can(Path::cudnn) ? Path::cudnn : Path::direct;
  if (!is_pixels && can(Path::narrow) && prefers_narrow(job, means)) return Path::narrow;
  if (!is_pixels && prefers_unfolding(job)) return Path::plane_products;
  if (job.wants_dw() && prefers_unfolded_weights(job, means)) {
    return job.wants_dx() ? Path::each_gradient : Path::plane_products;
  }
  if (!is_pixels && can(Path::cudnn_relaid)) {
    if (has_fused_groups(job)) return Path::cudnn_relaid;
    if (has_few_wide_groups(job)) return Path::each_group;
  }
  return can(Path::cudnn) ? Path::cudnn : Path::plane_products;
}

/// The layout that the plan's path needs of an operand.
Layout needed_layout(const Job& job, const Plan& plan, Field Job::* operand) {
  if (plan.path == Path::cudnn) return plan.layout;
  if (plan.path == Path::cudnn_relaid) {
    const bool takes_bias = job.bias != nullptr && operand == (job.is_forward ? &Job::y : &Job::dx);
    return !takes_bias && needs_no_copy(job.*operand, relaid(job).*operand) ? Layout::any
                                                                            : Layout::planes;
  }
  if (plan.path == Path::direct) {
    return operand == &Job::dw && plan.slabs > 0 ? Layout::contiguous : Layout::any;
  }
  if (is_weight(operand)) return Layout::contiguous;
  if (plan.path == Path::pixel_product) return Layout::channels_last;
  return plan.path == Path::depthwise_pixels ? Layout::pixels : Layout::planes;
}

/// Fills in `plan.copies`, and gives the job as the path will see it, but for the copies'
/// addresses.
Job plan_copies(const Job& job, Plan& plan) {
  alignas(kVectorBytes) static char aligned;
  Job seen = job;
  for (int k = 0; k < kOperands; ++k) {
    const Field& field = job.*kOperandFields[k];
    if (field.data == nullptr) continue;
    const Layout layout = needed_layout(job, plan, kOperandFields[k]);
    const bool is_rounded = plan.rounds_dw && kOperandFields[k] == &Job::dw;
    // Some of cuDNN's engines fault on a misaligned operand, even one that is declared so.
    const bool is_misaligned = plan.path == Path::cudnn && !is_aligned(field.data, kVectorBytes);
    if (field.has(layout) && !is_rounded && !is_misaligned) continue;
    plan.copies[k] = layout == Layout::any ? Layout::contiguous : layout;
    seen.*kOperandFields[k] = field.laid_out(plan.copies[k], &aligned);
    plan.scratch_bytes += field.numel() * size_of(job.dtype);
  }
  return seen;
}

std::int64_t relaid_bytes(const Job& job) {
  const Job inner = relaid(job);
  return (inner.x.numel() + inner.y.numel() + 2 * inner.w.numel()) * size_of(job.dtype);
}

int direct_slabs(const Job& job, const Means& means) {
  if (!job.wants_dw() || job.device.is_cpu() || !is_floating(job.dtype)) return 0;
  const std::int64_t items = DirectPass::of(job, Pass::weight_gradient).items;
  const std::int64_t slabs =
      std::min(job.y.positions() / kDirectSlabPositions,
               std::int64_t{means.multiprocessors} * kDirectBlocksPerMultiprocessor / items);
  return slabs > 1 ? static_cast<int>(slabs) : 0;
}

/// The largest number that a kernel forms from the job's sizes and strides.
std::int64_t largest_offset(const Job& job) {
  std::int64_t largest = 0;
  for (const auto operand : kOperandFields) {
    const Field& field = job.*operand;
    largest = std::max({largest, field.numel(), field.data != nullptr ? field.extent() : 0});
  }
  for (int a = 0; a < kAxes; ++a) {
    const Window& window = job.window;
    largest = std::max({largest, job.x.size[2 + a] + 2 * std::abs(window.padding[a]),
                        window.stride[a], window.dilation[a] * (job.w.size[2 + a] - 1)});
  }
  return largest;
}

}  // namespace

Plan plan_convolution(const Job& job, const Means& means) {
  Plan plan{.path = choose_path(job, means)};
  if (plan.path == Path::each_group || plan.path == Path::each_gradient) return plan;
  plan.rounds_dw = job.adds_to_dw && (plan.path == Path::cudnn || plan.path == Path::cudnn_relaid);
  if (plan.rounds_dw) plan.slabs = 1;
  if (plan.path == Path::direct) plan.slabs = direct_slabs(job, means);
  if (plan.path == Path::cudnn) {
    plan.layout = is_mostly_pixels(job) && job.dtype != DType::f64 ? Layout::channels_last
                                                                   : Layout::contiguous;
  }
  const Job seen = plan_copies(job, plan);
  const std::int64_t limit = tuning().launch_limit;
  const bool is_wide = plan.path == Path::direct || plan.path == Path::pixel_product ||
                       (job.device.is_cpu() && plan.path == Path::plane_products);
  plan.is_addressable = is_wide || largest_offset(seen) <= limit;
  if (!plan.is_addressable) return plan;

  if (plan.path == Path::depthwise_planes || plan.path == Path::depthwise_pixels) {
    plan.layout = plan.path == Path::depthwise_planes ? Layout::planes : Layout::pixels;
    plan.depthwise = plan_depthwise(seen, plan.layout, means.multiprocessors);
    plan.slabs = job.wants_dw() ? plan.depthwise.slabs : 0;
  } else if (plan.path == Path::depthwise_lines) {
    plan.line_shares = line_shares(seen, means.multiprocessors);
    plan.slabs = job.wants_dw() ? plan.line_shares : 0;
  } else if (plan.path == Path::narrow) {
    if (job.is_forward || job.wants_dx()) {
      plan.narrow_data = plan_narrow_data(seen, means.multiprocessors);
      plan.scratch_bytes += plan.narrow_data.packed_elements() * size_of(job.dtype);
    }
    if (job.wants_dw()) plan.narrow_weights = plan_narrow_weights(seen, means.multiprocessors);
    plan.slabs = plan.narrow_weights.slabs;
  } else if (plan.path == Path::plane_products) {
    plan.products = plan_products(seen, means.multiprocessors);
    plan.scratch_bytes += plan.products.scratch_bytes;
    plan.is_addressable = is_wide || plan.products.scratch_extent <= limit;
  } else if (plan.path == Path::cudnn_relaid) {
    plan.scratch_bytes += relaid_bytes(job);
    plan.is_addressable = largest_offset(relaid(job)) <= limit;
  }
  if (job.device.is_cpu() && job.is_half() && plan.path != Path::direct) {
    // There `gemm` widens its operands and its result.
    const std::int64_t rows = job.x.channels() * job.taps() + job.y.channels();
    const std::int64_t columns = ChannelMatrix::packed(rows, job.y).numel();
    plan.scratch_bytes += (columns + job.w.numel()) * size_of(DType::f32);
  }
  plan.scratch_bytes += plan.slabs * job.w.numel() * size_of(job.sum_dtype());
  return plan;
}

}  // namespace ops::kernels::conv
