#include "image.h"

#include <ops/ops.h>

#include <algorithm>
#include <fstream>
#include <limits>
#include <stdexcept>
#include <vector>

namespace resnet {
namespace {

constexpr std::int64_t kInputSide = 224;
constexpr std::int64_t kCropPercent = 95;
constexpr std::int64_t kLongestSide = 16384;

std::int64_t read_header_number(std::istream& file) {
  while ((file >> std::ws).peek() == '#') {
    file.ignore(std::numeric_limits<std::streamsize>::max(), '\n');
  }
  std::int64_t number = 0;
  file >> number;
  return number;
}

}  // namespace

ops::Tensor read_image(const std::string& path, ops::Device device) {
  std::ifstream file(path, std::ios::binary);
  std::string format;
  if (!(file >> format)) throw std::runtime_error("cannot read " + path);
  const std::int64_t width = read_header_number(file);
  const std::int64_t height = read_header_number(file);
  if (format != "P6" || read_header_number(file) != 255 || std::min(width, height) < 2 ||
      std::max(width, height) > kLongestSide) {
    throw std::runtime_error(path + " is not a binary 8-bit PPM with sides of 2 to " +
                             std::to_string(kLongestSide));
  }
  std::vector<char> pixels(height * width * 3);
  if (!file.ignore().read(pixels.data(), std::ssize(pixels))) {
    throw std::runtime_error(path + " is cut short");
  }
  return ops::from_host(pixels.data(), {height, width, 3}, ops::DType::u8, device);
}

ops::Tensor as_network_input(const ops::Tensor& image) {
  const std::int64_t side = std::min(image.size(0), image.size(1)) * kCropPercent / 100;
  ops::Tensor x = image;
  for (const int axis : {0, 1}) x = ops::narrow(x, axis, (x.size(axis) - side) / 2, side);
  x = ops::unsqueeze(ops::permute(x, {2, 0, 1}), 0) / 255.0;
  x = ops::adaptive_avg_pool2d(x, {kInputSide, kInputSide});

  // ImageNet's statistics.
  const auto mean = ops::from_vector<float>({0.485F, 0.456F, 0.406F}, {3, 1, 1}, image.device());
  const auto spread = ops::from_vector<float>({0.229F, 0.224F, 0.225F}, {3, 1, 1}, image.device());
  return (x - mean) / spread;
}

}  // namespace resnet
