#include <algorithm>
#include <cmath>

#include "kernels/layout/copy.h"
#include "ops/runtime/vendor.h"
#include "tests/skeletons/convolution_cases.h"

namespace ops::test {
namespace {

using kernels::Output;
using kernels::Tile;
using kernels::conv::Engine;
using kernels::conv::Path;

constexpr Path kPaths[] = {Path::direct,        Path::depthwise_planes, Path::depthwise_pixels,
                           Path::pixel_product, Path::plane_products,   Path::cudnn,
                           Path::cudnn_relaid,  Path::each_group,       Path::depthwise_lines,
                           Path::narrow,        Path::each_gradient};
constexpr Engine kEngines[] = {Engine::tiles, Engine::batched, Engine::packed};
constexpr DType kTuned[] = {DType::f16, DType::bf16, DType::f32};

/// Records the most memory that is held at once.
class Meter : public Allocator {
 public:
  explicit Meter(DeviceType type) : inner_(current_allocator(type)) {}

  void* allocate(std::size_t bytes, Device device, const Stream& stream) override {
    peak = std::max(peak, held_ += bytes);
    return inner_->allocate(bytes, device, stream);
  }

  void deallocate(void* data, std::size_t bytes, Device device,
                  const Stream& stream) noexcept override {
    held_ -= bytes;
    inner_->deallocate(data, bytes, device, stream);
  }

  std::size_t peak = 0;

 private:
  std::shared_ptr<Allocator> inner_;
  std::size_t held_ = 0;
};

class Convolution : public ConvolutionTest {
 protected:
  static void check_random(std::uint64_t seed, int count) {
    RandomViews random(seed);
    for (int i = 0; i < count; ++i) check(random_case(random));
  }

  static ConvolutionCase depthwise(const Dims& input, int filter, int stride, int padding) {
    return {input,
            {input[1], 1, filter, filter},
            {.stride = {stride}, .padding = {padding}, .groups = input[1]}};
  }

  static Tensor filled(const Dims& shape, double value, DType dtype = DType::f16) {
    const Tensor tensor = Tensor::allocate(shape, dtype, device());
    kernels::fill({"self", tensor}, {"value", Scalar(value)});
    return tensor;
  }

  static Tensor convolved(const Tensor& input, const Tensor& weight,
                          const kernels::ConvolutionRules& rules = {},
                          const std::optional<Tensor>& bias = {}, Output out = {}) {
    kernels::convolve(out, {"input", input}, {"weight", weight}, bias, rules);
    return out.tensor;
  }

