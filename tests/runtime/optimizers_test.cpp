#include <gtest/gtest.h>

#include <cmath>

#include "ops/optimizer/adam.h"
#include "ops/optimizer/bookkeeping.h"
#include "ops/runtime.h"
#include "ops/runtime/detail/gpu.h"
#include "ops/runtime/graph.h"
#include "tests/runtime/devices.h"

namespace ops::test {
namespace {

constexpr int kParameters = 100;

/// Training with a scaled loss, in which only the device knows whether a step is taken.
class Training {
 public:
  explicit Training(Device device)
      : device_(device),
        rate_(floats(1, 0.125F)),
        scale_(floats(1, 8)),
        good_(from_vector<int>({0}, {1}, device)),
        bad_(from_vector<int>({0}, {1}, device)) {
    for (int at = 0; at < kParameters; ++at) {
      const int size = 1 + at * 97;
      params_.push_back(floats(size, 1));
      grads_.push_back(floats(size, 0));
      means_.push_back(floats(size, 0));
      powers_.push_back(floats(size, 0));
      beta1_pows_.push_back(floats(1, 0.5F));
      beta2_pows_.push_back(floats(1, 0.75F));
    }
  }

  /// Every gradient is 16, but for the very last.
  void set_gradients(float last) const {
    for (const Tensor& grad : grads_) {
      std::vector<float> values(static_cast<std::size_t>(grad.numel()), 16);
      if (&grad == &grads_.back()) values.back() = last;
      detail::copy_bytes(grad.data(), device_, values.data(), Device::cpu(),
                         values.size() * sizeof(float));
    }
  }

  void step() const {
    const Tensor found = phi::check_finite_and_unscale_(grads_, scale_).found_infinite;
    phi::fused_adam_(params_, grads_, rate_, means_, powers_, std::nullopt, beta1_pows_,
                     beta2_pows_, std::nullopt, found, 0.5, 0.75, 0.0, 1024, 0, false, false,
                     false);
    phi::update_loss_scaling_(grads_, found, scale_, good_, bad_, 100, 1, 2, 0.5);
  }

  void expect(float param, float beta1_pow, float scale) const {
    for (int at = 0; at < kParameters; ++at) {
      for (const float value : params_[at].to_vector<float>()) ASSERT_NEAR(value, param, 1e-6);
      ASSERT_EQ(beta1_pows_[at].item().to<float>(), beta1_pow);
    }
    EXPECT_EQ(scale_.item().to<float>(), scale);
  }

 private:
  Tensor floats(int size, float value) const {
    return from_vector(std::vector<float>(static_cast<std::size_t>(size), value), {size}, device_);
  }

  Device device_;
  Tensor rate_;
  Tensor scale_;
  Tensor good_;
  Tensor bad_;
  std::vector<Tensor> params_;
  std::vector<Tensor> grads_;
  std::vector<Tensor> means_;
  std::vector<Tensor> powers_;
  std::vector<Tensor> beta1_pows_;
  std::vector<Tensor> beta2_pows_;
};

class Optimizers : public DeviceTest {};

// While the gradient stays the same, each of Adam's steps is as long as the learning rate.
TEST_P(Optimizers, AnOverflowSkipsOneStepOfAGraph) {
  const Training training(device());
  const Graph graph = device().is_cuda() ? Graph([&] { training.step(); }) : Graph();
  const auto step = [&](float last_gradient) {
    training.set_gradients(last_gradient);
    graph.defined() ? graph.replay() : training.step();
  };
  step(16);
  training.expect(0.875F, 0.25F, 8);
  step(16);
  training.expect(0.75F, 0.125F, 8);
  step(INFINITY);
  training.expect(0.75F, 0.125F, 4);
  step(16);
  // The unscaled gradient is now 4 after 2 and 2, so the means are 22 / 7 and 340 / 37.
  training.expect(0.75F - 0.125F * (22.0F / 7) / std::sqrt(340.0F / 37), 0.0625F, 4);
}

OPS_TEST_ON_CPU_AND_CUDA(Optimizers);

}  // namespace
}  // namespace ops::test
