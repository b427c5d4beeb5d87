#pragma once

#include <ops/runtime.h>

#include <cstdint>
#include <string>
#include <vector>

namespace gpt2 {

/// GPT-2 of any published size, for one text at a time.
class Model {
 public:
  /// Keeps keys and values for `context` positions.
  Model(const std::string& weights_path, ops::Device device, ops::DType dtype,
        std::int64_t context);

  /// Remembers these tokens at these positions, and gives the logits of the token after the last.
  /// No shape depends on a position, so one captured call serves them all.
  ops::Tensor next_logits(const ops::Tensor& tokens, const ops::Tensor& positions) const;

 private:
  struct Affine {
    ops::Tensor weight;
    ops::Tensor bias;
  };

  struct Block {
    Affine attention_norm;
    Affine query_key_value;
    Affine attention_output;
    Affine mlp_norm;
    Affine widening;
    Affine narrowing;
    /// [position, key or value, head, channel]
    ops::Tensor cache;
  };

  static ops::Tensor project(const Affine& layer, const ops::Tensor& x);
  static ops::Tensor attend(const Block& block, const ops::Tensor& x, const ops::Tensor& positions,
                            const ops::Tensor& mask);

  ops::Tensor token_vectors_;
  ops::Tensor position_vectors_;
  std::vector<Block> blocks_;
  Affine final_norm_;
  /// Row p is 0 up to position p, and minus infinity after it.
  ops::Tensor masks_;
};

}  // namespace gpt2
