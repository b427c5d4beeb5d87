#pragma once

#include "kernels/convolution/convolution.h"
#include "kernels/convolution/convolution_tuning.h"
#include "tests/skeletons/sample.h"

// Convolutions of small integers, whose sums are exact in any order, beside plain loops.
namespace ops::test {

enum class Storing : std::uint8_t {
  planes,
  /// Planes at an odd offset, with gaps between the samples.
  sliced_planes,
  pixels,
  /// Pixels at an odd offset, with gaps between them.
  sliced_pixels,
  /// Pixels at an odd offset, with no gaps.
  shifted_pixels,
  /// Each tensor in a random layout of its own.
  random,
};

struct ConvolutionCase {
  Dims input;
  Dims weight;
  kernels::ConvolutionRules rules{};
  DType dtype = DType::f16;
  Storing storing = Storing::planes;
  bool has_bias = true;
  bool wants_input_gradient = true;
  bool wants_weight_gradient = true;
};

class ConvolutionTest : public SkeletonTest {
 protected:
  void TearDown() override;

  /// Runs it forward and backward into given outputs, and compares their whole storage.
  static void check(const ConvolutionCase& problem);

  /// Of up to three axes, and perhaps grouped, dilated or transposed.
  static ConvolutionCase random_case(RandomViews& random);

  static kernels::conv::Tuning& choices() { return kernels::conv::convolution_tuning(); }
};

}  // namespace ops::test
