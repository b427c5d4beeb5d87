#include <ops/ops.h>

#include <algorithm>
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
  --parallel none|data     with data, the ranks that mpirun started share each batch; default: none
)";

constexpr std::int64_t kSide = 16;
constexpr std::int64_t kClasses = 8;
constexpr std::int64_t kBatch = 32;
constexpr double kLearningRate = 0.02;
constexpr double kMomentum = 0.9;
constexpr std::int64_t kRing = 0;
constexpr std::int64_t kMeanOverRanks = 4;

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

/// Registers a ring of all the ranks that mpirun started, each with a GPU of its own if any.
ops::Communicator join_ranks(ops::Device device) {
  ops::Communicator ranks = ops::Communicator::from_mpi();
  if (kBatch % ranks.size() != 0) {
    throw std::runtime_error("a batch of " + std::to_string(kBatch) + " does not divide among " +
                             std::to_string(ranks.size()) + " ranks");
  }
  if (device.is_cuda()) {
    const int gpu = ranks.rank() % std::max(ops::cuda_device_count(), 1);
    ranks = ops::Communicator::from_mpi(ops::Device::cuda(gpu));
  }
  ops::register_ring(kRing, ranks);
  return ranks;
}

/// The ranks' shares are equal, so the mean of their means is that of the whole batch.
void average_over_ranks(train::Evaluation& own) {
  own.loss = ops::phi::all_reduce(own.loss, kRing, kMeanOverRanks);
  for (auto& [name, gradient] : own.gradients) {
    gradient = ops::phi::all_reduce(gradient, kRing, kMeanOverRanks);
  }
}

void run_training(const std::vector<std::string>& words) {
  const example::Options options(
      words, 0, {{"steps", "60"}, {"device", ""}, {"save", ""}, {"parallel", "none"}});
  const std::int64_t steps = options.count("steps");
  const bool is_parallel = options.choice<bool>("parallel", {{"none", false}, {"data", true}});
  const ops::Communicator ranks =
      is_parallel ? join_ranks(options.device()) : ops::Communicator::alone(options.device());
  const std::int64_t share = kBatch / ranks.size();

  // Every rank starts from the same seed, so all draw the same data and weights.
  const train::Batch data = draw_stripes(steps * kBatch, ranks.device());
  const train::Parameters parameters = train::initial_parameters(kSide, kClasses, ranks.device());
  if (!options.text("save").empty() && ranks.rank() == 0) {
    ops::NamedTensors saved = parameters;
    saved.insert({{"images", data.images}, {"labels", data.labels}});
    ops::save_safetensors(options.text("save"), saved);
  }

  train::Parameters velocities;
  for (const auto& [name, parameter] : parameters) velocities[name] = ops::zeros_like(parameter);
  for (std::int64_t step = 0; step < steps; ++step) {
    const auto part = [&](const ops::Tensor& all) {
      return ops::narrow(all, 0, (step * kBatch) + (ranks.rank() * share), share);
    };
    train::Evaluation result =
        evaluate(parameters, train::Batch{part(data.images), part(data.labels)});
    if (is_parallel) average_over_ranks(result);
    for (const auto& [name, velocity] : velocities) {
      ops::add_out(velocity, result.gradients.at(name), velocity, kMomentum);
      ops::add_(parameters.at(name), velocity, -kLearningRate);
    }
    const auto loss = result.loss.item().to<double>();
    if (ranks.rank() == 0) {
      std::cout << "step " << step << ": loss " << std::setprecision(8) << loss << '\n';
    }
  }
}

}  // namespace

int main(int count, char** arguments) {
  return example::run(count, arguments, kUsage, run_training);
}
