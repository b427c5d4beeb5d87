#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace gpt2 {

/// Byte-pair encoding. The vocabulary is the 256 bytes, each merge in turn, and the end of a text.
class Tokenizer {
 public:
  explicit Tokenizer(const std::string& merges_path);

  std::vector<std::int64_t> encode(std::string_view text) const;
  /// A token may end in the middle of a character.
  const std::string& bytes_of(std::int64_t token) const { return bytes_.at(token); }
  std::int64_t end_of_text() const { return std::ssize(bytes_) - 1; }

 private:
  std::vector<std::int64_t> encode_word(std::string_view word) const;

  std::vector<std::string> bytes_;
  std::map<char, std::int64_t> token_of_byte_;
  /// An earlier merge gives a smaller token, and is applied first.
  std::map<std::pair<std::int64_t, std::int64_t>, std::int64_t> merges_;
};

}  // namespace gpt2
