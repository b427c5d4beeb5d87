#pragma once

#include <ops/runtime.h>

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace resnet {

/// A ResNet with timm's names for its weights, of basic or bottleneck blocks, for inference.
class Model {
 public:
  Model(const std::string& weights_path, ops::Device device, ops::DType dtype);

  /// From normalised images of [batch, 3, height, width].
  ops::Tensor logits(const ops::Tensor& images) const;

 private:
  /// With the batch norm after it folded in.
  struct Convolution {
    ops::Tensor weight;
    ops::Tensor bias;
    std::int64_t stride;

    ops::Tensor operator()(const ops::Tensor& x) const;
  };

  struct Block {
    std::vector<Convolution> layers;
    std::optional<Convolution> shortcut;

    ops::Tensor operator()(const ops::Tensor& x) const;
  };

  Convolution stem_;
  std::vector<Block> blocks_;
  ops::Tensor class_weight_;
  ops::Tensor class_bias_;
};

}  // namespace resnet
