#include <ops/ops.h>

#include <iomanip>
#include <iostream>
#include <numbers>

#include "../common/options.h"
#include "network.h"

namespace {

constexpr const char* kUsage = R"(usage: train [OPTION VALUE]...

Trains a small convolutional net to tell the direction of noisy stripes, and prints each loss.

  --steps N                default: 60
  --device cuda|cpu        default: a GPU if there is one
  --save FILE.safetensors  also save the first weights and the data, for another program to repeat
)";

constexpr std::int64_t kSide = 16;
constexpr std::int64_t kClasses = 8;
constexpr std::int64_t kBatch = 32;
constexpr double kLearningRate = 0.02;
constexpr double kMomentum = 0.9;

/// A label is the direction of a wave, which has a random phase.
train::Batch draw_stripes(std::int64_t count, ops::Device device) {
  const ops::Tensor drawn = ops::floor(ops::rand({count, 1, 1, 1}, device) * kClasses);
  const ops::Tensor angles = drawn * (std::numbers::pi / kClasses);
  const ops::Tensor x = ops::arange(kSide, {ops::DType::f32, device});
  const ops::Tensor along = x * ops::cos(angles) + ops::unsqueeze(x, 1) * ops::sin(angles);
  const ops::Tensor phases = ops::rand({count, 1, 1, 1}, device) * (2 * std::numbers::pi);
  return {ops::sin(along + phases) + ops::randn(along.shape(), device),
          ops::to(ops::flatten(drawn), ops::DType::i64)};
}

void run_training(const std::vector<std::string>& words) {
  const example::Options options(words, 0, {{"steps", "60"}, {"device", ""}, {"save", ""}});
  const std::int64_t steps = options.count("steps");
  const train::Batch data = draw_stripes(steps * kBatch, options.device());
  const train::Parameters parameters = train::initial_parameters(kSide, kClasses, options.device());
  if (!options.text("save").empty()) {
    ops::NamedTensors saved = parameters;
    saved.insert({{"images", data.images}, {"labels", data.labels}});
    ops::save_safetensors(options.text("save"), saved);
  }

  train::Parameters velocities;
  for (const auto& [name, parameter] : parameters) velocities[name] = ops::zeros_like(parameter);
  for (std::int64_t step = 0; step < steps; ++step) {
    const auto part = [&](const ops::Tensor& all) {
      return ops::narrow(all, 0, step * kBatch, kBatch);
    };
    const auto [loss, gradients] =
        evaluate(parameters, train::Batch{part(data.images), part(data.labels)});
    for (const auto& [name, velocity] : velocities) {
      ops::add_out(velocity, gradients.at(name), velocity, kMomentum);
      ops::add_(parameters.at(name), velocity, -kLearningRate);
    }
    std::cout << "step " << step << ": loss " << std::setprecision(8) << loss.item().to<double>()
              << '\n';
  }
}

}  // namespace

int main(int count, char** arguments) {
  return example::run(count, arguments, kUsage, run_training);
}
