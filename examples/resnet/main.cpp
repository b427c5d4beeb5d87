#include <ops/ops.h>

#include <fstream>
#include <iomanip>
#include <iostream>

#include "../common/options.h"
#include "image.h"
#include "model.h"

namespace {

constexpr const char* kUsage = R"(usage: resnet WEIGHTS.safetensors IMAGE.ppm [OPTION VALUE]...

Prints the five likeliest classes of an image.

  --labels FILE            the classes' names, one a line
  --device cuda|cpu        default: a GPU if there is one
  --dtype f32|f16|bf16     default: f32
  --logits FILE.npy        also save the logits
)";

constexpr int kClassesShown = 5;

std::vector<std::string> read_labels(const std::string& path) {
  std::vector<std::string> labels;
  if (path.empty()) return labels;
  std::ifstream file(path);
  if (!file) throw std::runtime_error("cannot read " + path);
  for (std::string line; std::getline(file, line);) labels.push_back(line);
  return labels;
}

void classify(const std::vector<std::string>& words) {
  const example::Options options(
      words, 2, {{"labels", ""}, {"device", ""}, {"dtype", "f32"}, {"logits", ""}});
  const std::vector<std::string> labels = read_labels(options.text("labels"));
  const ops::Tensor image = resnet::read_image(options.positional(1), options.device());
  const resnet::Model model(options.positional(0), options.device(), options.dtype());

  const ops::Tensor logits =
      ops::to(model.logits(resnet::as_network_input(image)), ops::DType::f32);
  if (!options.text("logits").empty()) ops::save_npy(options.text("logits"), logits);

  const auto best = ops::topk(ops::softmax(logits, 1), kClassesShown);
  const auto chances = best.values.to_vector<float>();
  const auto classes = best.indices.to_vector<std::int64_t>();
  for (int i = 0; i < kClassesShown; ++i) {
    std::cout << std::fixed << std::setprecision(3) << chances[i] << "  class " << classes[i];
    if (classes[i] < std::ssize(labels)) std::cout << "  " << labels[classes[i]];
    std::cout << '\n';
  }
}

}  // namespace

int main(int count, char** arguments) { return example::run(count, arguments, kUsage, classify); }
