#pragma once

#include <cstdint>
#include <cstdlib>
#include <random>
#include <string>
#include <vector>

namespace ops::test {

/// A few seeded edits of one of `samples`, which may insert `words` or parts of another sample.
inline std::string damaged(const std::vector<std::string>& samples,
                           const std::vector<std::string>& words, std::uint32_t seed) {
  std::minstd_rand random(seed + 1);
  random.discard(2);
  const auto below = [&](std::size_t limit) { return random() % limit; };
  std::string text = samples[below(samples.size())];
  for (std::size_t edits = 1 + below(3); edits > 0; --edits) {
    const std::string& other = samples[below(samples.size())];
    const std::size_t at = below(text.size() + 1);
    const std::size_t removed = below(4);
    switch (below(8)) {
      case 0: text.resize(at); break;
      case 1: text.erase(at, removed); break;
      case 2:
      case 3: text.replace(at, 1, 1, static_cast<char>(below(256))); break;
      case 4: text.replace(at, removed, other, below(other.size()), 24); break;
      default: text.replace(at, removed, words[below(words.size())]);
    }
  }
  return text;
}

/// Calls `run(seed)` for OPS_FUZZ_CASES seeds, from OPS_SEED on.
template <class Run>
void for_each_seed(std::uint32_t usual_count, const Run& run) {
  const auto setting = [](const char* name, std::uint32_t otherwise) {
    const char* text = std::getenv(name);
    return text != nullptr ? static_cast<std::uint32_t>(std::stoul(text)) : otherwise;
  };
  const std::uint32_t first = setting("OPS_SEED", 0);
  const std::uint32_t count = setting("OPS_FUZZ_CASES", usual_count);
  for (std::uint32_t done = 0; done < count; ++done) run(first + done);
}

}  // namespace ops::test
