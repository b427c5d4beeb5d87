// Calls two fused operators that exist only as specs/fused/rows.yaml.
#include <fused.h>
#include <ops/runtime.h>

#include <cstdint>
#include <exception>
#include <iomanip>
#include <iostream>

namespace {

void print(const char* label, const ops::Tensor& tensor) {
  std::cout << label << ':' << std::fixed << std::setprecision(2);
  for (const float value : tensor.to_vector<float>()) std::cout << ' ' << value;
  std::cout << '\n';
}

}  // namespace

int main() try {
  const ops::Device device =
      ops::cuda_device_count() > 0 ? ops::Device::cuda() : ops::Device::cpu();
  const ops::Tensor x = ops::from_vector<float>({0, 6, 2, -4}, {2, 2}, device);
  const ops::Tensor residual = ops::from_vector<float>({1, 1, 1, 1}, {2, 2}, device);
  const ops::Tensor weight = ops::from_vector<float>({1, 2}, {2}, device);
  const auto [normed, stream] = fused::add_rms_norm(x, residual, weight);
  print("normed", normed);
  print("stream", stream);

  const ops::Tensor causal = ops::from_vector<std::uint8_t>({1, 0, 1, 1}, {2, 2}, device);
  print("attention", fused::masked_softmax(x, causal, 0.5));
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
