#include "tokenizer.h"

#include <algorithm>
#include <fstream>
#include <locale>
#include <stdexcept>

namespace gpt2 {
namespace {

enum class Kind : std::uint8_t { space, letter, digit, other };

struct Character {
  Kind kind;
  std::size_t size;
};

/// A malformed sequence is taken byte by byte.
Character first_character(std::string_view text) {
  static const std::locale unicode("C.UTF-8");
  const auto& decoder = std::use_facet<std::codecvt<wchar_t, char, std::mbstate_t>>(unicode);
  std::mbstate_t state{};
  wchar_t code = 0;
  wchar_t* written = nullptr;
  const char* read = nullptr;
  decoder.in(state, text.data(), text.data() + text.size(), read, &code, &code + 1, written);
  if (written == &code) return {Kind::other, 1};
  const auto size = static_cast<std::size_t>(read - text.data());
  if (std::isspace(code, unicode)) return {Kind::space, size};
  if (std::isdigit(code, unicode)) return {Kind::digit, size};
  return {std::isalpha(code, unicode) ? Kind::letter : Kind::other, size};
}

/// A word is a contraction, or a run of one kind of character with at most one blank before it.
std::size_t first_word_size(std::string_view text) {
  for (const std::string_view ending : {"'s", "'t", "'re", "'ve", "'m", "'ll", "'d"}) {
    if (text.starts_with(ending)) return ending.size();
  }
  std::size_t size = text.size() > 1 && text[0] == ' ' ? 1 : 0;
  const Kind kind = first_character(text.substr(size)).kind;
  std::size_t last = 0;
  while (size < text.size()) {
    const Character next = first_character(text.substr(size));
    // The last of several spaces goes with what follows.
    if (next.kind != kind) return kind == Kind::space && last > 0 ? last : size;
    last = size;
    size += next.size;
  }
  return size;
}

bool is_visible(int byte) { return (byte > ' ' && byte <= '~') || (byte > 0xA0 && byte != 0xAD); }

std::string utf8(int code) {
  if (code < 0x80) return {static_cast<char>(code)};
  return {static_cast<char>(0xC0 | code >> 6), static_cast<char>(0x80 | (code & 0x3F))};
}

}  // namespace

Tokenizer::Tokenizer(const std::string& merges_path) {
  // The file spells a visible byte as its Latin-1 character, and the others as those from 256 on.
  std::map<std::string, std::int64_t> token_of_spelling;
  int stand_in = 256;
  for (const bool visible : {true, false}) {
    for (int byte = 0; byte < 256; ++byte) {
      if (is_visible(byte) != visible) continue;
      token_of_spelling[utf8(visible ? byte : stand_in++)] = std::ssize(bytes_);
      token_of_byte_[static_cast<char>(byte)] = std::ssize(bytes_);
      bytes_.emplace_back(1, static_cast<char>(byte));
    }
  }

  std::ifstream file(merges_path);
  std::string version;
  if (!std::getline(file, version)) throw std::runtime_error("cannot read " + merges_path);
  for (std::string left, right; file >> left >> right;) {
    const auto first = token_of_spelling.find(left);
    const auto second = token_of_spelling.find(right);
    if (first == token_of_spelling.end() || second == token_of_spelling.end()) {
      throw std::runtime_error(merges_path + " is not a list of GPT-2's merges");
    }
    merges_[{first->second, second->second}] = std::ssize(bytes_);
    token_of_spelling[left + right] = std::ssize(bytes_);
    bytes_.push_back(bytes_[first->second] + bytes_[second->second]);
  }
  bytes_.emplace_back("<|endoftext|>");
}

std::vector<std::int64_t> Tokenizer::encode(std::string_view text) const {
  std::vector<std::int64_t> tokens;
  while (!text.empty()) {
    const std::size_t size = first_word_size(text);
    const std::vector<std::int64_t> word = encode_word(text.substr(0, size));
    tokens.insert(tokens.end(), word.begin(), word.end());
    text.remove_prefix(size);
  }
  return tokens;
}

std::vector<std::int64_t> Tokenizer::encode_word(std::string_view word) const {
  std::vector<std::int64_t> tokens(word.size());
  std::ranges::transform(word, tokens.begin(), [&](char byte) { return token_of_byte_.at(byte); });
  while (true) {
    std::int64_t best = end_of_text();
    std::ptrdiff_t at = 0;
    for (std::ptrdiff_t i = 0; i + 1 < std::ssize(tokens); ++i) {
      const auto merge = merges_.find({tokens[i], tokens[i + 1]});
      if (merge != merges_.end() && merge->second < best) {
        best = merge->second;
        at = i;
      }
    }
    if (best == end_of_text()) return tokens;
    tokens[at] = best;
    tokens.erase(tokens.begin() + at + 1);
  }
}

}  // namespace gpt2
