#pragma once

#include <ops/runtime.h>

#include <charconv>
#include <cstdint>
#include <functional>
#include <iostream>
#include <map>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

namespace example {

class UsageError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// A command line of positional arguments and `--name value` pairs.
class Options {
 public:
  using Values = std::map<std::string, std::string>;

  /// `defaults` has every option that there is, without its dashes.
  Options(const std::vector<std::string>& words, std::size_t positional_count, Values defaults)
      : values_(std::move(defaults)) {
    for (std::size_t i = 0; i < words.size(); ++i) {
      const std::string& word = words[i];
      if (!word.starts_with("--")) {
        positional_.push_back(word);
      } else if (!values_.contains(word.substr(2))) {
        throw UsageError("there is no option " + word);
      } else if (++i == words.size()) {
        throw UsageError(word + " needs a value");
      } else {
        values_[word.substr(2)] = words[i];
      }
    }
    if (positional_.size() != positional_count) throw UsageError("wrong number of arguments");
  }

  const std::string& positional(std::size_t index) const { return positional_.at(index); }
  const std::string& text(const std::string& name) const { return values_.at(name); }

  std::int64_t count(const std::string& name) const {
    const std::string& given = text(name);
    std::int64_t value = 0;
    const auto [end, error] = std::from_chars(given.data(), given.data() + given.size(), value);
    if (error != std::errc{} || end != given.data() + given.size() || value < 1) {
      throw UsageError("--" + name + " must be a positive integer, not '" + given + "'");
    }
    return value;
  }

  template <class T>
  T choice(const std::string& name, const std::map<std::string, T>& choices) const {
    const auto found = choices.find(text(name));
    if (found == choices.end()) throw UsageError("--" + name + " cannot be '" + text(name) + "'");
    return found->second;
  }

  /// By default the GPU, if there is one.
  ops::Device device() const {
    const ops::Device cpu = ops::Device::cpu();
    const ops::Device cuda = ops::Device::cuda();
    if (text("device").empty()) return ops::cuda_device_count() > 0 ? cuda : cpu;
    return choice<ops::Device>("device", {{"cpu", cpu}, {"cuda", cuda}});
  }

  ops::DType dtype() const {
    return choice<ops::DType>(
        "dtype", {{"f32", ops::DType::f32}, {"f16", ops::DType::f16}, {"bf16", ops::DType::bf16}});
  }

 private:
  std::vector<std::string> positional_;
  Values values_;
};

/// Runs a program's body on its arguments, and turns what it throws into a message and a status.
inline int run(int count, char** arguments, const char* usage,
               const std::function<void(const std::vector<std::string>&)>& body) {
  try {
    const std::vector<std::string> words(arguments + 1, arguments + count);
    if (words == std::vector<std::string>{"--help"}) {
      std::cout << usage;
    } else {
      body(words);
    }
    return 0;
  } catch (const UsageError& error) {
    std::cerr << "error: " << error.what() << "\n\n" << usage;
    return 2;
  } catch (const std::exception& error) {
    std::cerr << "error: " << error.what() << '\n';
    return 1;
  }
}

}  // namespace example
