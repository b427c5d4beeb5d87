#include <cmath>
#include <numeric>

#include "kernels/loss/structured.h"
#include "tests/skeletons/sample.h"

// With equal scores every alignment is equally likely, so a loss follows from their number.
namespace ops::test {
namespace {

using kernels::Output;

double log_choose(double n, double k) {
  return std::lgamma(n + 1) - std::lgamma(k + 1) - std::lgamma(n - k + 1);
}

double sum_of(const Tensor& tensor) {
  const std::vector<double> values = tensor.to_vector<double>();
  return std::accumulate(values.begin(), values.end(), 0.0);
}

class StructuredLosses : public SkeletonTest {
 protected:
  static Tensor constant(const Dims& shape, double value) {
    return from_vector(std::vector(1, value), {1}, device())
        .as_strided(shape, Dims::filled(shape.size(), 0), 0);
  }

  static Tensor count(int value) { return from_vector(std::vector{value}, {1}, device()); }

  /// 1, 2, 1, 2, ...
  static Tensor alternating(int length) {
    std::vector<int> labels(length);
    for (int at = 0; at < length; ++at) labels[at] = 1 + at % 2;
    return from_vector(labels, {1, length}, device());
  }

  static void ctc(Output& loss, Output& gradient, int frames, int labels, int given_frames) {
    kernels::ctc_loss(loss, gradient, {"logits", constant({frames, 1, kClasses}, 3)},
                      {"labels", alternating(labels)}, {"frames", count(given_frames)},
                      {"counts", count(labels)}, 0);
  }

  static constexpr int kClasses = 35;
};

TEST_P(StructuredLosses, CtcCountsAlignmentsAroundAWarpAndABlock) {
  for (const int labels : {0, 1, 15, 16, 33, 127, 128}) {
    const int frames = labels + 3;
    Output loss;
    Output gradient;
    ctc(loss, gradient, frames, labels, frames);
    const double expected = frames * std::log(kClasses) - log_choose(frames + labels, 2 * labels);
    EXPECT_NEAR(sum_of(loss.tensor), expected, 1e-9) << labels;
    EXPECT_NEAR(sum_of(gradient.tensor), 0, 1e-9) << labels;
    EXPECT_NEAR(gradient.tensor.to_vector<double>().back(), 1.0 / kClasses, 1e-12) << labels;
  }
}

TEST_P(StructuredLosses, CtcRefusesMoreFramesThanThereAre) {
  Output loss;
  Output gradient;
  EXPECT_ERROR((ctc(loss, gradient, 4, 2, 5), synchronize(device())), "index out of range");
}

TEST_P(StructuredLosses, TheTransducerCountsAlignmentsAroundABlock) {
  constexpr int kFrames = 3;
  for (const int labels : {0, 1, 255, 256}) {
    Output loss;
    Output gradient;
    kernels::transducer_loss(loss, gradient, {"scores", constant({1, kFrames, labels + 1, 3}, -1)},
                             {"labels", alternating(labels)}, {"frames", count(kFrames)},
                             {"counts", count(labels)}, 0, 0.5);
    const double expected = kFrames + labels - log_choose(kFrames - 1 + labels, labels);
    EXPECT_NEAR(sum_of(loss.tensor), expected, 1e-9) << labels;
    EXPECT_NEAR(sum_of(gradient.tensor), -(kFrames + 1.5 * labels), 1e-9) << labels;
  }
}

TEST_P(StructuredLosses, ATreeSumsItsTurnsAtEveryWidthAroundAWarp) {
  for (const int width : {1, 31, 32, 33}) {
    Output loss;
    Output softplus;
    // Of 8 classes, the turns to class 5 are right, left and right.
    kernels::tree_loss(loss, softplus, {"x", constant({1, width}, 0.25)}, {"label", count(5)},
                       {"w", constant({7, width}, 0.5)}, {}, {}, {}, 8);
    const double logit = width / 8.0;
    EXPECT_NEAR(sum_of(loss.tensor), 3 * std::log1p(std::exp(logit)) - 2 * logit, 1e-12) << width;
  }
}

OPS_TEST_ON_CPU_AND_CUDA(StructuredLosses);

}  // namespace
}  // namespace ops::test
