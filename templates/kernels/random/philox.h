#pragma once

#include <cstdint>

#include "kernels/common/functor.h"

namespace ops::kernels {

/// Philox4x32-10 (Salmon, Moraes, Dror and Shaw, 2011) with one key: a 128-bit counter in, 128
/// random bits out.
class Philox {
 public:
  struct Block {
    std::uint32_t words[4];
  };

  /// The rounds' keys are worked out here, so that a kernel reads them as constants.
  explicit Philox(std::uint64_t key) {
    for (std::uint32_t round = 0; round < kRounds; ++round) {
      keys_[round][0] = low(key) + round * 0x9E3779B9U;
      keys_[round][1] = high(key) + round * 0xBB67AE85U;
    }
  }

  OPS_HD Block operator()(std::uint64_t counter_low, std::uint64_t counter_high) const {
    Block block{{low(counter_low), high(counter_low), low(counter_high), high(counter_high)}};
    OPS_UNROLL
    for (const auto& key : keys_) {
      const std::uint64_t first = std::uint64_t{0xD2511F53U} * block.words[0];
      const std::uint64_t second = std::uint64_t{0xCD9E8D57U} * block.words[2];
      block = {{high(second) ^ block.words[1] ^ key[0], low(second),
                high(first) ^ block.words[3] ^ key[1], low(first)}};
    }
    return block;
  }

 private:
  static constexpr std::uint32_t kRounds = 10;

  OPS_HD static std::uint32_t low(std::uint64_t bits) { return static_cast<std::uint32_t>(bits); }
  OPS_HD static std::uint32_t high(std::uint64_t bits) { return low(bits >> 32); }

  std::uint32_t keys_[kRounds][2]{};
};

}  // namespace ops::kernels
