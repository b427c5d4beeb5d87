#include "network.h"

#include <ops/ops.h>

#include <cmath>

namespace train {
namespace {

constexpr std::int64_t kFirstChannels = 8;
constexpr std::int64_t kSecondChannels = 16;
// The arguments of PyTorch's nll_loss.
constexpr std::int64_t kMean = 1;
constexpr std::int64_t kIgnoredLabel = -100;

/// A convolution, a ReLU and a pooling, with what its backward pass needs.
class Stage {
 public:
  Stage(const Parameters& parameters, const std::string& name, const ops::Tensor& input)
      : name_(name), input_(input), weight_(parameters.at(name + ".weight")) {
    const ops::Tensor& bias = parameters.at(name + ".bias");
    active_ = ops::relu_(ops::conv2d(input, weight_, bias, {1, 1}, {1, 1}));
    const auto [largest, places] = ops::max_pool2d_with_indices(active_, {2, 2});
    output_ = largest;
    places_ = places;
  }

  const ops::Tensor& output() const { return output_; }

  /// Adds its parameters' gradients, and returns its input's if that is wanted.
  ops::Tensor backward(const ops::Tensor& of_output, bool wants_input,
                       Parameters& gradients) const {
    const ops::Tensor of_active = ops::max_pool2d_with_indices_backward(
        of_output, active_, {2, 2}, {2, 2}, {0, 0}, {1, 1}, false, places_);
    const auto [of_input, of_weight, of_bias] = ops::convolution_backward(
        ops::threshold_backward(of_active, active_, 0), input_, weight_, {weight_.size(0)}, {1, 1},
        {1, 1}, {1, 1}, false, {0, 0}, 1, {wants_input, true, true});
    gradients[name_ + ".weight"] = of_weight;
    gradients[name_ + ".bias"] = of_bias;
    return of_input;
  }

 private:
  std::string name_;
  ops::Tensor input_;
  ops::Tensor weight_;
  ops::Tensor active_;
  ops::Tensor output_;
  ops::Tensor places_;
};

}  // namespace

Parameters initial_parameters(std::int64_t side, std::int64_t classes, ops::Device device) {
  Parameters parameters;
  const auto add_layer = [&](const std::string& name, const ops::Dims& shape) {
    const ops::Tensor weight = ops::randn(shape, device);
    const std::int64_t inputs = weight.numel() / weight.size(0);
    parameters[name + ".weight"] = weight / std::sqrt(inputs);
    parameters[name + ".bias"] = ops::zeros({weight.size(0)}, device);
  };
  add_layer("first", {kFirstChannels, 1, 3, 3});
  add_layer("second", {kSecondChannels, kFirstChannels, 3, 3});
  add_layer("classifier", {classes, kSecondChannels * (side / 4) * (side / 4)});
  return parameters;
}

Evaluation evaluate(const Parameters& parameters, const Batch& batch) {
  const Stage first(parameters, "first", batch.images);
  const Stage second(parameters, "second", first.output());
  const ops::Tensor features = ops::flatten(second.output(), 1);
  const ops::Tensor& weight = parameters.at("classifier.weight");
  const ops::Tensor logits = ops::linear(features, weight, parameters.at("classifier.bias"));
  const ops::Tensor log_chances = ops::log_softmax(logits, 1);
  const auto [loss, count] =
      ops::nll_loss_forward(log_chances, batch.labels, std::nullopt, kMean, kIgnoredLabel);

  Parameters gradients;
  const ops::Tensor of_log_chances = ops::nll_loss_backward(
      ops::ones_like(loss), log_chances, batch.labels, std::nullopt, kMean, kIgnoredLabel, count);
  const ops::Tensor of_logits =
      ops::_log_softmax_backward_data(of_log_chances, log_chances, 1, logits.dtype());
  gradients["classifier.weight"] = ops::mm(ops::transpose(of_logits, 0, 1), features);
  gradients["classifier.bias"] = ops::sum(of_logits, {0});
  const ops::Tensor of_features = ops::view(ops::mm(of_logits, weight), second.output().shape());
  first.backward(second.backward(of_features, true, gradients), false, gradients);
  return {loss, gradients};
}

}  // namespace train
