#include <gtest/gtest.h>

#include <array>

#include "kernels/convolution/pieces.h"
#include "kernels/convolution/plan.h"

namespace ops::kernels::conv {
namespace {

constexpr Means kH200{132, [] { return true; }};

struct Layer {
  std::int64_t samples;
  std::int64_t channels;
  std::int64_t side;
  std::int64_t filters;
  std::int64_t filter;
  std::int64_t stride = 1;
  std::int64_t groups = 1;
  Layout layout = Layout::contiguous;
};

Job job_for(const Layer& layer, bool is_forward = true, DType dtype = DType::f16) {
  alignas(16) static char memory;
  const auto field = [&](std::int64_t samples, std::int64_t channels, std::int64_t side) {
    return Field{.size = {samples, channels, 1, side, side}}.laid_out(layer.layout, &memory);
  };
  const std::int64_t padding = layer.filter % 2 == 1 ? layer.filter / 2 : 0;
  Job job{.dtype = dtype,
          .device = Device::cuda(),
          .window = {.stride = {1, layer.stride, layer.stride},
                     .padding = {0, padding, padding},
                     .groups = layer.groups},
          .is_forward = is_forward,
          .x = field(layer.samples, layer.channels, layer.side),
          .w = field(layer.filters, layer.channels / layer.groups, layer.filter),
          .y = field(layer.samples, layer.filters,
                     (layer.side + 2 * padding - layer.filter) / layer.stride + 1)};
  if (!is_forward) {
    job.dx = job.x;
    job.dw = job.w;
  }
  return job;
}

Path path_for(const Layer& layer, const Means& means = kH200) {
  return plan_convolution(job_for(layer), means).path;
}

TEST(ConvolutionPlan, PathsOfCommonLayers) {
  constexpr Layout kLast = Layout::channels_last;
  EXPECT_EQ(path_for({64, 96, 28, 96, 5, 2, 96}), Path::depthwise_planes);
  EXPECT_EQ(path_for({64, 96, 28, 96, 7, 1, 96, kLast}), Path::depthwise_pixels);
  EXPECT_EQ(path_for({64, 96, 28, 96, 3, 3, 96}), Path::direct);
  EXPECT_EQ(path_for({64, 96, 28, 32, 1}), Path::plane_products);
  EXPECT_EQ(path_for({64, 96, 28, 32, 1, 1, 1, kLast}), Path::pixel_product);
  EXPECT_EQ(path_for({64, 960, 1, 240, 1}), Path::pixel_product);
  EXPECT_EQ(path_for({64, 3, 224, 768, 16, 16}), Path::plane_products);
  EXPECT_EQ(path_for({64, 128, 28, 128, 3}), Path::cudnn_relaid);
  EXPECT_EQ(path_for({64, 128, 28, 128, 3, 1, 1, kLast}), Path::cudnn);
  EXPECT_EQ(path_for({64, 128, 28, 128, 3}, {132}), Path::plane_products);
  EXPECT_EQ(path_for({64, 128, 28, 128, 3, 1, 16}), Path::narrow);
  EXPECT_EQ(path_for({64, 32, 56, 64, 3}), Path::narrow);
  EXPECT_EQ(path_for({64, 3, 224, 32, 3, 2}), Path::narrow);
  EXPECT_EQ(path_for({64, 3, 224, 128, 7, 2}), Path::plane_products);
  EXPECT_EQ(path_for({64, 512, 28, 512, 3, 1, 4}), Path::cudnn_relaid);
  EXPECT_EQ(path_for({64, 448, 28, 448, 3, 1, 2}), Path::each_group);
  EXPECT_EQ(path_for({1, 4, 8, 4, 3}), Path::direct);
}

TEST(ConvolutionPlan, LongDepthwiseLinesHaveAKernel) {
  const auto path_of_lines = [](std::int64_t length, std::int64_t stride) {
    Job job = job_for({8, 96, length, 96, 9, stride, 96});
    for (Field* field : {&job.x, &job.w, &job.y}) {
      field->size[3] = 1;
      *field = field->laid_out(Layout::contiguous, field->data);
    }
    job.window.padding[1] = 0;
    return plan_convolution(job, kH200).path;
  };
  EXPECT_EQ(path_of_lines(512, 1), Path::depthwise_lines);
  EXPECT_EQ(path_of_lines(512, 2), Path::direct);
  EXPECT_EQ(path_of_lines(20, 1), Path::direct);
}

TEST(ConvolutionPlan, ExactF32WeightGradientsAreProducts) {
  const Job job = job_for({64, 128, 28, 128, 3}, false, DType::f32);
  EXPECT_EQ(plan_convolution(job, kH200).path, Path::each_gradient);
  const auto [of_input, of_weight] = gradients_of(job);
  EXPECT_EQ(plan_convolution(of_input, kH200).path, Path::cudnn);
  EXPECT_EQ(plan_convolution(of_weight, kH200).path, Path::plane_products);
  EXPECT_EQ(plan_convolution(job, {132, kH200.has_cudnn, true}).path, Path::cudnn);
}

TEST(ConvolutionPlan, SmallDivisorsAreExact) {
  for (std::uint32_t size = 1; size < 1 << 15; size += 1 + size / 64) {
    const SmallDivisor divisor = SmallDivisor::of(size);
    for (std::uint32_t last = size - 1; last < 1 << 15; last += size) {
      for (const std::uint32_t number : {last + 1 - size, last}) {
        std::uint32_t quotient = number;
        const std::uint32_t remainder = divisor.take(quotient);
        ASSERT_TRUE(quotient == number / size && remainder == number % size)
            << number << "/" << size;
      }
    }
  }
}

TEST(ConvolutionPlan, NarrowPatchesFitAndBoxesCover) {
  constexpr int kMostVectors = (80 << 10) / kVectorBytes;
  const auto covers = [](const Boxes& boxes, std::int64_t samples, std::int64_t side) {
    const auto& [each, all] = boxes;
    return each.samples.value * all.samples.value >= samples &&
           std::min(each.rows.value * all.rows.value, each.columns.value * all.columns.value) >=
               side;
  };
  for (std::int64_t side = 1; side <= 3000; side += 1 + side / 8) {
    for (const std::int64_t width : {2, 8, 24, 64, 128}) {
      for (int variant = 0; variant < 8; ++variant) {
        const std::int64_t stride = 1 + variant % 2;
        Job job = job_for({3, width, side, width, 3, stride}, (variant & 2) != 0);
        // The furthest that a filter may reach.
        for (int axis = 1; axis < kAxes && variant >= 4; ++axis)
          job.window.padding[axis] = job.window.dilation[axis] = 7;
        ASSERT_TRUE(has_narrow_kernel(job));
        const NarrowData data = plan_narrow_data(job, 132);
        EXPECT_LE(data.patch_vectors(), kMostVectors);
        EXPECT_TRUE(covers(data.boxes, 3, job.y.size[4]));
        const NarrowWeights weights = plan_narrow_weights(job, 132);
        EXPECT_LE(weights.x_vectors() + weights.y_vectors(), kMostVectors);
        EXPECT_TRUE(covers(weights.boxes, 3, job.y.size[4]));
      }
    }
  }
}

TEST(ConvolutionPlan, CudnnGetsACopyOfAMisalignedOperand) {
  Job job = job_for({64, 128, 28, 128, 3, 1, 1, Layout::channels_last}, true, DType::f32);
  EXPECT_EQ(plan_convolution(job, kH200).scratch_bytes, 0);
  job.x.data += sizeof(float);
  const Plan plan = plan_convolution(job, kH200);
  EXPECT_EQ(plan.path, Path::cudnn);
  EXPECT_EQ(plan.copies[0], Layout::channels_last);
}

TEST(ConvolutionPlan, OnlyAsksForCudnnWhereItWouldServe) {
  const Means means{132, []() -> bool { throw std::logic_error("cuDNN was loaded"); }};
  EXPECT_NO_THROW(path_for({64, 96, 28, 96, 3, 1, 96}, means));
  EXPECT_NO_THROW(path_for({64, 96, 28, 32, 1}, means));
}

TEST(ConvolutionPlan, PointwiseLayersOfFewChannelsAreNotRepacked) {
  for (const std::int64_t side : {7, 14, 28, 56}) {
    EXPECT_EQ(plan_convolution(job_for({96, 64, side, 96, 1}), kH200).scratch_bytes, 0) << side;
  }
}

TEST(ConvolutionPlan, DepthwiseBlocksFitAndCover) {
  for (std::int64_t side = 1; side <= 500; side += 1 + side / 16) {
    for (int variant = 0; variant < 32; ++variant) {
      const Job job = job_for({32, 40, side, 40, 3 + variant % 4 * 2, 1 + variant / 4 % 2, 40},
                              (variant & 8) != 0, (variant & 16) != 0 ? DType::f32 : DType::f16);
      ASSERT_TRUE(has_depthwise_kernel(job, Layout::planes)) << side;
      const DepthwisePlan plan = plan_depthwise(job, Layout::planes, 132);
      EXPECT_LE(plan.block_channels * plan.block_strips * plan.columns, kDepthwiseThreads);
      EXPECT_LE(plan.window_bytes + plan.own_bytes * (job.is_forward ? 1 : 2),
                plan.shape.shared_bytes());
      EXPECT_GE(plan.bands * plan.block_strips * plan.strip_steps, plan.steps);
      EXPECT_TRUE(plan.bands == 1 || plan.block_channels == 1);
    }
  }
}

TEST(ConvolutionPlan, HugeBatchesAreCutUntilTheyCanBeIndexed) {
  Job job = job_for({4096, 64, 128, 64, 3, 1, 64}, false);
  int cuts = 0;
  for (; !plan_convolution(job, kH200).is_addressable; ++cuts) job = cut_in_two(job).value()[0];
  EXPECT_EQ(cuts, 3);
}

}  // namespace
}  // namespace ops::kernels::conv
