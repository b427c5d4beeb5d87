#pragma once

#include <ops/runtime.h>

#include <cstdint>
#include <map>
#include <string>

namespace train {

/// Tensors by the names that PyTorch would give the parameters.
using Parameters = std::map<std::string, ops::Tensor>;

struct Batch {
  /// [count, 1, side, side]
  ops::Tensor images;
  ops::Tensor labels;
};

struct Evaluation {
  /// The mean cross entropy.
  ops::Tensor loss;
  Parameters gradients;
};

/// Of two stages of convolution, ReLU and max pooling, and a linear layer.
Parameters initial_parameters(std::int64_t side, std::int64_t classes, ops::Device device);

Evaluation evaluate(const Parameters& parameters, const Batch& batch);

}  // namespace train
