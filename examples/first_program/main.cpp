#include <ops/ops.h>

#include <iostream>

int main() {
  const ops::Device device =
      ops::cuda_device_count() > 0 ? ops::Device::cuda() : ops::Device::cpu();
  const ops::Tensor x = ops::from_vector<float>({-1, 1, 2, 4, -5, 5}, {2, 3}, device);

  const ops::Tensor means = ops::mean(ops::relu(x), {1});

  const std::vector<float> values = means.to_vector<float>();
  std::cout << "row means: " << values[0] << ' ' << values[1] << '\n';
  std::cout << ops::cat({x, ops::mul(x, 2)}, 1) << '\n';
}
