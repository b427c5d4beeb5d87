#include <ops/ops.h>

#include <chrono>
#include <fstream>
#include <functional>
#include <iostream>

#include "../common/options.h"
#include "model.h"
#include "tokenizer.h"

namespace {

constexpr const char* kUsage = R"(usage: gpt2 FOLDER [OPTION VALUE]...

Continues a text greedily. FOLDER has model.safetensors and merges.txt.

  --prompt TEXT            the text to continue
  --tokens N               how many to add at most (default: 64)
  --device cuda|cpu        default: a GPU if there is one
  --dtype f32|f16|bf16     default: f32
  --graph on|off           whether a GPU replays each step as one graph (default: on)
  --report FILE            also write the tokens and the figures as JSON
)";

using Clock = std::chrono::steady_clock;

struct Generation {
  std::vector<std::int64_t> tokens;
  Clock::time_point first_token;
  Clock::time_point last_token;

  double tokens_per_second() const {
    const std::chrono::duration<double> seconds = last_token - first_token;
    return tokens.size() < 2 ? 0 : static_cast<double>(tokens.size() - 1) / seconds.count();
  }
};

Generation generate(const gpt2::Model& model, const gpt2::Tokenizer& tokenizer,
                    const std::vector<std::int64_t>& prompt, std::int64_t most, ops::Device device,
                    bool as_graph) {
  const std::int64_t length = std::ssize(prompt);
  const ops::Tensor logits = model.next_logits(ops::from_vector(prompt, {length}, device),
                                               ops::arange(length, {ops::DType::i64, device}));

  // A step reads and writes only these two, so the host has nothing to pass to it.
  const ops::Tensor token = ops::argmax(logits, 1);
  const ops::Tensor position = ops::full({1}, length, {ops::DType::i64, device});
  std::function<void()> step = [&] {
    ops::argmax_out(token, model.next_logits(token, position), 1);
    ops::add_(position, 1);
  };
  if (as_graph && device.is_cuda()) step = [graph = ops::Graph(step, device)] { graph.replay(); };

  Generation result;
  while (true) {
    const auto next = token.item().to<std::int64_t>();
    result.last_token = Clock::now();
    if (result.tokens.empty()) result.first_token = result.last_token;
    result.tokens.push_back(next);
    if (next == tokenizer.end_of_text()) return result;
    const bool is_last = std::ssize(result.tokens) == most;
    if (!is_last) step();  // A GPU works on it while this token is printed.
    std::cout << tokenizer.bytes_of(next) << std::flush;
    if (is_last) return result;
  }
}

void write_list(std::ostream& file, const std::vector<std::int64_t>& values) {
  file << '[';
  for (std::size_t i = 0; i < values.size(); ++i) file << (i == 0 ? "" : ", ") << values[i];
  file << ']';
}

void write_report(const std::string& path, const std::vector<std::int64_t>& prompt,
                  const Generation& generation, ops::Device device) {
  const std::chrono::duration<double> since_boot = generation.first_token.time_since_epoch();
  std::ofstream file(path);
  file << std::fixed << "{\"prompt\": ";
  write_list(file, prompt);
  file << ", \"tokens\": ";
  write_list(file, generation.tokens);
  file << ", \"tokens_per_second\": " << generation.tokens_per_second()
       << ", \"first_token_clock\": " << since_boot.count()
       << ", \"peak_tensor_bytes\": " << ops::memory_stats(device).peak_in_use << "}\n";
  if (!file.flush()) throw std::runtime_error("cannot write " + path);
}

void continue_text(const std::vector<std::string>& words) {
  const example::Options options(words, 1,
                                 {{"prompt", "The best way to learn a language is"},
                                  {"tokens", "64"},
                                  {"device", ""},
                                  {"dtype", "f32"},
                                  {"graph", "on"},
                                  {"report", ""}});
  const ops::Device device = options.device();
  const std::int64_t most = options.count("tokens");
  const bool as_graph = options.choice<bool>("graph", {{"on", true}, {"off", false}});

  const gpt2::Tokenizer tokenizer(options.positional(0) + "/merges.txt");
  std::vector<std::int64_t> prompt = tokenizer.encode(options.text("prompt"));
  if (prompt.empty()) prompt.push_back(tokenizer.end_of_text());
  const gpt2::Model model(options.positional(0) + "/model.safetensors", device, options.dtype(),
                          std::ssize(prompt) + most - 1);

  std::cout << options.text("prompt");
  const Generation generation = generate(model, tokenizer, prompt, most, device, as_graph);
  std::cout << '\n';
  std::cerr << generation.tokens.size() << " tokens, " << generation.tokens_per_second()
            << " a second\n";
  if (!options.text("report").empty()) {
    write_report(options.text("report"), prompt, generation, device);
  }
}

}  // namespace

int main(int count, char** arguments) {
  return example::run(count, arguments, kUsage, continue_text);
}
