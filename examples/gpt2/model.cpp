#include "model.h"

#include <gpt2_ops.h>
#include <ops/ops.h>

#include <cmath>
#include <limits>
#include <stdexcept>

namespace gpt2 {
namespace {

constexpr std::int64_t kHeadWidth = 64;

}  // namespace

Model::Model(const std::string& weights_path, ops::Device device, ops::DType dtype,
             std::int64_t context) {
  const ops::SafetensorsFile file(weights_path);
  const std::string prefix = file.contains("wte.weight") ? "" : "transformer.";
  const auto load = [&](const std::string& name) {
    return ops::to(file.load(prefix + name, device), dtype);
  };
  const auto affine = [&](const std::string& name) {
    return Affine{load(name + ".weight"), load(name + ".bias")};
  };

  position_vectors_ = load("wpe.weight");
  if (context > position_vectors_.size(0)) {
    throw std::runtime_error("the model takes " + std::to_string(position_vectors_.size(0)) +
                             " tokens at most, and this text would have " +
                             std::to_string(context));
  }
  token_vectors_ = load("wte.weight");
  final_norm_ = affine("ln_f");
  const std::int64_t heads = token_vectors_.size(1) / kHeadWidth;
  // Rows of whole 16-byte vectors are the fastest.
  const std::int64_t slots = (context + 7) / 8 * 8;
  for (std::string block = "h.0."; file.contains(prefix + block + "ln_1.weight");
       block = "h." + std::to_string(blocks_.size()) + ".") {
    blocks_.push_back({affine(block + "ln_1"), affine(block + "attn.c_attn"),
                       affine(block + "attn.c_proj"), affine(block + "ln_2"),
                       affine(block + "mlp.c_fc"), affine(block + "mlp.c_proj"),
                       ops::zeros({slots, 2, heads, kHeadWidth}, {dtype, device})});
  }
  const double never = -std::numeric_limits<double>::infinity();
  masks_ = ops::triu(ops::full({context, slots}, never, {dtype, device}), 1);
}

ops::Tensor Model::project(const Affine& layer, const ops::Tensor& x) {
  return ops::addmm(layer.bias, x, layer.weight);
}

ops::Tensor Model::attend(const Block& block, const ops::Tensor& x, const ops::Tensor& positions,
                          const ops::Tensor& mask) {
  const std::int64_t count = x.size(0);
  const ops::Tensor parts =
      ops::view(project(block.query_key_value, x), {count, 3, -1, kHeadWidth});
  ops::index_put_(block.cache, {positions}, ops::narrow(parts, 1, 1, 2));

  const ops::Tensor queries = ops::transpose(ops::select(parts, 1, 0), 0, 1);
  const ops::Tensor keys = ops::permute(ops::select(block.cache, 1, 0), {1, 2, 0});
  const ops::Tensor values = ops::transpose(ops::select(block.cache, 1, 1), 0, 1);
  const ops::Tensor scores = ops::baddbmm(mask, queries, keys, 1, 1 / std::sqrt(kHeadWidth));
  const ops::Tensor mixed = ops::bmm(ops::softmax(scores, -1), values);
  return project(block.attention_output, ops::reshape(ops::transpose(mixed, 0, 1), {count, -1}));
}

ops::Tensor Model::next_logits(const ops::Tensor& tokens, const ops::Tensor& positions) const {
  const ops::Tensor mask = ops::embedding(masks_, positions);
  ops::Tensor stream = ops::embedding(token_vectors_, tokens);
  const auto add_and_normalise = [&](const ops::Tensor& update, const Affine& norm) {
    const auto result = add_layer_norm(stream, update, norm.weight, norm.bias);
    stream = result.stream;
    return result.normed;
  };

  ops::Tensor update = ops::embedding(position_vectors_, positions);
  for (const Block& block : blocks_) {
    update = attend(block, add_and_normalise(update, block.attention_norm), positions, mask);
    const ops::Tensor wide = project(block.widening, add_and_normalise(update, block.mlp_norm));
    update = project(block.narrowing, ops::gelu(wide, "tanh"));
  }
  const ops::Tensor last = ops::narrow(add_and_normalise(update, final_norm_), 0, -1, 1);
  return ops::linear(last, token_vectors_);
}

}  // namespace gpt2