  /// Into `outs`, those of the input and the weight.
  static void differentiate(Output (&outs)[3], const Tensor& gradient, const Tensor& input,
                            const Tensor& weight, const kernels::ConvolutionRules& rules) {
    kernels::convolve_backward(outs[0], outs[1], outs[2], {"gradient", gradient}, {"input", input},
                               {"weight", weight}, rules, {true, true, false}, nullptr);
  }
};

OPS_TEST_ON_CPU_AND_CUDA(Convolution);

TEST_P(Convolution, RandomCallsOnThePlannersPaths) {
  check_random(1, 30);
  choices().direct_products = 0;
  check_random(2, 30);
}

TEST_P(Convolution, Direct) {
  choices().path = Path::direct;
  check_random(3, 40);
  check(
      {{3, 2, 700}, {2, 1, 9}, {.padding = {4}, .groups = 2}, DType::f32, Storing::sliced_planes});
  check({{2, 3, 5, 4}, {2, 3, 2, 3}, {.stride = {2}}, DType::i64});
}

TEST_P(Convolution, PlaneProductsOnEachEngine) {
  choices().path = Path::plane_products;
  std::uint64_t seed = 10;
  for (const Engine data : kEngines) {
    for (const Engine weights : kEngines) {
      choices().data_engine = data;
      choices().weight_engine = weights;
      check_random(++seed, 10);
      check({{3, 16, 4, 6}, {24, 16, 1, 1}});
      check({{2, 3, 9, 9}, {10, 3, 3, 3}, {.stride = {2}, .padding = {1}}, DType::bf16});
      check({{3, 9, 7, 8}, {5, 9, 1, 1}, {.stride = {2}}});
    }
  }
}

TEST_P(Convolution, TilesAtEveryAccessWidth) {
  choices().path = Path::plane_products;
  choices().data_engine = choices().weight_engine = Engine::tiles;
  for (const Tile tile : {Tile::large, Tile::wide, Tile::small}) {
    choices().tile = tile;
    choices().splits = 1;
    check({{2, 136, 72}, {130, 136, 1}});
    check({{3, 36, 7, 7}, {70, 36, 1, 1}, {}, DType::bf16});
    choices().splits = 3;
    check({{5, 35, 6, 10}, {9, 35, 1, 1}, {}, DType::bf16});
    check({{7, 66, 30}, {33, 66, 1}});
    check({{4, 8, 64}, {8, 8, 1}, {}, DType::f16, Storing::sliced_planes});
  }
}

TEST_P(Convolution, NarrowAtRandom) {
  choices().path = Path::narrow;
  check_random(5, 60);
  choices().most_box_positions = 12;
  check_random(6, 40);
}

TEST_P(Convolution, NarrowAtEveryWidth) {
  choices().path = Path::narrow;
  // Filters and channels from part of a chunk to several parts.
  check({{3, 8, 6, 8}, {16, 4, 3, 3}, {.padding = {1}, .groups = 2}});
  check({{2, 24, 7, 7}, {24, 24, 3, 3}, {.padding = {1}}, DType::bf16});
  check({{1, 40, 4, 10}, {44, 40, 3, 3}, {.stride = {2}, .padding = {1}}});
  check({{1, 17, 5, 6}, {64, 17, 2, 3}, {.stride = {1, 2}}, DType::f16, Storing::sliced_planes});
  check({{1, 70, 3, 4}, {75, 70, 1, 3}, {.padding = {0, 1}}});
  check({{1, 3, 13, 12}, {20, 3, 7, 7}, {.stride = {2}, .padding = {3}}});
  check({{2, 9, 5, 6}, {9, 10, 4, 4}, {.stride = {2}, .padding = {1}, .transposed = true}});
}

TEST_P(Convolution, NarrowCutsPlanesIntoBoxes) {
  choices().path = Path::narrow;
  choices().most_box_positions = 70;
  for (const std::int64_t stride : {1, 2}) {
    for (const std::int64_t width : {78, 81}) {
      check({{2, 3, 9, width}, {5, 3, 3, 3}, {.stride = {stride}, .padding = {1}}});
    }
    check({{7, 4, 5, 4}, {6, 2, 3, 3}, {.stride = {stride}, .padding = {2}, .groups = 2}});
    check({{2, 5, 400}, {3, 5, 3}, {.stride = {stride}, .padding = {7}, .dilation = {7}}});
  }
}

TEST_P(Convolution, NarrowKeepsAnInfinityToItsGroupAndWindow) {
  choices().path = Path::narrow;
  const auto last_is_infinite = [](const Dims& shape) {
    const Tensor tensor = filled(shape, 1);
    const Tensor last = tensor.as_strided({}, {}, tensor.numel() - 1);
    kernels::fill({"self", last}, {"value", Scalar(INFINITY)});
    return tensor;
  };
  const auto infinities = [](const Tensor& tensor) {
    const auto values = kernels::packed(tensor, DType::f32).to_vector<float>();
    EXPECT_EQ(std::ranges::count_if(values, [](float value) { return std::isnan(value); }), 0);
    return std::ranges::count(values, INFINITY);
  };
  choices().most_box_positions = 12;
  const Tensor input = last_is_infinite({1, 6, 7, 6});
  const Tensor weight = filled({4, 3, 3, 3}, 1);
  EXPECT_EQ(infinities(convolved(input, weight, {.groups = 2})), 2);
  Output outs[3];
  differentiate(outs, filled({1, 4, 5, 4}, 1), input, weight, {.groups = 2});
  EXPECT_EQ(infinities(outs[1].tensor), 2);
}

TEST_P(Convolution, EachGradient) {
  choices().path = Path::each_gradient;
  choices().direct_products = 0;
  check_random(7, 15);
}

TEST_P(Convolution, EachGroup) {
  choices().path = Path::each_group;
  choices().direct_products = 0;
  check_random(4, 25);
  // A group's share of the bias goes by the result's channels, whichever operand that is.
  check({{2, 6, 5, 4}, {4, 3, 2, 2}, {.groups = 2}});
  check({{2, 6, 5, 4}, {6, 2, 2, 2}, {.transposed = true, .groups = 2}});
}

TEST_P(Convolution, PixelProduct) {
  choices().path = Path::pixel_product;
  for (const Storing storing : {Storing::pixels, Storing::sliced_pixels, Storing::planes}) {
    check({{3, 24, 5, 4}, {16, 24, 1, 1}, {}, DType::f16, storing});
    check({{9, 7, 1, 1}, {7, 5, 1, 1}, {.transposed = true}, DType::f32, storing});
  }
}

TEST_P(Convolution, DepthwiseKernels) {
  RandomViews random(20);
  for (const Path path : {Path::depthwise_planes, Path::depthwise_pixels}) {
    choices().path = path;
    for (int variant = 0; variant < 4 * 2 * 3 * 2; ++variant) {
      const int filter = 3 + variant % 4 * 2;
      const int padding = variant < 24 ? filter / 2 : static_cast<int>(random.below(filter));
      const auto side = [&] { return std::max(1, filter - 2 * padding) + random.below(15); };
      ConvolutionCase c = depthwise({1 + random.below(3), 1 + random.below(5), side(), side()},
                                    filter, 1 + variant / 4 % 2, padding);
      c.dtype = kTuned[variant / 8 % 3];
      c.storing = static_cast<Storing>((path == Path::depthwise_pixels ? 2 : 0) + random.below(2));
      c.has_bias = random.below(2) == 0;
      c.wants_input_gradient = variant < 24 || random.below(3) > 0;
      c.wants_weight_gradient = variant < 24 || random.below(3) > 0;
      choices().strip_steps = 1 + random.below(9);
      choices().depthwise_blocks = static_cast<int>(random.below(2));
      check(c);
    }
  }
}

TEST_P(Convolution, DepthwiseLines) {
  RandomViews random(22);
  choices().path = Path::depthwise_lines;
  // Taps and dilations: the last two are past the kernel's limits.
  constexpr std::pair<int, int> kFilters[] = {{1, 1},  {4, 1},  {9, 3},  {32, 1},
                                              {3, 17}, {5, 64}, {33, 1}, {2, 257}};
  for (int variant = 0; variant < 48; ++variant) {
    const auto [taps, dilation] = kFilters[variant % 8];
    const std::int64_t reach = std::int64_t{taps - 1} * dilation;
    const std::int64_t channels = 1 + random.below(5);
    const std::int64_t length = variant < 8 ? 512 : reach + 1 + random.below(600);
    ConvolutionCase c{{1 + random.below(3), channels, length},
                      {channels, 1, taps},
                      {.padding = {random.below(reach / 2 + 1)},
                       .dilation = {dilation},
                       .transposed = variant / 8 == 1,
                       .groups = channels},
                      kTuned[variant % 3],
                      static_cast<Storing>(variant % 7 % 6)};
    if (variant >= 40) c.rules.padding_after = Dims{random.below(reach + 3)};
    c.has_bias = random.below(2) == 0;
    c.wants_input_gradient = variant < 16 || random.below(3) > 0;
    c.wants_weight_gradient = variant < 16 || random.below(3) > 0;
    choices().line_warps = static_cast<int>(random.below(2));
    check(c);
  }
}

TEST_P(Convolution, UnevenPadding) {
  RandomViews random(21);
  choices().direct_products = 0;
  for (int variant = 0; variant < 96; ++variant) {
    const int filter = 3 + variant % 2 * 2;
    const auto side = [&] { return 9 + random.below(12); };
    const auto margins = [&] { return Dims{random.below(filter + 2), random.below(filter + 2)}; };
    ConvolutionCase c = depthwise({2, 8, side(), side()}, filter, 1 + variant / 2 % 2, 0);
    c.rules.padding = margins();
    c.rules.padding_after = margins();
    c.rules.transposed = variant / 4 % 2 == 0;
    c.storing = variant / 8 % 2 == 0 ? Storing::planes : Storing::pixels;
    c.dtype = variant / 16 % 2 == 0 ? DType::f32 : DType::f16;
    if (variant < 16) {
      c.rules.groups = 1;
      c.weight[1] = 8;
    }
    check(c);
  }
}

TEST_P(Convolution, DepthwiseBandsAndChannelGroups) {
  choices().depthwise_blocks = 0;
  for (const int stride : {1, 2}) {
    for (const Storing storing : {Storing::sliced_planes, Storing::pixels}) {
      for (const Dims& input : {Dims{2, 70, 7, 7}, Dims{1, 45, 14, 14}, Dims{1, 2, 61, 131},
                                Dims{1, 2, 5, 511}, Dims{1, 2, 3, 515}}) {
        ConvolutionCase c = depthwise(input, input[1] > 2 ? 5 : 3, stride, 1);
        c.storing = storing;
        c.dtype = stride == 1 ? DType::f32 : DType::f16;
        check(c);
      }
      ConvolutionCase spread = depthwise({2, 3, 6, 5}, 3, stride, 1);
      spread.rules.transposed = true;
      spread.rules.output_padding = {stride - 1};
      spread.storing = storing;
      check(spread);
    }
  }
}

/// Without cuDNN these take the paths that stand in for it.
TEST_P(Convolution, CudnnPaths) {
  choices().direct_products = 0;
  for (const Path path : {Path::cudnn, Path::cudnn_relaid}) {
    choices().path = path;
    check_random(path == Path::cudnn ? 30 : 31, 20);
    for (const DType dtype : kTuned) {
      check({{1, 24, 1, 8, 9}, {5, 24, 3, 3, 3}, {.padding = {1}}, dtype, Storing::shifted_pixels});
    }
    for (const std::int64_t width : {8, 12, 10, 7}) {
      check({{2, 40, 3, width},
             {19, 40, 3, 3},
             {.padding = {1}},
             width < 9 ? DType::f16 : DType::bf16});
    }
    check({{2, 16, 6, 6}, {32, 4, 3, 3}, {.stride = {2}, .groups = 4}});
  }
}

/// For these, cuDNN's first choice is Winograd's method, which it does not declare.
TEST_P(Convolution, CudnnKeepsTheDigitsOfAWeightGradient) {
  choices().path = Path::cudnn;
  check({{1, 32, 1, 32}, {24, 32, 3, 3}, {.padding = {1}}, DType::f32});
  check({{8, 3, 1, 4096}, {3, 3, 3, 3}, {.padding = {1}}, DType::f32});
  check({{238, 2, 3, 1}, {6, 2, 5, 5}, {.padding = {2}}, DType::f32});
  check({{282, 9, 3, 1}, {18, 3, 5, 5}, {.padding = {2}, .groups = 3}, DType::f32});
}

/// On these, a kernel of cuDNN's would never end.
TEST_P(Convolution, StridedAndDilatedGradientsEnd) {
  choices().path = Path::cudnn_relaid;
  check({{2, 2, 4, 5, 8},
         {8, 2, 4, 3, 4},
         {.stride = {2, 3, 2}, .padding = {2, 0, 2}, .dilation = {2}}});
  check({{2, 9, 3, 3, 56},
         {17, 9, 4, 4, 3},
         {.stride = {3, 2, 2}, .padding = {2, 2, 0}, .dilation = {2}}});
  check({{4, 6, 6, 5, 16},
         {6, 6, 3, 4, 4},
         {.stride = {2, 3, 3}, .padding = {2, 1, 1}, .dilation = {2, 2, 1}}});
}

TEST_P(Convolution, CutsJobsBeyondTheOffsetsOfOneLaunch) {
  choices().min_piece_positions = 4;
  kernels::tuning().launch_limit = 700;
  for (const Path path : kPaths) {
    choices().path = path;
    check(depthwise({3, 4, 19, 12}, 3, 2, 1));
    check({{5, 8, 7, 5}, {8, 8, 3, 2}, {.stride = {1, 2}, .padding = {4, 1}, .dilation = {2, 1}}});
    check(
        {{1, 3, 301}, {3, 2, 2}, {.stride = {3}, .padding = {2}, .transposed = true}, DType::f32});
  }
}

TEST_P(Convolution, CutsJobsBeyondTheWorkspaceLimit) {
  choices().min_piece_positions = 8;
  choices().direct_products = 0;
  for (const std::size_t limit : {0, 1500, 6000}) {
    set_workspace_limit(limit);
    check_random(40 + limit, 15);
  }
}

TEST_P(Convolution, StaysUnderTheWorkspaceLimit) {
  const Tensor input = filled({6, 8, 12, 12}, 1);
  const Tensor weight = filled({8, 8, 3, 3}, 1);
  const Tensor result = filled({6, 8, 10, 10}, 0);
  Output outs[3] = {{"out0", filled(input.shape(), 0)}, {"out1", filled(weight.shape(), 0)}, {}};
  // A vendor's workspace is aligned within an allocation that is this much larger.
  constexpr std::size_t kAlignment = 256;
  for (const Path path : {Path::plane_products, Path::cudnn, Path::cudnn_relaid}) {
    choices().path = path;
    for (const std::size_t limit : {0, 50000}) {
      set_workspace_limit(limit);
      const auto meter = std::make_shared<Meter>(device().type());
      const AllocatorGuard metered(device().type(), meter);
      convolved(input, weight, {}, {}, {"out", result});
      differentiate(outs, result, input, weight, {});
      EXPECT_LE(meter->peak, limit + kAlignment) << "path " << static_cast<int>(path);
      EXPECT_EQ(outs[1].tensor.to_vector<float>().back(), 6 * 100 * 72);
    }
  }
}

TEST_P(Convolution, AccumulatesHalvesInFloat) {
  for (const Path path : kPaths) {
    choices().path = path;
    for (const std::int64_t filter : {1, 3}) {
      const std::int64_t groups = filter == 3 ? 8 : 1;
      Output outs[3];
      differentiate(outs, filled({2, 8, 32, 16}, 1, DType::bf16),
                    filled({2, 8, 31 + filter, 15 + filter}, 1, DType::bf16),
                    filled({8, 8 / groups, filter, filter}, 1, DType::bf16), {.groups = groups});
      EXPECT_EQ(outs[1].tensor.to_vector<float>(),
                std::vector<float>(outs[1].tensor.numel(), 1024));
    }
  }
}

TEST_P(Convolution, ResultsAreChannelsLastWhereAnOperandIs) {
  const auto pixels = [](const Dims& shape, DType dtype = DType::f16) {
    return Sample(permuted(shape, {0, 2, 3, 1}), dtype, device()).tensor();
  };
  const Dims channels_last{24, 1, 12, 4};
  EXPECT_EQ(convolved(pixels({2, 3, 3, 4}), filled({4, 3, 2, 2}, 1)).strides(), channels_last);
  EXPECT_EQ(convolved(filled({2, 3, 3, 4}, 1), pixels({4, 3, 2, 2})).strides(), channels_last);
  EXPECT_TRUE(convolved(pixels({2, 3, 3, 4}, DType::f64), pixels({4, 3, 2, 2}, DType::f64))
                  .is_contiguous());
  const Sample swapped(permuted({2, 3, 5}, {0, 2, 1}), DType::f16, device());
  EXPECT_TRUE(convolved(swapped.tensor(), filled({4, 3, 2}, 1)).is_contiguous());
}

TEST_P(Convolution, RefusesBeforeWriting) {
  const Tensor input = filled({1, 4, 5, 5}, 1);
  const Tensor weight = filled({4, 4, 1, 1}, 1);
  EXPECT_ERROR(convolved(input, filled({4, 3, 1, 1}, 1)), "takes 3 channels, but the input has 4");
  EXPECT_ERROR(convolved(input, weight, {.groups = 3}), "multiple of groups = 3");
  EXPECT_ERROR(convolved(input, filled({4, 4, 6, 1}, 1)), "is larger than input [1, 4, 5, 5]");
  EXPECT_ERROR(convolved(input, weight, {.stride = {1, 0}}), "stride must be at least 1");
  EXPECT_ERROR(convolved(input, weight, {.padding = {1, 1, 1}}),
               "padding must have 1 or 2 entries");
  EXPECT_ERROR(convolved(input, weight, {.padding = {std::int64_t{1} << 62}}), "is too large");
  EXPECT_ERROR(convolved(input, weight, {.transposed = true, .output_padding = {1}}),
               "must be smaller");
  EXPECT_ERROR(convolved(input, filled({4, 4, 1, 1}, 1, DType::f32)), "weight has dtype f32");
  EXPECT_ERROR(convolved(input, weight, {}, filled({3}, 1)), "bias must have shape [4]");
  EXPECT_ERROR(convolved(input, weight, {}, {}, {"out", input}), "out overlaps input");
  Output outs[3] = {{"out0", filled(input.shape(), 7)}, {"out1", filled({4, 4, 1}, 7)}, {}};
  EXPECT_ERROR(differentiate(outs, input, input, weight, {}), "out1 has shape [4, 4, 1]");
  EXPECT_EQ(outs[0].tensor.to_vector<float>(), std::vector<float>(100, 7));
}

}  // namespace
}  // namespace ops::test
