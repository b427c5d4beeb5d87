#include "model.h"

#include <ops/ops.h>

namespace resnet {
namespace {

constexpr int kStages = 4;
constexpr double kBatchNormEpsilon = 1e-5;

}  // namespace

Model::Model(const std::string& weights_path, ops::Device device, ops::DType dtype) {
  const ops::SafetensorsFile file(weights_path);
  const auto load = [&](const std::string& name) { return file.load(name, device); };
  const auto folded = [&](const std::string& filters, const std::string& norm, int stride) {
    const ops::Tensor scale =
        load(norm + ".weight") * ops::rsqrt(load(norm + ".running_var") + kBatchNormEpsilon);
    const ops::Tensor weight = load(filters + ".weight") * ops::view(scale, {-1, 1, 1, 1});
    const ops::Tensor bias = load(norm + ".bias") - load(norm + ".running_mean") * scale;
    return Convolution{ops::to(weight, dtype), ops::to(bias, dtype), stride};
  };
  const auto block_at = [&](const std::string& prefix, int stride) {
    const int depth = file.contains(prefix + "conv3.weight") ? 3 : 2;
    Block block;
    for (int layer = 1; layer <= depth; ++layer) {
      const std::string number = std::to_string(layer);
      block.layers.push_back(folded((prefix + "conv").append(number),
                                    (prefix + "bn").append(number),
                                    layer == depth - 1 ? stride : 1));
    }
    if (file.contains(prefix + "downsample.0.weight")) {
      block.shortcut = folded(prefix + "downsample.0", prefix + "downsample.1", stride);
    }
    return block;
  };

  stem_ = folded("conv1", "bn1", 2);
  for (int stage = 1; stage <= kStages; ++stage) {
    for (int place = 0;; ++place) {
      const std::string prefix =
          "layer" + std::to_string(stage) + "." + std::to_string(place) + ".";
      if (!file.contains(prefix + "conv1.weight")) break;
      blocks_.push_back(block_at(prefix, stage > 1 && place == 0 ? 2 : 1));
    }
  }
  class_weight_ = ops::to(load("fc.weight"), dtype);
  class_bias_ = ops::to(load("fc.bias"), dtype);
}

ops::Tensor Model::Convolution::operator()(const ops::Tensor& x) const {
  const std::int64_t padding = weight.size(-1) / 2;
  return ops::conv2d(x, weight, bias, {stride, stride}, {padding, padding});
}

ops::Tensor Model::Block::operator()(const ops::Tensor& x) const {
  ops::Tensor y = layers.front()(x);
  for (std::size_t i = 1; i < layers.size(); ++i) y = layers[i](ops::relu_(y));
  return ops::relu_(ops::add_(y, shortcut ? (*shortcut)(x) : x));
}

ops::Tensor Model::logits(const ops::Tensor& images) const {
  ops::Tensor x = ops::relu_(stem_(ops::to(images, class_weight_.dtype())));
  x = ops::max_pool2d(x, {3, 3}, {2, 2}, {1, 1});
  for (const Block& block : blocks_) x = block(x);
  return ops::linear(ops::mean(x, {2, 3}), class_weight_, class_bias_);
}

}  // namespace resnet
